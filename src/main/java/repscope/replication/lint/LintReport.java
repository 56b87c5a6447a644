package repscope.replication.lint;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.frame.advice.LintLevel;
import repscope.frame.advice.LintRule;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.world.Actor;
import repscope.util.Names;

/**
 * Collects findings. Those with the same code, class, own settings and topic are merged into the
 * first.
 */
public final class LintReport {
  /** What a finding says, made only for the first actor of a group. */
  public record Text(String pointer, String message, String remedy) {}

  private record Key(LintRule code, String className, ClassSettings ofActor, String topic) {}

  /** The finding of a group of actors. It keeps the first message and remedy that it is given. */
  public static final class Group {
    private final String pointer;
    private final @Nullable String actor;
    private final Set<Integer> actors = new HashSet<>();
    private String message;
    private String remedy;
    private List<Command> change = List.of();

    private Group(Text text, @Nullable String actor) {
      pointer = text.pointer;
      message = text.message;
      remedy = text.remedy;
      this.actor = actor;
    }

    public Group says(String format, Object... parts) {
      message = message.isEmpty() ? format.formatted(parts) : message;
      return this;
    }

    public Group advises(String format, Object... parts) {
      remedy = remedy.isEmpty() ? format.formatted(parts) : remedy;
      return this;
    }

    /** Gives the command that carries out the remedy. It is made only for the first actor. */
    public void by(Supplier<Command> command) {
      byAll(() -> List.of(command.get()));
    }

    public void byAll(Supplier<List<Command>> commands) {
      change = change.isEmpty() ? commands.get() : change;
    }

    /** The same for a remedy that sets one setting of the actor's class. */
    public <T> void by(LintActor member, Field<T> setting, T value) {
      by(() -> new Command.SetClass(member.type().name(), ClassSettings.of(setting, value)));
    }
  }

  private final Map<Key, Group> groups = new LinkedHashMap<>();

  /** Adds the actor to a finding, whose text the caller then gives. */
  public Group about(LintRule code, Actor actor, String topic, String pointer) {
    return add(code, actor, topic, () -> new Text(pointer, "", ""));
  }

  /** The same for a text whose parts are too costly to work out for every actor of a crowd. */
  public Group add(LintRule code, Actor actor, String topic, Supplier<Text> words) {
    Key key = new Key(code, actor.type().name(), actor.def().ownSettings(), Names.key(topic));
    Group group = groups.computeIfAbsent(key, absent -> new Group(words.get(), actor.name()));
    group.actors.add(actor.id());
    return group;
  }

  /** Adds a finding that is about no actor. */
  public Group add(LintRule code, String pointer, String message, String remedy) {
    return groups.computeIfAbsent(
        new Key(code, "", ClassSettings.NONE, message),
        absent -> new Group(new Text(pointer, message, remedy), null));
  }

  /** Reports an actor that no client ever owns; {@code need} says why it must have one. */
  public void noOwner(LintActor member, String need) {
    String lack = member.owned ? "its chain of owners does not end at a client" : "it has no owner";
    about(LintCode.NO_OWNER, member.actor, "", member.pointer)
        .says("%s reaches no client: %s, and %s.", member.name(), need, lack)
        .advises("Set its owner to a client, or to an actor that a client owns.");
  }

  public List<LintFinding> sorted() {
    return groups.entrySet().stream()
        .map(entry -> finding(entry.getKey(), entry.getValue()))
        .sorted(
            Comparator.comparing((LintFinding finding) -> finding.level() != LintLevel.ERROR)
                .thenComparingInt(finding -> position(finding.code())))
        .toList();
  }

  private static LintFinding finding(Key key, Group group) {
    int others = group.actors.size() - 1;
    String more = Names.figure(others) + (others == 1 ? " more actor" : " more actors");
    String rest =
        others <= 0 ? "" : " The same goes for " + more + " of the class " + key.className + ".";
    return new LintFinding(
        key.code,
        group.pointer,
        group.message + rest,
        group.remedy,
        group.actor,
        others + 1,
        group.change);
  }

  /** Findings are listed in the order of the manual's table, with a node type's own rules last. */
  private static int position(LintRule rule) {
    return rule instanceof LintCode code
        ? List.of(LintCode.values()).indexOf(code)
        : Integer.MAX_VALUE;
  }
}
