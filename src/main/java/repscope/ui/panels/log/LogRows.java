package repscope.ui.panels.log;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.io.file.BadInputException;
import repscope.ui.controls.UiText;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.DumpText;
import repscope.unreal.ini.GameSettings;
import repscope.util.Names;

/** The rows of the workspace's tables, as text. A row's first cell names its actor or class. */
final class LogRows {
  private LogRows() {}

  static List<List<String>> results(DumpSet dumpSet) {
    List<List<String>> rows = new ArrayList<>();
    for (Dump.Skipped row : dumpSet.all(Dump::skipped)) {
      String reason = row.distance() == null ? row.reason() : "distance culled";
      rows.add(List.of(row.actor(), "Skipped: " + reason, figure(row.distance()), ""));
    }
    for (Dump.Passed row : dumpSet.all(Dump::passed)) {
      String passed = row.isViewers() ? "Passed: the viewer's own" : "Passed";
      String result =
          row.starved() > 0 ? "Starved for " + UiText.count(row.starved(), "frame") : passed;
      String score = row.isViewers() ? "first" : DumpText.score(row);
      rows.add(List.of(row.actor(), result, figure(row.distance()), score));
    }
    return rows;
  }

  static List<List<String>> actors(DumpSet dumpSet) {
    return dumpSet.all(Dump::actors).stream().map(LogRows::actor).toList();
  }

  static List<List<String>> routes(DumpSet dumpSet) {
    return dumpSet.all(Dump::routes).stream()
        .map(route -> List.of(route.className(), route.mapping()))
        .toList();
  }

  static List<List<String>> settings(GameSettings settings) {
    List<List<String>> rows = new ArrayList<>();
    settings.summary().forEach(line -> rows.add(List.of("Read", line)));
    for (BadInputException.Fault fault : settings.unread()) {
      String file = fault.file().replaceFirst(".*[/\\\\]", "");
      rows.add(List.of("Left out", file + ":" + fault.line() + ": " + fault.cause()));
    }
    return rows;
  }

  static List<List<String>> differences(List<DumpDifference> differences) {
    return differences.stream()
        .map(each -> List.of(each.subject(), each.left(), each.right()))
        .toList();
  }

  /** The tree with players' names on its connections, and the lines that were not understood. */
  static List<NodeDescription> tree(DumpSet dumpSet) {
    Dump graph = dumpSet.graph();
    List<NodeDescription> roots =
        new ArrayList<>(graph == null ? List.of() : DumpText.labelledRoots(graph));
    List<String> lines = dumpSet.all(Dump::otherLines);
    if (!lines.isEmpty()) {
      String name = "Lines not understood";
      roots.add(
          new NodeDescription(name, NodeDescription.Kind.NODE, null, List.of(), lines, List.of()));
    }
    return roots;
  }

  private static String figure(@Nullable Double distance) {
    return distance == null ? "" : Names.figure(distance);
  }

  private static List<String> actor(ActorInfo actor) {
    ActorInfo.Settings settings = actor.settings();
    String cull = actor.cullDistance() == 0 ? "none" : Names.figure(actor.cullDistance());
    List<String> channels = actor.links().stream().map(DumpText::channel).toList();
    return List.of(
        actor.name(),
        actor.at() == null ? "" : DumpText.place(actor.at()),
        settings == null ? "" : cull,
        settings == null ? "" : String.valueOf(settings.period()),
        channels.isEmpty() ? "none listed" : String.join("; ", channels));
  }
}
