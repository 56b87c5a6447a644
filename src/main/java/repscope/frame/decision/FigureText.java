package repscope.frame.decision;

import java.util.List;
import repscope.model.classes.ActorClass;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Formats figures for use in sentences. */
public final class FigureText {
  private FigureText() {}

  public static String ticks(long count) {
    return Names.figure((double) count) + (count == 1 ? " tick" : " ticks");
  }

  public static String place(Vec at) {
    return "("
        + Math.round(at.x())
        + ", "
        + Math.round(at.y())
        + (Math.round(at.z()) == 0 ? "" : ", " + Math.round(at.z()))
        + ")";
  }

  public static String number(double value) {
    return new Value.Num(Math.rint(value * 100) / 100).show();
  }

  /**
   * Such as "18,109 away; the cull distance is 15,000". Rounding never makes an actor that is too
   * far look as if it were in range.
   */
  public static String range(double distance, String from, ActorClass type) {
    double cull = type.cullDistance();
    String away =
        (distance > cull && Math.round(distance) == Math.round(cull) ? "just over " : "")
            + Names.figure(distance)
            + " away"
            + from
            + "; ";
    return away
        + (cull == 0 ? "it has no cull distance" : "the cull distance is " + Names.figure(cull));
  }

  /**
   * Where a distance is measured from, to follow "away". It is empty for one viewer at the pawn or
   * at a camera.
   */
  public static String from(List<Viewpoint> viewers, Player player, WorldView world) {
    if (viewers.size() > 1) {
      return " from the nearest of " + viewers.size() + " viewers";
    }
    int target = viewers.get(0).target();
    return player.viewAt() != null || target == Actor.NONE || target == player.pawn()
        ? ""
        : " from the view target " + world.actor(target).name();
  }

  /** Such as "Secret is in the net group Admin, and Bob is in no group". */
  public static String netGroups(Subobject part, Player player) {
    String own =
        player.netGroups().isEmpty() ? "no group" : String.join(" and ", player.netGroups());
    return "%s is in the net group%s %s, and %s is in %s"
        .formatted(
            part.name(),
            part.netGroups().size() == 1 ? "" : "s",
            String.join(" and ", part.netGroups()),
            player.name(),
            own);
  }

  public static String delay(LinkDef link, int tickRate) {
    int least = LinkDef.ticks(link.latencyMs(), tickRate);
    int most = LinkDef.ticks(link.latencyMs() + link.jitterMs(), tickRate);
    return "the link takes "
        + (most > least ? least + " to " : "")
        + ticks(most)
        + (link.reorder() > 0 ? ", holds some packets back" : "")
        + (link.loss() > 0 ? " and " + loss(link) : "");
  }

  static String loss(LinkDef link) {
    return "loses " + number(link.loss() * 100) + "% of its packets";
  }

  static String sentence(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".";
  }
}
