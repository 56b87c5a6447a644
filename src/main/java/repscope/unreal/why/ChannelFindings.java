package repscope.unreal.why;

import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Reason;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpSet;
import repscope.util.Names;

/** Adds the actor's position and channel state, from the actor info, to an answer. */
final class ChannelFindings {
  private final DumpSet dumpSet;
  private final DumpAnswerBuilder builder;
  private final @Nullable ActorInfo info;
  private String beyondCull = "";

  ChannelFindings(DumpSet dumpSet, DumpAnswerBuilder builder) {
    this.dumpSet = dumpSet;
    this.builder = builder;
    info = dumpSet.info(builder.actor);
  }

  void add() {
    ActorInfo.Link link = dumpSet.link(builder.actor, builder.viewer);
    Dump dump = dumpSet.actorInfo();
    String when =
        (dump == null || dump.frame() == null) ? "In the actor info" : "At frame " + dump.frame();
    place();
    if (info != null
        && info.links().isEmpty()
        && dump != null
        && dump.actors().stream()
            .anyMatch(other -> dumpSet.link(other.name(), builder.viewer) != null)) {
      builder.step("Channel", when + " this connection had never met it, so there is no channel.");
      lacks();
    } else if (link == null || link.channelOpen() == null) {
      builder.step(
          "Channel",
          dump == null
              ? "The log has no actor info, so the state of its channel is not known."
              : info == null
                  ? "The actor info does not list it."
                  : "The actor info has no channel that is surely this connection's.");
      builder.suggest(
          "Net.RepGraph.PrintAllActorInfo " + builder.actor,
          "shows its place, its cull distance and its channel");
      if (builder.reason == Reason.SENT) {
        builder.has = true;
      }
    } else if (link.channelOpen()) {
      builder.step(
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
      builder.step(
          "Channel",
          when
              + " it is dormant on this connection: the channel is closed and the client keeps its copy.");
      // A cell stops returning an actor once it is dormant on the connection.
      if (builder.reason == null) {
        builder.resultsKnown = false;
      }
      has(
          "it is dormant on this connection, so the client keeps its copy and hears of no change until a flush");
    } else {
      builder.step(
          "Channel", when + (link.closing() ? " its channel is closing." : " it has no channel."));
      lacks();
    }
  }

  private void has(String because) {
    builder.has = true;
    if (!builder.resultsKnown && builder.reason == null) {
      builder.cause = because;
    }
  }

  private void lacks() {
    if (builder.reason == Reason.SENT || builder.reason == Reason.DORMANT) {
      // The two dumps are of different frames, and may disagree.
      builder.cause += ", yet the actor info shows no open channel";
      builder.has = null;
      builder.askForResults();
      return;
    }
    builder.has = false;
    if (builder.reason == null && !beyondCull.isEmpty()) {
      builder.cause = "it has no channel, and is " + beyondCull;
    } else if (builder.reason == null && !builder.resultsKnown) {
      builder.cause = "it has no channel. The log cannot tell why: " + builder.cause;
    }
  }

  private void place() {
    ActorInfo pawn = dumpSet.info(builder.viewer.pawn());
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
    builder.step("Place", "The actor info puts it " + words + ".");
    beyondCull = (cull > 0 && distance > cull) ? words : "";
  }
}
