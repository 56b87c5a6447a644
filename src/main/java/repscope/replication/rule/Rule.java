package repscope.replication.rule;

import dev.cel.runtime.CelEvaluationException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.format.FormatLimits;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;

/**
 * A condition and a period, evaluated anew at each call. {@link RuleCache} gives the same verdicts
 * faster.
 */
public final class Rule {
  private final @Nullable RuleExpression when;
  private final @Nullable RuleExpression period;
  private final RuleInputs inputs;
  private final boolean passesIf;

  /** A blank text means no condition, or no period. */
  public Rule(String when, String period) {
    this(when, period, true);
  }

  /** A rule that an actor passes unless the condition holds for every viewer. */
  public static Rule unless(String when) {
    return new Rule(when.isBlank() ? "false" : when, "", false);
  }

  private Rule(String when, String period, boolean passesIf) {
    this.passesIf = passesIf;
    this.when = when.isBlank() ? null : RuleExpression.of(when, RuleExpression.Kind.CONDITION);
    this.period = period.isBlank() ? null : RuleExpression.of(period, RuleExpression.Kind.FORMULA);
    inputs =
        new RuleInputs(
            Stream.concat(Stream.ofNullable(this.when), Stream.ofNullable(this.period)).toList());
  }

  public RuleInputs inputs() {
    return inputs;
  }

  public Verdict judge(Actor actor, Player player, List<Viewpoint> viewers, WorldView world) {
    return evaluations(actor, player, viewers, world)
        .map(this::judge)
        .reduce(Verdict::or)
        .orElseThrow();
  }

  /**
   * The parts of the condition that decide, with their values. It speaks of the nearest viewer that
   * gives the verdict.
   */
  public String explain(Actor actor, Player player, List<Viewpoint> viewers, WorldView world) {
    Verdict verdict = judge(actor, player, viewers, world);
    if (verdict.failure() != null) {
      return verdict.failure();
    }
    if (when == null) {
      return "it has no condition";
    }
    Evaluation nearest =
        evaluations(actor, player, viewers, world)
            .filter(each -> judge(each).passes() == verdict.passes())
            .min(Comparator.comparingDouble(each -> each.viewer.distanceTo(actor)))
            .orElseThrow();
    return new RuleTrace(when, nearest).decidingParts();
  }

  Verdict judge(Evaluation evaluation) {
    if (when != null) {
      Object result = run(when, evaluation);
      if (!(result instanceof Boolean passes)) {
        return failure("when", when, RuleExpression.Kind.CONDITION, evaluation);
      }
      if (passes != passesIf) {
        return Verdict.WITHHELD;
      }
    }
    if (period == null) {
      return Verdict.PASSES;
    }
    return run(period, evaluation) instanceof Number ticks && Double.isFinite(ticks.doubleValue())
        ? new Verdict(
            true,
            (int) Math.max(1, Math.min(FormatLimits.TICKS, Math.round(ticks.doubleValue()))),
            null)
        : failure("period", period, RuleExpression.Kind.FORMULA, evaluation);
  }

  private Stream<Evaluation> evaluations(
      Actor actor, Player player, List<Viewpoint> viewers, WorldView world) {
    ActorFacts facts = inputs.actor.facts(inputs.actor.read(actor, world));
    return viewers.stream()
        .map(
            viewer ->
                new Evaluation(actor, facts, ViewerFacts.of(inputs, player, viewer.at(), world)));
  }

  private static Object run(RuleExpression expression, Evaluation evaluation) {
    try {
      return expression.program().eval(evaluation);
    } catch (CelEvaluationException e) {
      return e;
    }
  }

  private static Verdict failure(
      String setting, RuleExpression expression, RuleExpression.Kind kind, Evaluation evaluation) {
    return new Verdict(
        false,
        0,
        '"'
            + setting
            + "\" cannot be evaluated: "
            + new RuleTrace(expression, evaluation).failure(kind));
  }
}
