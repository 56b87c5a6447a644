package repscope.analysis.lint;

import java.util.HashSet;
import java.util.Set;
import repscope.frame.advice.LintCode;
import repscope.model.command.Command;
import repscope.model.world.Problem;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectProblems;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintClient;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.util.Names;

/** Traps in an actor's own settings, whatever the graph. */
record ActorChecks(SceneDryRun scene, LintReport findings) {
  void run() {
    Set<String> loaded = new HashSet<>();
    Set<String> groups = new HashSet<>();
    for (LintClient client : scene.players) {
      loaded.addAll(client.levels);
      groups.addAll(client.netGroups);
    }
    for (LintActor member : scene.actors) {
      level(member, loaded);
      dormantMover(member);
      neverSent(member);
      subobjects(member, groups);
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
    if (member.staysDormant() && member.roams()) {
      findings
          .about(
              LintCode.DORMANT_MOVER,
              member.actor,
              "",
              member.pointer + (member.actor.def().dormant() ? "/dormant" : "/initialDormancy"))
          .says("%s moves while it is dormant, so clients see it stand still.", member.name())
          .advises("Keep it awake while it moves.")
          .by(() -> new Command.SetDormant(member.name(), false));
    }
  }

  private void neverSent(LintActor member) {
    if (member.actor.initiallyDormant() && !member.isInMap()) {
      findings
          .about(
              LintCode.INITIALLY_DORMANT,
              member.actor,
              "never sent",
              member.pointer + "/initialDormancy")
          .says(
              "%s reaches no client: it has initialDormancy and is never flushed, and clients do not load it with the map.",
              member.name())
          .advises("Set loadOnClient to true, or add a flush step for %s.", member.name())
          .by(() -> new Command.Flush(member.name()));
    }
  }

  private void subobjects(LintActor member, Set<String> groups) {
    for (Subobject part : member.actor.subobjects()) {
      Problem.Code obstacle = part.obstacle();
      if (obstacle != null) {
        String cause = SubobjectProblems.cause(obstacle);
        String off =
            part.networked()
                ? "registered"
                : part.registered() ? "networked" : "networked and registered";
        findings
            .about(
                LintCode.SUBOBJECT_STAYS_ON_SERVER,
                member.actor,
                part.name(),
                pointer(member, part))
            .says("%s/%s reaches no client: %s.", member.name(), part.name(), cause)
            .advises("Set %s to true.", off)
            .by(
                () ->
                    new Command.SetSubobject(
                        member.name(),
                        part.name(),
                        part.networked() ? null : Boolean.TRUE,
                        part.registered() ? null : Boolean.TRUE,
                        null,
                        null));
      } else if (!part.netGroups().isEmpty()
          && part.netGroups().stream().map(Names::key).noneMatch(groups::contains)) {
        String names = String.join(" or ", part.netGroups());
        findings
            .about(LintCode.EMPTY_NET_GROUP, member.actor, part.name(), pointer(member, part))
            .says(
                "%s/%s is sent only to clients in the net group %s, and no client is ever in it.",
                member.name(), part.name(), names)
            .advises("Add %s to a client's netGroups, or correct the spelling.", names);
      }
    }
  }

  private static String pointer(LintActor member, Subobject part) {
    int index =
        member.actor.def().subobjects().stream()
            .map(def -> Names.key(def.name()))
            .toList()
            .indexOf(Names.key(part.name()));
    return member.pointer + (index < 0 ? "" : "/subobjects/" + index);
  }
}
