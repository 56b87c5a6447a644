package repscope.replication.rule;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelKind;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import java.util.List;
import java.util.stream.Stream;
import repscope.model.format.FormatLimits;
import repscope.util.Names;

/** An expression that has passed the checks of syntax, types and limits. It is immutable. */
public final class RuleExpression {
  /** What an expression must give. */
  public enum Kind {
    CONDITION("true or false", CelKind.BOOL, CelKind.BOOL),
    FORMULA("a number", CelKind.INT, CelKind.DOUBLE);
    final String noun;
    private final CelKind type;
    private final CelKind otherType;

    Kind(String noun, CelKind type, CelKind otherType) {
      this.noun = noun;
      this.type = type;
      this.otherType = otherType;
    }
  }

  private static final Cache<List<Object>, RuleExpression> COMPILED =
      CacheBuilder.newBuilder().maximumSize(2L * FormatLimits.NODES).build();
  private final String text;
  private final CelAbstractSyntaxTree ast;
  private final CelRuntime.Program program;

  private RuleExpression(String text, Kind kind) {
    this.text = text;
    if (text.length() > FormatLimits.EXPRESSION_LENGTH) {
      throw new BadExpressionException(
          "the expression is over the limit of "
              + Names.figure(FormatLimits.EXPRESSION_LENGTH)
              + " characters",
          0);
    }
    try {
      ast = RuleLanguage.compile(text);
      nodes().forEach(this::checkAllowed);
      program = RuleLanguage.program(ast);
    } catch (CelValidationException e) {
      CelIssue issue = e.getErrors().get(0);
      throw new BadExpressionException(PlainErrors.of(issue.getMessage()), offsetOf(issue));
    } catch (CelEvaluationException e) {
      throw new IllegalStateException(e);
    }
    CelKind result = ast.getResultType().kind();
    if (result != kind.type && result != kind.otherType && result != CelKind.DYN) {
      throw new BadExpressionException("the expression must give " + kind.noun, 0);
    }
  }

  /**
   * Checks and compiles a text.
   *
   * @throws BadExpressionException if the text is not an expression of this kind
   */
  public static RuleExpression of(String text, Kind kind) {
    return COMPILED
        .asMap()
        .computeIfAbsent(List.of(text, kind), key -> new RuleExpression(text, kind));
  }

  public static boolean isValid(String text, Kind kind) {
    try {
      of(text, kind);
      return true;
    } catch (BadExpressionException e) {
      return false;
    }
  }

  public String text() {
    return text;
  }

  /** The checked syntax tree. Its source keeps the calls of macros such as {@code exists}. */
  public CelAbstractSyntaxTree ast() {
    return ast;
  }

  /** Every part of the expression, outermost first. */
  public Stream<CelNavigableExpr> nodes() {
    return CelNavigableAst.fromAst(ast).getRoot().allNodes();
  }

  /** The index in the text of a part's operator or first character. */
  public int offsetOf(CelExpr part) {
    return charIndex(ast.getSource().getPositionsMap().getOrDefault(part.id(), 0));
  }

  CelRuntime.Program program() {
    return program;
  }

  private void checkAllowed(CelNavigableExpr node) {
    CelExpr part = node.expr();
    if (part.getKind() == CelExpr.ExprKind.Kind.STRUCT) {
      throw new BadExpressionException("an expression cannot make an object", offsetOf(part));
    }
    if (part.getKind() == CelExpr.ExprKind.Kind.COMPREHENSION) {
      String variable = part.comprehension().iterVar();
      if (RuleLanguage.variables().contains(variable)) {
        throw new BadExpressionException(
            "a loop cannot call its variable " + variable, offsetOf(part));
      }
      // Nested loops could otherwise build lists whose size doubles at each level.
      node.descendants()
          .filter(
              inner ->
                  inner.getKind() == CelExpr.ExprKind.Kind.LIST
                      || inner.getKind() == CelExpr.ExprKind.Kind.MAP)
          .flatMap(CelNavigableExpr::descendants)
          .filter(inner -> inner.expr().identOrDefault().name().equals(variable))
          .findFirst()
          .ifPresent(
              inner -> {
                throw new BadExpressionException(
                    "a loop's variable cannot be put in a list or table", offsetOf(inner.expr()));
              });
    }
  }

  private int offsetOf(CelIssue issue) {
    int lineStart = 0;
    for (int line = 1; line < issue.getSourceLocation().getLine(); line++) {
      lineStart = text.indexOf('\n', lineStart) + 1;
    }
    return charIndex(
        text.codePointCount(0, lineStart) + Math.max(0, issue.getSourceLocation().getColumn()));
  }

  private int charIndex(int codePoints) {
    return text.offsetByCodePoints(0, Math.min(codePoints, text.codePointCount(0, text.length())));
  }
}
