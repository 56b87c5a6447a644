package repscope.model.ability;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.VALUE;
import static repscope.model.format.FieldType.number;
import static repscope.model.format.FieldType.object;
import static repscope.model.format.FieldType.ticks;
import static repscope.model.format.FieldType.word;

import java.util.List;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;

/** The fields of each {@link AbilityAction}. */
public final class ActionShapes {
  private static final Field<?> PROPERTY =
      required("property", NameRole.CHANGED_PROPERTY, "A property of the actor.");
  private static final Field<?> OP =
      optional("op", word("operation", ModifierOp.values()), "What is done with the value.")
          .orElse(ModifierOp.SET);
  private static final Field<?> AMOUNT =
      required("value", VALUE, "A number, text, true or false.").startsAs("1");
  private static final Field<?> TICKS =
      required("ticks", ticks(1), "How long it takes.").startsAs("10");
  private static final Field<?> TAG =
      required("tag", NameRole.TAG, "Dotted words, such as State.Invisible.");
  private static final Field<?> ABILITY =
      required("ability", NameRole.ABILITY, "An ability of the scene.");

  private static final Shape CHANGE =
      action("change", AbilityAction.Change.class, PROPERTY, OP, AMOUNT)
          .withHelp("Changes a property permanently.");

  static final Shape SPAWN =
      action(
              "spawn",
              AbilityAction.Spawn.class,
              required("name", NameRole.ABILITY_ACTOR, "The new actor's name.").startsAs("Effect"),
              optional("class", NameRole.CLASS, "The new actor's class.")
                  .orElse("Actor")
                  .storedIn("className"))
          .withHelp(
              "Spawns an actor that the ability's actor owns. It follows that actor, and ends with the instance.");

  public static final List<Shape> ALL =
      List.of(
          action("modify", AbilityAction.Modify.class, PROPERTY, OP, AMOUNT)
              .withHelp("Changes a property while the instance runs."),
          action(
                  "speed",
                  AbilityAction.Speed.class,
                  required("factor", number(0, 1_000), "Multiplies the speed.").startsAs("2"))
              .withHelp("Changes the actor's speed while the instance runs."),
          CHANGE,
          action(
                  "ease",
                  AbilityAction.Ease.class,
                  PROPERTY,
                  required("to", number(-Double.MAX_VALUE, Double.MAX_VALUE), "The final value.")
                      .startsAs("0"),
                  TICKS,
                  optional(
                          "curve",
                          word("curve", AbilityAction.Curve.values()),
                          "How the number moves.")
                      .orElse(AbilityAction.Curve.LINEAR))
              .withHelp(
                  "Moves a number to a new value over time. The next action does not wait for it."),
          SPAWN,
          action(
                  "rpc",
                  AbilityAction.Rpc.class,
                  required("name", NameRole.RPC, "The RPC's name.").startsAs("PlayEffect"),
                  optional(
                          "kind",
                          word("kind of RPC", RpcKind.MULTICAST, RpcKind.CLIENT),
                          "Who gets it.")
                      .orElse(RpcKind.MULTICAST),
                  optional("reliable", FLAG, "Whether it is sent again when lost.").orElse(true))
              .withHelp("Calls an RPC on the actor."),
          action("addTag", AbilityAction.AddTag.class, TAG)
              .withHelp("Holds a tag until it is removed or the instance ends."),
          action("removeTag", AbilityAction.RemoveTag.class, TAG)
              .withHelp("Releases a tag that this instance, the scene or the user holds."),
          action(
                  "hit",
                  AbilityAction.Hit.class,
                  required("radius", number(0, Vec.LIMIT), "In centimetres.").startsAs("500"),
                  optional("class", NameRole.CLASS, "Hits only actors of this class.")
                      .defaultMeans("any")
                      .storedIn("className"),
                  optional("sparesTeam", FLAG, "Does not hit the actor's own team.").orElse(false),
                  optional("once", FLAG, "Hits each actor only once per instance.").orElse(true),
                  optional(
                      "change",
                      object(CHANGE.withPhrase("a hit's change")),
                      "Applied to each actor that is hit. It has the fields of the action change."),
                  optional(
                          "activate",
                          NameRole.TAG,
                          "Activates the abilities with this tag on each actor that is hit.")
                      .defaultMeans("nothing"))
              .withHelp("Changes a property and activates a tag on the other actors in range."),
          action("activate", AbilityAction.Activate.class, TAG)
              .withHelp("Activates the actor's own abilities by a tag."),
          action("message", AbilityAction.Message.class, TAG)
              .withHelp("Sends a message to the actor's running abilities."),
          action(
                  "end",
                  AbilityAction.End.class,
                  optional(
                          "tag",
                          NameRole.TAG,
                          "Ends the running abilities with this activation tag.")
                      .defaultMeans("this instance"))
              .withHelp("Ends running abilities."),
          action("grant", AbilityAction.Grant.class, ABILITY)
              .withHelp("Adds an ability to the end of the actor's list, unless the list has it."),
          action("revoke", AbilityAction.Revoke.class, ABILITY)
              .withHelp("Removes an ability from the actor's list, and ends its instances."),
          action("wait", AbilityAction.Wait.class, TICKS).withHelp("Delays the rest of the list."));

  public static final Shape ACTION =
      Shape.ofSealed(
          AbilityAction.class,
          "action",
          "an action",
          required(
                  "do",
                  FieldType.oneOf(FieldType.Kind.VARIANT, "action", ALL),
                  "What the action does.")
              .startsAs("speed"));

  private ActionShapes() {}

  private static Shape action(String word, Class<? extends Record> type, Field<?>... fields) {
    return Shape.of(type, word, "the action " + word, fields);
  }
}
