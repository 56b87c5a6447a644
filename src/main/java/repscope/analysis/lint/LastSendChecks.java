package repscope.analysis.lint;

import java.util.HashMap;
import java.util.Map;
import repscope.frame.advice.LintCode;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.replication.ReplicationSystem;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;

/** Finds tear-offs and unreliable multicasts that wait for a send which the script prevents. */
final class LastSendChecks {
  /** A step that takes effect with its actor's next send. */
  private record Waiting(ScriptStep step, String pointer) {}

  private final LintReport findings;
  private final ReplicationSystem system;
  private final Map<LintActor, Waiting> tearOffs = new HashMap<>();
  private final Map<LintActor, Waiting> multicasts = new HashMap<>();
  private final Map<LintActor, Integer> forcedAt = new HashMap<>();

  /** The first tick in which a step can find a woken or flushed actor's channel open. */
  private final Map<LintActor, Integer> opensAt = new HashMap<>();

  /** The last tick in which a dormant actor's channel is sure to be still open. */
  private final Map<LintActor, Integer> openUntil = new HashMap<>();

  LastSendChecks(LintReport findings, ReplicationSystem system) {
    this.system = system;
    this.findings = findings;
  }

  /** {@code isOut} says whether the actor can have been sent before this step. */
  void check(LintActor member, ScriptStep step, String pointer, boolean isOut) {
    Command command = step.command();
    Actor actor = member.actor;
    int tick = step.tick();
    if (command instanceof Command.TearOff) {
      tearOff(member, new Waiting(step, pointer), isOut);
    } else if (command instanceof Command.Destroy) {
      destroyed(member, tick);
    } else if (command instanceof Command.Rpc rpc
        && rpc.kind() == RpcKind.MULTICAST
        && !rpc.reliable()
        && !actor.tornOff()) {
      multicasts.put(member, new Waiting(step, pointer));
    } else if (command instanceof Command.ForceUpdate) {
      forcedAt.put(member, tick);
    }
    boolean switches = command instanceof Command.SetDormant c && c.dormant() != actor.dormant();
    if (switches || SceneDryRun.flushes(command, actor)) {
      if (!isOpen(member, tick)) {
        opensAt.put(member, tick + 1);
      }
      openUntil.put(member, tick + 1);
    }
  }

  private boolean isOpen(LintActor member, int tick) {
    return opensAt.getOrDefault(member, 0) <= tick
        && (!member.actor.dormant() || tick <= openUntil.getOrDefault(member, 0));
  }

  private void tearOff(LintActor member, Waiting tearOff, boolean isOut) {
    int tick = tearOff.step.tick();
    if (member.actor.tornOff()) {
      findings.add(
          LintCode.STEP_FAILS,
          tearOff.pointer,
          "The step tearOff in tick %s fails: %s has been torn off by then."
              .formatted(tick, member.name()),
          "Remove the step.");
    } else if (!isOut) {
      notSent(member, "new", tearOff)
          .says(
              "%s is torn off in tick %s, before its first send, so it is never sent.",
              member.name(), tick)
          .advises("Tear it off in a later tick, when clients have it.");
    } else if (system.closesDormantChannels() && !isOpen(member, tick)) {
      notSent(member, "dormant", tearOff)
          .says(
              "%s is torn off in tick %s while it is dormant on clients. They have no channel, so they are told nothing.",
              member.name(), tick)
          .advises("Wake %s a few ticks earlier, so that its channels are open.", member.name())
          .by(() -> new Command.SetDormant(member.name(), false));
    } else {
      tearOffs.put(member, tearOff);
    }
  }

  private void destroyed(LintActor member, int tick) {
    Waiting tearOff = tearOffs.remove(member);
    if (tearOff != null
        && canStillWait(member, tearOff, tick, system.longestLastSendWait(member.type()))) {
      notSent(member, "destroyed", tearOff)
          .says(
              "%s is torn off in tick %s and destroyed in tick %s, which can be before its last send. Clients then destroy their copies.",
              member.name(), tearOff.step.tick(), tick)
          .advises(
              "Destroy it in tick %s or later.",
              tearOff.step.tick() + system.longestLastSendWait(member.type()));
    }
    Waiting call = multicasts.remove(member);
    if (call != null
        && canStillWait(member, call, tick, system.longestRpcWait(member.type()))
        && call.step.command() instanceof Command.Rpc rpc) {
      findings
          .about(LintCode.MULTICAST_BEFORE_DESTROY, member.actor, rpc.name(), call.pointer)
          .says(
              "The unreliable multicast %s waits for the next send of %s, which can be after it is destroyed in tick %s. The call is then lost.",
              rpc.name(), member.name(), tick)
          .advises(
              "Make the call reliable, or destroy %s in tick %s or later.",
              member.name(), call.step.tick() + system.longestRpcWait(member.type()))
          .by(
              () ->
                  new Command.Rpc(
                      rpc.actor(), rpc.subobject(), rpc.name(), rpc.kind(), true, null));
    }
  }

  /** Whether the actor's period can put its next send off until this tick. */
  private boolean canStillWait(LintActor member, Waiting waiting, int tick, int longest) {
    int from = waiting.step.tick();
    int forced = forcedAt.getOrDefault(member, -1);
    return tick < from + longest && (forced < from || forced == tick);
  }

  private LintReport.Group notSent(LintActor member, String topic, Waiting tearOff) {
    return findings.about(LintCode.TEAR_OFF_NOT_SENT, member.actor, topic, tearOff.pointer);
  }
}
