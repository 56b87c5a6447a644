package repscope.model.command;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.graph.GraphDef;
import repscope.model.graph.RouteDef;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Patrol;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.SubobjectDef;
import repscope.model.world.ViewerDef;

/**
 * Anything done to a run, by a script, a click or a lesson.
 *
 * <p>A new command needs a record here, its declaration in {@link CommandShapes}, and a handler in
 * the simulation's {@code CommandExecutor}. A test fails if one is missing.
 */
public sealed interface Command {
  /** Its name under {@code do}. */
  default String verb() {
    return CommandShapes.of(this).name();
  }

  /** The actor that it acts on, if any. */
  default @Nullable String actorName() {
    if (this instanceof Spawn spawn) {
      return spawn.actor().name();
    }
    return this instanceof OnActor command ? command.actor() : null;
  }

  /** The client that it acts on or for, if any. */
  default @Nullable String clientName() {
    if (this instanceof AddClient add) {
      return add.client().name();
    }
    if (this instanceof Rpc rpc) {
      return rpc.client();
    }
    return this instanceof OnClient command ? command.client() : null;
  }

  /** A command that names an actor. */
  interface OnActor {
    String actor();
  }

  /** A command that names a client. */
  interface OnClient {
    String client();
  }

  /** A new value for an optional field, where null means "clear it". */
  record To<T>(@Nullable T value) {}

  record AddTag(String actor, GameplayTag tag) implements Command, OnActor {}

  record RemoveTag(String actor, GameplayTag tag) implements Command, OnActor {}

  record Activate(String actor, GameplayTag tag) implements Command, OnActor {}

  record Press(String client, String key) implements Command, OnClient {}

  record EndAbility(String actor, String ability) implements Command, OnActor {}

  record Message(String actor, GameplayTag tag) implements Command, OnActor {}

  record SetAbilities(String actor, List<String> abilities) implements Command, OnActor {}

  record SetTeam(String client, @Nullable String team) implements Command, OnClient {}

  record Join(String client) implements Command, OnClient {}

  record Leave(String client) implements Command, OnClient {}

  record AddClient(ClientDef client) implements Command {}

  record RemoveClient(String client) implements Command, OnClient {}

  record SetClient(
      String client,
      @Nullable To<String> pawn,
      @Nullable To<String> viewTarget,
      @Nullable To<Vec> viewAt,
      @Nullable To<Double> viewYaw,
      @Nullable List<ViewerDef> splitScreen,
      @Nullable List<String> levels,
      @Nullable List<String> netGroups,
      @Nullable LinkDef link)
      implements Command, OnClient {
    /** The command that changes one field. A field that can be cleared takes a {@link To}. */
    public static SetClient of(String client, String key, Object value) {
      SetClient nothing = new SetClient(client, null, null, null, null, null, null, null, null);
      return (SetClient) CommandShapes.of(nothing).with(nothing, key, value);
    }
  }

  record SetGraph(GraphDef graph) implements Command {}

  record SetClass(String className, ClassSettings settings) implements Command {}

  record Move(String actor, @Nullable Vec at, @Nullable Vec velocity, @Nullable Patrol patrol)
      implements Command, OnActor {}

  record SetActor(
      String actor,
      @Nullable To<String> team,
      @Nullable To<Double> cullDistance,
      @Nullable To<Double> updateHz,
      @Nullable To<String> dependsOn,
      @Nullable Boolean alsoRouted,
      @Nullable To<String> level)
      implements Command, OnActor {
    /** The command that changes one field. A field that can be cleared takes a {@link To}. */
    public static SetActor of(String actor, String key, Object value) {
      SetActor nothing = new SetActor(actor, null, null, null, null, null, null);
      return (SetActor) CommandShapes.of(nothing).with(nothing, key, value);
    }

    /** The definition with this command's changes. */
    public ActorDef applyTo(ActorDef def) {
      ActorDef changed = def;
      for (Field<?> field : CommandShapes.of(this).fields()) {
        Object value = CommandShapes.of(this).get(this, field.key());
        if (value != null && !field.isRequired()) {
          changed = changed.with(field.key(), value instanceof To<?> to ? to.value() : value);
        }
      }
      return changed;
    }
  }

  /**
   * Gives one actor a route of its own. With null for {@code to}, it takes the graph's routes
   * again.
   */
  record Reroute(String actor, @Nullable List<String> to, RouteDef.Mode as)
      implements Command, OnActor {
    public @Nullable RouteDef route() {
      return to == null ? null : new RouteDef(null, null, to.stream().distinct().toList(), as);
    }
  }

  record Spawn(ActorDef actor) implements Command {}

  record Destroy(String actor) implements Command, OnActor {}

  record TearOff(String actor) implements Command, OnActor {}

  record Flush(String actor) implements Command, OnActor {}

  record ForceUpdate(String actor) implements Command, OnActor {}

  record SetProperty(String actor, @Nullable String subobject, String property, Value value)
      implements Command, OnActor {}

  record SetOwner(String actor, @Nullable String owner) implements Command, OnActor {}

  record SetDormant(String actor, boolean dormant) implements Command, OnActor {}

  record Rpc(
      String actor,
      @Nullable String subobject,
      String name,
      RpcKind kind,
      boolean reliable,
      @Nullable String client)
      implements Command, OnActor {}

  record AddSubobject(String actor, SubobjectDef subobject) implements Command, OnActor {}

  record RemoveSubobject(String actor, String subobject) implements Command, OnActor {}

  record CopySubobject(String actor, String subobject, String name, boolean isPublic)
      implements Command, OnActor {}

  record SetSubobject(
      String actor,
      String subobject,
      @Nullable Boolean networked,
      @Nullable Boolean registered,
      @Nullable Boolean routesRpcs,
      @Nullable List<String> netGroups)
      implements Command, OnActor {}
}
