package repscope.replication.rule;

import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.model.format.NameRole;

/** The names of a scene's parts that an expression has in its text, for lint and for renaming. */
public final class ExpressionNames {
  /**
   * One name, and the part of the text that gives it.
   *
   * @param exact whether its letter case counts
   */
  public record Use(NameRole role, String name, int start, int end, boolean exact) {}

  private final RuleExpression expression;
  private final List<Use> uses = new ArrayList<>();
  private final Set<NameRole> computed = EnumSet.noneOf(NameRole.class);

  public ExpressionNames(RuleExpression expression) {
    this.expression = expression;
    List<ExpressionText.Token> tokens =
        ExpressionText.tokens(expression.text()).stream()
            .filter(token -> !token.isComment())
            .toList();
    for (CelNavigableExpr node : expression.nodes().toList()) {
      CelExpr part = node.expr();
      NameRole role = isText(part) ? roleAt(node) : null;
      if (role != null && !part.constant().stringValue().isEmpty()) {
        boolean exact = !isTest(node.parent().orElseThrow().expr());
        tokens.stream()
            .filter(token -> token.start() == expression.offsetOf(part))
            .forEach(
                token ->
                    uses.add(
                        new Use(
                            role,
                            part.constant().stringValue(),
                            token.start(),
                            token.end(),
                            exact)));
      }
      NameRole read = isTest(part) ? roleOfTest(part) : roleOf(part);
      if (read != null && !isPlainlyUsed(node, read)) {
        computed.add(read);
      }
    }
    for (int i = 3; i < tokens.size(); i++) {
      ExpressionText.Token name = tokens.get(i);
      boolean isCall = i + 1 < tokens.size() && tokens.get(i + 1).is("(");
      boolean ofActor = i < 5 || !(tokens.get(i - 4).is("props") || tokens.get(i - 4).is("]"));
      if (name.isWord()
          && !isCall
          && ofActor
          && tokens.get(i - 1).is(".")
          && tokens.get(i - 2).is("props")
          && tokens.get(i - 3).is(".")) {
        uses.add(
            new Use(NameRole.PROPERTY, name.text(), tokens.get(i - 1).start(), name.end(), true));
      }
    }
    uses.sort(Comparator.comparingInt(Use::start));
  }

  /** The names in a text; null if it is blank, or is not an expression of this kind. */
  public static @Nullable ExpressionNames of(String text, RuleExpression.Kind kind) {
    return !text.isBlank() && RuleExpression.isValid(text, kind)
        ? new ExpressionNames(RuleExpression.of(text, kind))
        : null;
  }

  /** In the order of the text. */
  public List<Use> uses() {
    return List.copyOf(uses);
  }

  /**
   * Whether names with this role also count in a way that {@link #uses} misses, as in {@code
   * actor.team.startsWith('R')}.
   */
  public boolean computes(NameRole role) {
    return computed.contains(role);
  }

  /** The text with each name replaced by the function's answer. All else stays as it was typed. */
  public String renamed(Function<Use, String> answer) {
    String text = expression.text();
    StringBuilder result = new StringBuilder();
    int copied = 0;
    for (Use use : uses) {
      String name = answer.apply(use);
      if (!name.equals(use.name())) {
        String quoted = ExpressionText.quote(name);
        result
            .append(text, copied, use.start())
            .append(
                text.charAt(use.start()) != '.'
                    ? quoted
                    : ExpressionText.isWord(name) ? "." + name : "[" + quoted + "]");
        copied = use.end();
      }
    }
    return result.append(text, copied, text.length()).toString();
  }

  /** What the values of a field of an actor or a viewer name, or null if they name nothing. */
  public static @Nullable NameRole roleOfField(String field, boolean ofViewer) {
    return switch (field) {
      case "name" -> ofViewer ? NameRole.CLIENT : NameRole.ACTOR;
      case "class" -> NameRole.CLASS;
      case "team" -> NameRole.TEAM;
      case "zone" -> NameRole.NEW_ZONE;
      case "level", "levels" -> NameRole.LEVEL;
      case "tags" -> NameRole.TAG;
      case "props" -> NameRole.PROPERTY;
      default -> null;
    };
  }

  private @Nullable NameRole roleOf(CelExpr part) {
    if (part.getKind() != Kind.SELECT || part.select().testOnly()) {
      return null;
    }
    CelType owner = expression.ast().getType(part.select().operand().id()).orElse(SimpleType.DYN);
    return owner.kind() == CelKind.STRUCT
        ? roleOfField(part.select().field(), !owner.name().equals(RuleLanguage.ACTOR_TYPE))
        : null;
  }

  /** What a written value names, judging by what it is compared with or given to. */
  private @Nullable NameRole roleAt(CelNavigableExpr node) {
    CelNavigableExpr parent = node.parent().orElse(null);
    if (parent == null) {
      return null;
    }
    CelExpr outer = parent.expr();
    if (outer.getKind() == Kind.LIST) {
      return roleAt(parent);
    }
    if (outer.getKind() == Kind.MAP) {
      boolean isKey =
          outer.map().entries().stream().anyMatch(entry -> entry.key().id() == node.id());
      return parent
          .parent()
          .map(
              lookUp ->
                  isKey
                      ? roleAt(parent)
                      : lookUp.expr().callOrDefault().function().equals("_[_]")
                          ? roleAt(lookUp)
                          : null)
          .orElse(null);
    }
    return switch (outer.callOrDefault().function()) {
      case "hasTag", "isA" -> roleOfTest(outer);
      case "_?_:_" -> roleAt(parent);
      case "_==_", "_!=_", "@in" -> roleOf(other(outer, node));
      case "_[_]" -> node.getKind() == Kind.LIST ? roleAt(parent) : roleOf(other(outer, node));
      default -> null;
    };
  }

  /** Whether the part meets only written names, or other fields with the same role. */
  private boolean isPlainlyUsed(CelNavigableExpr node, NameRole role) {
    if (isTest(node.expr())) {
      return isWritten(node.expr().call().args().get(0));
    }
    CelExpr outer = node.parent().orElse(node).expr();
    return switch (outer.callOrDefault().function()) {
      case "_==_", "_!=_", "@in" ->
          roleOf(other(outer, node)) == role || isWritten(other(outer, node));
      case "_[_]" ->
          isText(other(outer, node))
              || (other(outer, node).getKind() == Kind.MAP && isWritten(other(outer, node)));
      case "size" -> role == NameRole.TAG || role == NameRole.PROPERTY;
      default -> role == NameRole.PROPERTY && outer.getKind() == Kind.SELECT;
    };
  }

  /** Whether every value that the part can give is in the text. */
  private static boolean isWritten(CelExpr part) {
    List<CelExpr> args = part.callOrDefault().args();
    return switch (part.getKind()) {
      case CONSTANT -> true;
      case LIST -> part.list().elements().stream().allMatch(ExpressionNames::isWritten);
      case MAP -> part.map().entries().stream().allMatch(entry -> isWritten(entry.key()));
      case CALL ->
          switch (part.call().function()) {
            case "_?_:_" -> isWritten(args.get(1)) && isWritten(args.get(2));
            case "_[_]" ->
                args.get(0).getKind() == Kind.MAP
                    ? args.get(0).map().entries().stream()
                        .allMatch(entry -> isWritten(entry.value()))
                    : isWritten(args.get(0));
            default -> false;
          };
      default -> false;
    };
  }

  private static CelExpr other(CelExpr operator, CelNavigableExpr side) {
    List<CelExpr> sides = operator.call().args();
    return sides.get(sides.get(0).id() == side.id() ? 1 : 0);
  }

  private static boolean isText(CelExpr part) {
    return part.constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE;
  }

  private static boolean isTest(CelExpr part) {
    return Set.of("hasTag", "isA").contains(part.callOrDefault().function());
  }

  private static NameRole roleOfTest(CelExpr test) {
    return test.call().function().equals("isA") ? NameRole.CLASS : NameRole.TAG;
  }
}
