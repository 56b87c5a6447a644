package repscope.unreal.changes;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.parser.CelUnparserFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.replication.rule.RuleExpression;

/**
 * Translates a rule's expressions to C++, from their checked syntax trees. The code sees {@code
 * Actor}, {@code Viewer}, {@code Distance} and {@code Params}, and calls a function for each fact
 * that only the game has.
 */
final class RuleCpp {
  private static final String PAWN = "PawnOf(Viewer)";
  private static final String PROPS =
      "const AYourActor* PropsOf(const AActor*): the actor as the class that has these properties. RepScope withholds an actor that lacks one.";
  private static final String ZONE_AT =
      "FString ZoneAt(const FVector&): the name of the zone that holds the place, else empty.";

  private static final Map<String, String> OPERATORS =
      Map.of(
          "_&&_", "&&", "_||_", "||", "_+_", "+", "_-_", "-", "_*_", "*", "_/_", "/", "_%_", "%");
  private static final Map<String, String> COMPARISONS =
      Map.of("_==_", "==", "_!=_", "!=", "_<_", "<", "_<=_", "<=", "_>_", ">", "_>=_", ">=");

  private final ChangeBuilder change;
  private final CelAbstractSyntaxTree ast;
  private final ClassTable classes;
  private final Set<String> supplied;

  /** The variables of the loops around the part that is being translated, outermost first. */
  private final List<String> loops = new ArrayList<>();

  private RuleCpp(
      ChangeBuilder change, CelAbstractSyntaxTree ast, ClassTable classes, Set<String> supplied) {
    this.classes = classes;
    this.change = change;
    this.ast = ast;
    this.supplied = supplied;
  }

  /** The expression in C++. The functions that the game must have are added to the set. */
  static String of(
      ChangeBuilder change, RuleExpression expression, ClassTable classes, Set<String> supplied) {
    return new RuleCpp(change, expression.ast(), classes, supplied)
        .bare(expression.ast().getExpr());
  }

  /** The part as an operand. */
  private String operand(CelExpr part) {
    String function = part.callOrDefault().function();
    boolean compound =
        OPERATORS.containsKey(function)
            || COMPARISONS.containsKey(function)
            || function.equals("_?_:_")
            || function.equals("-_")
            || part.identOrDefault().name().equals("owned");
    String code = bare(part);
    return compound || code.startsWith("-") ? "(" + code + ")" : code;
  }

  private String bare(CelExpr part) {
    return switch (part.getKind()) {
      case CONSTANT -> constant(part);
      case IDENT -> variable(part.ident().name());
      case SELECT -> select(part);
      case CALL -> call(part);
      case LIST -> list(part);
      case COMPREHENSION -> loop(part);
      default -> byHand(part);
    };
  }

  private CelKind kind(CelExpr part) {
    return ast.getType(part.id()).map(CelType::kind).orElse(CelKind.DYN);
  }

  private String constant(CelExpr part) {
    CelConstant value = part.constant();
    return switch (value.getKind()) {
      case BOOLEAN_VALUE -> Boolean.toString(value.booleanValue());
      case INT64_VALUE ->
          value.int64Value() == Long.MIN_VALUE ? "MIN_int64" : Long.toString(value.int64Value());
      case DOUBLE_VALUE ->
          Double.isFinite(value.doubleValue())
              ? CppText.asDouble(value.doubleValue())
              : byHand(part);
      case STRING_VALUE -> "FString(" + CppText.text(value.stringValue()) + ")";
      default -> byHand(part);
    };
  }

  private String variable(String name) {
    if (loops.contains(name)) {
      return "Item" + (loops.lastIndexOf(name) + 1);
    }
    return switch (name) {
      case "actor" -> "Actor";
      case "viewer" -> "Viewer";
      case "distance" -> "Distance";
      case "tick" -> "static_cast<int64>(Params.ReplicationFrameNum)";
      case "owned" -> GatherFunctions.OWNED;
      case "inSight" ->
          game(
              "bool IsInSight(const FVector&, const AActor*): a line trace from the view to the actor, such as LineTraceTestByChannel.",
              "IsInSight(Viewer.ViewLocation, Actor)");
      default -> throw new IllegalArgumentException("no C++ for the variable " + name);
    };
  }

  private String game(String function, String code) {
    supplied.add(function);
    return code;
  }

  private String select(CelExpr part) {
    CelExpr holder = part.select().operand();
    String field = part.select().field();
    if (isProps(holder)) {
      return part.select().testOnly()
          ? hasProperty(holder, "FString(" + CppText.text(field) + ")")
          : property(holder, field);
    }
    if (kind(holder) != CelKind.STRUCT) {
      return kind(holder) == CelKind.DYN && !part.select().testOnly()
          ? operand(holder) + "." + change.member(field)
          : byHand(part);
    }
    if (part.select().testOnly()) {
      return field.equals("pawn")
          ? "(" + game(GatherFunctions.PAWN_OF, PAWN) + " != nullptr)"
          : "true";
    }
    boolean ofViewer = ast.getType(holder.id()).orElseThrow().name().equals("Viewer");
    String code = ofViewer ? viewerField(field) : actorField(operand(holder), field);
    return code != null ? code : byHand(part);
  }

  private @Nullable String viewerField(String field) {
    return switch (field) {
      case "name" ->
          game(
              "FString PlayerNameOf(const FNetViewer&): the name of the viewer's player.",
              "PlayerNameOf(Viewer)");
      case "team" -> game(GatherFunctions.TEAM_OF, "TeamOf(Viewer.InViewer)");
      case "zone" -> game(ZONE_AT, "ZoneAt(Viewer.ViewLocation)");
      case "levels" ->
          game(
              "TArray<FString> LevelsOf(const FNetViewer&): the streaming levels that its client has loaded.",
              "LevelsOf(Viewer)");
      case "pawn" -> game(GatherFunctions.PAWN_OF, PAWN);
      default -> null;
    };
  }

  private @Nullable String actorField(String actor, String field) {

    return switch (field) {
      case "name" -> actor + "->GetName()";
      case "class" -> actor + "->GetClass()->GetName()";
      case "dormant" -> "(" + actor + "->NetDormancy > DORM_Awake)";
      case "team" -> game(GatherFunctions.TEAM_OF, "TeamOf(" + actor + ")");
      case "zone" -> game(ZONE_AT, "ZoneAt(" + actor + "->GetActorLocation())");
      case "level" ->
          game(
              "FString LevelOf(const AActor*): the name of its streaming level, else empty.",
              "LevelOf(" + actor + ")");
      case "tags" ->
          game(
              "TArray<FString> TagsOf(const AActor*): the names of its gameplay tags.",
              "TagsOf(" + actor + ")");
      default -> null;
    };
  }

  private boolean isProps(CelExpr part) {
    return part.selectOrDefault().field().equals("props")
        && kind(part.select().operand()) == CelKind.STRUCT;
  }

  private String property(CelExpr props, String name) {
    return game(PROPS, "PropsOf(" + bare(props.select().operand()) + ")->" + change.member(name));
  }

  private String hasProperty(CelExpr props, String name) {
    return "("
        + operand(props.select().operand())
        + "->GetClass()->FindPropertyByName(FName("
        + name
        + ")) != nullptr)";
  }

  private static @Nullable String literal(CelExpr part) {
    return part.constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE
        ? part.constant().stringValue()
        : null;
  }

  private String call(CelExpr part) {
    String function = part.call().function();
    List<CelExpr> args =
        Stream.concat(part.call().target().stream(), part.call().args().stream()).toList();
    CelExpr first = args.get(0);
    CelExpr last = args.get(args.size() - 1);
    if (COMPARISONS.containsKey(function)) {
      return compare(part, COMPARISONS.get(function), first, last);
    }
    if (OPERATORS.containsKey(function)) {
      return binary(OPERATORS.get(function), first, last);
    }
    return switch (function) {
      case "!_" -> "!" + operand(first);
      case "-_" -> "-" + operand(first);
      case "_?_:_" -> operand(first) + " ? " + operand(args.get(1)) + " : " + operand(last);
      case "@in" -> contains(part, last, first);
      case "_[_]" -> index(part, first, last);
      case "size" ->
          kind(first) == CelKind.STRING
              ? operand(first) + ".Len()"
              : kind(first) == CelKind.MAP ? byHand(part) : operand(first) + ".Num()";
      case "int" ->
          kind(first) == CelKind.STRING
              ? "FCString::Atoi64(*" + operand(first) + ")"
              : "static_cast<int64>(" + bare(first) + ")";
      case "double" ->
          kind(first) == CelKind.STRING
              ? "FCString::Atod(*" + operand(first) + ")"
              : "static_cast<double>(" + bare(first) + ")";
      case "contains", "startsWith", "endsWith" ->
          operand(first)
              + "."
              + StringUtils.capitalize(function)
              + "("
              + bare(last)
              + ", ESearchCase::CaseSensitive)";
      case "hasTag" ->
          game(GatherFunctions.HAS_TAG, "HasTag(" + bare(first) + ", " + tag(last) + ")");
      case "isA" -> isA(first, last);
      default -> byHand(part);
    };
  }

  private String tag(CelExpr name) {
    String text = literal(name);
    return text != null
        ? CppText.tag(text)
        : "FGameplayTag::RequestGameplayTag(FName(" + bare(name) + "))";
  }

  private String isA(CelExpr actor, CelExpr name) {
    String type = literal(name);
    ActorClass known = type == null ? null : classes.find(type);
    return operand(actor)
        + "->IsA("
        + (known != null
            ? UnrealClasses.object(known.name())
            : "FindFirstObject<UClass>(*" + operand(name) + ")")
        + ")";
  }

  private String binary(String operator, CelExpr left, CelExpr right) {
    boolean whole = kind(left) == CelKind.INT && kind(right) == CelKind.INT;
    if (operator.equals("%") && !whole) {
      return "FMath::Fmod(static_cast<double>("
          + bare(left)
          + "), static_cast<double>("
          + bare(right)
          + "))";
    }
    // C++ would work in 32 bits, and would drop the fraction if a property is an integer.
    boolean widens =
        (whole && operator.equals("*"))
            || (operator.equals("/")
                && !whole
                && kind(left) != CelKind.DOUBLE
                && kind(right) != CelKind.DOUBLE);
    return (widens
            ? "static_cast<" + (whole ? "int64" : "double") + ">(" + bare(left) + ")"
            : operand(left))
        + " "
        + operator
        + " "
        + operand(right);
  }

  /** The operators of {@code FString} ignore letter case, and a rule's do not. */
  private String compare(CelExpr part, String operator, CelExpr left, CelExpr right) {
    if (kind(left) == CelKind.MAP || kind(right) == CelKind.MAP) {
      return byHand(part);
    }
    if (kind(left) != CelKind.STRING && kind(right) != CelKind.STRING) {
      return operand(left) + " " + operator + " " + operand(right);
    }
    return switch (operator) {
      case "==" -> operand(left) + ".Equals(" + bare(right) + ")";
      case "!=" -> "!" + operand(left) + ".Equals(" + bare(right) + ")";
      default -> operand(left) + ".Compare(" + bare(right) + ") " + operator + " 0";
    };
  }

  private String contains(CelExpr part, CelExpr holder, CelExpr item) {
    if (isProps(holder)) {
      return hasProperty(holder, bare(item));
    }
    if (kind(holder) == CelKind.MAP) {
      return byHand(part);
    }
    String test =
        kind(item) == CelKind.STRING
            ? "Each.Equals(" + bare(item) + ")"
            : "Each == " + operand(item);
    return "Algo::AnyOf(" + bare(holder) + ", [&](const auto& Each) { return " + test + "; })";
  }

  private String index(CelExpr part, CelExpr holder, CelExpr key) {
    String name = literal(key);
    if (isProps(holder) && name != null) {
      return property(holder, name);
    }
    if (kind(holder) == CelKind.DYN && name != null) {
      return operand(holder) + "." + change.member(name);
    }
    return kind(holder) == CelKind.MAP ? byHand(part) : operand(holder) + "[" + bare(key) + "]";
  }

  private String list(CelExpr part) {
    List<CelExpr> items = part.list().elements();
    Set<CelKind> kinds = items.stream().map(this::kind).collect(Collectors.toSet());
    String type =
        kinds.size() != 1
            ? null
            : switch (kind(items.get(0))) {
              case STRING -> "FString";
              case INT -> "int64";
              case DOUBLE -> "double";
              case BOOL -> "bool";
              case STRUCT -> "const AActor*";
              default -> null;
            };
    return type == null
        ? byHand(part)
        : items.stream()
            .map(this::bare)
            .collect(Collectors.joining(", ", "TArray<" + type + ">{", "}"));
  }

  /** One of the macros {@code all}, {@code exists} and {@code exists_one}. */
  private String loop(CelExpr part) {
    CelExpr.CelComprehension loop = part.comprehension();
    if (kind(loop.iterRange()) == CelKind.MAP) {
      return byHand(part);
    }
    CelExpr.CelCall step = loop.loopStep().call();
    boolean counts = step.function().equals("_?_:_");
    String range = bare(loop.iterRange());
    loops.add(loop.iterVar());
    String arguments =
        "("
            + range
            + ", [&](const auto& Item"
            + loops.size()
            + ") { return "
            + bare(step.args().get(counts ? 0 : 1))
            + "; })";
    loops.remove(loops.size() - 1);
    return counts
        ? "(Algo::CountIf" + arguments + " == 1)"
        : (step.function().equals("_&&_") ? "Algo::AllOf" : "Algo::AnyOf") + arguments;
  }

  private String byHand(CelExpr part) {
    CelExpr written = ast.getSource().getMacroCalls().getOrDefault(part.id(), part);
    String text =
        CelUnparserFactory.newUnparser()
            .unparse(CelAbstractSyntaxTree.newParsedAst(written, ast.getSource()));
    return game(
        "WriteByHand marks a part of the rule that has no translation. Replace each call.",
        "WriteByHand(" + CppText.text(text) + ")");
  }
}
