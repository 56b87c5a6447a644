package repscope.frame.decision;

import repscope.model.classes.ActorClass;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.LinkDef;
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
  public static String range(double distance, ActorClass type) {
    double cull = type.cullDistance();
    String away =
        (distance > cull && Math.round(distance) == Math.round(cull) ? "just over " : "")
            + Names.figure(distance)
            + " away; ";
    return away
        + (cull == 0 ? "it has no cull distance" : "the cull distance is " + Names.figure(cull));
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
