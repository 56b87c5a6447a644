package repscope.unreal.why;

import org.jspecify.annotations.Nullable;
import repscope.frame.Reason;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/** What the actor info adds to an answer: where the actor is, and the state of its channel. */
final class ChannelFindings {
  private final DumpSet dumpSet;
  private final DumpAnswerBuilder found;
  private final @Nullable ActorInfo info;
  private String beyondCull = "";

  ChannelFindings(DumpSet dumpSet, DumpAnswerBuilder found) {
    this.dumpSet = dumpSet;
    this.found = found;
    info = dumpSet.info(found.actor);
  }

  void add() {
    ActorInfo.Link link = dumpSet.link(found.actor, found.viewer);
    Dump dump = dumpSet.actorInfo();
    String when =
        (dump == null || dump.frame() == null) ? "In the actor info" : "At frame " + dump.frame();
    place();
    if (info != null
        && info.links().isEmpty()
        && dump != null
        && dump.actors().stream()
            .anyMatch(other -> dumpSet.link(other.name(), found.viewer) != null)) {
      found.step("Channel", when + " this connection had never met it, so there is no channel.");
      lacks();
    } else if (link == null || link.channelOpen() == null) {
      found.step(
          "Channel",
          dump == null
              ? "The log has no actor info, so the state of its channel is not known."
              : info == null
                  ? "The actor info does not list it."
                  : "The actor info has no channel that is surely this connection's.");
      found.suggest(
          "Net.RepGraph.PrintAllActorInfo " + found.actor,
          "shows its place, its cull distance and its channel");
      if (found.reason == Reason.SENT) {
        found.has = true;
      }
    } else if (link.channelOpen()) {
      found.step(
          "Channel",
          when
              + " its channel is open"
              + (link.lastSent() == null ? "" : "; last sent in frame " + link.lastSent())
              + ((link.closeFrame() == null || link.closeFrame() == 0)
                  ? ""
                  : "; it closes in frame " + link.closeFrame() + " unless gathered again")
              + ".");
      has("its channel is open");
    } else if (Boolean.TRUE.equals(link.dormant())) {
      found.step(
          "Channel",
          when
              + " it is dormant on this connection: the channel is closed and the client keeps its copy.");
      // A cell stops returning an actor once it is dormant on the connection.
      if (found.reason == null) {
        found.fateKnown = false;
      }
      has(
          "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush");
    } else {
      found.step(
          "Channel", when + (link.closing() ? " its channel is closing." : " it has no channel."));
      lacks();
    }
  }

  private void has(String because) {
    found.has = true;
    if (!found.fateKnown && found.reason == null) {
      found.cause = because;
    }
  }

  private void lacks() {
    if (found.reason == Reason.SENT || found.reason == Reason.DORMANT) {
      // The two dumps are of different frames, and may disagree.
      found.cause += ", yet the actor info shows no open channel";
      found.has = null;
      found.askForResults();
      return;
    }
    found.has = false;
    if (found.reason == null && !beyondCull.isEmpty()) {
      found.cause = "it has no channel, and is " + beyondCull;
    } else if (found.reason == null && !found.fateKnown) {
      found.cause = "it has no channel. The log cannot tell why: " + found.cause;
    }
  }

  private void place() {
    ActorInfo pawn = dumpSet.info(found.viewer.pawn());
    if (info == null
        || info.at() == null
        || info.settings() == null
        || pawn == null
        || pawn.at() == null
        || pawn.name().equals(info.name())) {
      return;
    }
    double cull = info.settings().cullDistance();
    double distance = info.at().distance(pawn.at());
    String words =
        Names.figure(distance)
            + " from "
            + pawn.name()
            + (cull == 0
                ? "; it has no cull distance"
                : "; its cull distance is " + Names.figure(cull));
    found.step("Place", "The actor info puts it " + words + ".");
    beyondCull = (cull > 0 && distance > cull) ? words : "";
  }
}
