package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;
import static repscope.ui.editor.model.FormField.choice;
import static repscope.ui.editor.model.FormField.declares;
import static repscope.ui.editor.model.FormField.flag;
import static repscope.ui.editor.model.FormField.name;
import static repscope.ui.editor.model.FormField.names;
import static repscope.ui.editor.model.FormField.needs;
import static repscope.ui.editor.model.FormField.nested;
import static repscope.ui.editor.model.FormField.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.value.ModifierOp;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** The fields of an ability, its effects and their actions. */
final class AbilityShapes {
  private static final FormField PROPERTY =
      needs("property", NameKind.PROPERTY, "A property of the actor.");
  private static final FormField TICKS = number("ticks", "", "How long it takes.").required("10");
  private static final FormLayout CHANGE =
      FormLayout.of(
          "change",
          PROPERTY,
          choice(
              "op",
              FormField.Kind.CHOICE,
              "set",
              Stream.of(ModifierOp.values()).map(EnumCodes::of).toList(),
              "What is done with the value."),
          FormField.of("value", FormField.Kind.VALUE, "", "A number, text, true or false.")
              .required("1"));
  private static final FormLayout SPAWN =
      FormLayout.of(
          "spawn",
          declares(NameKind.SPAWN, "Effect"),
          name(
              "class",
              NameKind.CLASS,
              "Actor",
              "The actor is owned, follows, and ends with the ability."));
  private static final FormLayout WINDOW =
      FormLayout.of(
          "window",
          needs("tag", NameKind.TAG, "Held while the window is open."),
          number("from", "0", "Ticks after the start."),
          number("to", "", "Ticks after the start.").required("10"));

  static final FormLayout ACTION =
      FormLayout.variants("action", List.of(), "do", "What the action does.", actions());

  private static final Map<String, List<FormField>> MOMENTS = moments();
  private static final FormLayout EFFECT =
      new FormLayout(
          "effect",
          json ->
              MOMENTS.getOrDefault(
                  Names.key(
                      json.path("on")
                          .asText(
                              json.hasNonNull("at")
                                  ? "tick"
                                  : json.hasNonNull("message") ? "message" : "start")),
                  requireNonNull(MOMENTS.get("start"))));

  static final FormLayout ABILITY =
      FormLayout.of(
          "ability",
          FormField.of(
              "key",
              FormField.Kind.TEXT,
              "none",
              "A client presses it to activate the first activation tag."),
          names(
              "activationTags",
              NameKind.TAG,
              "Activating by a tag tries every ability with a matching one."),
          names("ownedTags", NameKind.TAG, "Held while it runs."),
          names("requiredTags", NameKind.TAG, "The actor must have all of these."),
          names("blockedTags", NameKind.TAG, "The actor must have none of these."),
          names(
              "blocksAbilities", NameKind.TAG, "Matched against other abilities' activation tags."),
          names(
              "cancelsAbilities",
              NameKind.TAG,
              "Matched against other abilities' activation tags."),
          FormField.of(
              "slot",
              FormField.Kind.TEXT,
              "none",
              "A new instance ends any other in the same slot."),
          number("durationTicks", "until ended", "How long it runs."),
          nested(
              "windows",
              FormField.Kind.LIST,
              () -> WINDOW,
              "Each holds a tag for a part of the run."),
          nested(
              "spawns",
              FormField.Kind.LIST,
              () -> SPAWN,
              "Actors that last as long as the ability."),
          nested(
              "effects",
              FormField.Kind.LIST,
              () -> EFFECT,
              "Actions, and the moment at which they run."));

  private AbilityShapes() {}

  private static Map<String, List<FormField>> moments() {
    List<String> words = List.of("start", "tick", "everyTick", "message", "end");
    FormField actions =
        nested("actions", FormField.Kind.LIST, () -> ACTION, "They run in order.").required("");
    Map<String, List<FormField>> own =
        Map.of(
            "tick", List.of(number("at", "", "Ticks after the start.").required("5")),
            "message",
                List.of(needs("message", NameKind.TAG, "The tag that a message must match.")));
    return words.stream()
        .collect(
            Collectors.toMap(
                Names::key,
                word ->
                    FormLayout.join(
                        List.of(
                            choice(
                                    "on",
                                    FormField.Kind.VARIANT,
                                    word,
                                    words,
                                    "When the actions run.")
                                .required(word)),
                        own.getOrDefault(word, List.of()),
                        List.of(actions))));
  }

  private static Map<String, List<FormField>> actions() {
    List<FormField> tag =
        List.of(needs("tag", NameKind.TAG, "Dotted words, such as State.Invisible."));
    List<FormField> ability =
        List.of(needs("ability", NameKind.ABILITY, "An ability of the scene."));
    Map<String, List<FormField>> all = new LinkedHashMap<>();
    all.put(
        "speed",
        List.of(
            number("factor", "", "Multiplies the speed while the ability runs.").required("2")));
    all.put("modify", CHANGE.fieldsOf(JsonTrees.object()));
    all.put("change", CHANGE.fieldsOf(JsonTrees.object()));
    all.put(
        "ease",
        List.of(
            PROPERTY,
            number("to", "", "Where the number ends.").required("0"),
            TICKS,
            choice(
                "curve",
                FormField.Kind.CHOICE,
                "linear",
                List.of("linear", "easeIn", "easeOut", "easeInOut"),
                "How the number moves.")));
    all.put("spawn", SPAWN.fieldsOf(JsonTrees.object()));
    all.put(
        "rpc",
        List.of(
            FormField.of("name", FormField.Kind.TEXT, "", "The RPC's name.").required("PlayEffect"),
            choice(
                "kind",
                FormField.Kind.CHOICE,
                "multicast",
                List.of("multicast", "client"),
                "Who gets it."),
            flag("reliable", true, "Whether it is sent again when lost.")));
    Stream.of("addTag", "removeTag", "activate", "message").forEach(word -> all.put(word, tag));
    all.put(
        "hit",
        List.of(
            number("radius", "", "In centimetres.").required("500"),
            name("class", NameKind.CLASS, "any", "Hits only actors of this class."),
            flag("sparesTeam", false, "Leaves the actor's own team alone."),
            flag("once", true, "Hits each actor once an instance."),
            name(
                "activate",
                NameKind.TAG,
                "nothing",
                "Activates the abilities with this tag on those that are hit."),
            nested(
                "change", FormField.Kind.OBJECT, () -> CHANGE, "Applied to those that are hit.")));
    all.put(
        "end",
        List.of(
            name(
                "tag",
                NameKind.TAG,
                "this ability",
                "Ends the running abilities with this activation tag.")));
    all.put("grant", ability);
    all.put("revoke", ability);
    all.put("wait", List.of(TICKS));
    return all;
  }
}
