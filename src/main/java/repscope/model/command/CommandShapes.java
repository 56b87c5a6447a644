package repscope.model.command;

import static repscope.model.format.Field.inline;
import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.VALUE;
import static repscope.model.format.FieldType.object;
import static repscope.model.format.FieldType.ticks;
import static repscope.model.format.FieldType.word;

import java.util.List;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.graph.RouteDef;
import repscope.model.value.RpcKind;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.SubobjectDef;

/** The fields of each {@link Command}. */
public final class CommandShapes {
  private static final String UNCHANGED = "unchanged";

  private static final Field<?> ACTOR = required("actor", NameRole.ACTOR, "An actor of the scene.");
  private static final Field<?> CLIENT =
      required("client", NameRole.CLIENT, "A client of the scene.");
  private static final Field<?> TAG =
      required("tag", NameRole.TAG, "Dotted words, such as State.Invisible.");
  private static final Field<?> SUBOBJECT =
      required("subobject", NameRole.SUBOBJECT, "A subobject of the actor.");
  private static final Field<?> ANY_SUBOBJECT =
      optional("subobject", NameRole.SUBOBJECT, "A subobject of the actor.")
          .defaultMeans("the actor itself");

  public static final List<Shape> ALL =
      List.of(
          command("addTag", Command.AddTag.class, ACTOR, TAG).withHelp("Adds a tag to an actor."),
          command("removeTag", Command.RemoveTag.class, ACTOR, TAG)
              .withHelp("Removes a tag that the scene or a command added."),
          command("activate", Command.Activate.class, ACTOR, TAG)
              .withHelp("Tries the actor's abilities that have a matching activation tag."),
          command("message", Command.Message.class, ACTOR, TAG)
              .withHelp("Sends a message to the actor's running abilities."),
          command(
                  "press",
                  Command.Press.class,
                  CLIENT,
                  required("key", NameRole.KEY, "An ability's key.").startsAs("1"))
              .withHelp("Presses a key on a client."),
          command(
                  "endAbility",
                  Command.EndAbility.class,
                  ACTOR,
                  required("ability", NameRole.ABILITY, "The ability to end."))
              .withHelp("Ends every running instance of an ability."),
          command(
                  "setAbilities",
                  Command.SetAbilities.class,
                  ACTOR,
                  required(
                      "abilities", FieldType.abilityList(), "The whole list, in its new order."))
              .withHelp("Replaces the actor's list of abilities. Running instances continue."),
          command(
                  "setTeam",
                  Command.SetTeam.class,
                  CLIENT,
                  required("team", NameRole.TEAM, "With none, the client leaves its team.")
                      .with(Field.Trait.NULL_CLEARS))
              .withHelp("Moves a client to a team."),
          command("join", Command.Join.class, CLIENT).withHelp("Connects a client."),
          command("leave", Command.Leave.class, CLIENT).withHelp("Disconnects a client."),
          command(
                  "addClient",
                  Command.AddClient.class,
                  inline("client", ClientDef.SHAPE.declaring(NameRole.ADDED_CLIENT, "Player")))
              .withHelp("Adds a client."),
          command("removeClient", Command.RemoveClient.class, CLIENT)
              .withHelp("Disconnects a client and forgets it. Its actors stay."),
          command(
                  "setClient",
                  Command.SetClient.class,
                  CLIENT,
                  change(ClientDef.SHAPE, "pawn").with(Field.Trait.NULL_CLEARS),
                  change(ClientDef.SHAPE, "viewTarget").with(Field.Trait.NULL_CLEARS),
                  change(ClientDef.SHAPE, "viewAt").with(Field.Trait.NULL_CLEARS),
                  change(ClientDef.SHAPE, "viewYaw").with(Field.Trait.NULL_CLEARS),
                  change(ClientDef.SHAPE, "splitScreen"),
                  change(ClientDef.SHAPE, "levels"),
                  change(ClientDef.SHAPE, "netGroups"),
                  change(ClientDef.SHAPE, "link"))
              .withHelp("Changes a client. A link replaces the whole of the old link."),
          command(
                  "move",
                  Command.Move.class,
                  ACTOR,
                  change(ActorDef.SHAPE, "at"),
                  change(ActorDef.SHAPE, "velocity"),
                  change(ActorDef.SHAPE, "patrol"))
              .withHelp(
                  "Sets an actor's position, velocity or patrol. A velocity ends a patrol, and a patrol ends a velocity."),
          command(
                  "setActor",
                  Command.SetActor.class,
                  ACTOR,
                  change(ActorDef.SHAPE, "team").with(Field.Trait.NULL_CLEARS),
                  change(ActorDef.SHAPE, "cullDistance").with(Field.Trait.NULL_CLEARS),
                  change(ActorDef.SHAPE, "updateHz").with(Field.Trait.NULL_CLEARS),
                  change(ActorDef.SHAPE, "dependsOn").with(Field.Trait.NULL_CLEARS),
                  change(ActorDef.SHAPE, "alsoRouted"),
                  change(ActorDef.SHAPE, "level").with(Field.Trait.NULL_CLEARS))
              .withHelp("Changes one actor's own values. Null clears a value."),
          command(
                  "reroute",
                  Command.Reroute.class,
                  ACTOR,
                  optional(
                          "to",
                          FieldType.listOf(NameRole.ANY_NODE),
                          "The nodes that get the actor, in place of those of its route.")
                      .orNull("the graph's routes")
                      .with(Field.Trait.POSITIONAL),
                  RouteDef.SHAPE.field("as"))
              .withHelp("Moves one actor to other nodes."),
          command(
                  "spawn",
                  Command.Spawn.class,
                  inline("actor", ActorDef.SHAPE.declaring(NameRole.SPAWNED_ACTOR, "Spawned")))
              .withHelp("Spawns an actor."),
          command("destroy", Command.Destroy.class, ACTOR).withHelp("Destroys an actor."),
          command("tearOff", Command.TearOff.class, ACTOR)
              .withHelp(
                  "Sends an actor one last time and leaves its copies to the clients, as Unreal's TearOff does."),
          command("flush", Command.Flush.class, ACTOR)
              .withHelp("Flushes an actor's dormancy, as Unreal's FlushNetDormancy does."),
          command("forceUpdate", Command.ForceUpdate.class, ACTOR)
              .withHelp("Makes an actor due for sending, as Unreal's ForceNetUpdate does."),
          command(
                  "set",
                  Command.SetProperty.class,
                  ACTOR,
                  ANY_SUBOBJECT,
                  required("property", NameRole.CHANGED_PROPERTY, "It is added if it is new."),
                  required("value", VALUE, "A number, text, true or false.").startsAs("1"))
              .withHelp("Sets a property."),
          command(
                  "setOwner",
                  Command.SetOwner.class,
                  ACTOR,
                  required("owner", NameRole.OWNER, "A client or an actor.")
                      .with(Field.Trait.NULL_CLEARS))
              .withHelp("Changes an actor's owner."),
          command(
                  "setDormant",
                  Command.SetDormant.class,
                  ACTOR,
                  required("dormant", FLAG, "False wakes it.").startsAs("true"))
              .withHelp("Makes an actor dormant or awake."),
          command(
                  "rpc",
                  Command.Rpc.class,
                  ACTOR,
                  ANY_SUBOBJECT,
                  required("name", NameRole.RPC, "The RPC's name.").startsAs("PlayEffect"),
                  required("kind", word("kind of RPC", RpcKind.values()), "Who gets it.")
                      .startsAs("multicast"),
                  optional("reliable", FLAG, "Whether it is sent again when lost.").orElse(true),
                  optional("client", NameRole.CLIENT, "The caller of a server RPC."))
              .withHelp("Calls an RPC."),
          command(
                  "addSubobject",
                  Command.AddSubobject.class,
                  ACTOR,
                  required("subobject", object(SubobjectDef.SHAPE), "The new subobject."))
              .withHelp("Adds a subobject to an actor."),
          command("removeSubobject", Command.RemoveSubobject.class, ACTOR, SUBOBJECT)
              .withHelp("Removes a subobject."),
          command(
                  "copySubobject",
                  Command.CopySubobject.class,
                  ACTOR,
                  SUBOBJECT,
                  required("name", NameRole.NEW_SUBOBJECT, "The copy's name.").startsAs("Copy"),
                  optional("public", FLAG, "Whether the copy is a public object.")
                      .orElse(false)
                      .storedIn("isPublic"))
              .withHelp("Copies a subobject within its actor."),
          command(
                  "setSubobject",
                  Command.SetSubobject.class,
                  ACTOR,
                  SUBOBJECT,
                  change(SubobjectDef.SHAPE, "networked"),
                  change(SubobjectDef.SHAPE, "registered"),
                  change(SubobjectDef.SHAPE, "routesRpcs"),
                  change(SubobjectDef.SHAPE, "netGroups"))
              .withHelp("Changes a subobject's switches or net groups."),
          command("setGraph", Command.SetGraph.class, GraphDef.FIELD.with(Field.Trait.REQUIRED))
              .withHelp("Replaces the graph."),
          command(
                  "setClass",
                  Command.SetClass.class,
                  required("class", NameRole.CLASS, "The class to change.").storedIn("className"),
                  ClassSettings.inlineField(UNCHANGED))
              .withHelp(
                  "Changes a class's settings for its present and future actors, and routes those actors again."));

  private static final Field<?> DO =
      required("do", FieldType.oneOf(FieldType.Kind.VARIANT, "command", ALL), "The command.")
          .storedIn("command");

  /** A command alone, as the console and lessons give it. */
  public static final Shape COMMAND = Shape.ofSealed(Command.class, "command", "a command", DO);

  public static final Shape STEP =
      Shape.of(
          ScriptStep.class,
          "step",
          "a step",
          required("tick", ticks(1), "The tick in which the command runs, from 1.").startsAs("30"),
          DO);

  private CommandShapes() {}

  static Shape of(Command command) {
    return Shape.matching(ALL, command);
  }

  private static Shape command(String word, Class<? extends Record> type, Field<?>... fields) {
    return Shape.of(type, word, "the command " + word, fields);
  }

  /** A field of another shape, for a command that changes it only if it is given. */
  private static Field<?> change(Shape shape, String key) {
    return shape.field(key).orNull(UNCHANGED);
  }
}
