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
import repscope.model.world.Actor;
import repscope.util.Names;

/** Collects findings. Those with the same code, class and topic are merged into the first. */
public final class LintReport {
  /** What a finding says, made only for the first actor of a group. */
  public record Text(String pointer, String message, String remedy) {}

  private record Key(LintRule code, String className, String topic) {}

  private record Group(Text words, @Nullable String actor, Set<Integer> actors) {}

  private final Map<Key, Group> groups = new LinkedHashMap<>();

  public void add(LintRule code, Actor actor, String topic, Supplier<Text> words) {
    groups
        .computeIfAbsent(
            new Key(code, actor.type().name(), Names.key(topic)),
            key -> new Group(words.get(), actor.name(), new HashSet<>()))
        .actors
        .add(actor.id());
  }

  /** Adds a finding that is about no actor. */
  public void add(LintRule code, String pointer, String message, String remedy) {
    groups.putIfAbsent(
        new Key(code, "", message), new Group(new Text(pointer, message, remedy), null, Set.of()));
  }

  /** Reports an actor that no client ever owns; {@code need} says why it must have one. */
  public void noOwner(LintActor member, String need) {
    String lack = member.owned ? "its chain of owners does not end at a client" : "it has no owner";
    add(
        LintCode.NO_OWNER,
        member.actor,
        "",
        () ->
            new Text(
                member.pointer,
                member.name() + " reaches no client: " + need + ", and " + lack + ".",
                "Set its owner to a client, or to an actor that a client owns."));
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
    String rest =
        others <= 0
            ? ""
            : " The same goes for "
                + Names.figure(others)
                + " more "
                + (others == 1 ? "actor" : "actors")
                + " of the class "
                + key.className
                + ".";
    return new LintFinding(
        key.code,
        group.words.pointer,
        group.words.message + rest,
        group.words.remedy,
        group.actor,
        group.actors.size());
  }

  /** Findings are listed in the order of the manual's table, with a node type's own rules last. */
  private static int position(LintRule rule) {
    return rule instanceof LintCode code
        ? List.of(LintCode.values()).indexOf(code)
        : Integer.MAX_VALUE;
  }
}
