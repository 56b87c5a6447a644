package repscope.unreal.changes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import repscope.util.Names;

/**
 * Writes the lines of one change. A name from the scene enters a line only through the methods
 * here, {@link CppText} or {@link UnrealClasses}.
 */
final class ChangeBuilder {
  static final String NO_EQUIVALENT = "No Unreal equivalent: ";
  static final String NO_EFFECT = "it changes no value that is in force";

  private final ChangeList list;
  private final String description;
  private final List<String> console = new ArrayList<>();
  private final List<String> ini = new ArrayList<>();
  private final List<String> cpp = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** Comments that say what identifiers stand for. */
  private final Set<String> legend = new LinkedHashSet<>();

  ChangeBuilder(ChangeList list, String description) {
    this.list = list;
    this.description = description;
  }

  ChangeBuilder console(String... words) {
    console.add(String.join(" ", words));
    return this;
  }

  /** Adds lines of one section of an ini file, below a comment that says where they go. */
  ChangeBuilder ini(String where, String section, String... lines) {
    ini.addAll(List.of("; " + where, "[" + section + "]"));
    ini.addAll(List.of(lines));
    return this;
  }

  /** Adds C++. Each {@code %s} takes the next part, which must be C++ already. */
  ChangeBuilder cpp(String template, Object... parts) {
    cpp.addAll(template.formatted(parts).lines().toList());
    return this;
  }

  ChangeBuilder note(String sentence) {
    notes.add(sentence);
    return this;
  }

  /** Says that there is nothing to copy. The reason is a clause with no full stop. */
  ChangeBuilder none(String reason) {
    return note(NO_EQUIVALENT + reason + ".");
  }

  /** Says that the system has no such setting. */
  ChangeBuilder ignoredBy(UnrealSystem system) {
    return none(system.phrase() + " does not use this");
  }

  String actor(String name) {
    return identifier(list.variables, "Actor", name);
  }

  String node(String name) {
    return identifier(list.variables, "Node", name);
  }

  String group(String name) {
    return identifier(list.variables, "Group", name);
  }

  String subobject(String name) {
    return identifier(list.variables, "Subobject", name);
  }

  /** The variable for a client's player controller. */
  String controller(String client) {
    String identifier = list.variables.of("Client", client);
    legend.add(
        "// "
            + identifier
            + " is the APlayerController of the client "
            + CppText.quoted(client)
            + ".");
    return identifier;
  }

  /** The name of a property or function. */
  String member(String name) {
    return identifier(list.members, "Member", name);
  }

  private String identifier(CppNames names, String role, String name) {
    String identifier = names.of(role, name);
    if (!identifier.equalsIgnoreCase(name)) {
      legend.add(
          "// "
              + identifier
              + " stands for the "
              + Names.key(role)
              + " "
              + CppText.quoted(name)
              + ".");
    }
    return identifier;
  }

  UnrealChange build() {
    if (Stream.of(console, ini, cpp, notes).allMatch(List::isEmpty)) {
      none(NO_EFFECT);
    }
    List<String> code = cpp.isEmpty() ? cpp : Stream.concat(legend.stream(), cpp.stream()).toList();
    return new UnrealChange(description, new UnrealSteps(console, ini, code, notes));
  }
}
