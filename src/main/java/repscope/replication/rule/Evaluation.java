package repscope.replication.rule;

import dev.cel.runtime.CelVariableResolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import repscope.model.world.Actor;

/**
 * The variables for one actor and one viewer. It notes which of those that depend on both were
 * read.
 */
final class Evaluation implements CelVariableResolver {
  /** A variable that depends on both the actor and the viewer. */
  enum PairInput {
    OWNED,
    IN_SIGHT,
    DISTANCE
  }

  /** In the order in which they were first read. */
  final List<PairInput> asked = new ArrayList<>(3);

  final Actor actor;
  final ViewerFacts viewer;
  private final ActorFacts facts;

  Evaluation(Actor actor, ActorFacts facts, ViewerFacts viewer) {
    this.actor = actor;
    this.facts = facts;
    this.viewer = viewer;
  }

  @Override
  public Optional<Object> find(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "actor" -> facts;
          case "viewer" -> viewer.fields();
          case "tick" -> (long) viewer.world().tick();
          case "owned" -> ask(PairInput.OWNED, viewer.owns(actor));
          case "inSight" -> ask(PairInput.IN_SIGHT, viewer.sees(actor));
          case "distance" -> ask(PairInput.DISTANCE, viewer.distanceTo(actor));
          default -> null;
        });
  }

  private Object ask(PairInput input, Object value) {
    if (!asked.contains(input)) {
      asked.add(input);
    }
    return value;
  }
}
