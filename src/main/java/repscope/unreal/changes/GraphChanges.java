package repscope.unreal.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassSettings;
import repscope.model.graph.GraphClassDef;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;

/** Translates the differences between two graphs, or between a graph and another system. */
record GraphChanges(GameSetup before, GameSetup after, ChangeList out) {
  static final String NET_DRIVER = "/Script/OnlineSubsystemUtils.IpNetDriver";
  static final String LYRA_SETTINGS = "/Script/LyraGame.LyraReplicationGraphSettings";
  static final String ENGINE_INI = "Config/DefaultEngine.ini";
  static final String LYRA_ONLY = "Lyra only. ";
  static final String LYRA_GAME_INI = LYRA_ONLY + "Config/DefaultGame.ini";

  /** By the key of the graph's field. */
  static final Map<String, Consumer<GraphChanges>> FIELDS =
      Map.of(
          "nodes",
          it -> new NodeChanges(it.before, it.after, it.out).run(),
          "routes",
          it -> new RouteChanges(it.before, it.after, it.out).run(),
          "retryPending",
          GraphChanges::retryPending,
          "classes",
          GraphChanges::statedClasses,
          "destructionDistance",
          GraphChanges::destructionDistance,
          "fastPathRange",
          GraphChanges::fastPathRange,
          "fastPathBytes",
          GraphChanges::fastPathBytes,
          // A replication graph does not read the settings of Iris.
          "iris",
          it -> {});

  /** Leaves out the class settings that are in force, which {@link ClassChanges} finds. */
  void run() {
    if (before.system() != after.system()) {
      system();
    }
    if (after.system() == UnrealSystem.GRAPH) {
      GraphDef.SHAPE
          .fields()
          .forEach(field -> Objects.requireNonNull(FIELDS.get(field.key())).accept(this));
    }
    IrisDef iris = after.graph.iris();
    if (iris != null) {
      statedClasses();
      new IrisChanges(
              Objects.requireNonNullElse(before.graph.iris(), IrisDef.DEFAULT),
              iris,
              after.classes,
              out)
          .run();
    }
  }

  private void system() {
    boolean graph = after.system() == UnrealSystem.GRAPH;
    ChangeBuilder change =
        out.add(
            "Replicate with "
                + after.system().phrase()
                + " in place of "
                + before.system().phrase());
    if (before.system() == UnrealSystem.IRIS || after.system() == UnrealSystem.IRIS) {
      IrisChanges.use(change, after.system() == UnrealSystem.IRIS);
    }
    if (graph || before.system() == UnrealSystem.GRAPH) {
      change
          .ini(
              ENGINE_INI + (graph ? ". Put in your own module and class." : ""),
              NET_DRIVER,
              "ReplicationDriverClassName="
                  + (graph ? "\"/Script/YourGame.YourReplicationGraph\"" : ""))
          .ini(
              LYRA_GAME_INI + ", in place of the lines above",
              LYRA_SETTINGS,
              "bDisableReplicationGraph=" + (graph ? "False" : "True"));
    }
    if (before.system() == UnrealSystem.GRAPH
        && after.system() == UnrealSystem.IRIS
        && SceneWriter.json(after.scene).findValues("dependsOn").stream()
            .anyMatch(JsonNode::isTextual)) {
      change.cpp(
          "// In place of the graph's AddDependentActor and RemoveDependentActor:\nUE::Net::FReplicationSystemUtil::AddDependentActor(Parent, Child);\nUE::Net::FReplicationSystemUtil::RemoveDependentActor(Parent, Child);");
    }
  }

  private void statedClasses() {
    Map<String, GraphClassDef> old = GameSetup.byName(before.graph.classes(), GraphClassDef::name);
    Map<String, GraphClassDef> now = GameSetup.byName(after.graph.classes(), GraphClassDef::name);
    GraphClassDef absent = new GraphClassDef("", ClassSettings.NONE);
    Stream.concat(old.keySet().stream(), now.keySet().stream())
        .distinct()
        .forEach(
            key ->
                new ClassChanges(before, after, out)
                    .withoutEffect(
                        key,
                        old.getOrDefault(key, absent).settings(),
                        now.getOrDefault(key, absent).settings()));
  }

  private void retryPending() {
    field("retryPending", setup -> setup.graph.retryPending(), NodeChanges::retryPending);
  }

  private void destructionDistance() {
    field(
        "destructionDistance",
        setup -> setup.graph.destructionDistanceIn(setup.scene.version()),
        (change, distance) ->
            atStart(change)
                .cpp(
                    "DestructInfoMaxDistanceSquared = %s",
                    distance == 0
                        ? "TNumericLimits<float>::Max(); // no limit"
                        : CppText.squared(distance)
                            + "; // "
                            + CppText.number(distance)
                            + " squared"));
  }

  private void fastPathRange() {
    field(
        "fastPathRange",
        setup -> setup.graph.fastPathRange(),
        (change, share) ->
            atStart(change)
                .cpp(
                    "FastSharedPathConstants.DistanceRequirementPct = %s;",
                    CppText.asFloat(share)));
  }

  private void fastPathBytes() {
    field(
        "fastPathBytes",
        setup -> setup.graph.fastPathBytes(),
        (change, bytes) ->
            atStart(change)
                .cpp(
                    "FastSharedPathConstants.MaxBitsPerFrame = %s;",
                    Math.min(Integer.MAX_VALUE, 8L * bytes)));
  }

  private static ChangeBuilder atStart(ChangeBuilder change) {
    return change.cpp("// At the end of your graph's InitGlobalActorClassSettings:");
  }

  private <T> void field(
      String key, Function<GameSetup, T> value, BiConsumer<ChangeBuilder, T> translation) {
    T old = value.apply(before);
    T now = value.apply(after);
    if (!old.equals(now)) {
      translation.accept(out.add("Graph", key, old, now), now);
    }
  }
}
