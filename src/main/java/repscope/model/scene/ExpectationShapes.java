package repscope.model.scene;

import static java.util.Objects.requireNonNull;
import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.count;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.object;
import static repscope.model.format.FieldType.ticks;

import java.util.List;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;

/** The fields of each kind of {@link Expectation}. */
public final class ExpectationShapes {
  private static final Field<?> TICK =
      required("tick", ticks(1), "It must hold at the end of this tick, counted from 1.")
          .startsAs("30");
  private static final Field<?> UNTIL =
      optional(
              "until",
              ticks(1),
              "It must also hold in each later tick, up to and including this one.")
          .orComputed(expectation -> requireNonNull(expectation.get("tick")))
          .defaultMeans("that tick alone");
  private static final Field<?> LINE =
      optional("line", count(0, Integer.MAX_VALUE), "").with(Field.Trait.LINE_NUMBER);
  private static final FieldType<?> ACTORS =
      listOf(FieldType.name(NameRole.ACTOR), 0, FormatLimits.ACTORS);

  private static final Field<?>[] CLIENT_FIELDS = {
    TICK,
    UNTIL,
    LINE,
    required("client", NameRole.CLIENT, "A client of the scene."),
    optional("has", ACTORS, "The client has all of these actors. A stale copy counts."),
    optional("lacks", ACTORS, "The client has none of these actors."),
    optional("rpcs", listOf(NameRole.RECEIVED_RPC), "It has received these RPCs so far."),
    optional("noRpcs", listOf(NameRole.ABSENT_RPC), "It has received none of these RPCs so far."),
    optional(
        "values", FieldType.EXPECTED_VALUES, "Its property values by path, such as Rogue/Health."),
    optional("sent", ACTORS, "Exactly these actors were sent to it in the tick, in this order.")
        .orNull("any"),
    optional(
            "fastSent",
            ACTORS,
            "Exactly these actors were sent to it by the fast path in the tick, in any order.")
        .orNull("any")
  };

  public static final Shape OF_CLIENT =
      Shape.of(
              Expectation.OfClient.class,
              "client expectation",
              "a client's expectation",
              CLIENT_FIELDS)
          .needingOneOf("has", "lacks", "rpcs", "noRpcs", "values", "sent", "fastSent");

  public static final Shape OF_ACTOR =
      Shape.of(
          Expectation.OfActor.class,
          "actor expectation",
          "an actor's expectation",
          TICK,
          UNTIL,
          LINE,
          required("actor", NameRole.ACTOR, "An actor of the scene."),
          required(
              "running", listOf(NameRole.ABILITY), "Exactly these abilities run on the server."));

  public static final Shape COST =
      Shape.of(
              Expectation.Cost.class,
              "cost",
              "\"cost\"",
              counter("relevancyChecks", "The number of relevancy checks in the tick."),
              counter("nodeGathers", "The number of node gathers in the tick."),
              counter("actorsConsidered", "The number of actors considered in the tick."))
          .needingOneOf("relevancyChecks", "nodeGathers", "actorsConsidered");

  public static final Shape OF_COST =
      Shape.of(
          Expectation.OfCost.class,
          "cost expectation",
          "an expectation",
          TICK,
          UNTIL,
          LINE,
          required("cost", object(COST), "The tick's counters have exactly these values."));

  private static final FieldType<?> KINDS =
      FieldType.oneOf(
          FieldType.Kind.ALTERNATIVES, "expectation", List.of(OF_CLIENT, OF_ACTOR, OF_COST));

  public static final Shape EXPECTATION =
      Shape.ofSealed(
          Expectation.class, "expectation", "an expectation", required("kind", KINDS, ""));

  private ExpectationShapes() {}

  private static Field<?> counter(String key, String help) {
    return optional(key, FieldType.longFrom(0), help).defaultMeans("any");
  }
}
