package repscope.replication.lint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEndAnalysis;
import repscope.model.ability.AbilitySystem;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.RouteIndex;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ActorRelations;
import repscope.model.world.ClientDef;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.ViewerDef;
import repscope.model.world.World;
import repscope.util.CommandException;

/**
 * The scene's world after the script's spawns and its changes to actors, with no tick run. Owners
 * and routes are worked out by the engine's own code.
 */
public final class SceneDryRun {
  public final Scene scene;
  public final ScenePointers pointers;
  public final World world;

  /** By actor id. */
  public final List<LintActor> actors = new ArrayList<>();

  /** Each client's definition, by its pointer. */
  public final Map<String, ClientDef> clients = new LinkedHashMap<>();

  /** By player index. */
  public final List<LintClient> players = new ArrayList<>();

  public final AbilitySystem abilities;
  private final RouteIndex routes;
  private final List<List<NodeDef>> targets;

  /** The actors whose owner may have changed since {@link #noteOwners} last ran. */
  private final List<Actor> unnoted = new ArrayList<>();

  private int connectedThrough;

  public SceneDryRun(Scene scene) {
    this.scene = scene;
    pointers = new ScenePointers(scene);
    world = scene.emptyWorld();
    routes = new RouteIndex(scene.graph().routes());

    abilities = new AbilitySystem(scene.abilities());
    targets = scene.graph().routes().stream().map(scene.graph()::targetsOf).toList();
    InitialSpawns spawns = InitialSpawns.of(scene);
    for (int i = 0; i < spawns.clients().size(); i++) {
      declare(
          spawns.clients().get(i),
          i < scene.clients().size() ? "/clients/" + i : "/crowds/clients/" + i,
          0);
    }
    spawns.actors().forEach(world::spawn);
    world.resolveRelations();
    List<String> places = pointers.actors();
    world.actors().forEach(actor -> enrol(actor, places.get(actor.id())));
    noteOwners("");
  }

  /**
   * In the order in which steps run, passes each step and its pointer to the check, and then
   * applies the step.
   */
  public void play(BiConsumer<ScriptStep, String> check) {
    List<ScriptStep> script = scene.script();
    Comparator<Integer> byTick = Comparator.comparingInt(index -> script.get(index).tick());
    for (int i : IntStream.range(0, script.size()).boxed().sorted(byTick).toList()) {
      String pointer = "/script/" + i;
      connectDue(script.get(i).tick());
      check.accept(script.get(i), pointer);
      try {
        apply(script.get(i), pointer);
      } catch (CommandException failure) {
        // A real run would continue without this step, so the dry run does too.
        continue;
      }
      noteOwners(pointer);
    }
    spawnForAbilities();
    world.resolveRelations();
    players.stream()
        .flatMap(client -> client.allViewers.stream())
        .map(ViewerDef::viewTarget)
        .filter(Objects::nonNull)
        .map(world::find)
        .filter(Objects::nonNull)
        .forEach(target -> lintActor(target).isViewTarget = true);
  }

  public LintActor lintActor(Actor actor) {
    return actors.get(actor.id());
  }

  /**
   * Whether the command flushes the actor's dormancy. A multicast does so if a client is in range.
   */
  public static boolean flushes(Command command, Actor actor) {
    return command instanceof Command.Flush
        || command instanceof Command.ForceUpdate
        || (command instanceof Command.Rpc rpc
            && rpc.kind() == RpcKind.MULTICAST
            && actor.type().multicastOpensChannel());
  }

  /**
   * The actor that carries this one: the one that it follows, or an owner that starts beside it and
   * moves as it does.
   */
  public @Nullable LintActor holderOf(LintActor member) {
    ActorDef def = member.actor.def();
    if (def.follows() != null) {
      Actor leader = world.find(def.follows());
      return leader == null || leader.id() == member.actor.id() ? null : lintActor(leader);
    }
    Actor owner = world.holderOf(member.actor);
    boolean alike =
        owner != null
            && !member.isPawn
            && def.velocity().equals(owner.def().velocity())
            && Objects.equals(def.patrol(), owner.def().patrol());
    return owner != null && alike ? lintActor(owner) : null;
  }

  /** The nodes that a route sends to. */
  public List<NodeDef> targetsOf(int route) {
    return route < 0 ? List.of() : targets.get(route);
  }

  private void declare(ClientDef client, String pointer, int tick) {
    Player player = world.addPlayer(client.name());
    world.players().setTeam(player, client.team());
    world.players().possess(player, client.pawn());
    world.players().setViewers(player, client.viewers());
    world.players().setLevels(player, client.levels());
    clients.put(pointer, client);
    players.add(new LintClient(player, client));
    if (client.joinTick() <= tick) {
      world.players().connect(player);
    }
  }

  private void connectDue(int tick) {
    if (tick == connectedThrough) {
      return;
    }
    connectedThrough = tick;
    for (ClientDef client : clients.values()) {
      Player player =
          client.joinTick() > 0 && client.joinTick() <= tick
              ? world.players().find(client.name())
              : null;
      if (player != null && !player.connected()) {
        world.players().connect(player);
      }
    }
  }

  private void apply(ScriptStep step, String pointer) {
    Command command = step.command();
    if (command instanceof Command.Spawn c) {
      // Lifespans do not expire in a dry run, so the name may still be taken.
      Actor namesake = world.living(c.actor().name());
      if (namesake != null && namesake.def().lifespanTicks() > 0) {
        world.destroy(namesake);
      }
      spawn(c.actor(), pointer);
      actors.get(actors.size() - 1).spawnedByScript = true;
      actors.get(actors.size() - 1).movedAt = step.tick();
    } else if (command instanceof Command.AddClient c) {
      declare(c.client(), pointer, step.tick());
    } else if (command instanceof Command.Join c) {
      Player player = world.players().require(c.client());
      if (!player.connected()) {
        world.players().connect(player);
      }
    } else if (command instanceof Command.SetClient c) {
      Player player = world.players().require(c.client());
      players.get(player.index()).apply(c);
      if (c.pawn() != null) {
        world.players().possess(player, c.pawn().value());
      }
    } else if (command instanceof Command.OnActor c) {
      change(lintActor(world.require(c.actor())), step, pointer);
    }
  }

  private void change(LintActor member, ScriptStep step, String pointer) {
    Command command = step.command();
    Actor actor = member.actor;
    if (command instanceof Command.Destroy) {
      world.destroy(actor);
    } else if (command instanceof Command.SetOwner c) {
      world.setOwner(actor, c.owner());
    } else if (command instanceof Command.SetActor c) {
      setActor(member, c, pointer);
    } else if (command instanceof Command.Reroute c) {
      world.setOwnRoute(actor, c.route());
      route(member);
    } else if (command instanceof Command.SetDormant c) {
      if (c.dormant() != actor.dormant()) {
        world.flush(actor);
      }
      world.setDormant(actor, c.dormant());
      member.wakes |= !c.dormant();
    } else if (flushes(command, actor)) {
      world.flush(actor);
    } else if (command instanceof Command.TearOff) {
      world.tearOff(actor);
    } else if (command instanceof Command.AddTag c) {
      member.tags.add(c.tag());
    } else if (command instanceof Command.SetAbilities c) {
      abilities.setList(actor, c.abilities());
      member.abilities.addAll(AbilityEndAnalysis.reachable(abilities.of(actor), abilities.all()));
    } else if (command instanceof Command.Move c) {
      List<Vec> patrol = c.patrol() == null ? List.of() : c.patrol().points();
      member.visits.put(
          pointer, Stream.concat(Stream.ofNullable(c.at()), patrol.stream()).toList());
      if (c.at() != null || actor.motion().patrol() == null) {
        world.place(
            actor, c.at() != null ? c.at() : member.placesAt(step.tick(), scene.tickRate()).get(0));
      }
      member.movedAt = step.tick();
      if (c.velocity() != null || c.patrol() != null) {
        world.setCourse(actor, Objects.requireNonNullElse(c.velocity(), Vec.ZERO), c.patrol());
      }
    } else if (command instanceof Command.AddSubobject c) {
      actor.add(c.subobject(), Subobject.Origin.ITEM);
    } else if (command instanceof Command.RemoveSubobject c) {
      actor.removeSubobject(actor.requireSubobject(c.subobject()).id());
    } else if (command instanceof Command.SetSubobject c) {
      Subobject part = actor.requireSubobject(c.subobject());
      actor.configure(part, c.networked(), c.registered(), c.routesRpcs(), c.netGroups());
    }
  }

  /** One actor for each spawn of each ability, on a holder that a client owns if there is one. */
  private void spawnForAbilities() {
    List<LintActor> holders =
        actors.stream()
            .filter(member -> member.actor.alive() && !member.abilities.isEmpty())
            .sorted(Comparator.comparing(member -> member.client == null))
            .toList();
    for (AbilityDef ability : scene.abilities()) {
      String pointer = ScenePointers.ability(ability);
      holders.stream()
          .filter(member -> member.abilities.contains(ability))
          .limit(1)
          .forEach(
              holder ->
                  ability
                      .allSpawns()
                      .forEach(each -> spawn(each.defFor(holder.actor, world), pointer)));
    }
    noteOwners("");
  }

  private void spawn(ActorDef def, String pointer) {
    Actor actor = world.spawn(def);
    unnoted.addAll(world.updateRelations());
    enrol(actor, pointer);
  }

  private void enrol(Actor actor, String pointer) {
    LintActor member = new LintActor(actor, pointer);
    route(member);
    member.abilities.addAll(AbilityEndAnalysis.reachable(abilities.of(actor), abilities.all()));
    actors.add(member);
    if (actor.relations().owned()) {
      unnoted.add(actor);
    }
  }

  /** Routes the actor as the scene's first graph would. */
  private void route(LintActor member) {
    Actor actor = member.actor;
    GraphDef graph = scene.graph();
    RouteDef own = actor.ownRoute();
    if (own != null && actor.def().takesRoute() && graph.missingNode(own) == null) {
      member.route = -1;
      member.nodes = graph.targetsOf(own);
      member.mode = own.as();
      return;
    }
    member.route =
        actor.def().takesRoute() ? routes.routeFor(actor.type(), actor.relations().owned()) : -1;
    member.nodes = targetsOf(member.route);
    member.mode = member.route < 0 ? RouteDef.Mode.DYNAMIC : graph.routes().get(member.route).as();
  }

  private void setActor(LintActor member, Command.SetActor set, String pointer) {
    ActorDef before = member.actor.def();
    ActorDef def = set.applyTo(before);
    world.redefine(member.actor, def);
    member.hasOwnTeam |= def.team() != null;
    if (set.cullDistance() != null) {
      member.cullDistanceAt = def.cullDistance() == null ? null : pointer + "/cullDistance";
    }
    if (before.takesRoute() != def.takesRoute()) {
      route(member);
    }
  }

  private void noteOwners(String pointer) {
    unnoted.addAll(world.updateRelations());
    for (Actor actor : unnoted) {
      LintActor member = lintActor(actor);
      member.isPawn |= !world.players().possessing(actor.name()).isEmpty();
      ActorRelations relations = actor.relations();
      if (relations.owned() && !member.owned) {
        member.owned = true;
        member.adoptedAt = pointer;
      }
      String now =
          relations.player() == Actor.NONE ? null : world.players().get(relations.player()).name();
      if (member.client == null) {
        member.client = now;
      } else if (now != null && !now.equals(member.client) && member.handedOverAt == null) {
        member.handedOverAt = pointer;
      }
    }
    unnoted.clear();
  }
}
