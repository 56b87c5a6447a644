package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.number;
import static repscope.model.format.FieldType.object;

import repscope.model.format.Field;
import repscope.model.format.Shape;

/** The quality of one client's link, the same in both directions. */
public record LinkDef(
    double latencyMs, double jitterMs, double loss, double reorder, double bytesPerSecond) {
  public static final LinkDef PERFECT = new LinkDef(0, 0, 0, 0, 0);

  public static final Shape SHAPE =
      Shape.of(
          LinkDef.class,
          "link",
          "a link",
          optional("latencyMs", number(0, 60_000), "The delay in one direction.")
              .orElse(0.0)
              .inUnreal("PktLag"),
          optional("jitterMs", number(0, 60_000), "Each packet takes up to this much longer.")
              .orElse(0.0),
          optional("loss", number(0, 1), "The share of packets that are lost, from 0 to 1.")
              .orElse(0.0)
              .inUnreal("PktLoss"),
          optional(
                  "reorder",
                  number(0, 1),
                  "The share of packets that are held back by one to three ticks, from 0 to 1.")
              .orElse(0.0),
          optional(
                  "bytesPerSecond",
                  number(0, 1e12),
                  "How much the server may send; 0 means no limit.")
              .orElse(0.0)
              .defaultMeans("no limit")
              .inUnreal("CurrentNetSpeed"));

  public static final Field<Object> FIELD =
      optional(
              "link",
              object(SHAPE),
              "The quality of the network link. Without one, the link is perfect.")
          .orElse(PERFECT)
          .defaultMeans("perfect");

  /** The whole ticks that a delay takes. */
  public static int ticks(double milliseconds, int tickRate) {
    return (int) Math.ceil(milliseconds * tickRate / 1000);
  }
}
