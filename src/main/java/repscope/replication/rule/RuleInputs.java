package repscope.replication.rule;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableExpr;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What some expressions can read, found from their text. A result depends on nothing else. */
public final class RuleInputs {
  private static final Set<String> COMPARISONS =
      Set.of("_<_", "_<=_", "_>_", "_>=_", "_==_", "_!=_");
  final ActorInputs actor;
  final ActorInputs pawn;

  /**
   * The numbers that {@code distance} is compared with, in order; null if it is also used in
   * another way.
   */
  final double @Nullable [] distanceLimits;

  private final List<CelNavigableExpr> parts;
  private final Set<String> variables;
  private final Set<String> viewerFields = new HashSet<>();

  RuleInputs(List<RuleExpression> expressions) {
    parts = expressions.stream().flatMap(RuleExpression::nodes).toList();
    variables =
        parts.stream().map(part -> part.expr().identOrDefault().name()).collect(Collectors.toSet());
    List<CelNavigableExpr> viewers = named("viewer");
    List<CelNavigableExpr> actors = named("actor");
    boolean passedOn = viewers.stream().anyMatch(use -> memberOf(use).isEmpty());
    viewerFields.addAll(
        passedOn
            ? RuleLanguage.viewerFields()
            : viewers.stream().map(RuleInputs::memberOf).toList());
    List<CelNavigableExpr> pawns = pawns();
    // An actor that is compared, or put in a list, may have any of its fields read.
    passedOn |=
        Stream.concat(actors.stream(), pawns.stream()).anyMatch(use -> memberOf(use).isEmpty());
    ActorInputs all = new ActorInputs(RuleLanguage.actorFields(), null);
    actor = passedOn ? all : inputsOf(actors);
    pawn = passedOn ? all : inputsOf(pawns);
    double[] limits =
        named("distance").stream()
            .mapToDouble(RuleInputs::comparedWith)
            .sorted()
            .distinct()
            .toArray();
    distanceLimits = Arrays.stream(limits).anyMatch(Double::isNaN) ? null : limits;
  }

  /** Whether a variable such as {@code inSight} is named. */
  public boolean reads(String variable) {
    return variables.contains(variable);
  }

  public boolean readsOfActor(String field) {
    return actor.fields().contains(field);
  }

  public boolean readsOfViewer(String field) {
    return viewerFields.contains(field);
  }

  /** The texts that are given to {@code actor.hasTag}. */
  public List<String> actorTags() {
    return tagsOf(named("actor"));
  }

  /** The texts that are given to {@code viewer.pawn.hasTag}. */
  public List<String> pawnTags() {
    return tagsOf(pawns());
  }

  private List<CelNavigableExpr> named(String variable) {
    return parts.stream()
        .filter(part -> part.expr().identOrDefault().name().equals(variable))
        .toList();
  }

  private List<CelNavigableExpr> pawns() {
    return members(named("viewer"), "pawn").filter(use -> !use.expr().select().testOnly()).toList();
  }

  private static Stream<CelNavigableExpr> members(List<CelNavigableExpr> uses, String name) {
    return uses.stream()
        .filter(use -> memberOf(use).equals(name))
        .map(use -> use.parent().orElseThrow());
  }

  private static List<String> tagsOf(List<CelNavigableExpr> uses) {
    return members(uses, "hasTag")
        .map(call -> call.expr().call().args().get(0))
        .filter(argument -> argument.getKind() == Kind.CONSTANT)
        .map(argument -> argument.constant().stringValue())
        .distinct()
        .toList();
  }

  private static ActorInputs inputsOf(List<CelNavigableExpr> uses) {
    List<String> fields =
        uses.stream()
            .map(RuleInputs::memberOf)
            .map(
                member ->
                    member.equals("hasTag") ? "tags" : member.equals("isA") ? "class" : member)
            .distinct()
            .toList();
    List<CelNavigableExpr> props = members(uses, "props").toList();
    boolean byName =
        props.stream()
            .allMatch(
                use ->
                    use.parent().map(CelNavigableExpr::getKind).equals(Optional.of(Kind.SELECT)));
    return new ActorInputs(
        fields, byName ? props.stream().map(RuleInputs::memberOf).toList() : null);
  }

  /** The field or method that follows this part after a dot, or the empty text. */
  private static String memberOf(CelNavigableExpr use) {
    CelExpr parent = use.parent().map(CelNavigableExpr::expr).orElse(null);
    if (parent == null) {
      return "";
    }
    return parent.getKind() == Kind.SELECT
        ? parent.select().field()
        : parent.callOrDefault().target().filter(target -> target.id() == use.id()).isPresent()
            ? parent.call().function()
            : "";
  }

  /** The number that this part is compared with, or NaN. */
  private static double comparedWith(CelNavigableExpr use) {
    CelExpr.CelCall call = use.parent().orElse(use).expr().callOrDefault();
    if (!COMPARISONS.contains(call.function())) {
      return Double.NaN;
    }
    CelConstant other =
        call.args().get(call.args().get(0).id() == use.id() ? 1 : 0).constantOrDefault();
    return switch (other.getKind()) {
      case INT64_VALUE -> (double) other.int64Value();
      case DOUBLE_VALUE -> other.doubleValue() + 0.0;
      default -> Double.NaN;
    };
  }

  /**
   * Those of {@link #actorTags} that count against the actor, as in {@code
   * !actor.hasTag('Hidden')}.
   */
  public List<String> hidingTags() {
    return tagsOf(
        named("actor").stream()
            .filter(use -> use.parent().filter(RuleInputs::isNegated).isPresent())
            .toList());
  }

  private static boolean isNegated(CelNavigableExpr test) {
    boolean negated = false;
    for (CelNavigableExpr outer = test.parent().orElse(null);
        outer != null;
        outer = outer.parent().orElse(null)) {
      String operator = outer.expr().callOrDefault().function();
      if (!Set.of("!_", "_&&_", "_||_").contains(operator)) {
        return false;
      }
      negated ^= operator.equals("!_");
    }
    return negated;
  }
}
