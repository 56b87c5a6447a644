package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.model.value.Vec;
import repscope.util.Names;

/** Formats dumps as text, for the terminal and the window. */
public final class DumpText {
  private DumpText() {}

  /** The tree, with each connection named by its player. */
  public static List<NodeDescription> labelledRoots(Dump dump) {
    List<NodeDescription> roots = new ArrayList<>(dump.nodes());
    List<DumpConnection> viewers = DumpSet.ofGraph(dump).viewers();
    for (int i = 0; i < dump.connections().size(); i++) {
      NodeDescription node = dump.connections().get(i);
      String label = viewers.get(i).label();
      roots.add(
          new NodeDescription(
              label, node.kind(), node.tracking(), node.lists(), node.notes(), node.children()));
    }
    return roots;
  }

  /** All of a dump, each line ended by a newline. */
  public static String of(Dump dump) {
    StringBuilder text = new StringBuilder(LogNodeText.of(labelledRoots(dump)));
    if (dump.results() != null) {
      int connection = DumpSet.ofGraph(dump).resultsFor();
      String whose =
          connection < 0 ? "a connection that the log does not name" : "connection #" + connection;
      text.append("Skipped for " + whose + ": " + dump.skipped().size() + "\n");
      dump.skipped().forEach(row -> row(text, row.actor(), row.reason()));
      text.append("Passed: ").append(dump.passed().size()).append('\n');
      dump.passed()
          .forEach(row -> row(text, row.actor(), (score(row) + " " + row.detail()).strip()));
    }
    dump.actors().forEach(actor -> row(text, actor.name(), describe(actor)));
    dump.routes().forEach(route -> row(text, route.className(), route.mapping()));
    dump.otherLines().forEach(line -> text.append("Not understood: ").append(line).append('\n'));
    dump.warnings().forEach(warning -> text.append("Warning: ").append(warning).append('\n'));
    return text.toString();
  }

  public static String score(Dump.Passed row) {
    return row.isViewers() ? "viewer's own" : String.format(Locale.ROOT, "%.4f", row.score());
  }

  /** An actor's place, settings and channels in one line. */
  static String describe(ActorInfo actor) {
    StringJoiner words = new StringJoiner(", ").setEmptyValue("no details");
    if (actor.at() != null) {
      words.add("at " + place(actor.at()));
    } else if (actor.settings() != null) {
      words.add("place not recorded");
    }
    if (actor.settings() != null) {
      double cull = actor.settings().cullDistance();
      words
          .add(cull == 0 ? "no cull distance" : "cull distance " + Names.figure(cull))
          .add("period " + actor.settings().period());
    }
    if (Boolean.TRUE.equals(actor.dormant())) {
      words.add("wants dormancy");
    }
    if (!actor.parents().isEmpty()) {
      words.add("depends on " + String.join(" and ", actor.parents()));
    }
    actor.links().forEach(link -> words.add(channel(link)));
    return words.toString();
  }

  public static String place(Vec at) {
    return "(" + Math.round(at.x()) + ", " + Math.round(at.y()) + ", " + Math.round(at.z()) + ")";
  }

  public static String channel(ActorInfo.Link link) {
    String to = link.controller() == null ? "" : " to " + link.controller();
    if (link.channelOpen() == null) {
      return "channel not stated" + to;
    }
    String closed =
        Boolean.TRUE.equals(link.dormant()) ? "dormant on the connection" : "no channel";
    return (link.channelOpen() ? "channel open" : link.closing() ? "channel closing" : closed) + to;
  }

  private static void row(StringBuilder text, String name, String rest) {
    text.append("  " + name + " ".repeat(Math.max(1, 40 - name.length())) + rest + "\n");
  }
}
