package repscope.unreal.why;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.dump.Redaction;
import repscope.unreal.dump.SentInGather;
import repscope.util.Names;

/** Explains from dumps why a client has or lacks an actor, and what the log cannot tell. */
public final class DumpWhy {
  private static final int PLACES_SHOWN = 4;

  /** The game's own words may hold anything, so an answer does not repeat them. */
  private static final String OWN_REASON =
      "for a reason of the game's own, which its row in the log gives";

  private static final String KEEPS_COPY =
      "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush";

  private final DumpSet dumpSet;
  private final DumpConnection viewer;
  private final String actor;
  private final @Nullable ActorInfo info;
  private final ActorInfo.@Nullable Link link;

  // The lists that hold the actor: in the global nodes, and in this connection's nodes.
  private final List<DumpLists.Placed> global;
  private final List<DumpLists.Placed> own;

  /** The labels of the other connections whose nodes hold the actor. */
  private final List<String> others = new ArrayList<>();

  // The answer so far. The cause is the deciding finding, as the end of a sentence.
  private final List<DumpAnswer.Finding> steps = new ArrayList<>();
  private final Map<String, DumpAnswer.Next> next = new LinkedHashMap<>();
  private @Nullable Reason reason;
  private @Nullable Boolean has;
  private String cause = "";

  /** Whether the dump has this connection's skipped and passed actors. */
  private boolean resultsKnown;

  private DumpWhy(DumpSet dumpSet, int connection, String actor) {
    this.dumpSet = dumpSet;
    this.actor = actor;
    DumpConnection listed = dumpSet.viewer(connection);
    viewer = listed != null ? listed : new DumpConnection(connection, "", null, null);
    info = dumpSet.info(actor);
    link = dumpSet.link(actor, viewer);
    global = holding(dumpSet.all(Dump::nodes));
    own = holding(dumpSet.nodesOf(viewer));
    for (DumpConnection other : dumpSet.viewers()) {
      if (other.index() != connection && !holding(dumpSet.nodesOf(other)).isEmpty()) {
        others.add(other.label());
      }
    }
  }

  /** The answer for the connection with this index. */
  public static DumpAnswer ask(DumpSet dumpSet, int connection, String actor) {
    String logged = first(dumpSet.actorNames(), name -> Names.same(name, actor));
    return new DumpWhy(dumpSet, connection, logged != null ? logged : actor).answer();
  }

  private DumpAnswer answer() {
    Dump graph = dumpSet.graph();
    if (dumpSet.dump(Dump.Kind.ROUTING) != null) {
      route();
    }
    String parent = dumpSet.parent(actor);
    if (parent != null) {
      step("Route", "It depends on %s, and is sent with it.", parent);
    }
    if (graph == null) {
      cause = "the log has no dump of the graph";
      askForResults();
    } else {
      nodes(graph);
      results(graph.results());
    }
    channel(place());
    return new DumpAnswer(sentence(), has, reason, List.copyOf(steps), List.copyOf(next.values()));
  }

  private String sentence() {
    String who = "Connection " + viewer.label();
    if (has != null) {
      boolean explained = reason == Reason.SENT || reason == Reason.DORMANT;
      String joint = has && !explained && (resultsKnown || reason != null) ? ", though " : ": ";
      return who + (has ? " has " : " lacks ") + actor + joint + cause + ".";
    }
    if (reason == null || reason == Reason.SENT) {
      return "The log cannot tell whether connection %s has %s: %s."
          .formatted(viewer.label(), actor, cause);
    }
    return "%s is not being sent %s: %s. The log cannot tell whether the client has a copy from before."
        .formatted(who, actor, cause);
  }

  private void route() {
    String type = dumpSet.classOf(actor);
    ClassRoute route = first(dumpSet.all(Dump::routes), row -> Names.same(row.className(), type));
    if (route != null) {
      step("Route", "%s is routed as %s.", route.className(), route.mapping());
      if (route.target() == ClassRoute.Target.NOWHERE && type.contains("PlayerState")) {
        step(
            "Route",
            "That is usual for a PlayerState: the frequency limiter finds it without a route.");
      } else if (route.target() == ClassRoute.Target.NOWHERE
          && DumpConnection.soundsLikeController(type)) {
        step(
            "Route",
            "That is usual for a controller: its connection's node finds it without a route.");
      }
    } else {
      step(
          "Route",
          "The routing dump does not list %s, which takes its parent class's route.",
          type);
    }
  }

  private void nodes(Dump graph) {
    Dump borrowed = dumpSet.borrowedTree();
    if (borrowed != null) {
      step("Node", "These results have no tree, so the tree at line %s is used.", borrowed.line());
    }
    if (!global.isEmpty()) {
      step("Node", "Held in %s.", places(global));
    }
    if (!own.isEmpty()) {
      step("Node", "Held for this connection in %s.", places(own));
    }
    if (!others.isEmpty()) {
      step("Node", "Held for other connections: %s.", joinFirstFew(others));
    }
    if (!global.isEmpty() || !own.isEmpty()) {
      cause =
          isOnlyInGrid()
              ? "only the grid holds it, and the dump does not say which cell is the viewer's"
              : "it is in " + holder() + ", but the dump does not say what that node returns";
    } else if (dumpSet.parent(actor) != null) {
      cause = "it is sent only with " + dumpSet.parent(actor) + ", on which it depends";
    } else if (graph.roots().isEmpty() || borrowed != null) {
      cause = "the log has no tree of this frame";
      suggest("Net.RepGraph.PrintGraph", "names every actor in every list");
    } else if (!graph.namesEveryActor()) {
      cause = "no list names it, but the lists are shortened, cut off or printed as counts";
      step("Node", "No list names it, but not every list names all its actors.");
      suggest("Net.RepGraph.PrintGraph", "names every actor in every list");
    } else if (!others.isEmpty()) {
      cause = "only the nodes of " + joinFirstFew(others) + " hold it";
    } else if (!dumpSet.actorNames().contains(actor)) {
      cause = "the dumps of this moment do not name it, so it is not routed or does not exist";
    } else if (isUnroutedOnPurpose()) {
      cause =
          "no node holds it, which is on purpose for the engine's debug actor and for level script actors";
      reason = Reason.NOT_ROUTED;
      step("Node", "No node holds it.");
    } else {
      cause = "no node holds it";
      reason = Reason.NOT_ROUTED;
      step("Node", "No node holds it. It is not routed, or waits for an owner.");
      if (dumpSet.dump(Dump.Kind.ROUTING) == null) {
        suggest(
            "Lyra.RepGraph.PrintRouting",
            "shows where its class is routed, in a game built on Lyra");
      }
    }
  }

  private void results(Dump.@Nullable Results results) {
    if (results == null) {
      noResult("The dump has no skipped and passed actors.");
    } else if (dumpSet.resultsFor() == viewer.index()) {
      resultsKnown = true;
      Dump.Passed passed = first(results.passed(), row -> row.actor().equals(actor));
      Dump.Skipped skipped = first(results.skipped(), row -> row.actor().equals(actor));
      if (passed != null) {
        passed(passed, results);
      } else if (skipped != null) {
        skipped(skipped);
      } else if (results.whole()) {
        notGathered();
      } else if (results.isShipping()) {
        cause =
            "it did not pass, and a Test or Shipping build does not print whether it was gathered";
        step(
            "Filter",
            "It is not among the passed actors. Only a Development build prints the skipped ones.");
      } else {
        noResult(
            "It is not among the skipped and passed actors, but some of those are missing from the log.");
      }
    } else if (dumpSet.resultsFor() < 0) {
      noResult("The log does not say which connection the skipped and passed actors are for.");
    } else {
      noResult(
          "The skipped and passed actors are those of connection #" + dumpSet.resultsFor() + ".");
    }
  }

  private void noResult(String why) {
    step("Filter", "%s", why);
    askForResults();
  }

  private void passed(Dump.Passed row, Dump.Results results) {
    List<String> order = results.passed().stream().map(Dump.Passed::actor).distinct().toList();
    step(
        "Filter",
        "Gathered, and passed the filter%s.",
        dumpSet.hasOwnDistance(actor) ? away(row.distance()) : "");
    String score =
        row.isViewers() ? "ahead of others as the viewer's own" : "with the score " + row.score();
    step("Rank", "Number %s of %s, %s.", order.indexOf(actor) + 1, order.size(), score);
    if (row.starved() > 0) {
      boolean closing = link != null && link.closing();
      reason = closing ? Reason.CLOSING : Reason.STARVED;
      Dump graph = dumpSet.graph();
      boolean never = graph != null && graph.frame() != null && row.starved() >= graph.frame();
      cause =
          "it passed the filter, but was not sent, "
              + (closing
                  ? "and its channel is closing"
                  : link != null
                      ? "probably for lack of bandwidth"
                      : "for lack of bandwidth or because its channel is closing")
              + (never
                  ? "; it has never been sent"
                  : "; its last send was " + frames(row.starved()) + " earlier");
      suggest(
          "Net.RepGraph.PrioritizedLists.Print " + viewer.index(),
          "logs the skipped and passed actors of every frame");
    } else {
      reason = Reason.SENT;
      cause = "it was gathered and passed the filter";
    }
  }

  private void skipped(Dump.Skipped row) {
    reason = row.code();
    step(
        "Filter",
        "Gathered, then skipped: %s.",
        row.sinceSent() != null
            ? "not ready, " + frames(row.sinceSent()) + " after its last send"
            : Objects.requireNonNullElse(row.understoodReason(), OWN_REASON));
    if (reason == Reason.DISTANCE_CULLED) {
      double usual = info == null ? 0 : info.cullDistance();
      double cull = link != null && link.cullDistance() != null ? link.cullDistance() : usual;
      String limit = cull == 0 ? "" : "; the cull distance is " + Names.figure(cull);
      cause = "it was culled by distance" + away(row.distance()) + limit;
      if (!dumpSet.hasOwnDistance(actor)) {
        cause +=
            ". That is probably the viewer's distance from the origin, because no grid holds it and so nothing records its place";
      }
    } else if (reason == Reason.DORMANT) {
      cause = KEEPS_COPY;
      has = true;
    } else if (reason == Reason.NOT_DUE) {
      cause = "it was not due in this frame";
      askForFrames("shows a frame in which it is due");
    } else {
      cause = "it was skipped " + OWN_REASON;
    }
  }

  private void notGathered() {
    String parent = dumpSet.parent(actor);
    if (parent != null || SentInGather.candidates(dumpSet, viewer).contains(actor)) {
      sentWithoutRow(parent);
      return;
    }
    step(
        "Filter",
        "It is neither skipped nor passed, so no node returned it to this connection in this frame.");
    if (global.isEmpty() && own.isEmpty()) {
      reason = others.isEmpty() ? reason : Reason.OTHER_OWNER;
      return;
    }
    boolean inBucket =
        Stream.concat(global.stream(), own.stream())
            .anyMatch(placed -> placed.list().name().contains("Bucket"));
    boolean inDormantList = global.stream().anyMatch(placed -> placed.path().contains("Dormant"));
    if (isOnlyInGrid()) {
      cause =
          "the grid did not return it, so it is not in the viewer's cell"
              + (inBucket ? ", or it was not its bucket's turn" : "")
              + (inDormantList ? ", or it is already dormant on this connection" : "");
      reason = inBucket || inDormantList ? null : Reason.OTHER_CELL;
    } else {
      cause = holder() + " holds it, but did not return it in this frame";
    }
    if (inBucket) {
      askForFrames("shows whether it is gathered in other frames");
    }
  }

  /** Dependents and actors under {@code DynamicSpatialFrequency} are sent, but have no row. */
  private void sentWithoutRow(@Nullable String parent) {
    step(
        "Filter",
        "It is neither skipped nor passed. %s",
        parent != null
            ? "A dependent actor is sent without a row."
            : "A cell with DynamicSpatialFrequency sends its actors during the gather, without a row.");
    Long ago = dumpSet.sentLately(actor, viewer);
    if (ago != null) {
      reason = Reason.SENT;
      cause =
          "it is being sent"
              + (parent == null ? "" : " with " + parent)
              + ", and its channel shows a send "
              + frames(ago)
              + " ago";
    } else if (parent == null) {
      cause =
          "it shares a cell with "
              + viewer.pawn()
              + " but has no row, so it is either sent during the gather or out of range";
    } else if (!global.isEmpty() || !own.isEmpty()) {
      cause = "no node returned it in this frame, but it is also sent with " + parent;
    }
  }

  /** Adds the distance from the pawn. Returns its words if it is beyond the cull distance. */
  private @Nullable String place() {
    if (info != null && info.settings() != null && info.at() == null) {
      step("Place", "Not recorded: only a grid records places.");
    }
    ActorInfo pawn = dumpSet.info(viewer.pawn());
    Vec eye = pawn == null || pawn.equals(info) ? null : pawn.at();
    if (pawn == null
        || eye == null
        || info == null
        || info.at() == null
        || info.settings() == null) {
      return null;
    }
    double cull = info.cullDistance();
    double distance = info.at().distance(eye);
    String limit =
        cull == 0 ? "it has no cull distance" : "its cull distance is " + Names.figure(cull);
    String words = Names.figure(distance) + " from " + pawn.name() + "; " + limit;
    step("Place", "The actor info puts it %s.", words);
    return cull > 0 && distance > cull ? words : null;
  }

  private void channel(@Nullable String beyondCull) {
    Dump dump = dumpSet.dump(Dump.Kind.ACTOR_INFO);
    String when =
        dump == null || dump.frame() == null ? "In the actor info" : "At frame " + dump.frame();
    if (dumpSet.neverMet(actor, viewer)) {
      step("Channel", "%s this connection had never met it, so there is no channel.", when);
      lacks(beyondCull);
    } else if (link == null || link.channelOpen() == null) {
      if (dump == null) {
        step("Channel", "The log has no actor info, so the state of its channel is not known.");
      } else if (info == null) {
        step("Channel", "The actor info does not list it.");
      } else {
        step("Channel", "The actor info has no channel that is surely this connection's.");
      }
      if (dumpSet.results() == null || !dumpSet.results().isShipping()) {
        suggest(
            "Net.RepGraph.PrintAllActorInfo " + actor,
            "shows its place, its cull distance and its channel");
      }
      if (reason == Reason.SENT) {
        has = true;
      }
    } else if (link.channelOpen()) {
      String sent = link.lastSent() == null ? "" : "; last sent in frame " + link.lastSent();
      Long last = link.closeFrame();
      String closes =
          last == null || last == 0
              ? ""
              : "; it closes in frame " + last + " unless gathered again";
      step("Channel", "%s its channel is open%s%s.", when, sent, closes);
      has("its channel is open");
    } else if (Boolean.TRUE.equals(link.dormant())) {
      step(
          "Channel",
          "%s it is dormant on this connection: the channel is closed and the client keeps its copy.",
          when);
      // A cell stops returning an actor once it is dormant on the connection.
      resultsKnown &= reason != null;
      has(KEEPS_COPY);
    } else {
      step(
          "Channel",
          "%s %s.",
          when,
          link.closing() ? "its channel is closing" : "it has no channel");
      lacks(beyondCull);
    }
  }

  private void has(String because) {
    has = true;
    if (!resultsKnown && reason == null) {
      cause = because;
    }
  }

  private void lacks(@Nullable String beyondCull) {
    has = false;
    if (reason == Reason.SENT || reason == Reason.DORMANT) {
      // The two dumps are of different frames, and may disagree.
      cause += ", yet the actor info shows no open channel";
      has = null;
      askForResults();
    } else if (reason == null && beyondCull != null) {
      cause = "it has no channel, and is " + beyondCull;
    } else if (reason == null
        && resultsKnown
        && SentInGather.candidates(dumpSet, viewer).contains(actor)) {
      cause = "it has no channel, and is neither skipped nor passed";
    } else if (reason == null && !resultsKnown) {
      cause = "it has no channel. The log cannot tell why: " + cause;
    }
  }

  private void step(String stage, String format, Object... values) {
    steps.add(new DumpAnswer.Finding(stage, format.formatted(values)));
  }

  private void suggest(String command, String purpose) {
    next.put(command, new DumpAnswer.Next(command, purpose));
  }

  private void askForResults() {
    suggest(
        "Net.RepGraph.PrintAll 1 " + viewer.index(),
        "shows what this connection gathers, skips and passes");
  }

  private void askForFrames(String purpose) {
    suggest("Net.RepGraph.PrintAll 30 " + viewer.index(), purpose);
  }

  private boolean isOnlyInGrid() {
    return own.isEmpty() && global.stream().allMatch(placed -> placed.gridName() != null);
  }

  /** The first top-level node that holds the actor. */
  private String holder() {
    return Redaction.understood((own.isEmpty() ? global : own).get(0).path().get(0));
  }

  private List<DumpLists.Placed> holding(List<NodeDescription> nodes) {
    return DumpLists.under(nodes).stream()
        .filter(placed -> placed.list().actors().contains(actor))
        .toList();
  }

  private static <T> @Nullable T first(Collection<T> items, Predicate<T> wanted) {
    return items.stream().filter(wanted).findFirst().orElse(null);
  }

  private static String away(@Nullable Double distance) {
    return distance == null ? "" : ", " + Names.figure(distance) + " away";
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

  private boolean isUnroutedOnPurpose() {
    String type = dumpSet.classOf(actor);
    return ActorClass.isUnroutedOnPurpose(type)
        || dumpSet.all(Dump::classes).stream()
            .anyMatch(
                each ->
                    Names.same(each.name(), type)
                        && ActorClass.isUnroutedOnPurpose(each.nativeName()));
  }

  private static String frames(long count) {
    return Names.figure((double) count) + (count == 1 ? " frame" : " frames");
  }
}
