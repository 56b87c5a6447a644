package repscope.ui.editor.names;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import repscope.io.json.JsonTrees;
import repscope.model.classes.ClassTable;
import repscope.util.Names;

/** Every name in a scene: where it is declared, and what refers to it. */
public final class NameUsages {
  private final List<NameUsage> all = new ArrayList<>();

  public NameUsages(JsonNode scene) {
    ClassTable.BUILT_IN.forEach(
        type -> all.add(new NameUsage("built in", NameKind.CLASS, type.name(), true)));
    NameRewriter.rewrite(
        scene,
        usage -> {
          all.add(usage);
          return usage.name();
        });
  }

  /** The names that may stand in a field at the pointer, in the order of the file. */
  public List<String> offered(NameKind use, String pointer) {
    boolean undeclared = use.isUndeclared();
    String scope = new NameUsage(pointer, use, "", false).scope();
    Set<String> seen = new HashSet<>();
    return all.stream()
        .filter(
            m ->
                undeclared
                    ? m.ref() == use
                    : m.declares()
                        && m.ref().family() == use.family()
                        && m.ref().endings(use) != null
                        && m.scope().equals(scope))
        .map(NameUsage::name)
        .filter(name -> !name.isEmpty() && seen.add(Names.key(name)))
        .toList();
  }

  /** The keys of the names that are declared outside a part of the scene. */
  Set<String> declaredOutside(String pointer) {
    return keys(m -> !JsonTrees.isWithin(m.pointer(), pointer));
  }

  /** The same, where the part's own name is all that is left out. */
  public Set<String> declaredBesides(NameUsage declaration) {
    return keys(m -> !m.equals(declaration));
  }

  /** The uses that would name nothing if the part were removed. */
  public List<NameUsage> needing(String pointer) {
    Set<String> left = declaredOutside(pointer);
    List<NameUsage> going =
        all.stream()
            .filter(
                m ->
                    m.declares()
                        && JsonTrees.isWithin(m.pointer(), pointer)
                        && !left.contains(m.key()))
            .toList();
    return all.stream()
        .filter(
            use ->
                !JsonTrees.isWithin(use.pointer(), pointer)
                    && going.stream().anyMatch(m -> m.makes(use))
                    && !left.contains(use.key()))
        .toList();
  }

  /** The stem, or the stem with the first number that makes it a new name. */
  public String unused(NameKind ref, String pointer, String stem) {
    Set<String> taken = keys(m -> true);
    NameUsage wanted = new NameUsage(pointer, ref, stem, true);
    // A crowd numbers its members, so a number after its name would clash with them.
    boolean crowd = ref.family() == NameKind.ACTOR_CROWD;
    String name = stem;
    for (int n = 2; taken.contains(wanted.key(name)); n++) {
      name = crowd ? stem + n + "_" : stem + n;
    }
    return name;
  }

  private Set<String> keys(Predicate<NameUsage> wanted) {
    return all.stream()
        .filter(NameUsage::declares)
        .filter(wanted)
        .map(NameUsage::key)
        .collect(Collectors.toSet());
  }
}
