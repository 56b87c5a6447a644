package repscope.unreal.why;

import java.util.List;
import java.util.stream.Stream;
import repscope.frame.NodeDescription;
import repscope.frame.Reason;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/**
 * Answers "why doesn't this client have that actor?" from dumps alone, and never guesses silently.
 */
public final class DumpWhy {
  private static final int PLACES_SHOWN = 4;

  private final DumpSet dumpSet;
  private final DumpConnection viewer;
  private final String actor;
  private final DumpAnswerBuilder found;

  private DumpWhy(DumpSet dumpSet, DumpConnection viewer, String actor) {
    this.dumpSet = dumpSet;
    this.viewer = viewer;
    this.actor =
        dumpSet.actorNames().stream()
            .filter(name -> Names.same(name, actor))
            .findFirst()
            .orElse(actor);
    found = new DumpAnswerBuilder(viewer, this.actor);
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
    boolean routed = route();
    if (graph == null) {
      found.cause = "the log has no dump of the graph";
      found.askForResults();
    } else {
      nodes(graph, routed);
      results(graph);
    }
    new ChannelFindings(dumpSet, found).add();
    return found.answer();
  }

  private boolean route() {
    Dump routing = dumpSet.routing();
    String type = dumpSet.classOf(actor);
    ClassRoute route =
        routing == null
            ? null
            : routing.routes().stream()
                .filter(each -> Names.same(each.className(), type))
                .findFirst()
                .orElse(null);
    if (routing != null) {
      found.step(
          "Route",
          route == null
              ? "The routing dump does not list " + type + ", which takes its parent class's route."
              : route.className() + " is routed as " + route.mapping() + ".");
    }
    return routing != null;
  }

  private void nodes(Dump graph, boolean routingKnown) {
    List<DumpLists.Placed> global = holding(graph.nodes());
    List<DumpLists.Placed> own = holding(dumpSet.nodesOf(viewer));
    List<String> others =
        dumpSet.viewers().stream()
            .filter(
                other ->
                    other.index() != viewer.index() && !holding(dumpSet.nodesOf(other)).isEmpty())
            .map(DumpConnection::label)
            .toList();
    boolean whole = graph.namesEveryActor();
    if (!global.isEmpty()) {
      found.step(
          "Node", "Held in " + some(global.stream().map(DumpLists.Placed::where).toList()) + ".");
    }
    if (!own.isEmpty()) {
      found.step(
          "Node",
          "Held for this connection in "
              + some(own.stream().map(DumpLists.Placed::where).toList())
              + ".");
    }
    if (!others.isEmpty()) {
      found.step("Node", "Held for other connections: " + some(others) + ".");
    }
    if (!global.isEmpty() || !own.isEmpty()) {
      boolean gridOnly = own.isEmpty() && global.stream().allMatch(DumpLists.Placed::isInGrid);
      found.cause =
          gridOnly
              ? "only the grid holds it, and the dump does not say which cell is the viewer's"
              : "it is in "
                  + (own.isEmpty() ? global : own).get(0).path().get(0)
                  + ", but the dump does not say what that node returns";
    } else if (!whole) {
      found.cause = "no list names it, but the lists are shortened, cut off or printed as counts";
      found.step("Node", "No list names it, but not every list names all its actors.");
      found.suggest("Net.RepGraph.PrintGraph", "names every actor in every list");
    } else if (!others.isEmpty()) {
      found.cause = "only the nodes of " + some(others) + " hold it";
    } else {
      found.cause = "no node holds it";
      found.reason = Reason.NOT_ROUTED;
      found.step(
          "Node",
          "No node holds it. It is not routed, waits for an owner, travels with a parent actor, or does not exist.");
      if (!routingKnown) {
        found.suggest(
            "Lyra.RepGraph.PrintRouting",
            "shows where its class is routed, in a game built on Lyra");
      }
    }
  }

  private void results(Dump graph) {
    Dump.Results results = graph.results();
    if (results == null || dumpSet.resultsFor() != viewer.index()) {
      found.step(
          "Filter",
          results == null
              ? "The dump has no skipped and passed actors."
              : dumpSet.resultsFor() < 0
                  ? "The log does not say which connection the skipped and passed actors are for."
                  : "The skipped and passed actors are those of connection #"
                      + dumpSet.resultsFor()
                      + ".");
      found.askForResults();
      return;
    }
    found.fateKnown = true;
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
      notGathered(graph);
    } else {
      found.step(
          "Filter",
          "It is not among the skipped and passed actors, but some of those are missing from the log.");
      found.askForResults();
    }
  }

  private void passed(Dump.Passed row, Dump.Results results) {
    List<String> order = results.passed().stream().map(Dump.Passed::actor).distinct().toList();
    found.step(
        "Filter",
        "Gathered, and passed the filter"
            + (row.distance() == null ? "." : ", " + Names.figure(row.distance()) + " away."));
    found.step(
        "Rank",
        "Number "
            + (order.indexOf(actor) + 1)
            + " of "
            + order.size()
            + (row.isViewers()
                ? ", ahead of others as the viewer's own."
                : ", with the score " + row.score() + "."));
    found.reason = row.starved() > 0 ? Reason.STARVED : Reason.SENT;
    found.cause =
        row.starved() > 0
            ? "it passed the filter, but has been starved of bandwidth for "
                + row.starved()
                + " frames"
            : "it was gathered and passed the filter";
    if (row.starved() > 0) {
      found.suggest(
          "Net.RepGraph.StarvedList " + viewer.index(), "lists the actors that wait for bandwidth");
    }
  }

  private void skipped(Dump.Skipped row) {
    found.reason = row.code();
    ActorInfo info = dumpSet.info(actor);
    ActorInfo.Link link = dumpSet.link(actor, viewer);
    Double cull =
        link != null && link.cullDistance() != null
            ? link.cullDistance()
            : info != null && info.settings() != null
                ? Double.valueOf(info.settings().cullDistance())
                : null;
    if (found.reason == Reason.DISTANCE_CULLED) {
      found.cause =
          "it was culled by distance"
              + (row.distance() == null ? "" : ", " + Names.figure(row.distance()) + " away")
              + (cull == null || cull == 0 ? "" : "; the cull distance is " + Names.figure(cull));
    } else if (found.reason == Reason.DORMANT) {
      found.cause =
          "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush";
      found.has = true;
    } else {
      found.cause =
          found.reason == Reason.NOT_DUE
              ? "it was not due in this frame"
              : "it was skipped as \"" + row.reason() + "\"";
    }
    found.step("Filter", "Gathered, then skipped: " + row.reason() + ".");
    if (found.reason == Reason.NOT_DUE) {
      found.askForFrames("shows a frame in which it is due");
    }
  }

  private void notGathered(Dump graph) {
    found.step(
        "Filter",
        "It is neither skipped nor passed, so no node returned it to this connection in this frame.");
    List<DumpLists.Placed> global = holding(graph.nodes());
    List<DumpLists.Placed> own = holding(dumpSet.nodesOf(viewer));
    if (global.isEmpty() && own.isEmpty()) {
      if (dumpSet.viewers().stream()
          .anyMatch(other -> !holding(dumpSet.nodesOf(other)).isEmpty())) {
        found.reason = Reason.OTHER_OWNER;
      }
      return;
    }
    boolean turns =
        Stream.concat(global.stream(), own.stream())
            .anyMatch(placed -> placed.list().name().contains("Bucket"));
    boolean asleep = global.stream().anyMatch(placed -> placed.path().contains("Dormant"));
    if (own.isEmpty() && global.stream().allMatch(DumpLists.Placed::isInGrid)) {
      found.cause =
          "the grid did not return it, so it is not in the viewer's cell"
              + (turns ? ", or it was not its bucket's turn" : "")
              + (asleep ? ", or it is already dormant on this connection" : "");
      found.reason = turns || asleep ? null : Reason.OTHER_CELL;
    } else {
      found.cause =
          (own.isEmpty() ? global : own).get(0).path().get(0)
              + " holds it, but did not return it in this frame";
    }
    if (turns) {
      found.askForFrames("shows whether it is gathered in other frames");
    }
  }

  private List<DumpLists.Placed> holding(List<NodeDescription> nodes) {
    return DumpLists.under(nodes).stream()
        .filter(placed -> placed.list().actors().contains(actor))
        .toList();
  }

  private static String some(List<String> all) {
    String shown = String.join("; ", all.subList(0, Math.min(all.size(), PLACES_SHOWN)));
    return all.size() > PLACES_SHOWN
        ? shown + "; and " + (all.size() - PLACES_SHOWN) + " more"
        : shown;
  }
}
