package repscope.analysis.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import repscope.frame.advice.LintCode;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.model.world.SubobjectProblems;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/** Traps in an actor's own settings, whatever the graph. */
final class ActorChecks {
  private final SceneDryRun scene;
  private final LintReport findings;
  private final Set<String> loadedLevels = new HashSet<>();

  ActorChecks(SceneDryRun scene, LintReport findings) {
    this.scene = scene;
    this.findings = findings;
    scene
        .clients
        .values()
        .forEach(client -> client.levels().forEach(level -> loadedLevels.add(Names.key(level))));
    for (ScriptStep step : scene.scene.script()) {
      if (step.command() instanceof Command.SetClient c && c.levels() != null) {
        c.levels().forEach(level -> loadedLevels.add(Names.key(level)));
      }
    }
  }

  void run() {
    for (LintActor member : scene.actors) {
      level(member);
      dormantMover(member);
      subobjects(member);
    }
  }

  private void level(LintActor member) {
    String level = member.actor.def().level();
    if (level != null && !loadedLevels.contains(Names.key(level))) {
      findings.add(
          LintCode.LEVEL_NEVER_LOADED,
          member.actor,
          level,
          () ->
              new LintReport.Text(
                  member.pointer + "/level",
                  member.name() + " is in the level " + level + ", which no client ever loads.",
                  "Add " + level + " to a client's levels."));
    }
  }

  private void dormantMover(LintActor member) {
    if (member.actor.def().dormant() && !member.wakes && member.roams()) {
      findings.add(
          LintCode.DORMANT_MOVER,
          member.actor,
          "",
          () ->
              new LintReport.Text(
                  member.pointer + "/dormant",
                  member.name() + " moves while it is dormant, so clients see it stand still.",
                  "Keep it awake while it moves."));
    }
  }

  private void subobjects(LintActor member) {
    List<SubobjectDef> declared = member.actor.def().subobjects();
    for (Subobject part : member.actor.subobjects()) {
      Problem.Code obstacle = part.obstacle();
      if (obstacle != null) {
        findings.add(
            LintCode.SUBOBJECT_STAYS_ON_SERVER,
            member.actor,
            part.name(),
            () ->
                new LintReport.Text(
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
}
