package repscope.unreal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.graph.NodeDescription;
import repscope.graph.Reason;
import repscope.world.Names;

/**
 * Answers "why doesn't this client have that actor?" from dumps alone, and never guesses silently.
 */
public final class DumpWhy {
  private static final int PLACES_SHOWN = 4;

  private final Evidence evidence;
  private final Viewer viewer;
  private final String actor;
  private final List<DumpAnswer.Finding> steps = new ArrayList<>();
  private final Map<String, String> next = new LinkedHashMap<>();
  private @Nullable Reason reason;
  private @Nullable Boolean has;

  /** The finding that decides, as the end of a sentence. */
  private String cause = "";

  private DumpWhy(Evidence evidence, Viewer viewer, String actor) {
    this.evidence = evidence;
    this.viewer = viewer;
    this.actor =
        evidence.actorNames().stream()
            .filter(name -> Names.same(name, actor))
            .findFirst()
            .orElse(actor);
  }

  /** The answer for the connection with this index. */
  public static DumpAnswer ask(Evidence evidence, int connection, String actor) {
    Viewer viewer = evidence.viewer(connection);
    return new DumpWhy(
            evidence, viewer != null ? viewer : new Viewer(connection, "", null, null), actor)
        .answer();
  }

  private DumpAnswer answer() {
    Dump graph = evidence.graph();
    boolean routed = route();
    if (graph == null) {
      cause = "the log has no dump of the graph";
      askForResults();
    } else {
      nodes(graph, routed);
      results(graph);
    }
    channel();
    return new DumpAnswer(
        sentence(),
        has,
        reason,
        List.copyOf(steps),
        next.entrySet().stream()
            .map(entry -> new DumpAnswer.Next(entry.getKey(), entry.getValue()))
            .toList());
  }

  private String sentence() {
    String who = "Connection " + viewer.label();
    if (has != null) {
      return who
          + (has ? " has " : " lacks ")
          + actor
          + ((has && reason != Reason.SENT) ? ", though " : ": ")
          + cause
          + ".";
    }
    return (reason == null || reason == Reason.SENT)
        ? "The log cannot tell whether connection "
            + viewer.label()
            + " has "
            + actor
            + ": "
            + cause
            + "."
        : who
            + " is not being sent "
            + actor
            + ": "
            + cause
            + ". The log cannot tell whether the client still has a copy.";
  }

  private boolean route() {
    Dump routing = evidence.routing();
    String type = evidence.classOf(actor);
    ClassRoute route =
        routing == null
            ? null
            : routing.routes().stream()
                .filter(each -> Names.same(each.className(), type))
                .findFirst()
                .orElse(null);
    if (routing != null) {
      step(
          "Route",
          route == null
              ? "The routing dump does not list " + type + ", which takes its parent class's route."
              : route.className() + " is routed as " + route.mapping() + ".");
    }
    return routing != null;
  }

  private void nodes(Dump graph, boolean routingKnown) {
    List<Lists.Placed> global = holding(graph.nodes());
    List<Lists.Placed> own = holding(evidence.nodesOf(viewer));
    List<String> others =
        evidence.viewers().stream()
            .filter(
                other ->
                    other.index() != viewer.index() && !holding(evidence.nodesOf(other)).isEmpty())
            .map(Viewer::label)
            .toList();
    boolean whole = graph.namesEveryActor();
    if (!global.isEmpty()) {
      step("Node", "Held in " + some(global.stream().map(Lists.Placed::where).toList()) + ".");
    }
    if (!own.isEmpty()) {
      step(
          "Node",
          "Held for this connection in "
              + some(own.stream().map(Lists.Placed::where).toList())
              + ".");
    }
    if (!others.isEmpty()) {
      step("Node", "Held for other connections: " + some(others) + ".");
    }
    if (!global.isEmpty() || !own.isEmpty()) {
      boolean gridOnly = own.isEmpty() && global.stream().allMatch(Lists.Placed::isInGrid);
      cause =
          gridOnly
              ? "only the grid holds it, and the dump does not say which cell is the viewer's"
              : "it is in "
                  + (own.isEmpty() ? global : own).get(0).path().get(0)
                  + ", but the dump does not say what that node returns";
    } else if (!whole) {
      cause = "no list names it, but the lists are shortened, cut off or printed as counts";
      step("Node", "No list names it, but not every list names all its actors.");
      next.put("Net.RepGraph.PrintGraph", "names every actor in every list");
    } else if (!others.isEmpty()) {
      cause = "only the nodes of " + some(others) + " hold it";
    } else {
      cause = "no node holds it";
      reason = Reason.NOT_ROUTED;
      step(
          "Node",
          "No node holds it. It is not routed, waits for an owner, travels with a parent actor, or does not exist.");
      if (!routingKnown) {
        next.put(
            "Lyra.RepGraph.PrintRouting",
            "shows where its class is routed, in a game built on Lyra");
      }
    }
  }

  private void results(Dump graph) {
    Dump.Results results = graph.results();
    if (results == null || evidence.resultsFor() != viewer.index()) {
      step(
          "Filter",
          results == null
              ? "The dump has no skipped and passed actors."
              : evidence.resultsFor() < 0
                  ? "The log does not say which connection the skipped and passed actors are for."
                  : "The skipped and passed actors are those of connection #"
                      + evidence.resultsFor()
                      + ".");
      askForResults();
      return;
    }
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
      step(
          "Filter",
          "It is not among the skipped and passed actors, but some of those are missing from the log.");
      askForResults();
    }
  }

  private void passed(Dump.Passed row, Dump.Results results) {
    List<String> order = results.passed().stream().map(Dump.Passed::actor).distinct().toList();
    step(
        "Filter",
        "Gathered, and passed the filter"
            + (row.distance() == null ? "." : ", " + Names.figure(row.distance()) + " away."));
    step(
        "Rank",
        "Number "
            + (order.indexOf(actor) + 1)
            + " of "
            + order.size()
            + (row.isViewers()
                ? ", ahead of others as the viewer's own."
                : ", with the score " + row.score() + "."));
    reason = row.starved() > 0 ? Reason.STARVED : Reason.SENT;
    cause =
        row.starved() > 0
            ? "it passed the filter, but has been starved of bandwidth for "
                + row.starved()
                + " frames"
            : "it was gathered and passed the filter";
    if (row.starved() > 0) {
      next.put(
          "Net.RepGraph.StarvedList " + viewer.index(), "lists the actors that wait for bandwidth");
    }
  }

  private void skipped(Dump.Skipped row) {
    reason = row.code();
    ActorInfo info = evidence.info(actor);
    ActorInfo.Link link = evidence.link(actor, viewer);
    Double cull =
        link != null && link.cullDistance() != null
            ? link.cullDistance()
            : info != null && info.settings() != null
                ? Double.valueOf(info.settings().cullDistance())
                : null;
    if (reason == Reason.DISTANCE_CULLED) {
      cause =
          "it was culled by distance"
              + (row.distance() == null ? "" : ", " + Names.figure(row.distance()) + " away")
              + (cull == null || cull == 0 ? "" : "; the cull distance is " + Names.figure(cull));
    } else if (reason == Reason.DORMANT) {
      cause =
          "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush";
      has = true;
    } else {
      cause =
          reason == Reason.NOT_DUE
              ? "it was not due in this frame"
              : "it was skipped as \"" + row.reason() + "\"";
    }
    step("Filter", "Gathered, then skipped: " + row.reason() + ".");
    if (reason == Reason.NOT_DUE) {
      askForFrames("shows a frame in which it is due");
    }
  }

  private void notGathered(Dump graph) {
    step(
        "Filter",
        "It is neither skipped nor passed, so no node returned it to this connection in this frame.");
    List<Lists.Placed> global = holding(graph.nodes());
    List<Lists.Placed> own = holding(evidence.nodesOf(viewer));
    if (global.isEmpty() && own.isEmpty()) {
      if (evidence.viewers().stream()
          .anyMatch(other -> !holding(evidence.nodesOf(other)).isEmpty())) {
        reason = Reason.OTHER_OWNER;
      }
      return;
    }
    boolean turns =
        Stream.concat(global.stream(), own.stream())
            .anyMatch(placed -> placed.list().name().contains("Bucket"));
    boolean asleep = global.stream().anyMatch(placed -> placed.path().contains("Dormant"));
    if (own.isEmpty() && global.stream().allMatch(Lists.Placed::isInGrid)) {
      cause =
          "the grid did not return it, so it is not in the viewer's cell"
              + (turns ? ", or it was not its bucket's turn" : "")
              + (asleep ? ", or it is already dormant on this connection" : "");
      reason = turns || asleep ? null : Reason.OTHER_CELL;
    } else {
      cause =
          (own.isEmpty() ? global : own).get(0).path().get(0)
              + " holds it, but did not return it in this frame";
    }
    if (turns) {
      askForFrames("shows whether it is gathered in other frames");
    }
  }

  private void channel() {
    ActorInfo info = evidence.info(actor);
    ActorInfo.Link link = evidence.link(actor, viewer);
    Dump dump = evidence.actorInfo();
    String when =
        dump == null || dump.frame() == null ? "In the actor info" : "At frame " + dump.frame();
    distance(info);
    if (info != null
        && info.links().isEmpty()
        && dump != null
        && dump.actors().stream().anyMatch(other -> evidence.link(other.name(), viewer) != null)) {
      step("Channel", when + " this connection had never met it, so there is no channel.");
      lacks();
    } else if (link == null || link.channelOpen() == null) {
      step(
          "Channel",
          dump == null
              ? "The log has no actor info, so the state of its channel is not known."
              : info == null
                  ? "The actor info does not list it."
                  : "The actor info has no channel that is surely this connection's.");
      next.put(
          "Net.RepGraph.PrintAllActorInfo " + actor,
          "shows its place, its cull distance and its channel");
      if (reason == Reason.SENT) {
        has = true;
      }
    } else if (link.channelOpen()) {
      step(
          "Channel",
          when
              + " its channel is open"
              + (link.lastSent() == null ? "" : "; last sent in frame " + link.lastSent())
              + (link.closeFrame() == null || link.closeFrame() == 0
                  ? ""
                  : "; it closes in frame " + link.closeFrame() + " unless gathered again")
              + ".");
      has = true;
    } else if (Boolean.TRUE.equals(link.dormant())) {
      step(
          "Channel",
          when
              + " it is dormant on this connection: the channel is closed and the client keeps its copy.");
      has = true;
    } else {
      step("Channel", when + (link.closing() ? " its channel is closing." : " it has no channel."));
      lacks();
    }
  }

  /** The two dumps are of different frames, and may disagree. */
  private void lacks() {
    if (reason == Reason.SENT || reason == Reason.DORMANT) {
      cause += ", yet the actor info shows no open channel";
      has = null;
      askForResults();
    } else {
      has = false;
    }
  }

  private void distance(@Nullable ActorInfo info) {
    ActorInfo pawn = evidence.info(viewer.pawn());
    if (info != null
        && info.at() != null
        && info.settings() != null
        && pawn != null
        && pawn.at() != null
        && !pawn.name().equals(info.name())) {
      double cull = info.settings().cullDistance();
      step(
          "Place",
          "The actor info puts it "
              + Names.figure(info.at().distance(pawn.at()))
              + " from "
              + pawn.name()
              + (cull == 0
                  ? "; it has no cull distance."
                  : "; its cull distance is " + Names.figure(cull) + "."));
    }
  }

  private void askForResults() {
    next.put(
        "Net.RepGraph.PrintAll 1 " + viewer.index(),
        "shows what this connection gathers, skips and passes");
  }

  private void askForFrames(String purpose) {
    next.put("Net.RepGraph.PrintAll 30 " + viewer.index(), purpose);
  }

  private List<Lists.Placed> holding(List<NodeDescription> nodes) {
    return Lists.under(nodes).stream()
        .filter(placed -> placed.list().actors().contains(actor))
        .toList();
  }

  private void step(String stage, String text) {
    steps.add(new DumpAnswer.Finding(stage, text));
  }

  private static String some(List<String> all) {
    String shown = String.join("; ", all.subList(0, Math.min(all.size(), PLACES_SHOWN)));
    return all.size() > PLACES_SHOWN
        ? shown + "; and " + (all.size() - PLACES_SHOWN) + " more"
        : shown;
  }
}
