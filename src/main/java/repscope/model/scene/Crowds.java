package repscope.model.scene;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.AREA;
import static repscope.model.format.FieldType.count;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.number;
import static repscope.model.format.FieldType.object;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.LinkDef;

/** Seeded generators that keep a large scene short. */
public record Crowds(List<OfClients> clients, List<OfActors> actors, @Nullable Churn churn) {
  public static final Crowds NONE = new Crowds(List.of(), List.of(), null);

  private static final Field<?> REGION =
      required(
              "area", AREA, "The members are scattered over this area, and turn back at its edges.")
          .startsAs("-20000, -20000; 20000, 20000");
  private static final Field<?> SPEED =
      optional("speed", number(0, Vec.LIMIT), "In units per second, in a random direction.")
          .orElse(0.0);

  public static final Shape CLIENTS =
      Shape.of(
          OfClients.class,
          "crowd of clients",
          "a crowd of clients",
          required(
                  "name",
                  NameRole.NEW_CLIENT_CROWD,
                  "The name Bot makes the clients Bot1, Bot2… with the pawns Bot1Pawn, Bot2Pawn…")
              .startsAs("Bot"),
          required("count", count(0, FormatLimits.CLIENTS), "The number of clients.").startsAs("8"),
          optional("pawnClass", NameRole.CLASS, "The class of their pawns.").orElse("Character"),
          REGION,
          SPEED,
          optional(
                  "teamSize",
                  count(0, FormatLimits.CLIENTS),
                  "Players per team. The teams are BotTeam1, BotTeam2…, and each starts together.")
              .orElse(0)
              .defaultMeans("no teams"),
          LinkDef.FIELD);

  public static final Shape ACTORS =
      Shape.of(
          OfActors.class,
          "crowd of actors",
          "a crowd of actors",
          required("name", NameRole.NEW_ACTOR_CROWD, "The name Rock makes the actors Rock1, Rock2…")
              .startsAs("Rock"),
          required("count", count(0, FormatLimits.ACTORS), "The number of actors.").startsAs("100"),
          ActorDef.SHAPE.field("class"),
          REGION,
          SPEED,
          optional("dormant", number(0, 1), "The share that starts dormant, from 0 to 1.")
              .orElse(0.0),
          ActorDef.SHAPE.field("placed"),
          ActorDef.LOAD_ON_CLIENT,
          ActorDef.SHAPE.field("initialDormancy"));

  public static final Shape CHURN =
      Shape.of(
          Churn.class,
          "churn",
          "\"churn\"",
          required("property", NameRole.PROPERTY, "A numeric property that awake actors add 1 to."),
          required(
                  "perSecond",
                  number(0, 1),
                  "The share of those actors that do so in each second, from 0 to 1.")
              .startsAs("0.01"));

  public static final Shape SHAPE =
      Shape.of(
          Crowds.class,
          "crowds",
          "\"crowds\"",
          optional("clients", listOf(CLIENTS), "Crowds of clients, each client with a pawn."),
          optional("actors", listOf(ACTORS), "Crowds of actors."),
          optional("churn", object(CHURN), "Random property changes while the scene runs."));

  /** For the name Bot: clients Bot1, Bot2…, whose pawns Bot1Pawn, Bot2Pawn… walk the area. */
  public record OfClients(
      String name,
      int count,
      String pawnClass,
      Area area,
      double speed,
      int teamSize,
      LinkDef link) {}

  /** For the name Rock: actors Rock1, Rock2… scattered over an area. */
  public record OfActors(
      String name,
      int count,
      String className,
      Area area,
      double speed,
      double dormant,
      boolean placed,
      @Nullable Boolean loadOnClient,
      boolean initialDormancy) {}

  /** In each second, this share of the awake actors that have the numeric property add 1 to it. */
  public record Churn(String property, double perSecond) {}
}
