package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;
import static repscope.ui.editor.model.Field.choice;
import static repscope.ui.editor.model.Field.declares;
import static repscope.ui.editor.model.Field.flag;
import static repscope.ui.editor.model.Field.name;
import static repscope.ui.editor.model.Field.names;
import static repscope.ui.editor.model.Field.needs;
import static repscope.ui.editor.model.Field.nested;
import static repscope.ui.editor.model.Field.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.world.Codes;
import repscope.world.Names;
import repscope.world.Operation;

/** The fields of an ability, its effects and their actions. */
final class AbilityShapes {
  private static final Field PROPERTY = needs("property", Ref.PROPERTY, "A property of the actor.");
  private static final Field TICKS = number("ticks", "", "How long it takes.").required("10");
  private static final Shape CHANGE =
      Shape.of(
          "change",
          PROPERTY,
          choice(
              "op",
              Field.Kind.CHOICE,
              "set",
              Stream.of(Operation.values()).map(Codes::of).toList(),
              "What is done with the value."),
          Field.of("value", Field.Kind.VALUE, "", "A number, text, true or false.").required("1"));
  private static final Shape SPAWN =
      Shape.of(
          "spawn",
          declares(Ref.SPAWN, "Effect"),
          name(
              "class",
              Ref.CLASS,
              "Actor",
              "The actor is owned, follows, and ends with the ability."));
  private static final Shape WINDOW =
      Shape.of(
          "window",
          needs("tag", Ref.TAG, "Held while the window is open."),
          number("from", "0", "Ticks after the start."),
          number("to", "", "Ticks after the start.").required("10"));

  static final Shape ACTION =
      Shape.variants("action", List.of(), "do", "What the action does.", actions());

  private static final Map<String, List<Field>> MOMENTS = moments();
  private static final Shape EFFECT =
      new Shape(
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

  static final Shape ABILITY =
      Shape.of(
          "ability",
          Field.of(
              "key",
              Field.Kind.TEXT,
              "none",
              "A client presses it to activate the first activation tag."),
          names(
              "activationTags",
              Ref.TAG,
              "Activating by a tag tries every ability with a matching one."),
          names("ownedTags", Ref.TAG, "Held while it runs."),
          names("requiredTags", Ref.TAG, "The actor must have all of these."),
          names("blockedTags", Ref.TAG, "The actor must have none of these."),
          names("blocksAbilities", Ref.TAG, "Matched against other abilities' activation tags."),
          names("cancelsAbilities", Ref.TAG, "Matched against other abilities' activation tags."),
          Field.of(
              "slot", Field.Kind.TEXT, "none", "A new instance ends any other in the same slot."),
          number("durationTicks", "until ended", "How long it runs."),
          nested(
              "windows", Field.Kind.LIST, () -> WINDOW, "Each holds a tag for a part of the run."),
          nested(
              "spawns", Field.Kind.LIST, () -> SPAWN, "Actors that last as long as the ability."),
          nested(
              "effects",
              Field.Kind.LIST,
              () -> EFFECT,
              "Actions, and the moment at which they run."));

  private AbilityShapes() {}

  private static Map<String, List<Field>> moments() {
    List<String> words = List.of("start", "tick", "everyTick", "message", "end");
    Field actions =
        nested("actions", Field.Kind.LIST, () -> ACTION, "They run in order.").required("");
    Map<String, List<Field>> own =
        Map.of(
            "tick", List.of(number("at", "", "Ticks after the start.").required("5")),
            "message", List.of(needs("message", Ref.TAG, "The tag that a message must match.")));
    return words.stream()
        .collect(
            Collectors.toMap(
                Names::key,
                word ->
                    Shape.join(
                        List.of(
                            choice("on", Field.Kind.VARIANT, word, words, "When the actions run.")
                                .required(word)),
                        own.getOrDefault(word, List.of()),
                        List.of(actions))));
  }

  private static Map<String, List<Field>> actions() {
    List<Field> tag = List.of(needs("tag", Ref.TAG, "Dotted words, such as State.Invisible."));
    List<Field> ability = List.of(needs("ability", Ref.ABILITY, "An ability of the scene."));
    Map<String, List<Field>> all = new LinkedHashMap<>();
    all.put(
        "speed",
        List.of(
            number("factor", "", "Multiplies the speed while the ability runs.").required("2")));
    all.put("modify", CHANGE.fieldsOf(Trees.object()));
    all.put("change", CHANGE.fieldsOf(Trees.object()));
    all.put(
        "ease",
        List.of(
            PROPERTY,
            number("to", "", "Where the number ends.").required("0"),
            TICKS,
            choice(
                "curve",
                Field.Kind.CHOICE,
                "linear",
                List.of("linear", "easeIn", "easeOut", "easeInOut"),
                "How the number moves.")));
    all.put("spawn", SPAWN.fieldsOf(Trees.object()));
    all.put(
        "rpc",
        List.of(
            Field.of("name", Field.Kind.TEXT, "", "The RPC's name.").required("PlayEffect"),
            choice(
                "kind",
                Field.Kind.CHOICE,
                "multicast",
                List.of("multicast", "client"),
                "Who gets it."),
            flag("reliable", true, "Whether it is sent again when lost.")));
    Stream.of("addTag", "removeTag", "activate", "message").forEach(word -> all.put(word, tag));
    all.put(
        "hit",
        List.of(
            number("radius", "", "In centimetres.").required("500"),
            name("class", Ref.CLASS, "any", "Hits only actors of this class."),
            flag("sparesTeam", false, "Leaves the actor's own team alone."),
            flag("once", true, "Hits each actor once an instance."),
            name(
                "activate",
                Ref.TAG,
                "nothing",
                "Activates the abilities with this tag on those that are hit."),
            nested("change", Field.Kind.OBJECT, () -> CHANGE, "Applied to those that are hit.")));
    all.put(
        "end",
        List.of(
            name(
                "tag",
                Ref.TAG,
                "this ability",
                "Ends the running abilities with this activation tag.")));
    all.put("grant", ability);
    all.put("revoke", ability);
    all.put("wait", List.of(TICKS));
    return all;
  }
}
