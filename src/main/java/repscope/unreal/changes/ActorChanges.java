package repscope.unreal.changes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import repscope.model.classes.ActorClass;
import repscope.model.format.Field;
import repscope.model.format.Shape;
import repscope.model.tags.GameplayTag;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.Value;
import repscope.model.world.ActorDef;
import repscope.model.world.SubobjectDef;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Translates a change to the fields of one actor. */
record ActorChanges(ChangeBuilder change, GameSetup setup, ActorDef before, ActorDef after) {
  private static final String MOVEMENT =
      "RepScope's motion stands in for your game's movement code";

  /** By the key of the actor's field. */
  static final Map<String, Consumer<ActorChanges>> FIELDS =
      Map.ofEntries(
          none("name", "letter case does not matter in a name"),
          Map.entry(
              "class",
              it ->
                  it.change.cpp(
                      "// Spawn or place %s with this class:\n// %s",
                      it.actor(), UnrealClasses.object(it.type().name()))),
          Map.entry("at", it -> it.call("SetActorLocation(" + CppText.vector(it.after.at()) + ")")),
          none("velocity", MOVEMENT),
          none("patrol", MOVEMENT),
          none("bounds", MOVEMENT),
          Map.entry("owner", ActorChanges::owner),
          Map.entry("tags", ActorChanges::tags),
          Map.entry(
              "dormant",
              it ->
                  it.call(
                      "SetNetDormancy("
                          + (it.after.dormant() ? "DORM_DormantAll" : "DORM_Awake")
                          + ")")),
          Map.entry(
              "placed",
              it ->
                  it.change.cpp(
                      it.after.placed()
                          ? "// Place %s in the level, and do not spawn it."
                          : "// Take %s out of the level, and create it with SpawnActor.",
                      it.actor())),
          Map.entry(
              "loadOnClient",
              it ->
                  it.beforePlay(
                      "bNetLoadOnClient = "
                          + ActorDef.LOAD_ON_CLIENT.statedOrDefault(
                              it.after.loadOnClient(), it.setup.scene.version()))),
          Map.entry(
              "initialDormancy",
              it ->
                  it.beforePlay(
                      "NetDormancy = "
                          + (it.after.initialDormancy()
                              ? "DORM_Initial"
                              : it.after.dormant() ? "DORM_DormantAll" : "DORM_Awake"))),
          none(
              "level",
              "an actor stays in the level in which it was placed or spawned, so move it in the Unreal Editor"),
          Map.entry("dependsOn", ActorChanges::dependsOn),
          Map.entry("alsoRouted", ActorChanges::alsoRouted),
          none("team", ActorChanges.TEAMS),
          Map.entry("cullDistance", ActorChanges::cullDistance),
          Map.entry("updateHz", ActorChanges::updateHz),
          Map.entry("follows", ActorChanges::follows),
          Map.entry(
              "lifespanTicks",
              it ->
                  it.call(
                      "SetLifeSpan("
                          + CppText.asFloat(
                              (double) it.after.lifespanTicks() / it.setup.scene.tickRate())
                          + ")")),
          Map.entry(
              "properties",
              it ->
                  properties(it.change, it.actor(), it.before.properties(), it.after.properties())),
          Map.entry("subobjects", ActorChanges::subobjects),
          none("abilities", ActorChanges.ABILITIES));

  static final String ABILITIES =
      "RepScope's abilities stand in for your game's own, which GiveAbility grants";
  static final String TEAMS =
      "the engine has no teams, so change the team where your game keeps it";

  private static Map.Entry<String, Consumer<ActorChanges>> none(String key, String reason) {
    return Map.entry(key, it -> it.change.none(reason));
  }

  void field(String key) {
    Objects.requireNonNull(FIELDS.get(key), key).accept(this);
  }

  /** The keys of the fields that differ. */
  static List<String> differences(Shape shape, Object before, Object after) {
    return shape.fields().stream()
        .map(Field::key)
        .filter(key -> !Objects.equals(shape.get(before, key), shape.get(after, key)))
        .toList();
  }

  static void spawn(ChangeBuilder change, GameSetup setup, ActorDef def) {
    String actor = change.actor(def.name());
    if (!def.placed()) {
      change.cpp(
          "AActor* %s = GetWorld()->SpawnActor<AActor>(%s, FTransform(%s));",
          actor,
          UnrealClasses.object(setup.classOf(def.className()).name()),
          CppText.vector(def.at()));
    }
    ActorChanges fields =
        new ActorChanges(change, setup, ActorDef.of(def.name(), def.className(), def.at()), def);
    differences(ActorDef.SHAPE, fields.before, def).forEach(fields::field);
  }

  private String actor() {
    return change.actor(after.name());
  }

  private ActorClass type() {
    return Objects.requireNonNull(setup.classes.find(after.className(), after.ownSettings()));
  }

  private void call(String call) {
    change.cpp("%s->%s;", actor(), call);
  }

  private void beforePlay(String assignment) {
    change.cpp(
        "// In the details of %s in the level, or in its class's constructor:\n%s;",
        actor(), assignment);
  }

  private void owner() {
    String owner = after.owner();
    call(
        "SetOwner("
            + (owner == null
                ? "nullptr"
                : setup.isClient(owner) ? change.controller(owner) : change.actor(owner))
            + ")");
  }

  private void tags() {
    before.tags().stream()
        .filter(tag -> !after.tags().contains(tag))
        .forEach(tag -> tag(change, after.name(), tag, false));
    after.tags().stream()
        .filter(tag -> !before.tags().contains(tag))
        .forEach(tag -> tag(change, after.name(), tag, true));
  }

  static void tag(ChangeBuilder change, String actor, GameplayTag tag, boolean adding) {
    change.cpp(
        "%s->%sLooseGameplayTag(%s);",
        abilitySystem(change, actor), adding ? "Add" : "Remove", CppText.tag(tag));
  }

  static String abilitySystem(ChangeBuilder change, String actor) {
    return "UAbilitySystemGlobals::GetAbilitySystemComponentFromActor(" + change.actor(actor) + ")";
  }

  private void follows() {
    String leader = after.follows();
    call(
        leader == null
            ? "DetachFromActor(FDetachmentTransformRules::KeepWorldTransform)"
            : "AttachToActor("
                + change.actor(leader)
                + ", FAttachmentTransformRules::SnapToTargetNotIncludingScale)");
  }

  private void dependsOn() {
    if (setup.system() == UnrealSystem.IRIS) {
      if (before.dependsOn() != null) {
        change.cpp(
            "UE::Net::FReplicationSystemUtil::RemoveDependentActor(%s, %s);",
            change.actor(before.dependsOn()), actor());
      }
      if (after.dependsOn() != null) {
        change.cpp(
            "UE::Net::FReplicationSystemUtil::AddDependentActor(%s, %s);",
            change.actor(after.dependsOn()), actor());
      }
      return;
    }
    if (!inGraph()) {
      return;
    }
    if (before.dependsOn() != null) {
      change.cpp(
          "GlobalActorReplicationInfoMap.RemoveDependentActor(%s, %s);",
          change.actor(before.dependsOn()), actor());
    }
    if (after.dependsOn() != null) {
      change.cpp(
          "GlobalActorReplicationInfoMap.AddDependentActor(%s, %s);",
          change.actor(after.dependsOn()), actor());
    }
    routing();
  }

  private void alsoRouted() {
    if (setup.system() == UnrealSystem.IRIS) {
      change.ignoredBy(setup.system());
    } else if (before.takesRoute() == after.takesRoute()) {
      change.note(
          "There is nothing to do for alsoRouted: "
              + after.name()
              + (after.takesRoute() ? " stays in its nodes." : " stays in no node."));
    } else if (!Objects.equals(before.dependsOn(), after.dependsOn())) {
      change.note("The lines for dependsOn allow for alsoRouted.");
    } else if (inGraph()) {
      routing();
    }
  }

  private void cullDistance() {
    double distance = type().cullDistance();
    String call = "CullDistanceSquared(" + CppText.squared(distance) + ");";
    if (setup.system() == UnrealSystem.GRAPH) {
      ownSetting("Set" + call);
    } else {
      change.cpp("%s->SetNet%s", actor(), call);
    }
  }

  private void updateHz() {
    if (setup.system() != UnrealSystem.GRAPH) {
      call("SetNetUpdateFrequency(" + CppText.asFloat(type().updateHz()) + ")");
    } else if (ClassChanges.fits(change, type().period())) {
      ownSetting("ReplicationPeriodFrame = " + type().period() + ";");
    }
  }

  /** A graph copies an actor's settings to each connection, and does not read the actor again. */
  private void ownSetting(String member) {
    change.cpp(
        """
      // In a function of your graph:
      GlobalActorReplicationInfoMap.Get(%s).Settings.%s
      for (UNetReplicationGraphConnection* Connection : Connections)
      {
          if (FConnectionReplicationActorInfo* Info = Connection->ActorInfoMap.Find(%s)) { Info->%s }
      }""",
        actor(), member, actor(), member);
  }

  private void routing() {
    if (before.takesRoute() && !after.takesRoute()) {
      change.cpp(
          "// Take it out of its nodes. It must not be removed from them again when it is destroyed.\nRouteRemoveNetworkActorToNodes(FNewReplicatedActorInfo(%s));",
          actor());
    } else if (!before.takesRoute() && after.takesRoute()) {
      change.cpp(
          "RouteAddNetworkActorToNodes(FNewReplicatedActorInfo(%s), GlobalActorReplicationInfoMap.Get(%s));",
          actor(), actor());
    }
  }

  /** Starts code that belongs to a graph, or says that the system has no such thing. */
  private boolean inGraph() {
    if (setup.system() != UnrealSystem.GRAPH) {
      change.ignoredBy(setup.system());
      return false;
    }
    change.cpp("// In a function of your graph:");
    return true;
  }

  /**
   * Translates the differences between two lists of properties.
   *
   * @param holder the variable of their actor or subobject, or "this"
   */
  static void properties(
      ChangeBuilder change, String holder, List<PropertyDef> before, List<PropertyDef> after) {
    Map<String, PropertyDef> old = GameSetup.byName(before, PropertyDef::name);
    for (PropertyDef property : after) {
      PropertyDef was = old.remove(Names.key(property.name()));
      if (was == null || !was.value().equals(property.value())) {
        assign(change, holder, property.name(), property.value());
      }
      if (was == null || was.condition() != property.condition()) {
        declare(change, property);
      }
    }
    old.values()
        .forEach(
            property ->
                change.cpp(
                    "// Delete the property %s of %s, or let it keep its inherited value.",
                    change.member(property.name()), holder));
  }

  static void assign(ChangeBuilder change, String holder, String property, Value value) {
    if (value instanceof Value.Composite) {
      change.cpp(
          "// YOUR GAME: give %s->%s the value %s.",
          holder, change.member(property), CppText.quoted(value.show()));
    } else {
      change.cpp("%s->%s = %s;", holder, change.member(property), CppText.value(value));
    }
  }

  private static void declare(ChangeBuilder change, PropertyDef property) {
    ReplicationCondition condition = property.condition();
    change.cpp("// In GetLifetimeReplicatedProps, unless the class inherits the property:");
    if (condition == null || condition == ReplicationCondition.NONE) {
      change.cpp("DOREPLIFETIME(ThisClass, %s);", change.member(property.name()));
    } else {
      change.cpp(
          "DOREPLIFETIME_CONDITION(ThisClass, %s, COND_%s);",
          change.member(property.name()), StringUtils.capitalize(EnumCodes.of(condition)));
    }
  }

  private void subobjects() {
    Map<String, SubobjectDef> old = GameSetup.byName(before.subobjects(), SubobjectDef::name);
    for (SubobjectDef part : after.subobjects()) {
      SubobjectDef was = old.remove(Names.key(part.name()));
      if (was == null) {
        SubobjectChanges.add(change, after.name(), part);
      } else {
        differences(SubobjectDef.SHAPE, was, part)
            .forEach(new SubobjectChanges(change, after.name(), was, part)::field);
      }
    }
    old.values().forEach(part -> SubobjectChanges.remove(change, after.name(), part.name()));
  }
}
