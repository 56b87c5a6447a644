package repscope.explain.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import repscope.net.SubobjectProblems;
import repscope.sim.Command;
import repscope.sim.Step;
import repscope.world.ActorClass;
import repscope.world.Names;
import repscope.world.Problem;
import repscope.world.Subobject;
import repscope.world.SubobjectDef;

/** Traps in an actor's own settings, whatever the graph. */
final class ActorChecks {
  private final Rehearsal scene;
  private final Findings findings;
  private final Set<String> loadedLevels = new HashSet<>();

  ActorChecks(Rehearsal scene, Findings findings) {
    this.scene = scene;
    this.findings = findings;
    scene
        .clients
        .values()
        .forEach(client -> client.levels().forEach(level -> loadedLevels.add(Names.key(level))));
    for (Step step : scene.scene.script()) {
      if (step.command() instanceof Command.SetClient c && c.levels() != null) {
        c.levels().forEach(level -> loadedLevels.add(Names.key(level)));
      }
    }
  }

  /** Reports an actor that no client ever owns; {@code need} says why it must have one. */
  static void noOwner(Findings findings, Member member, String need) {
    String lack = member.owned ? "its chain of owners does not end at a client" : "it has no owner";
    findings.add(
        LintCode.NO_OWNER,
        member.actor,
        "",
        () ->
            new Findings.Words(
                member.pointer,
                member.name() + " reaches no client: " + need + ", and " + lack + ".",
                "Set its owner to a client, or to an actor that a client owns."));
  }

  void run() {
    for (Member member : scene.members) {
      level(member);
      dormantMover(member);
      subobjects(member);
      if (scene.scene.graph().isLegacy()) {
        legacyOwner(member);
      }
    }
  }

  private void level(Member member) {
    String level = member.actor.def().level();
    if (level != null && !loadedLevels.contains(Names.key(level))) {
      findings.add(
          LintCode.LEVEL_NEVER_LOADED,
          member.actor,
          level,
          () ->
              new Findings.Words(
                  member.pointer + "/level",
                  member.name() + " is in the level " + level + ", which no client ever loads.",
                  "Add " + level + " to a client's levels."));
    }
  }

  private void dormantMover(Member member) {
    if (member.actor.def().dormant() && !member.wakes && member.roams()) {
      findings.add(
          LintCode.DORMANT_MOVER,
          member.actor,
          "",
          () ->
              new Findings.Words(
                  member.pointer + "/dormant",
                  member.name() + " moves while it is dormant, so clients see it stand still.",
                  "Keep it awake while it moves."));
    }
  }

  private void subobjects(Member member) {
    List<SubobjectDef> declared = member.actor.def().subobjects();
    for (Subobject part : member.actor.subobjects()) {
      Problem.Code obstacle = part.obstacle();
      if (obstacle != null) {
        findings.add(
            LintCode.SUBOBJECT_STAYS_ON_SERVER,
            member.actor,
            part.name(),
            () ->
                new Findings.Words(
                    member.pointer
                        + IntStream.range(0, declared.size())
                            .filter(i -> Names.same(declared.get(i).name(), part.name()))
                            .mapToObj(i -> "/subobjects/" + i)
                            .findFirst()
                            .orElse(""),
                    member.name()
                        + "/"
                        + part.name()
                        + " reaches no client: "
                        + SubobjectProblems.cause(obstacle)
                        + ".",
                    "Set "
                        + (part.networked()
                            ? "registered"
                            : part.registered() ? "networked" : "networked and registered")
                        + " to true."));
      }
    }
  }

  private void legacyOwner(Member member) {
    ActorClass type = member.type();
    if (type.onlyRelevantToOwner()
        && !type.alwaysRelevant()
        && member.client == null
        && !(type.useOwnerRelevancy() && member.owned)) {
      noOwner(findings, member, "it is onlyRelevantToOwner");
    }
  }
}
