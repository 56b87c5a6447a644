package repscope.analysis.lint;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.model.world.Actor;
import repscope.util.Names;

/** Collects findings, folding those of one code, class and topic into the first. */
final class LintReport {
  /** What a finding says, made only for the first actor of a group. */
  record Text(String pointer, String message, String remedy) {}

  private record Key(LintCode code, String className, String topic) {}

  private record Group(Text words, @Nullable String actor, Set<Integer> actors) {}

  private final Map<Key, Group> groups = new LinkedHashMap<>();

  void add(LintCode code, Actor actor, String topic, Supplier<Text> words) {
    groups
        .computeIfAbsent(
            new Key(code, actor.type().name(), Names.key(topic)),
            key -> new Group(words.get(), actor.name(), new HashSet<>()))
        .actors
        .add(actor.id());
  }

  /** Adds a finding that is about no actor. */
  void add(LintCode code, String pointer, String message, String remedy) {
    groups.putIfAbsent(
        new Key(code, "", message), new Group(new Text(pointer, message, remedy), null, Set.of()));
  }

  List<LintFinding> sorted() {
    return groups.entrySet().stream()
        .map(entry -> finding(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparing(LintFinding::level).thenComparing(LintFinding::code))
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
}
