package repscope.io.scene;

import static java.util.Objects.requireNonNull;
import static repscope.io.json.FaultCollector.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import repscope.io.json.LocatedJson;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEffect;
import repscope.model.ability.AbilityEffect.Trigger;
import repscope.model.ability.ActionShapes;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassTable;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Expectation;
import repscope.model.scene.ExpectationShapes;
import repscope.model.scene.Scene;
import repscope.model.value.ModifierOp;
import repscope.model.value.Patrol;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.SubobjectDef;
import repscope.replication.registry.GraphPresets;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * The checks that involve several fields, by the record that they concern.
 *
 * <p>Some rules also fix the order in which fields are read. That order decides which spelling of a
 * name is kept, which of two names is the duplicate, and how an error lists the valid fields.
 */
final class SceneRules {
  private static final String VELOCITY_AND_PATROL =
      "an actor moves by \"velocity\" or by \"patrol\", not both";

  private static final Set<Class<?>> NEED_AN_INSTANCE =
      Set.of(
          AbilityAction.Modify.class,
          AbilityAction.Speed.class,
          AbilityAction.Ease.class,
          AbilityAction.Spawn.class,
          AbilityAction.AddTag.class,
          AbilityAction.Wait.class);

  private static final Map<Class<?>, Consumer<ShapeReader>> RULES =
      Map.ofEntries(
          Map.entry(ClassDef.class, SceneRules::actorClass),
          Map.entry(ActorDef.class, SceneRules::actor),
          Map.entry(Patrol.class, SceneRules::patrol),
          Map.entry(SubobjectDef.class, SceneRules::subobject),
          Map.entry(GraphDef.class, SceneRules::graph),
          Map.entry(IrisDef.Sphere.class, SceneRules::sphere),
          Map.entry(RouteDef.class, SceneRules::route),
          Map.entry(Crowds.OfClients.class, SceneRules::clientCrowd),
          Map.entry(Crowds.OfActors.class, SceneRules::actorCrowd),
          Map.entry(Command.Move.class, SceneRules::move),
          Map.entry(Command.SetActor.class, SceneRules::setActor),
          Map.entry(Command.Destroy.class, SceneRules::mayBreakRelations),
          Map.entry(Command.SetOwner.class, SceneRules::mayBreakRelations),
          Map.entry(Expectation.OfClient.class, SceneRules::clientExpectation),
          Map.entry(Expectation.OfActor.class, SceneRules::tickRange),
          Map.entry(Expectation.OfCost.class, SceneRules::costExpectation),
          Map.entry(AbilityDef.Window.class, SceneRules::window),
          Map.entry(AbilityEffect.class, SceneRules::effect),
          Map.entry(AbilityAction.Modify.class, SceneRules::change),
          Map.entry(AbilityAction.Change.class, SceneRules::change),
          Map.entry(AbilityAction.Rpc.class, SceneRules::rpc));

  private SceneRules() {}

  static void apply(ShapeReader in) {
    Consumer<ShapeReader> rule = RULES.get(in.shape().binding().type());
    if (rule != null) {
      rule.accept(in);
    }
  }

  /** Reads the top level of a scene. */
  static Scene scene(ObjectReader json, String defaultName) {
    ShapeReader in = new ShapeReader(Scene.SHAPE, json);
    in.readFirst("$schema", "version");
    if (!hasNeededKey(in)) {
      json.fault("a scene needs \"clients\" or \"actors\"");
    }
    in.readFirst("tags", "graph", "classes");
    // A built-in class keeps its parent unless the scene gave it another, and so can close a cycle.
    ValueReader unstated = json.get("classes").absent("extends");
    ClassTable.BUILT_IN.forEach(
        type -> in.scope().parents.link(type.name(), type.parent(), unstated, true));
    int clients = in.get("clients", List.class).size();
    int actors = in.get("actors", List.class).size();
    in.scope().countInitial(json.get("actors"), clients, actors);
    in.readFirst("crowds");
    in.put("name", Objects.requireNonNullElse(in.get("name"), defaultName));
    Scene scene = (Scene) in.read();
    return GraphPresets.apply(scene.graph(), scene);
  }

  private static boolean hasNeededKey(ShapeReader in) {
    return in.shape().needsOneOf().stream().anyMatch(in.json()::has);
  }

  private static void actorClass(ShapeReader in) {
    String name = in.get("name", String.class);
    String parent = (String) in.get("extends");
    if (parent != null && name.equals("Actor")) {
      in.json()
          .get("extends")
          .fault("class cycle: every class extends Actor, so Actor can extend none");
    } else {
      in.scope().parents.link(name, parent, in.json().get("extends"), true);
    }
    in.readFirst("settings", "properties");
  }

  private static void actor(ShapeReader in) {
    in.readFirst("name", "patrol");
    in.readBefore("subobjects");
    in.put("subobjects", subobjects(in.json().get("subobjects")));
    in.readRest();
    if (in.get("patrol") != null && !in.get("velocity", Vec.class).isZero()) {
      in.json().fault(VELOCITY_AND_PATROL);
    }
    String name = in.get("name", String.class);
    boolean atStart = in.shape().field("name").type().role() == NameRole.NEW_ACTOR;
    mapFields(in, atStart);
    Map<String, CycleChecker> relations = in.scope().relations;
    relations.forEach(
        (key, checker) -> checker.link(name, (String) in.get(key), in.json().get(key), atStart));
  }

  private static List<SubobjectDef> subobjects(ValueReader list) {
    Map<String, LocatedJson> seen = new HashMap<>();
    return list.list(
        entry -> {
          SubobjectDef subobject = (SubobjectDef) entry.object(SubobjectDef.SHAPE);
          entry.checkUnique(subobject.name(), seen);
          return subobject;
        });
  }

  /** Refuses the fields that only an actor of the map can have. */
  private static void mapFields(ShapeReader in, boolean atStart) {
    for (String key : List.of("loadOnClient", "initialDormancy")) {
      if (Boolean.TRUE.equals(in.get(key)) && !(atStart && in.get("placed", Boolean.class))) {
        in.json()
            .get(key)
            .fault(
                '"'
                    + key
                    + (atStart
                        ? "\" needs \"placed\": true"
                        : "\" is only for the placed actors that the scene starts with, because a spawned actor is not in the map"));
      }
    }
  }

  private static void patrol(ShapeReader in) {
    ValueReader points = in.json().get("points");
    if (points.json().isArray() && points.json().isEmpty()) {
      points.fault("a patrol needs at least one point");
    }
  }

  private static void subobject(ShapeReader in) {
    if (in.json().get("field").isGiven() && in.json().get("array").isGiven()) {
      in.json().fault("a subobject is in a \"field\" or in an \"array\", not both");
    }
  }

  private static void graph(ShapeReader in) {
    SceneSymbols scope = in.scope();
    scope.beginGraph();
    if (in.json().get("iris").isGiven()) {
      in.shape().fields().stream()
          .map(Field::key)
          .filter(key -> !key.equals("iris") && !key.equals("classes"))
          .map(in.json()::get)
          .filter(ValueReader::isGiven)
          .forEach(
              value ->
                  value.fault(
                      value.label()
                          + " is for a replication graph, and cannot be given with \"iris\""));
    } else {
      in.json().need("nodes");
    }
    in.readFirst("nodes");
    if (scope.nodePlaces.size() > FormatLimits.NODES) {
      in.json()
          .fault("the graph is over the limit of " + Names.figure(FormatLimits.NODES) + " nodes");
    }
    if (in.json().has("nodes")) {
      scope.nodes.complete();
    }
  }

  private static void sphere(ShapeReader in) {
    if (in.get("innerRadius", Double.class) > in.get("outerRadius", Double.class)) {
      in.json().fault("\"innerRadius\" must not be greater than \"outerRadius\"");
    }
  }

  private static void route(ShapeReader in) {
    in.readRest();
    List<?> nodes = in.get("to", List.class);
    in.put("to", nodes.stream().distinct().toList());
  }

  private static void clientCrowd(ShapeReader in) {
    checkCrowdSize(in, FormatLimits.CLIENTS);
    in.readRest();
    SceneSymbols scope = in.scope();
    int count = in.get("count", Integer.class);
    int teamSize = in.get("teamSize", Integer.class);
    if (scope.countInitial(in.json().get("count"), count, count)) {
      declareMembers(in, scope.clients, "");
      declareMembers(in, scope.actors, "Pawn");
      for (int team = 0; teamSize > 0 && team * teamSize < count; team++) {
        scope.teams.add(in.get("name") + "Team" + (team + 1));
      }
    }
  }

  /** A crowd over the limit declares no members, so their names must not be reported as unknown. */
  private static void checkCrowdSize(ShapeReader in, int most) {
    ValueReader count = in.json().get("count");
    if (count.json().doubleValue() > most) {
      count
          .faults()
          .addSkipped(
              count.place(),
              "count " + most,
              "\"count\" must be a whole number from 0 to "
                  + most
                  + ", not "
                  + count.json().asText());
    }
  }

  private static void actorCrowd(ShapeReader in) {
    checkCrowdSize(in, FormatLimits.ACTORS);
    in.readRest();
    mapFields(in, true);
    if (in.scope().countInitial(in.json().get("count"), 0, in.get("count", Integer.class))) {
      declareMembers(in, in.scope().actors, "");
    }
  }

  /** Stops at the first name that is taken, so that two crowds of one name give one error. */
  private static void declareMembers(ShapeReader crowd, DeclaredNames kind, String suffix) {
    String stem = crowd.get("name", String.class);
    int count = crowd.get("count", Integer.class);
    ValueReader in = crowd.json().get("name");
    if (stem.isEmpty()) {
      return;
    }
    String flaw = FormatLimits.nameFlaw(stem + count + suffix);
    if (flaw != null) {
      in.fault(quote(stem + count + suffix) + " cannot be a name: " + flaw);
      return;
    }
    for (int n = 1; n <= count; n++) {
      if (!in.scope().declare(kind, stem + n + suffix, in)) {
        return;
      }
    }
  }

  private static void move(ShapeReader in) {
    in.readRest();
    if (in.get("at") == null && in.get("velocity") == null && in.get("patrol") == null) {
      in.json().fault("the command move needs \"at\", \"velocity\" or \"patrol\"");
    } else if (in.get("velocity") != null && in.get("patrol") != null) {
      in.json().fault(VELOCITY_AND_PATROL);
    }
  }

  private static void setActor(ShapeReader in) {
    String actor = in.get("actor", String.class);
    if (in.get("dependsOn") instanceof Command.To<?> parent) {
      requireNonNull(in.scope().relations.get("dependsOn")).mayChange(actor);
      if (!actor.isEmpty() && Names.same(actor, (String) parent.value())) {
        in.json().get("dependsOn").fault("dependsOn cycle: " + actor + " depends on " + actor);
      }
    }
  }

  private static void mayBreakRelations(ShapeReader in) {
    String actor = in.get("actor", String.class);
    in.scope().relations.values().forEach(checker -> checker.mayChange(actor));
  }

  private static void tickRange(ShapeReader in) {
    in.readAs(in.shape().field("until").withType(FieldType.ticks(in.get("tick", Integer.class))));
  }

  private static void clientExpectation(ShapeReader in) {
    tickRange(in);
    if (!hasNeededKey(in)) {
      in.json().fault(checksNothing(in.shape()));
    }
  }

  private static void costExpectation(ShapeReader in) {
    tickRange(in);
    ValueReader cost = in.json().get("cost");
    if (!cost.isGiven()) {
      in.json().fault("an expectation needs \"client\", \"actor\" or \"cost\"");
      // An unknown field may be a misspelling of any of these.
      List.of("client", "actor", "running").forEach(in.json()::get);
      ExpectationShapes.OF_CLIENT.needsOneOf().forEach(in.json()::get);
    } else if (cost.json().isObject() && cost.json().isEmpty()) {
      cost.fault(checksNothing(ExpectationShapes.COST));
    }
    in.put("cost", cost.object(ExpectationShapes.COST));
  }

  private static String checksNothing(Shape shape) {
    return "this expectation checks nothing; give it one of "
        + String.join(", ", shape.needsOneOf());
  }

  private static void window(ShapeReader in) {
    in.readFirst("from", "tag");
    in.readAs(in.shape().field("to").withType(FieldType.ticks(in.get("from", Integer.class) + 1)));
  }

  private static void effect(ShapeReader in) {
    ObjectReader json = in.json();
    List<Field<?>> conditional =
        in.shape().fields().stream().filter(field -> field.condition() != null).toList();
    List<String> given =
        conditional.stream().map(Field::key).filter(key -> json.get(key).isGiven()).toList();
    Trigger implied = AbilityEffect.defaultTrigger(given::contains);
    Trigger on = (Trigger) FieldValues.read(in.shape().field("on").type(), json.get("on"), implied);
    for (Field<?> field : conditional) {
      ValueReader value =
          on.equals(field.condition()) ? json.need(field.key()) : json.get(field.key());
      if (!on.equals(field.condition()) && value.isGiven()) {
        String trigger = EnumCodes.of(requireNonNull(field.condition()));
        value.fault(value.label() + " goes only with \"on\": " + quote(trigger));
      }
    }
    in.put("on", on).readBefore("actions");
    in.put("actions", json.need("actions").list(entry -> action(entry, on)));
  }

  private static void change(ShapeReader in) {
    in.readRest();
    ModifierOp op = in.get("op", ModifierOp.class);
    if (op != ModifierOp.SET && !(in.get("value") instanceof Value.Num)) {
      in.json().get("value").mustBe("a number to " + EnumCodes.of(op));
    }
  }

  private static void rpc(ShapeReader in) {
    in.readRest();
    if (in.get("kind") == RpcKind.SERVER) {
      String cause =
          "an ability runs on the server, so its RPC is \"client\" or \"multicast\", not \"server\"";
      in.json().get("kind").fault(cause);
    }
  }

  private static Object action(ValueReader in, Trigger on) {
    Object action = in.object(ActionShapes.ACTION);
    if (on == Trigger.END && NEED_AN_INSTANCE.contains(action.getClass())) {
      String word = Shape.matching(ActionShapes.ALL, action).name();
      in.fault(quote(word) + " needs a running instance, so an \"end\" effect cannot do it");
    } else if (on == Trigger.EVERY_TICK && action instanceof AbilityAction.Wait) {
      in.fault("an \"everyTick\" effect starts again each tick, so it cannot \"wait\"");
    }
    return action;
  }
}
