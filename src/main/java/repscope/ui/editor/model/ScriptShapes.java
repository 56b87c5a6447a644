package repscope.ui.editor.model;

import static repscope.ui.editor.model.FormField.choice;
import static repscope.ui.editor.model.FormField.declares;
import static repscope.ui.editor.model.FormField.flag;
import static repscope.ui.editor.model.FormField.maybe;
import static repscope.ui.editor.model.FormField.name;
import static repscope.ui.editor.model.FormField.named;
import static repscope.ui.editor.model.FormField.names;
import static repscope.ui.editor.model.FormField.needs;
import static repscope.ui.editor.model.FormField.nested;
import static repscope.ui.editor.model.FormField.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The fields of the script's steps, and of expectations. */
final class ScriptShapes {
  private static final FormField TICK = number("tick", "", "From 1.").required("30");
  private static final FormField ACTOR = needs("actor", NameKind.ACTOR, "An actor of the scene.");
  private static final FormField CLIENT =
      needs("client", NameKind.CLIENT, "A client of the scene.");
  private static final FormField UNTIL =
      number("until", "that tick alone", "It must hold in each tick through this one.");

  static final FormLayout STEP =
      FormLayout.variants("step", List.of(TICK), "do", "The command.", commands());

  private static final FormLayout COST =
      FormLayout.of(
          "cost",
          number("relevancyChecks", "any", "In the tick."),
          number("nodeGathers", "any", "In the tick."),
          number("actorsConsidered", "any", "In the tick."));
  private static final List<FormField> OF_CLIENT =
      List.of(
          TICK,
          UNTIL,
          CLIENT,
          names("has", NameKind.ACTOR, "The client has all of these actors."),
          names("lacks", NameKind.ACTOR, "The client has none of these actors."),
          named(
              "sent",
              FormField.Kind.NAMES,
              NameKind.ACTOR,
              "any",
              "Exactly these actors were sent in the tick, in this order."),
          FormField.of("rpcs", FormField.Kind.NAMES, "none", "It has received these RPCs so far."),
          FormField.of(
              "noRpcs", FormField.Kind.NAMES, "none", "It has received none of these RPCs."),
          FormField.of(
              "values",
              FormField.Kind.VALUES,
              "",
              "Its values by path, such as Rogue/Health. An empty value means that it has none."));
  private static final List<FormField> OF_ACTOR =
      List.of(
          TICK,
          UNTIL,
          ACTOR,
          names("running", NameKind.ABILITY, "Exactly these abilities run on the server.")
              .required(""));
  private static final List<FormField> OF_COST =
      List.of(TICK, UNTIL, nested("cost", FormField.Kind.OBJECT, () -> COST, "").required(""));

  static final FormLayout EXPECTATION =
      new FormLayout(
          "expectation",
          json ->
              json.hasNonNull("client")
                  ? OF_CLIENT
                  : json.hasNonNull("actor") ? OF_ACTOR : OF_COST);

  private ScriptShapes() {}

  private static Map<String, List<FormField>> commands() {
    FormField tag = needs("tag", NameKind.TAG, "Dotted words, such as State.Invisible.");
    FormField subobject = needs("subobject", NameKind.SUBOBJECT, "A subobject of the actor.");
    FormField anySubobject =
        name("subobject", NameKind.SUBOBJECT, "the actor itself", "A subobject of the actor.");
    Map<String, List<FormField>> all = new LinkedHashMap<>();
    Stream.of("addTag", "removeTag", "activate", "message")
        .forEach(word -> all.put(word, List.of(ACTOR, tag)));
    all.put(
        "press",
        List.of(
            CLIENT,
            FormField.of("key", FormField.Kind.TEXT, "", "An ability's key.").required("1")));
    all.put(
        "endAbility", List.of(ACTOR, needs("ability", NameKind.ABILITY, "The ability to end.")));
    all.put(
        "setAbilities",
        List.of(
            ACTOR,
            names("abilities", NameKind.ABILITY, "The whole list, in its new order.")
                .required("")));
    all.put(
        "setTeam",
        List.of(
            CLIENT,
            named(
                    "team",
                    FormField.Kind.NAME_OR_NULL,
                    NameKind.TEAM,
                    "none",
                    "With none, it leaves its team.")
                .required("")));
    Stream.of("join", "leave", "removeClient").forEach(word -> all.put(word, List.of(CLIENT)));
    all.put("addClient", WorldShapes.CLIENT.fieldsOf(JsonTrees.object()));
    all.put(
        "setClient",
        List.of(
            CLIENT, WorldShapes.PAWN, WorldShapes.VIEW_AT, WorldShapes.LEVELS, WorldShapes.LINK));
    all.put("setGraph", List.of(GraphShapes.PRESET.required("basic")));
    all.put(
        "setClass",
        FormLayout.join(
            List.of(needs("class", NameKind.CLASS, "The class to change.")),
            WorldShapes.classSettings("unchanged"),
            List.of()));
    all.put("move", List.of(ACTOR, WorldShapes.AT, WorldShapes.VELOCITY, WorldShapes.PATROL));
    all.put("spawn", WorldShapes.actorFields(NameKind.SPAWN));
    Stream.of("destroy", "flush", "forceUpdate").forEach(word -> all.put(word, List.of(ACTOR)));
    all.put(
        "set",
        List.of(
            ACTOR,
            anySubobject,
            needs("property", NameKind.PROPERTY, "Added if it is new."),
            FormField.of("value", FormField.Kind.VALUE, "", "A number, text, true or false.")
                .required("1")));
    all.put(
        "setOwner",
        List.of(
            ACTOR,
            named(
                    "owner",
                    FormField.Kind.NAME_OR_NULL,
                    NameKind.OWNER,
                    "none",
                    "A client or an actor.")
                .required("")));
    all.put("setDormant", List.of(ACTOR, flag("dormant", false, "Off wakes it.").required("true")));
    all.put(
        "rpc",
        List.of(
            ACTOR,
            anySubobject,
            FormField.of("name", FormField.Kind.TEXT, "", "The RPC's name.").required("PlayEffect"),
            choice(
                    "kind",
                    FormField.Kind.CHOICE,
                    "",
                    List.of("multicast", "client", "server"),
                    "Who gets it.")
                .required("multicast"),
            flag("reliable", true, "Whether it is sent again when lost."),
            name("client", NameKind.CLIENT, "its owner", "A server RPC's caller.")));
    all.put(
        "addSubobject",
        List.of(
            ACTOR,
            nested("subobject", FormField.Kind.OBJECT, () -> WorldShapes.SUBOBJECT, "")
                .required("")));
    all.put("removeSubobject", List.of(ACTOR, subobject));
    all.put(
        "copySubobject",
        List.of(
            ACTOR,
            subobject,
            declares(NameKind.SUBOBJECT, "Copy"),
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
