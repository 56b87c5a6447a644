package repscope.analysis.why;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.Reason;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;
import repscope.util.Names;

/**
 * One subobject on one client, compared with the server's.
 *
 * @param held whether the client has a copy of it
 * @param values each property that either side has, if the client has a copy
 * @param gap why the client has no copy, or why its copy gets no changes, as a clause; else empty
 */
public record SubobjectComparison(boolean held, List<PropertyComparison> values, String gap) {
  /** Compares each of the named subobjects of a living actor. The server may have removed one. */
  public static List<SubobjectComparison> of(
      Frame frame, ConnectionView connection, Actor actor, List<String> names) {
    ReplicaView replica = connection.client().replica(actor.id());
    Decision decision = frame.decision(connection, actor);
    CauseText blocked = new BlockingCauses(frame, connection).of(actor, decision);
    List<PropertyComparison> readings = PropertyComparison.all(actor, replica, connection.player());
    List<SubobjectComparison> found = new ArrayList<>();
    for (String name : names) {
      Subobject part = actor.subobject(name);
      boolean held = replica != null && replica.subobject(name) != null;
      String rule = part == null ? null : rule(part, actor, connection.player());
      String gap;
      if (part == null && !held) {
        gap = "the server has removed it";
      } else if (rule != null) {
        gap = rule;
      } else if (blocked != null) {
        gap = actor.name() + " is not sent: " + blocked.text();
      } else if (part == null) {
        gap = "the server has removed it, and the client has not heard yet";
      } else if (held) {
        gap = "";
      } else {
        gap =
            decision.reason() == Reason.STARVED
                ? actor.name() + " is starved: the link has no bandwidth left"
                : "it has not arrived yet";
      }
      found.add(
          new SubobjectComparison(
              held,
              readings.stream()
                  .filter(reading -> held && Names.same(reading.subobject(), name))
                  .toList(),
              gap));
    }
    return found;
  }

  /** The subobject's own rule that keeps it from the client, or null. */
  private static @Nullable String rule(Subobject part, Actor actor, Player player) {
    Problem.Code obstacle = part.obstacle();
    if (obstacle != null) {
      return SubobjectProblems.cause(obstacle);
    }
    if (!part.travelsTo(actor.connection() == player.index())) {
      return "a running ability goes only to the owner";
    }
    return part.isSharedWith(player.netGroups()) ? null : FigureText.netGroups(part, player);
  }
}
