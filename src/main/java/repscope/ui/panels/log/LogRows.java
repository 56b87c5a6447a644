package repscope.ui.panels.log;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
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
    Dump graph = dumpSet.graph();
    List<List<String>> rows = new ArrayList<>();
    if (graph != null) {
      graph
          .skipped()
          .forEach(
              row ->
                  rows.add(
                      List.of(
                          row.actor(),
                          "Skipped: " + (row.distance() == null ? row.reason() : "distance culled"),
                          figure(row.distance()),
                          "")));
      graph
          .passed()
          .forEach(
              row ->
                  rows.add(
                      List.of(
                          row.actor(),
                          row.starved() > 0
                              ? "Starved for " + UiText.count(row.starved(), "frame")
                              : row.isViewers() ? "Passed: the viewer's own" : "Passed",
                          figure(row.distance()),
                          row.isViewers() ? "first" : DumpText.score(row))));
    }
    return rows;
  }

  static List<List<String>> actors(DumpSet dumpSet) {
    Dump dump = dumpSet.actorInfo();
    return dump == null ? List.of() : dump.actors().stream().map(LogRows::actor).toList();
  }

  static List<List<String>> routes(DumpSet dumpSet) {
    Dump dump = dumpSet.routing();
    return dump == null
        ? List.of()
        : dump.routes().stream().map(route -> List.of(route.className(), route.mapping())).toList();
  }

  static List<List<String>> settings(GameSettings settings) {
    List<List<String>> rows = new ArrayList<>();
    settings.summary().forEach(line -> rows.add(List.of("Read", line)));
    settings
        .unread()
        .forEach(
            fault ->
                rows.add(
                    List.of(
                        "Left out",
                        fault.file().replaceFirst(".*[/\\\\]", "")
                            + ":"
                            + fault.line()
                            + ": "
                            + fault.cause())));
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
    if (graph != null && !graph.otherLines().isEmpty()) {
      roots.add(
          new NodeDescription(
              "Lines not understood",
              NodeDescription.Kind.NODE,
              null,
              List.of(),
              graph.otherLines(),
              List.of()));
    }
    return roots;
  }

  private static String figure(@Nullable Double distance) {
    return distance == null ? "" : Names.figure(distance);
  }

  private static List<String> actor(ActorInfo actor) {
    ActorInfo.Settings settings = actor.settings();
    return List.of(
        actor.name(),
        actor.at() == null ? "" : DumpText.place(actor.at()),
        settings == null
            ? ""
            : settings.cullDistance() == 0 ? "none" : Names.figure(settings.cullDistance()),
        settings == null ? "" : String.valueOf(settings.period()),
        actor.links().isEmpty()
            ? "none listed"
            : actor.links().stream().map(DumpText::channel).collect(Collectors.joining("; ")));
  }
}
