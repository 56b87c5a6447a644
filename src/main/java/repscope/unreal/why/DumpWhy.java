package repscope.unreal.why;

import java.util.List;
import java.util.stream.Stream;
import repscope.frame.NodeDescription;
import repscope.frame.decision.Reason;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/**
 * Explains from dumps alone why a client has or lacks an actor, and says what the log cannot tell.
 */
public final class DumpWhy {
  private static final int PLACES_SHOWN = 4;

  private final DumpSet dumpSet;
  private final DumpConnection viewer;
  private final String actor;
  private final DumpAnswerBuilder builder;

  // The lists that hold the actor: in the global nodes, and in this connection's nodes.
  private final List<DumpLists.Placed> global;
  private final List<DumpLists.Placed> own;

  /** The labels of the other connections whose nodes hold the actor. */
  private final List<String> others;

  private DumpWhy(DumpSet dumpSet, DumpConnection viewer, String actor) {
    this.dumpSet = dumpSet;
    this.viewer = viewer;
    this.actor =
        dumpSet.actorNames().stream()
            .filter(name -> Names.same(name, actor))
            .findFirst()
            .orElse(actor);
    builder = new DumpAnswerBuilder(viewer, this.actor);
    Dump graph = dumpSet.graph();
    global = holding(graph == null ? List.of() : graph.nodes());
    own = holding(dumpSet.nodesOf(viewer));
    others =
        dumpSet.viewers().stream()
            .filter(other -> other.index() != viewer.index())
            .filter(other -> !holding(dumpSet.nodesOf(other)).isEmpty())
            .map(DumpConnection::label)
            .toList();
  }

  /** The answer for the connection with this index. */
  public static DumpAnswer ask(DumpSet dumpSet, int connection, String actor) {
    DumpConnection viewer = dumpSet.viewer(connection);
    return new DumpWhy(
            dumpSet,
            viewer != null ? viewer : new DumpConnection(connection, "", null, null),
            actor)
        .answer();
  }

  private DumpAnswer answer() {
    Dump graph = dumpSet.graph();
    route();
    if (graph == null) {
      builder.cause = "the log has no dump of the graph";
      builder.askForResults();
    } else {
      nodes(graph);
      results(graph);
    }
    new ChannelFindings(dumpSet, builder).add();
    return builder.answer();
  }

  private void route() {
    Dump routing = dumpSet.routing();
    if (routing == null) {
      return;
    }
    String type = dumpSet.classOf(actor);
    String text =
        routing.routes().stream()
            .filter(route -> Names.same(route.className(), type))
            .findFirst()
            .map(route -> route.className() + " is routed as " + route.mapping() + ".")
            .orElse(
                "The routing dump does not list "
                    + type
                    + ", which takes its parent class's route.");
    builder.step("Route", text);
  }

  private void nodes(Dump graph) {

    boolean whole = graph.namesEveryActor();
    if (!global.isEmpty()) {
      builder.step("Node", "Held in " + places(global) + ".");
    }
    if (!own.isEmpty()) {
      builder.step("Node", "Held for this connection in " + places(own) + ".");
    }
    if (!others.isEmpty()) {
      builder.step("Node", "Held for other connections: " + joinFirstFew(others) + ".");
    }
    if (!global.isEmpty() || !own.isEmpty()) {
      boolean gridOnly = own.isEmpty() && global.stream().allMatch(DumpLists.Placed::isInGrid);
      builder.cause =
          gridOnly
              ? "only the grid holds it, and the dump does not say which cell is the viewer's"
              : "it is in "
                  + (own.isEmpty() ? global : own).get(0).path().get(0)
                  + ", but the dump does not say what that node returns";
    } else if (!whole) {
      builder.cause = "no list names it, but the lists are shortened, cut off or printed as counts";
      builder.step("Node", "No list names it, but not every list names all its actors.");
      builder.suggest("Net.RepGraph.PrintGraph", "names every actor in every list");
    } else if (!others.isEmpty()) {
      builder.cause = "only the nodes of " + joinFirstFew(others) + " hold it";
    } else {
      builder.cause = "no node holds it";
      builder.reason = Reason.NOT_ROUTED;
      builder.step(
          "Node",
          "No node holds it. It is not routed, waits for an owner, travels with a parent actor, or does not exist.");
      if (dumpSet.routing() == null) {
        builder.suggest(
            "Lyra.RepGraph.PrintRouting",
            "shows where its class is routed, in a game built on Lyra");
      }
    }
  }

  private void results(Dump graph) {
    Dump.Results results = graph.results();
    if (results == null || dumpSet.resultsFor() != viewer.index()) {
      builder.step(
          "Filter",
          results == null
              ? "The dump has no skipped and passed actors."
              : dumpSet.resultsFor() < 0
                  ? "The log does not say which connection the skipped and passed actors are for."
                  : "The skipped and passed actors are those of connection #"
                      + dumpSet.resultsFor()
                      + ".");
      builder.askForResults();
      return;
    }
    builder.resultsKnown = true;
    Dump.Passed passed =
        results.passed().stream().filter(row -> row.actor().equals(actor)).findFirst().orElse(null);
    Dump.Skipped skipped =
        results.skipped().stream()
            .filter(row -> row.actor().equals(actor))
            .findFirst()
            .orElse(null);
    if (passed != null) {
      passed(passed, results);
    } else if (skipped != null) {
      skipped(skipped);
    } else if (results.whole()) {
      notGathered();
    } else {
      builder.step(
          "Filter",
          "It is not among the skipped and passed actors, but some of those are missing from the log.");
      builder.askForResults();
    }
  }

  private void passed(Dump.Passed row, Dump.Results results) {
    List<String> order = results.passed().stream().map(Dump.Passed::actor).distinct().toList();
    builder.step(
        "Filter",
        "Gathered, and passed the filter"
            + (row.distance() == null ? "." : ", " + Names.figure(row.distance()) + " away."));
    builder.step(
        "Rank",
        "Number "
            + (order.indexOf(actor) + 1)
            + " of "
            + order.size()
            + (row.isViewers()
                ? ", ahead of others as the viewer's own."
                : ", with the score " + row.score() + "."));
    builder.reason = row.starved() > 0 ? Reason.STARVED : Reason.SENT;
    builder.cause =
        row.starved() > 0
            ? "it passed the filter, but has been starved of bandwidth for "
                + row.starved()
                + " frames"
            : "it was gathered and passed the filter";
    if (row.starved() > 0) {
      builder.suggest(
          "Net.RepGraph.StarvedList " + viewer.index(), "lists the actors that wait for bandwidth");
    }
  }

  private void skipped(Dump.Skipped row) {
    builder.reason = row.code();
    ActorInfo info = dumpSet.info(actor);
    ActorInfo.Link link = dumpSet.link(actor, viewer);
    Double cull =
        link != null && link.cullDistance() != null
            ? link.cullDistance()
            : info != null && info.settings() != null
                ? Double.valueOf(info.settings().cullDistance())
                : null;
    if (builder.reason == Reason.DISTANCE_CULLED) {
      builder.cause =
          "it was culled by distance"
              + (row.distance() == null ? "" : ", " + Names.figure(row.distance()) + " away")
              + (cull == null || cull == 0 ? "" : "; the cull distance is " + Names.figure(cull));
    } else if (builder.reason == Reason.DORMANT) {
      builder.cause =
          "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush";
      builder.has = true;
    } else {
      builder.cause =
          builder.reason == Reason.NOT_DUE
              ? "it was not due in this frame"
              : "it was skipped as \"" + row.reason() + "\"";
    }
    builder.step("Filter", "Gathered, then skipped: " + row.reason() + ".");
    if (builder.reason == Reason.NOT_DUE) {
      builder.askForFrames("shows a frame in which it is due");
    }
  }

  private void notGathered() {
    builder.step(
        "Filter",
        "It is neither skipped nor passed, so no node returned it to this connection in this frame.");

    if (global.isEmpty() && own.isEmpty()) {
      if (!others.isEmpty()) {
        builder.reason = Reason.OTHER_OWNER;
      }
      return;
    }
    boolean inBucket =
        Stream.concat(global.stream(), own.stream())
            .anyMatch(placed -> placed.list().name().contains("Bucket"));
    boolean inDormantList = global.stream().anyMatch(placed -> placed.path().contains("Dormant"));
    if (own.isEmpty() && global.stream().allMatch(DumpLists.Placed::isInGrid)) {
      builder.cause =
          "the grid did not return it, so it is not in the viewer's cell"
              + (inBucket ? ", or it was not its bucket's turn" : "")
              + (inDormantList ? ", or it is already dormant on this connection" : "");
      builder.reason = inBucket || inDormantList ? null : Reason.OTHER_CELL;
    } else {
      builder.cause =
          (own.isEmpty() ? global : own).get(0).path().get(0)
              + " holds it, but did not return it in this frame";
    }
    if (inBucket) {
      builder.askForFrames("shows whether it is gathered in other frames");
    }
  }

  private List<DumpLists.Placed> holding(List<NodeDescription> nodes) {
    return DumpLists.under(nodes).stream()
        .filter(placed -> placed.list().actors().contains(actor))
        .toList();
  }

  private static String places(List<DumpLists.Placed> lists) {
    return joinFirstFew(lists.stream().map(DumpLists.Placed::where).toList());
  }

  private static String joinFirstFew(List<String> all) {
    String shown = String.join("; ", all.subList(0, Math.min(all.size(), PLACES_SHOWN)));
    return all.size() > PLACES_SHOWN
        ? shown + "; and " + (all.size() - PLACES_SHOWN) + " more"
        : shown;
  }
}
