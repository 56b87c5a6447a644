package repscope.ui.editor.model;

import static repscope.ui.editor.model.Field.declares;
import static repscope.ui.editor.model.Field.flag;
import static repscope.ui.editor.model.Field.maybe;
import static repscope.ui.editor.model.Field.name;
import static repscope.ui.editor.model.Field.named;
import static repscope.ui.editor.model.Field.names;
import static repscope.ui.editor.model.Field.needs;
import static repscope.ui.editor.model.Field.nested;
import static repscope.ui.editor.model.Field.number;

import java.util.List;

/** The fields of classes, clients, actors and crowds. */
final class WorldShapes {
  static final String INHERITED = "inherited";

  static final Field PROPERTIES =
      Field.of(
          "properties", Field.Kind.PROPERTIES, "", "Each has a name, a value, and who gets it.");

  private static final Shape LINK_SHAPE =
      Shape.of(
          "link",
          number("latencyMs", "0", "One way."),
          number("jitterMs", "0", "How much the latency varies."),
          number("loss", "0", "The share of packets that are lost, from 0 to 1."),
          number("reorder", "0", "The share of packets that come out of order, from 0 to 1."),
          number("bytesPerSecond", "no limit", "0 means no limit."));
  static final Field LINK =
      nested("link", Field.Kind.OBJECT, () -> LINK_SHAPE, "Without one, the link is perfect.");

  private static final Shape PATROL_SHAPE =
      Shape.of(
          "patrol",
          Field.of(
                  "points",
                  Field.Kind.POINTS,
                  "",
                  "A closed walk, as in: 0, 0; 4000, 0; 4000, 4000")
              .required("0, 0; 4000, 0"),
          number("speed", "", "Units a second.").required("600"));
  static final Field PATROL =
      nested(
          "patrol",
          Field.Kind.OBJECT,
          () -> PATROL_SHAPE,
          "A closed walk, in place of a velocity.");
  static final Field AT =
      Field.of("at", Field.Kind.POINT, "x, y", "x, y or x, y, z, in centimetres.");
  static final Field VELOCITY =
      Field.of("velocity", Field.Kind.POINT, "still", "x, y in units a second.");
  static final Field PAWN =
      name("pawn", Ref.ACTOR, "none", "The actor that it owns and views from.");
  static final Field VIEW_AT =
      Field.of("viewAt", Field.Kind.POINT, "at its pawn", "A spectator's camera: x, y.");
  static final Field LEVELS = names("levels", Ref.LEVEL, "The levels that it has loaded.");
  private static final Field CLASS_NAME =
      name("class", Ref.CLASS, "Actor", "Decides its route, cull distance and rate.");
  private static final Field PLACED =
      flag("placed", false, "Part of the map, and never closed for relevancy.");
  private static final Field AREA =
      Field.of("area", Field.Kind.POINTS, "", "The low and the high corner: minX, minY; maxX, maxY")
          .required("-20000, -20000; 20000, 20000");
  private static final Field SPEED = number("speed", "0", "Units a second.");

  static final Shape SUBOBJECT =
      Shape.of(
          "subobject",
          declares(Ref.SUBOBJECT, "Item"),
          Field.of("field", Field.Kind.TEXT, "its name", "The outer's field that holds it alone."),
          Field.of(
              "array", Field.Kind.TEXT, "none", "The outer's array that holds it among others."),
          flag("networked", true, "Whether it supports networking."),
          flag("registered", true, "Whether the outer replicates it."),
          flag("routesRpcs", true, "Whether its RPCs go through the outer."),
          PROPERTIES);

  static final Shape CLASS =
      shape(
          "class",
          Shape.join(
              List.of(
                  name(
                      "extends",
                      Ref.CLASS,
                      "Actor",
                      "The parent, which gives whatever is left out here.")),
              classSettings(INHERITED),
              List.of(
                  names("abilities", Ref.ABILITY, "In the order in which they are tried."),
                  PROPERTIES)));

  static final Shape CLIENT =
      Shape.of(
          "client",
          declares(Ref.CLIENT, "Player"),
          name("team", Ref.TEAM, "none", "Any name."),
          PAWN,
          VIEW_AT,
          number("joinTick", "0", "The tick in which it connects; 0 is from the start."),
          LEVELS,
          LINK);

  static final Shape ACTOR = shape("actor", actorFields(Ref.ACTOR));

  static final Shape CLIENT_CROWD =
      Shape.of(
          "crowd of clients",
          declares(Ref.CLIENT_CROWD, "Bot"),
          number("count", "", "The name Bot makes Bot1, Bot2… with pawns Bot1Pawn…").required("8"),
          AREA,
          name("pawnClass", Ref.CLASS, "Character", "The class of their pawns."),
          SPEED,
          number("teamSize", "no teams", "Players a team."),
          LINK);

  static final Shape ACTOR_CROWD =
      Shape.of(
          "crowd of actors",
          declares(Ref.ACTOR_CROWD, "Rock"),
          number("count", "", "The name Rock makes Rock1, Rock2…").required("100"),
          AREA,
          CLASS_NAME,
          SPEED,
          number("dormant", "0", "The share that starts dormant, from 0 to 1."),
          PLACED);

  static final Shape CHURN =
      Shape.of(
          "churn",
          needs("property", Ref.PROPERTY, "A number that awake actors add 1 to."),
          number("perSecond", "", "The share of them that do so each second, from 0 to 1.")
              .required("0.01"));

  private WorldShapes() {}

  static List<Field> actorFields(Ref declared) {
    return List.of(
        declares(declared, declared == Ref.SPAWN ? "Spawned" : "Actor"),
        CLASS_NAME,
        AT,
        VELOCITY,
        Field.of(
            "bounds",
            Field.Kind.POINTS,
            "none",
            "It turns back at the edges: minX, minY; maxX, maxY"),
        name("owner", Ref.OWNER, "none", "A client or an actor."),
        names("tags", Ref.TAG, "Dotted words, such as State.Invisible."),
        named(
            "abilities", Field.Kind.NAMES, Ref.ABILITY, "the class's", "In place of the class's."),
        flag("dormant", false, "Starts dormant."),
        PLACED,
        name("level", Ref.LEVEL, "none", "Only clients with this level gather it."),
        name("follows", Ref.ACTOR, "none", "An actor whose place it takes each tick."),
        name(
            "dependsOn",
            Ref.ACTOR,
            "none",
            "An actor that it is sent with, in place of being routed."),
        number("lifespanTicks", "for ever", "Destroyed this long after spawning."),
        PATROL,
        PROPERTIES,
        nested(
            "subobjects",
            Field.Kind.LIST,
            () -> SUBOBJECT,
            "Objects that replicate through this actor."));
  }

  static List<Field> classSettings(String fallback) {
    return List.of(
        number("cullDistance", fallback, "In centimetres; 0 means none."),
        number("updateHz", fallback, "Sends a second, at most one a tick."),
        number(
            "distancePriority", fallback, "The weight of distance in the score that ranks sends."),
        number("starvationPriority", fallback, "The weight of waiting in that score."),
        number("priorityBias", fallback, "Added to that score."),
        number(
            "channelTimeout", fallback, "Ticks of grace before a channel closes; 0 means never."),
        maybe(
            "multicastOpensChannel",
            fallback,
            "Whether a multicast opens a channel to a viewer in range."),
        maybe("alwaysRelevant", fallback, "A flag for routes and for the legacy driver."),
        maybe("onlyRelevantToOwner", fallback, "A flag for routes and for the legacy driver."),
        maybe("useOwnerRelevancy", fallback, "A flag for routes and for the legacy driver."));
  }

  private static Shape shape(String noun, List<Field> fields) {
    return new Shape(noun, json -> fields);
  }
}
