package repscope.ui.editor.model;

import static repscope.ui.editor.model.Field.choice;
import static repscope.ui.editor.model.Field.declares;
import static repscope.ui.editor.model.Field.flag;
import static repscope.ui.editor.model.Field.maybe;
import static repscope.ui.editor.model.Field.name;
import static repscope.ui.editor.model.Field.named;
import static repscope.ui.editor.model.Field.names;
import static repscope.ui.editor.model.Field.needs;
import static repscope.ui.editor.model.Field.nested;
import static repscope.ui.editor.model.Field.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The fields of the script's steps, and of expectations. */
final class ScriptShapes {
  private static final Field TICK = number("tick", "", "From 1.").required("30");
  private static final Field ACTOR = needs("actor", Ref.ACTOR, "An actor of the scene.");
  private static final Field CLIENT = needs("client", Ref.CLIENT, "A client of the scene.");
  private static final Field UNTIL =
      number("until", "that tick alone", "It must hold in each tick through this one.");

  static final Shape STEP = Shape.variants("step", List.of(TICK), "do", "The command.", commands());

  private static final Shape COST =
      Shape.of(
          "cost",
          number("relevancyChecks", "any", "In the tick."),
          number("nodeGathers", "any", "In the tick."),
          number("actorsConsidered", "any", "In the tick."));
  private static final List<Field> OF_CLIENT =
      List.of(
          TICK,
          UNTIL,
          CLIENT,
          names("has", Ref.ACTOR, "The client has all of these actors."),
          names("lacks", Ref.ACTOR, "The client has none of these actors."),
          named(
              "sent",
              Field.Kind.NAMES,
              Ref.ACTOR,
              "any",
              "Exactly these actors were sent in the tick, in this order."),
          Field.of("rpcs", Field.Kind.NAMES, "none", "It has received these RPCs so far."),
          Field.of("noRpcs", Field.Kind.NAMES, "none", "It has received none of these RPCs."),
          Field.of(
              "values",
              Field.Kind.VALUES,
              "",
              "Its values by path, such as Rogue/Health. An empty value means that it has none."));
  private static final List<Field> OF_ACTOR =
      List.of(
          TICK,
          UNTIL,
          ACTOR,
          names("running", Ref.ABILITY, "Exactly these abilities run on the server.").required(""));
  private static final List<Field> OF_COST =
      List.of(TICK, UNTIL, nested("cost", Field.Kind.OBJECT, () -> COST, "").required(""));

  static final Shape EXPECTATION =
      new Shape(
          "expectation",
          json ->
              json.hasNonNull("client")
                  ? OF_CLIENT
                  : json.hasNonNull("actor") ? OF_ACTOR : OF_COST);

  private ScriptShapes() {}

  private static Map<String, List<Field>> commands() {
    Field tag = needs("tag", Ref.TAG, "Dotted words, such as State.Invisible.");
    Field subobject = needs("subobject", Ref.SUBOBJECT, "A subobject of the actor.");
    Field anySubobject =
        name("subobject", Ref.SUBOBJECT, "the actor itself", "A subobject of the actor.");
    Map<String, List<Field>> all = new LinkedHashMap<>();
    Stream.of("addTag", "removeTag", "activate", "message")
        .forEach(word -> all.put(word, List.of(ACTOR, tag)));
    all.put(
        "press",
        List.of(CLIENT, Field.of("key", Field.Kind.TEXT, "", "An ability's key.").required("1")));
    all.put("endAbility", List.of(ACTOR, needs("ability", Ref.ABILITY, "The ability to end.")));
    all.put(
        "setAbilities",
        List.of(
            ACTOR,
            names("abilities", Ref.ABILITY, "The whole list, in its new order.").required("")));
    all.put(
        "setTeam",
        List.of(
            CLIENT,
            named(
                    "team",
                    Field.Kind.NAME_OR_NULL,
                    Ref.TEAM,
                    "none",
                    "With none, it leaves its team.")
                .required("")));
    Stream.of("join", "leave", "removeClient").forEach(word -> all.put(word, List.of(CLIENT)));
    all.put("addClient", WorldShapes.CLIENT.fieldsOf(Trees.object()));
    all.put(
        "setClient",
        List.of(
            CLIENT, WorldShapes.PAWN, WorldShapes.VIEW_AT, WorldShapes.LEVELS, WorldShapes.LINK));
    all.put("setGraph", List.of(GraphShapes.PRESET.required("basic")));
    all.put(
        "setClass",
        Shape.join(
            List.of(needs("class", Ref.CLASS, "The class to change.")),
            WorldShapes.classSettings("unchanged"),
            List.of()));
    all.put("move", List.of(ACTOR, WorldShapes.AT, WorldShapes.VELOCITY, WorldShapes.PATROL));
    all.put("spawn", WorldShapes.actorFields(Ref.SPAWN));
    Stream.of("destroy", "flush", "forceUpdate").forEach(word -> all.put(word, List.of(ACTOR)));
    all.put(
        "set",
        List.of(
            ACTOR,
            anySubobject,
            needs("property", Ref.PROPERTY, "Added if it is new."),
            Field.of("value", Field.Kind.VALUE, "", "A number, text, true or false.")
                .required("1")));
    all.put(
        "setOwner",
        List.of(
            ACTOR,
            named("owner", Field.Kind.NAME_OR_NULL, Ref.OWNER, "none", "A client or an actor.")
                .required("")));
    all.put("setDormant", List.of(ACTOR, flag("dormant", false, "Off wakes it.").required("true")));
    all.put(
        "rpc",
        List.of(
            ACTOR,
            anySubobject,
            Field.of("name", Field.Kind.TEXT, "", "The RPC's name.").required("PlayEffect"),
            choice(
                    "kind",
                    Field.Kind.CHOICE,
                    "",
                    List.of("multicast", "client", "server"),
                    "Who gets it.")
                .required("multicast"),
            flag("reliable", true, "Whether it is sent again when lost."),
            name("client", Ref.CLIENT, "its owner", "A server RPC's caller.")));
    all.put(
        "addSubobject",
        List.of(
            ACTOR,
            nested("subobject", Field.Kind.OBJECT, () -> WorldShapes.SUBOBJECT, "").required("")));
    all.put("removeSubobject", List.of(ACTOR, subobject));
    all.put(
        "copySubobject",
        List.of(
            ACTOR,
            subobject,
            declares(Ref.SUBOBJECT, "Copy"),
            flag("public", false, "Whether the copy is a public object.")));
    all.put(
        "setSubobject",
        List.of(
            ACTOR,
            subobject,
            maybe("networked", "unchanged", "Whether it supports networking."),
            maybe("registered", "unchanged", "Whether the outer replicates it."),
            maybe("routesRpcs", "unchanged", "Whether its RPCs go through the outer.")));
    return all;
  }
}
