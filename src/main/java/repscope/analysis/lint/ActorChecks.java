package repscope.analysis.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
record ActorChecks(SceneDryRun scene, LintReport findings) {
  void run() {
    Set<String> loaded = new HashSet<>();
    scene
        .clients
        .values()
        .forEach(client -> client.levels().forEach(level -> loaded.add(Names.key(level))));
    for (ScriptStep step : scene.scene.script()) {
      if (step.command() instanceof Command.SetClient c && c.levels() != null) {
        c.levels().forEach(level -> loaded.add(Names.key(level)));
      }
    }
    for (LintActor member : scene.actors) {
      level(member, loaded);
      dormantMover(member);
      subobjects(member);
    }
  }

  private void level(LintActor member, Set<String> loaded) {
    String level = member.actor.def().level();
    if (level != null && !loaded.contains(Names.key(level))) {
      findings
          .about(LintCode.LEVEL_NEVER_LOADED, member.actor, level, member.pointer + "/level")
          .says("%s is in the level %s, which no client ever loads.", member.name(), level)
          .advises("Add %s to a client's levels.", level);
    }
  }

  private void dormantMover(LintActor member) {
    if (member.actor.def().dormant() && !member.wakes && member.roams()) {
      findings
          .about(LintCode.DORMANT_MOVER, member.actor, "", member.pointer + "/dormant")
          .says("%s moves while it is dormant, so clients see it stand still.", member.name())
          .advises("Keep it awake while it moves.");
    }
  }

  private void subobjects(LintActor member) {
    List<SubobjectDef> declared = member.actor.def().subobjects();
    for (Subobject part : member.actor.subobjects()) {
      Problem.Code obstacle = part.obstacle();
      if (obstacle != null) {
        int index =
            declared.stream()
                .map(def -> Names.key(def.name()))
                .toList()
                .indexOf(Names.key(part.name()));
        String pointer = member.pointer + (index < 0 ? "" : "/subobjects/" + index);
        String cause = SubobjectProblems.cause(obstacle);
        String off =
            part.networked()
                ? "registered"
                : part.registered() ? "networked" : "networked and registered";
        findings
            .about(LintCode.SUBOBJECT_STAYS_ON_SERVER, member.actor, part.name(), pointer)
            .says("%s/%s reaches no client: %s.", member.name(), part.name(), cause)
            .advises("Set %s to true.", off);
      }
    }
  }
}
