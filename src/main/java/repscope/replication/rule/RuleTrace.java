package repscope.replication.rule;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.parser.CelUnparserVisitor;
import dev.cel.runtime.CelEvaluationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.FigureText;
import repscope.model.format.FormatLimits;
import repscope.model.world.Wall;
import repscope.util.Names;

/** Evaluates an expression part by part, to say in words what decided its result. */
final class RuleTrace {
  private static final int MOST_SHOWN = 80;
  private final RuleExpression expression;
  private final Evaluation evaluation;
  private final Map<Long, Object> values = new HashMap<>();
  private @Nullable CelEvaluationException error;

  RuleTrace(RuleExpression expression, Evaluation evaluation) {
    this.expression = expression;
    this.evaluation = evaluation;
    try {
      expression.program().trace(evaluation, (part, value) -> values.put(part.id(), value));
    } catch (CelEvaluationException e) {
      error = e;
    }
  }

  /** Such as "inSight is false: the wall at (1000, -2000) is in the way". */
  String decidingParts() {
    return deciding(expression.ast().getExpr())
        .map(this::describe)
        .distinct()
        .collect(Collectors.joining("; and "));
  }

  /** Why there is no result of this kind. It names no value, so that one fault has one text. */
  String failure(RuleExpression.Kind kind) {
    if (error == null) {
      return "it does not give " + kind.noun;
    }
    return switch (error.getErrorCode()) {
      case ATTRIBUTE_NOT_FOUND ->
          expression
              .nodes()
              .map(CelNavigableExpr::expr)
              .filter(this::isMissing)
              .findFirst()
              .map(part -> text(part) + " does not exist")
              .orElse("a table has no such key");
      case INDEX_OUT_OF_BOUNDS -> "an index is outside its list";
      case DIVIDE_BY_ZERO -> "it divides by zero";
      case NUMERIC_OVERFLOW -> "a number is too large";
      case ITERATION_BUDGET_EXCEEDED ->
          "its loops take more than " + Names.figure(FormatLimits.EXPRESSION_STEPS) + " steps";
      default -> "a value has the wrong type";
    };
  }

  private boolean isMissing(CelExpr part) {
    return part.getKind() == Kind.SELECT
        && !part.select().testOnly()
        && values.get(part.select().operand().id()) instanceof Map<?, ?> table
        && !table.containsKey(part.select().field());
  }

  /** The smallest parts that together give this part its truth value. */
  private Stream<CelExpr> deciding(CelExpr part) {
    List<CelExpr> sides = part.callOrDefault().args();
    Object value = values.get(part.id());
    return switch (part.callOrDefault().function()) {
      case "!_" -> deciding(sides.get(0));
      case "_&&_", "_||_" -> {
        boolean oneIsEnough = Boolean.valueOf(part.call().function().equals("_||_")).equals(value);
        yield sides.stream()
            .filter(side -> Objects.equals(values.get(side.id()), value))
            .limit(oneIsEnough ? 1 : sides.size())
            .flatMap(this::deciding);
      }
      case "_?_:_" ->
          Stream.of(
                  sides.get(0),
                  sides.get(Boolean.TRUE.equals(values.get(sides.get(0).id())) ? 1 : 2))
              .filter(side -> side.getKind() != Kind.CONSTANT)
              .flatMap(this::deciding);
      default -> Stream.of(part);
    };
  }

  private String describe(CelExpr part) {
    if (part.getKind() == Kind.CONSTANT) {
      return "the condition says " + text(part);
    }
    String said = text(part) + " is " + values.get(part.id());
    Wall wall =
        part.identOrDefault().name().equals("inSight")
            ? evaluation
                .viewer
                .world()
                .geometry()
                .wallBetween(evaluation.viewer.at(), evaluation.actor.at())
            : null;
    if (wall != null) {
      return said + ": the wall at " + FigureText.place(wall.from()) + " is in the way";
    }
    String inputs =
        CelNavigableExpr.fromExpr(part)
            .descendants()
            .filter(this::isInput)
            .map(
                inner ->
                    text(inner.expr())
                        + " is "
                        + StringUtils.abbreviate(show(values.get(inner.id())), MOST_SHOWN))
            .distinct()
            .collect(Collectors.joining(" and "));
    return inputs.isEmpty() ? said : said + ": " + inputs;
  }

  /** Whether the part is a whole path such as {@code viewer.pawn.team}, and was evaluated. */
  private boolean isInput(CelNavigableExpr part) {
    CelExpr root = part.expr();
    while (root.getKind() == Kind.SELECT) {
      root = root.select().operand();
    }
    Object value = values.get(part.id());
    return RuleLanguage.variables().contains(root.identOrDefault().name())
        && value != null
        && part.parent().orElseThrow().getKind() != Kind.SELECT
        && !(value instanceof ActorFacts actor && !actor.containsKey("name"));
  }

  private static String show(@Nullable Object value) {
    if (value instanceof ActorFacts actor) {
      return String.valueOf(actor.get("name"));
    }
    if (value instanceof Double number && Double.isFinite(number)) {
      return FigureText.number(number);
    }
    if (value instanceof List<?> items) {
      return items.stream().map(RuleTrace::show).collect(Collectors.joining(", ", "[", "]"));
    }
    return value instanceof String ? "'" + value + "'" : String.valueOf(value);
  }

  private String text(CelExpr part) {
    return new CelUnparserVisitor(expression.ast()) {
      @Override
      protected void visit(CelExpr expr, CelConstant constant) {
        if (constant.getKind() == CelConstant.Kind.STRING_VALUE) {
          stringBuilder.append(show(constant.stringValue()));
        } else {
          super.visit(expr, constant);
        }
      }
    }.unparse(part);
  }
}
