package repscope.ui.editor.model;

import static repscope.ui.editor.model.FormField.declares;
import static repscope.ui.editor.model.FormField.flag;
import static repscope.ui.editor.model.FormField.maybe;
import static repscope.ui.editor.model.FormField.name;
import static repscope.ui.editor.model.FormField.named;
import static repscope.ui.editor.model.FormField.names;
import static repscope.ui.editor.model.FormField.needs;
import static repscope.ui.editor.model.FormField.nested;
import static repscope.ui.editor.model.FormField.number;

import java.util.List;

/** The fields of classes, clients, actors and crowds. */
final class WorldShapes {
  static final String INHERITED = "inherited";

  static final FormField PROPERTIES =
      FormField.of(
          "properties",
          FormField.Kind.PROPERTIES,
          "",
          "Each has a name, a value, and who gets it.");

  private static final FormLayout LINK_SHAPE =
      FormLayout.of(
          "link",
          number("latencyMs", "0", "One way."),
          number("jitterMs", "0", "How much the latency varies."),
          number("loss", "0", "The share of packets that are lost, from 0 to 1."),
          number("reorder", "0", "The share of packets that come out of order, from 0 to 1."),
          number("bytesPerSecond", "no limit", "0 means no limit."));
  static final FormField LINK =
      nested("link", FormField.Kind.OBJECT, () -> LINK_SHAPE, "Without one, the link is perfect.");

  private static final FormLayout PATROL_SHAPE =
      FormLayout.of(
          "patrol",
          FormField.of(
                  "points",
                  FormField.Kind.POINTS,
                  "",
                  "A closed walk, as in: 0, 0; 4000, 0; 4000, 4000")
              .required("0, 0; 4000, 0"),
          number("speed", "", "Units a second.").required("600"));
  static final FormField PATROL =
      nested(
          "patrol",
          FormField.Kind.OBJECT,
          () -> PATROL_SHAPE,
          "A closed walk, in place of a velocity.");
  static final FormField AT =
      FormField.of("at", FormField.Kind.POINT, "x, y", "x, y or x, y, z, in centimetres.");
  static final FormField VELOCITY =
      FormField.of("velocity", FormField.Kind.POINT, "still", "x, y in units a second.");
  static final FormField PAWN =
      name("pawn", NameKind.ACTOR, "none", "The actor that it owns and views from.");
  static final FormField VIEW_AT =
      FormField.of("viewAt", FormField.Kind.POINT, "at its pawn", "A spectator's camera: x, y.");
  static final FormField LEVELS = names("levels", NameKind.LEVEL, "The levels that it has loaded.");
  private static final FormField CLASS_NAME =
      name("class", NameKind.CLASS, "Actor", "Decides its route, cull distance and rate.");
  private static final FormField PLACED =
      flag("placed", false, "Part of the map, and never closed for relevancy.");
  private static final FormField AREA =
      FormField.of(
              "area",
              FormField.Kind.POINTS,
              "",
              "The low and the high corner: minX, minY; maxX, maxY")
          .required("-20000, -20000; 20000, 20000");
  private static final FormField SPEED = number("speed", "0", "Units a second.");

  static final FormLayout SUBOBJECT =
      FormLayout.of(
          "subobject",
          declares(NameKind.SUBOBJECT, "Item"),
          FormField.of(
              "field", FormField.Kind.TEXT, "its name", "The outer's field that holds it alone."),
          FormField.of(
              "array",
              FormField.Kind.TEXT,
              "none",
              "The outer's array that holds it among others."),
          flag("networked", true, "Whether it supports networking."),
          flag("registered", true, "Whether the outer replicates it."),
          flag("routesRpcs", true, "Whether its RPCs go through the outer."),
          PROPERTIES);

  static final FormLayout CLASS =
      shape(
          "class",
          FormLayout.join(
              List.of(
                  name(
                      "extends",
                      NameKind.CLASS,
                      "Actor",
                      "The parent, which gives whatever is left out here.")),
              classSettings(INHERITED),
              List.of(
                  names("abilities", NameKind.ABILITY, "In the order in which they are tried."),
                  PROPERTIES)));

  static final FormLayout CLIENT =
      FormLayout.of(
          "client",
          declares(NameKind.CLIENT, "Player"),
          name("team", NameKind.TEAM, "none", "Any name."),
          PAWN,
          VIEW_AT,
          number("joinTick", "0", "The tick in which it connects; 0 is from the start."),
          LEVELS,
          LINK);

  static final FormLayout ACTOR = shape("actor", actorFields(NameKind.ACTOR));

  static final FormLayout CLIENT_CROWD =
      FormLayout.of(
          "crowd of clients",
          declares(NameKind.CLIENT_CROWD, "Bot"),
          number("count", "", "The name Bot makes Bot1, Bot2… with pawns Bot1Pawn…").required("8"),
          AREA,
          name("pawnClass", NameKind.CLASS, "Character", "The class of their pawns."),
          SPEED,
          number("teamSize", "no teams", "Players a team."),
          LINK);

  static final FormLayout ACTOR_CROWD =
      FormLayout.of(
          "crowd of actors",
          declares(NameKind.ACTOR_CROWD, "Rock"),
          number("count", "", "The name Rock makes Rock1, Rock2…").required("100"),
          AREA,
          CLASS_NAME,
          SPEED,
          number("dormant", "0", "The share that starts dormant, from 0 to 1."),
          PLACED);

  static final FormLayout CHURN =
      FormLayout.of(
          "churn",
          needs("property", NameKind.PROPERTY, "A number that awake actors add 1 to."),
          number("perSecond", "", "The share of them that do so each second, from 0 to 1.")
              .required("0.01"));

  private WorldShapes() {}

  static List<FormField> actorFields(NameKind declared) {
    return List.of(
        declares(declared, declared == NameKind.SPAWN ? "Spawned" : "Actor"),
        CLASS_NAME,
        AT,
        VELOCITY,
        FormField.of(
            "bounds",
            FormField.Kind.POINTS,
            "none",
            "It turns back at the edges: minX, minY; maxX, maxY"),
        name("owner", NameKind.OWNER, "none", "A client or an actor."),
        names("tags", NameKind.TAG, "Dotted words, such as State.Invisible."),
        named(
            "abilities",
            FormField.Kind.NAMES,
            NameKind.ABILITY,
            "the class's",
            "In place of the class's."),
        flag("dormant", false, "Starts dormant."),
        PLACED,
        name("level", NameKind.LEVEL, "none", "Only clients with this level gather it."),
        name("follows", NameKind.ACTOR, "none", "An actor whose place it takes each tick."),
        name(
            "dependsOn",
            NameKind.ACTOR,
            "none",
            "An actor that it is sent with, in place of being routed."),
        number("lifespanTicks", "for ever", "Destroyed this long after spawning."),
        PATROL,
        PROPERTIES,
        nested(
            "subobjects",
            FormField.Kind.LIST,
            () -> SUBOBJECT,
            "Objects that replicate through this actor."));
  }

  static List<FormField> classSettings(String fallback) {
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

  private static FormLayout shape(String noun, List<FormField> fields) {
    return new FormLayout(noun, json -> fields);
  }
}
