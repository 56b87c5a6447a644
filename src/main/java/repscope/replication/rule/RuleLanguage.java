package repscope.replication.rule;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.checker.CelStandardDeclarations;
import dev.cel.checker.CelStandardDeclarations.StandardFunction;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelReference;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.cel.common.types.StructTypeReference;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelFunctionOverload;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelStandardFunctions;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import org.apache.commons.lang3.StringUtils;
import repscope.model.format.FormatLimits;

/**
 * What an expression may name. It is CEL without the parts that can make large values: joining
 * texts or lists, {@code map}, {@code filter} and regular expressions.
 */
public final class RuleLanguage {
  static final String ACTOR_TYPE = "Actor";
  private static final String VIEWER_TYPE = "Viewer";
  private static final int MOST_DEPTH = 40;
  private static final CelType TEXTS = ListType.create(SimpleType.STRING);
  private static final CelType ACTOR = StructTypeReference.create(ACTOR_TYPE);
  private static final ImmutableMap<String, CelType> VARIABLES =
      ImmutableMap.of(
          "actor",
          ACTOR,
          "viewer",
          StructTypeReference.create(VIEWER_TYPE),
          "distance",
          SimpleType.DOUBLE,
          "inSight",
          SimpleType.BOOL,
          "owned",
          SimpleType.BOOL,
          "tick",
          SimpleType.INT);
  private static final ImmutableMap<String, CelType> ACTOR_FIELDS =
      ImmutableMap.of(
          "name",
          SimpleType.STRING,
          "class",
          SimpleType.STRING,
          "team",
          SimpleType.STRING,
          "zone",
          SimpleType.STRING,
          "level",
          SimpleType.STRING,
          "dormant",
          SimpleType.BOOL,
          "tags",
          TEXTS,
          "props",
          MapType.create(SimpleType.STRING, SimpleType.DYN));
  private static final ImmutableMap<String, CelType> VIEWER_FIELDS =
      ImmutableMap.of(
          "name",
          SimpleType.STRING,
          "team",
          SimpleType.STRING,
          "zone",
          SimpleType.STRING,
          "levels",
          TEXTS,
          "pawn",
          ACTOR);
  private static final ImmutableMap<String, DoubleBinaryOperator> ARITHMETIC =
      ImmutableMap.of(
          "_+_",
          (a, b) -> a + b,
          "_-_",
          (a, b) -> a - b,
          "_*_",
          (a, b) -> a * b,
          "_/_",
          (a, b) -> a / b,
          "_%_",
          (a, b) -> a % b);
  private static final Set<String> JOINS = Set.of("add_string", "add_list", "add_bytes");
  private static final Set<StandardFunction> STANDARD =
      EnumSet.of(
          StandardFunction.IN,
          StandardFunction.NOT_STRICTLY_FALSE,
          StandardFunction.CONDITIONAL,
          StandardFunction.LOGICAL_NOT,
          StandardFunction.LOGICAL_OR,
          StandardFunction.LOGICAL_AND,
          StandardFunction.EQUALS,
          StandardFunction.NOT_EQUALS,
          StandardFunction.ADD,
          StandardFunction.SUBTRACT,
          StandardFunction.MULTIPLY,
          StandardFunction.DIVIDE,
          StandardFunction.MODULO,
          StandardFunction.NEGATE,
          StandardFunction.INDEX,
          StandardFunction.SIZE,
          StandardFunction.INT,
          StandardFunction.DOUBLE,
          StandardFunction.STRING,
          StandardFunction.CONTAINS,
          StandardFunction.ENDS_WITH,
          StandardFunction.STARTS_WITH,
          StandardFunction.LESS,
          StandardFunction.LESS_EQUALS,
          StandardFunction.GREATER,
          StandardFunction.GREATER_EQUALS);

  /** In an overload's id, it follows the id of the standard function that does the work. */
  private static final String ALIAS = " for ";

  private static final Cel CEL = build();

  private RuleLanguage() {}

  /** The names that an expression can start with. */
  public static List<String> variables() {
    return VARIABLES.keySet().asList();
  }

  /**
   * What can follow {@code actor.} or {@code viewer.pawn.}, apart from {@code hasTag} and {@code
   * isA}.
   */
  public static List<String> actorFields() {
    return ACTOR_FIELDS.keySet().asList();
  }

  public static List<String> viewerFields() {
    return VIEWER_FIELDS.keySet().asList();
  }

  /** Parses an expression and checks its types. */
  static CelAbstractSyntaxTree compile(String text) throws CelValidationException {
    CelAbstractSyntaxTree ast = CEL.compile(text).getAst();
    Map<Long, CelReference> references =
        Maps.transformValues(
            ast.getReferenceMap(),
            reference ->
                reference.overloadIds().isEmpty()
                    ? reference
                    : CelReference.newBuilder()
                        .addOverloadIds(
                            reference.overloadIds().stream()
                                .map(id -> StringUtils.substringBefore(id, ALIAS))
                                .distinct()
                                .toList())
                        .build());
    return CelAbstractSyntaxTree.newCheckedAst(
        ast.getExpr(), ast.getSource(), references, ast.getTypeMap());
  }

  static CelRuntime.Program program(CelAbstractSyntaxTree ast) throws CelEvaluationException {
    return CEL.createProgram(ast);
  }

  // The newer runtime neither traces each step of a path nor takes more overloads of an operator.
  @SuppressWarnings("deprecation")
  private static Cel build() {
    CelBuilder cel =
        CelFactory.legacyCelBuilder()
            .setOptions(
                CelOptions.current()
                    .enableHeterogeneousNumericComparisons(true)
                    .populateMacroCalls(true)
                    .maxParseRecursionDepth(MOST_DEPTH)
                    .comprehensionMaxIterations(FormatLimits.EXPRESSION_STEPS)
                    .build())
            .setStandardMacros(
                CelStandardMacro.HAS,
                CelStandardMacro.ALL,
                CelStandardMacro.EXISTS,
                CelStandardMacro.EXISTS_ONE)
            .setStandardEnvironmentEnabled(false)
            .setStandardDeclarations(
                CelStandardDeclarations.newBuilder()
                    .filterFunctions(
                        (function, overload) ->
                            STANDARD.contains(function)
                                && !JOINS.contains(overload.celOverloadDecl().overloadId()))
                    .filterIdentifiers(name -> false)
                    .build())
            .setStandardFunctions(CelStandardFunctions.newBuilder().build())
            .setTypeProvider(
                new Types(
                    ImmutableList.of(
                        struct(ACTOR_TYPE, ACTOR_FIELDS), struct(VIEWER_TYPE, VIEWER_FIELDS))));
    VARIABLES.forEach(cel::addVar);
    actorTest(cel, "hasTag", ActorFacts::hasTag);
    actorTest(cel, "isA", ActorFacts::isA);
    ARITHMETIC.forEach(
        (operator, work) -> {
          arithmetic(cel, operator, Long.class, Double.class, work);
          arithmetic(cel, operator, Double.class, Long.class, work);
        });
    arithmetic(cel, "_%_", Double.class, Double.class, (a, b) -> a % b);
    mixNumbers(cel, SimpleType.INT, SimpleType.DOUBLE);
    mixNumbers(cel, SimpleType.DOUBLE, SimpleType.INT);
    return cel.build();
  }

  private static void actorTest(
      CelBuilder cel, String name, CelFunctionOverload.Binary<ActorFacts, String> test) {
    cel.addFunctionDeclarations(
            CelFunctionDecl.newFunctionDeclaration(
                name,
                CelOverloadDecl.newMemberOverload(name, SimpleType.BOOL, ACTOR, SimpleType.STRING)))
        .addFunctionBindings(CelFunctionBinding.from(name, ActorFacts.class, String.class, test));
  }

  /** CEL itself does not mix integers and decimals. */
  @SuppressWarnings("Immutable") // The operators have no state.
  private static <A extends Number, B extends Number> void arithmetic(
      CelBuilder cel, String operator, Class<A> left, Class<B> right, DoubleBinaryOperator work) {
    String id = operator + left.getSimpleName() + right.getSimpleName();
    declare(cel, operator, id, SimpleType.DOUBLE, numberType(left), numberType(right));
    cel.addFunctionBindings(
        CelFunctionBinding.from(
            id, left, right, (a, b) -> work.applyAsDouble(a.doubleValue(), b.doubleValue())));
  }

  /** CEL's standard functions can do these, but its type check does not allow them. */
  private static void mixNumbers(CelBuilder cel, CelType one, CelType other) {
    String suffix = ALIAS + one.name();
    declare(cel, "_==_", "equals" + suffix, SimpleType.BOOL, one, other);
    declare(cel, "_!=_", "not_equals" + suffix, SimpleType.BOOL, one, other);
    declare(cel, "@in", "in_list" + suffix, SimpleType.BOOL, one, ListType.create(other));
    declare(cel, "_?_:_", "conditional" + suffix, SimpleType.DYN, SimpleType.BOOL, one, other);
  }

  private static void declare(
      CelBuilder cel, String function, String id, CelType result, CelType... arguments) {
    cel.addFunctionDeclarations(
        CelFunctionDecl.newFunctionDeclaration(
            function, CelOverloadDecl.newGlobalOverload(id, result, arguments)));
  }

  private static CelType numberType(Class<?> type) {
    return type == Long.class ? SimpleType.INT : SimpleType.DOUBLE;
  }

  private static CelType struct(String name, ImmutableMap<String, CelType> fields) {
    return StructType.create(
        name, fields.keySet(), field -> Optional.ofNullable(fields.get(field)));
  }

  private record Types(ImmutableList<CelType> types) implements CelTypeProvider {
    @Override
    public Optional<CelType> findType(String name) {
      return types.stream().filter(type -> type.name().equals(name)).findFirst();
    }
  }
}
