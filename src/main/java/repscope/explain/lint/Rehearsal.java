package repscope.explain.lint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.ability.Abilities;
import repscope.ability.AbilityDef;
import repscope.ability.Action;
import repscope.ability.Endings;
import repscope.graph.Driver;
import repscope.graph.NodeDef;
import repscope.sim.Cast;
import repscope.sim.ClientDef;
import repscope.sim.Command;
import repscope.sim.Scene;
import repscope.sim.Step;
import repscope.world.Actor;
import repscope.world.ActorDef;
import repscope.world.ClassTable;
import repscope.world.Names;
import repscope.world.Player;
import repscope.world.Refusal;
import repscope.world.Subobject;
import repscope.world.Ties;
import repscope.world.World;

/**
 * The scene's world with the script's spawns, owners and dormancy played through it, and no tick
 * run. Owners and routes are the engine's own.
 */
final class Rehearsal {
  final Scene scene;
  final Pointers pointers;
  final World world;

  /** By actor id. */
  final List<Member> members = new ArrayList<>();

  /** Each client's definition, by its pointer. */
  final Map<String, ClientDef> clients = new LinkedHashMap<>();

  /** A driver that holds no actors, to ask for its rules. */
  final Driver driver;

  private final Abilities abilities;
  private final List<List<NodeDef>> targets;

  /** The members whose owner can change. */
  private final Set<Member> tied = new LinkedHashSet<>();

  private int tiesRound = -1;

  Rehearsal(Scene scene) {
    this.scene = scene;
    pointers = new Pointers(scene);
    world = new World(new ClassTable(scene.classes(), scene.tickRate()), scene.tickRate());
    driver = Driver.create(scene.graph(), world);
    abilities = new Abilities(scene.abilities());
    List<NodeDef> nodes = scene.graph().allNodes();
    targets =
        scene.graph().routes().stream()
            .map(
                route ->
                    nodes.stream()
                        .filter(node -> route.to().stream().anyMatch(node.name()::equalsIgnoreCase))
                        .toList())
            .toList();
    Cast cast = Cast.of(scene);
    for (int i = 0; i < cast.clients().size(); i++) {
      declare(
          cast.clients().get(i),
          i < scene.clients().size() ? "/clients/" + i : "/crowds/clients/" + i,
          0);
    }
    cast.actors().forEach(world::spawn);
    world.settle();
    List<String> places = pointers.actors();
    world.actors().forEach(actor -> enrol(actor, places.get(actor.id())));
    noteOwners("");
  }

  /**
   * Shows each step and its pointer to the check, in the order of running, and then carries it out.
   */
  void play(BiConsumer<Step, String> check) {
    List<Step> script = scene.script();
    for (int i :
        IntStream.range(0, script.size())
            .boxed()
            .sorted(Comparator.comparingInt(at -> script.get(at).tick()))
            .toList()) {
      String pointer = "/script/" + i;
      connectDue(script.get(i).tick());
      check.accept(script.get(i), pointer);
      try {
        apply(script.get(i), pointer);
      } catch (Refusal refusal) {
        // The run would go on without this step, and so does the rehearsal.
        continue;
      }
      noteOwners(pointer);
    }
    spawnForAbilities();
  }

  Member member(Actor actor) {
    return members.get(actor.id());
  }

  /** The actors that an ability spawns, at its start or by its effects. */
  static Stream<Action.Spawn> spawnsOf(AbilityDef ability) {
    return Stream.concat(
        ability.spawns().stream(),
        ability.actions().stream()
            .filter(Action.Spawn.class::isInstance)
            .map(Action.Spawn.class::cast));
  }

  /** The nodes that a route sends to. */
  List<NodeDef> targetsOf(int route) {
    return route < 0 ? List.of() : targets.get(route);
  }

  private void declare(ClientDef client, String pointer, int tick) {
    Player player = world.addPlayer(client.name());
    world.players().possess(player, client.pawn());
    clients.put(pointer, client);
    if (client.joinTick() <= tick) {
      world.players().connect(player);
    }
  }

  private void connectDue(int tick) {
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

  private void apply(Step step, String pointer) {
    Command command = step.command();
    if (command instanceof Command.Spawn c) {
      // Lifespans do not run out here, so the name may still be taken.
      Actor namesake = world.living(c.actor().name());
      if (namesake != null && namesake.def().lifespanTicks() > 0) {
        world.destroy(namesake);
      }
      spawn(c.actor(), pointer);
    } else if (command instanceof Command.AddClient c) {
      declare(c.client(), pointer, step.tick());
    } else if (command instanceof Command.Join c) {
      Player player = world.players().require(c.client());
      if (!player.connected()) {
        world.players().connect(player);
      }
    } else if (command instanceof Command.SetClient c && c.pawn() != null) {
      world.players().possess(world.players().require(c.client()), c.pawn().value());
    } else if (command instanceof Command.OnActor c) {
      change(member(world.require(c.actor())), command, pointer);
    }
  }

  private void change(Member member, Command command, String pointer) {
    Actor actor = member.actor;
    if (command instanceof Command.Destroy) {
      world.destroy(actor);
    } else if (command instanceof Command.SetOwner c) {
      world.setOwner(actor, c.owner());
      tied.add(member);
    } else if (command instanceof Command.SetDormant c) {
      world.setDormant(actor, c.dormant());
      member.wakes |= !c.dormant();
    } else if (command instanceof Command.AddTag c) {
      member.tags.add(c.tag());
    } else if (command instanceof Command.SetAbilities c) {
      abilities.setList(actor, c.abilities());
      member.abilities.addAll(Endings.reachable(abilities.of(actor), scene.abilities()));
    } else if (command instanceof Command.Move c) {
      member.visits.put(
          pointer,
          Stream.concat(
                  Stream.ofNullable(c.at()),
                  c.patrol() == null ? Stream.empty() : c.patrol().points().stream())
              .toList());
    } else if (command instanceof Command.AddSubobject c) {
      actor.add(c.subobject(), Subobject.Origin.ITEM);
    } else if (command instanceof Command.RemoveSubobject c) {
      actor.removeSubobject(actor.requireSubobject(c.subobject()).id());
    } else if (command instanceof Command.SetSubobject c) {
      Subobject part = actor.requireSubobject(c.subobject());
      actor.configure(
          part,
          Objects.requireNonNullElse(c.networked(), part.networked()),
          Objects.requireNonNullElse(c.registered(), part.registered()),
          Objects.requireNonNullElse(c.routesRpcs(), part.routesRpcs()));
    }
  }

  /** One actor for each spawn of each ability, on a holder that a client owns if there is one. */
  private void spawnForAbilities() {
    List<Member> holders =
        members.stream()
            .filter(member -> member.actor.alive() && !member.abilities.isEmpty())
            .sorted(Comparator.comparing(member -> member.client == null))
            .toList();
    for (AbilityDef ability : scene.abilities()) {
      holders.stream()
          .filter(member -> member.abilities.contains(ability))
          .findFirst()
          .ifPresent(
              holder ->
                  spawnsOf(ability)
                      .forEach(
                          spawn ->
                              spawn(
                                  ActorDef.of(
                                          Names.unused(spawn.name(), world::isTaken),
                                          spawn.className(),
                                          holder.actor.at())
                                      .ownedBy(holder.name(), holder.name()),
                                  Pointers.ability(ability))));
    }
    noteOwners("");
  }

  private void spawn(ActorDef def, String pointer) {
    Actor actor = world.spawn(def);
    world.settle();
    enrol(actor, pointer);
  }

  private void enrol(Actor actor, String pointer) {
    int route =
        actor.def().dependsOn() != null
            ? -1
            : scene.graph().routeFor(actor.type(), actor.ties().owned());
    Member member = new Member(actor, pointer, route, targetsOf(route));
    member.abilities.addAll(Endings.reachable(abilities.of(actor), scene.abilities()));
    members.add(member);
    if (actor.ties().owned()) {
      tied.add(member);
    }
  }

  private void noteOwners(String pointer) {
    world.settle();
    if (tiesRound == world.tiesRound()) {
      return;
    }
    tiesRound = world.tiesRound();
    for (Player player : world.players().all()) {
      if (player.pawn() != Actor.NONE) {
        members.get(player.pawn()).isPawn = true;
        tied.add(members.get(player.pawn()));
      }
    }
    for (Member member : tied) {
      Ties ties = member.actor.ties();
      if (ties.owned() && !member.owned) {
        member.owned = true;
        member.adoptedAt = pointer;
      }
      String now = ties.player() == Actor.NONE ? null : world.players().get(ties.player()).name();
      if (member.client == null) {
        member.client = now;
      } else if (now != null && !now.equals(member.client) && member.handedOverAt == null) {
        member.handedOverAt = pointer;
      }
    }
  }
}
