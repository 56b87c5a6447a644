package repscope.unreal.dump;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;

/** Compares two dumps, or two connections. What is the same on both sides is left out. */
public final class DumpDiff {

  private DumpDiff() {}

  /** Which nodes hold each actor, what became of it, its settings and channel, and each route. */
  public static List<DumpDifference> ofDumps(Dump left, Dump right) {
    // Results are compared only if both dumps have them.
    boolean results = left.results() != null && right.results() != null;
    return differences(facts(left, results), facts(right, results));
  }

  /**
   * Two connections' own nodes and lists, and their results where both are known. Each one's own
   * controller and pawn count as the same actor, and nodes' serial numbers are ignored. The
   * positions are in {@link DumpSet#viewers}.
   */
  public static List<DumpDifference> ofConnections(
      DumpSet left, int leftPosition, DumpSet right, int rightPosition) {
    DumpConnection leftViewer = left.viewers().get(leftPosition);
    DumpConnection rightViewer = right.viewers().get(rightPosition);
    boolean results =
        left.resultsFor() == leftViewer.index() && right.resultsFor() == rightViewer.index();
    return differences(facts(left, leftViewer, results), facts(right, rightViewer, results));
  }

  private static Facts facts(Dump dump, boolean results) {
    Facts facts = new Facts(actor -> actor);
    facts.addNodes(dump.nodes(), "", name -> name);
    for (int i = 0; i < dump.connections().size(); i++) {
      facts.add("Connection #" + i, "there");
      facts.addNodes(dump.connections().get(i).children(), "#" + i + " › ", name -> name);
    }
    if (results) {
      facts.addResults(dump);
    }
    dump.routes().forEach(route -> facts.add(route.className(), route.mapping()));
    dump.actors().forEach(actor -> facts.add(actor.name(), DumpText.describe(actor)));
    return facts;
  }

  private static Facts facts(DumpSet dumpSet, DumpConnection viewer, boolean results) {
    Map<@Nullable String, String> roles = new HashMap<>();
    roles.put(viewer.pawn(), "(own pawn)");
    roles.put(viewer.controller(), "(own controller)");
    Facts facts = new Facts(actor -> roles.getOrDefault(actor, actor));
    facts.addNodes(dumpSet.nodesOf(viewer), "", name -> name.replaceFirst("_\\d+(?= |$)", ""));
    if (results) {
      facts.addResults(requireNonNull(dumpSet.graph()));
    }
    return facts;
  }

  private static List<DumpDifference> differences(Facts left, Facts right) {
    Set<String> subjects = new LinkedHashSet<>(left.bySubject.keySet());
    subjects.addAll(right.bySubject.keySet());
    List<DumpDifference> found = new ArrayList<>();
    for (String subject : subjects) {
      Set<String> a = left.bySubject.getOrDefault(subject, Set.of());
      Set<String> b = right.bySubject.getOrDefault(subject, Set.of());
      if (!a.equals(b)) {
        found.add(new DumpDifference(subject, left.only(a, b), right.only(b, a)));
      }
    }
    return List.copyOf(found);
  }

  /** What one side says of each subject. */
  private static final class Facts {
    final Map<String, Set<String>> bySubject = new LinkedHashMap<>();
    final UnaryOperator<String> actorName;
    boolean shortened;

    Facts(UnaryOperator<String> actorName) {
      this.actorName = actorName;
    }

    void add(String subject, String fact) {
      bySubject.computeIfAbsent(subject, key -> new LinkedHashSet<>()).add(fact);
    }

    String only(Set<String> own, Set<String> other) {
      if (own.isEmpty()) {
        return shortened ? "not named (lists are shortened)" : "not there";
      }
      List<String> extra = own.stream().filter(fact -> !other.contains(fact)).toList();
      return extra.isEmpty() ? "without that" : String.join("; ", extra);
    }

    void addNodes(List<NodeDescription> nodes, String prefix, UnaryOperator<String> nodeName) {
      nodes.forEach(
          node -> add(prefix + nodeName.apply(Redaction.understood(node.name())), "there"));
      for (DumpLists.Placed placed : DumpLists.under(nodes)) {
        String where = prefix + placed.where(nodeName);
        DumpLists.names(placed.list()).forEach(actor -> add(actorName.apply(actor), "in " + where));
        if (!DumpLists.isWhole(placed.list())) {
          shortened = true;
          add(where, placed.list().count() + " actors");
          DumpLists.classes(placed.list())
              .forEach((type, count) -> add(where, count + " of " + type));
        }
      }
    }

    void addResults(Dump dump) {
      // Distances and scores change in every frame, and would hide the other differences.
      for (Dump.Skipped row : dump.skipped()) {
        String reason =
            Objects.requireNonNullElse(row.understoodReason(), "for the game's own reason")
                .replaceFirst(" [(\\d].*", "");
        add(actorName.apply(row.actor()), "skipped: " + reason);
      }
      for (Dump.Passed row : dump.passed()) {
        add(actorName.apply(row.actor()), row.starved() > 0 ? "passed, but starved" : "passed");
      }
    }
  }
}
