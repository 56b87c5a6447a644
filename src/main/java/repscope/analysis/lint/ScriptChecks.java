package repscope.analysis.lint;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import repscope.frame.Phrase;
import repscope.frame.advice.LintCode;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.Problem;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;
import repscope.replication.ReplicationSystem;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.lint.ScenePointers;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Traps in the script. Each step is checked against the world as the earlier steps left it. */
final class ScriptChecks {
  private record Change(ScriptStep step, String pointer, String what) {}

  private final SceneDryRun scene;
  private final LintReport findings;
  private final ReplicationSystem system;
  private final LastSendChecks lastSends;
  private final GhostChecks ghosts;
  private final Set<String> spawnedByAbilities = new HashSet<>();
  private final Map<String, Integer> spawnedAt = new HashMap<>();

  /** The first change to each dormant actor that no flush has followed yet. */
  private final Map<LintActor, Change> unflushed = new LinkedHashMap<>();

  /**
   * The tick in which each actor was last flushed or made dormant. That tick's changes are sent.
   */
  private final Map<LintActor, Integer> flushedAt = new HashMap<>();

  ScriptChecks(SceneDryRun scene, LintReport findings, ReplicationSystem system) {
    this.system = system;
    this.scene = scene;
    this.findings = findings;
    lastSends = new LastSendChecks(findings, system);
    ghosts = new GhostChecks(scene, findings, system);
    scene.scene.abilities().stream()
        .flatMap(AbilityDef::allSpawns)
        .forEach(spawn -> spawnedByAbilities.add(Names.key(spawn.name())));
  }

  void check(ScriptStep step, String pointer) {
    Command command = step.command();
    if (!(command instanceof Command.OnActor on)) {
      if (command instanceof Command.Spawn c) {
        spawnedAt.put(Names.key(c.actor().name()), step.tick());
      }
      return;
    }
    Actor actor = scene.world.living(on.actor());
    if (actor == null) {
      missing(step, pointer, on.actor());
      return;
    }
    LintActor member = scene.lintActor(actor);
    lastSends.check(member, step, pointer, isOut(actor, step));
    if (command instanceof Command.Destroy) {
      ghosts.destroyed(member, step.tick(), pointer);
    }
    if (command instanceof Command.Destroy
        || SceneDryRun.flushes(command, actor)
        || (!system.closesDormantChannels()
            && command instanceof Command.Rpc call
            && call.kind() != RpcKind.SERVER)
        || (command instanceof Command.SetDormant c && c.dormant() != actor.dormant())) {
      unflushed.remove(member);
      flushedAt.put(member, step.tick());
    }
    if (command instanceof Command.SetProperty c) {
      property(actor, c, pointer, isOut(actor, step));
      changed(member, new Change(step, pointer, c.property() + " is set on " + actor.name()));
    } else if (command instanceof Command.Move) {
      changed(member, new Change(step, pointer, actor.name() + " is moved"));

    } else if (command instanceof Command.Rpc c) {
      rpc(member, c, pointer);
    } else if (command instanceof Command.CopySubobject c && !c.isPublic()) {
      findings
          .about(LintCode.SUBOBJECT_STAYS_ON_SERVER, actor, c.name(), pointer)
          .says(
              "%s/%s reaches no client: it is a plain copy, which exists on the server alone.",
              actor.name(), c.name())
          .advises("Set public to true.")
          .by(() -> new Command.CopySubobject(c.actor(), c.subobject(), c.name(), true));
    }
  }

  /** Reports what is known only once the script has ended. */
  void finish() {
    unflushed.forEach(this::neverFlushed);
    for (LintActor member : scene.actors) {
      if (member.staysDormant()) {
        for (AbilityDef ability : member.abilities) {
          ability
              .actions(AbilityAction.Rpc.class)
              .filter(rpc -> rpc.kind() == RpcKind.MULTICAST)
              .forEach(rpc -> multicast(member, rpc.name(), ScenePointers.ability(ability)));
        }
      }
    }
  }

  private void neverFlushed(LintActor member, Change change) {
    if (member.actor.initiallyDormant()) {
      findings
          .about(LintCode.INITIALLY_DORMANT, member.actor, "", change.pointer)
          .says(
              "%s in tick %s while it has initialDormancy, and no flush follows: no client learns of it, not even one that joins later.",
              change.what, change.step.tick())
          .advises("Add a flush step for %s in the same tick.", member.name())
          .by(() -> new Command.Flush(member.name()));
      return;
    }
    findings
        .about(LintCode.CHANGED_WHILE_DORMANT, member.actor, "", change.pointer)
        .says(
            "%s in tick %s while it is dormant, and no flush follows: clients on which it is dormant never learn of it.",
            change.what, change.step.tick())
        .advises("Add a flush step for %s in the same tick.", member.name())
        .by(() -> new Command.Flush(member.name()));
  }

  /** Whether the actor can have been sent before this step. */
  private boolean isOut(Actor actor, ScriptStep step) {
    return step.tick() > spawnedAt.getOrDefault(Names.key(actor.name()), 1);
  }

  private void changed(LintActor member, Change change) {
    if (member.actor.dormant()
        && (member.actor.initiallyDormant() || isOut(member.actor, change.step))
        && flushedAt.getOrDefault(member, 0) != change.step.tick()) {
      unflushed.putIfAbsent(member, change);
    }
  }

  private void missing(ScriptStep step, String pointer, String name) {
    if (!spawnedByAbilities.contains(Names.key(name))
        && !spawnedByAbilities.contains(Names.key(name).replaceFirst("_\\d+$", ""))) {
      boolean gone = scene.world.find(name) != null;
      String fate = gone ? "has been destroyed" : "has not spawned";
      findings.add(
          LintCode.STEP_FAILS,
          pointer,
          "The step %s in tick %s fails: %s %s by then."
              .formatted(step.command().verb(), step.tick(), name, fate),
          gone
              ? "Move the step before the one that destroys it."
              : "Move the step after the one that spawns it.");
    }
  }

  private void property(Actor actor, Command.SetProperty set, String pointer, boolean isOut) {
    Subobject part = set.subobject() == null ? null : actor.subobject(set.subobject());
    if (set.subobject() != null && part == null) {
      return;
    }
    String name = set.property();
    Property property = part == null ? actor.property(name) : part.property(name);
    String holder = actor.name() + (part == null ? "" : "/" + part.name());
    String topic = set.subobject() + "/" + name;
    if (property == null) {
      List<String> known =
          (part == null ? actor.properties() : part.properties())
              .stream().map(Property::name).toList();
      String has = known.isEmpty() ? "" : " It has " + String.join(", ", known) + ".";
      findings
          .about(LintCode.UNDECLARED_PROPERTY, actor, topic, pointer + "/property")
          .says(
              "%s has no property %s, so this step adds one, with no condition.%s",
              holder, name, has)
          .advises("Correct the spelling, or declare %s under properties.", name);
    } else if (property.condition() == ReplicationCondition.INITIAL_ONLY && isOut) {
      findings
          .about(LintCode.INITIAL_ONLY_CHANGED, actor, topic, pointer)
          .says(
              "%s/%s is initialOnly, so %s never get this value.",
              holder, property.name(), system.explainer().say(Phrase.CLIENTS_WITH_COPY))
          .advises(
              "Take the condition off %s, or set it in the tick in which the actor spawns.",
              property.name());
    }
  }

  private void rpc(LintActor member, Command.Rpc rpc, String pointer) {
    Actor actor = member.actor;
    Subobject part = rpc.subobject() == null ? null : actor.subobject(rpc.subobject());
    int owner = actor.relations().player();
    if (actor.tornOff()) {
      findings
          .about(LintCode.RPC_AFTER_TEAR_OFF, actor, rpc.name(), pointer)
          .says(
              "The RPC %s on %s is dropped: the actor has been torn off by then.",
              rpc.name(), actor.name())
          .advises("Call it before the tearOff step.");
    } else if (part != null && part.obstacle() == null && !part.routesRpcs()) {
      String holder = actor.name() + "/" + part.name();
      String cause = SubobjectProblems.cause(Problem.Code.SUBOBJECT_RPC_NOT_ROUTED);
      findings
          .about(LintCode.SUBOBJECT_RPC_NOT_ROUTED, actor, part.name(), pointer)
          .says("%s on %s runs locally and reaches no one: %s.", rpc.name(), holder, cause)
          .advises("Set routesRpcs to true on %s.", part.name())
          .by(() -> new Command.SetSubobject(actor.name(), part.name(), null, null, true, null));
    } else if (rpc.kind() == RpcKind.MULTICAST) {
      if (actor.dormant()) {
        multicast(member, rpc.name(), pointer);
      }
    } else if (owner == Actor.NONE
        || (rpc.kind() == RpcKind.SERVER
            && rpc.client() != null
            && !Names.same(rpc.client(), scene.world.players().get(owner).name()))) {
      String call = EnumCodes.of(rpc.kind()) + " RPC " + rpc.name();
      String cause = owner == Actor.NONE ? "no client owns it" : rpc.client() + " does not own it";
      findings
          .about(LintCode.RPC_WITHOUT_OWNER, actor, rpc.name(), pointer)
          .says("The %s on %s is dropped: %s at that point.", call, actor.name(), cause)
          .advises("Call it on an actor that the client owns, such as its controller.");
    }
  }

  private void multicast(LintActor member, String name, String pointer) {
    if (system.dropsMulticastWhileClosing()) {
      findings
          .about(LintCode.MULTICAST_WHILE_DORMANT, member.actor, "", pointer)
          .says(
              "The multicast %s is called on %s while it is dormant. Its channel closes again after each send, and a graph skips a closing channel, even for a reliable multicast.",
              name, member.name())
          .advises(
              "Keep %s awake while it multicasts, or replicate a property instead.", member.name())
          .by(() -> new Command.SetDormant(member.name(), false));
    }
  }
}
