package repscope.replication.lint;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.command.Command;
import repscope.model.format.NameRole;
import repscope.model.scene.Crowds;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;

/** The names that a scene has at some time, in their declared spelling. */
public final class SceneNames {
  private final Map<NameRole, Set<String>> names = new EnumMap<>(NameRole.class);

  /** The dry run must have been played. */
  public SceneNames(SceneDryRun run) {
    run.scene.zones().forEach(zone -> add(NameRole.NEW_ZONE, zone.name()));
    run.world.classes().all().forEach(type -> add(NameRole.CLASS, type.name()));
    for (ClientDef client : run.clients.values()) {
      add(NameRole.CLIENT, client.name());
      add(NameRole.TEAM, client.team());
      client.levels().forEach(level -> add(NameRole.LEVEL, level));
    }
    for (LintActor member : run.actors) {
      add(NameRole.ACTOR, member.name());
      addOwn(member.actor.def());
      member.actor.properties().forEach(property -> add(NameRole.PROPERTY, property.name()));
    }
    run.scene.actors().forEach(this::addOwn);
    run.scene.script().forEach(step -> addGiven(step.command()));
    for (AbilityDef ability : run.scene.abilities()) {
      ability
          .actions(AbilityAction.Modify.class)
          .forEach(action -> add(NameRole.PROPERTY, action.property()));
      ability
          .actions(AbilityAction.Change.class)
          .forEach(action -> add(NameRole.PROPERTY, action.property()));
      ability
          .actions(AbilityAction.Ease.class)
          .forEach(action -> add(NameRole.PROPERTY, action.property()));
    }
    Crowds.Churn churn = run.scene.crowds().churn();
    add(NameRole.PROPERTY, churn == null ? null : churn.property());
  }

  public Set<String> of(NameRole role) {
    return names.getOrDefault(role, Set.of());
  }

  private void addOwn(ActorDef actor) {
    add(NameRole.TEAM, actor.team());
    add(NameRole.LEVEL, actor.level());
  }

  private void addGiven(Command command) {
    if (command instanceof Command.SetTeam c) {
      add(NameRole.TEAM, c.team());
    } else if (command instanceof Command.Spawn c) {
      addOwn(c.actor());
    } else if (command instanceof Command.SetActor c) {
      add(NameRole.TEAM, c.team() == null ? null : c.team().value());
      add(NameRole.LEVEL, c.level() == null ? null : c.level().value());
    } else if (command instanceof Command.SetClient c && c.levels() != null) {
      c.levels().forEach(level -> add(NameRole.LEVEL, level));
    } else if (command instanceof Command.SetProperty c && c.subobject() == null) {
      add(NameRole.PROPERTY, c.property());
    }
  }

  private void add(NameRole role, @Nullable String name) {
    if (name != null) {
      names.computeIfAbsent(role, absent -> new LinkedHashSet<>()).add(name);
    }
  }
}
