package repscope.unreal.toscene;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.format.FormatLimits;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.replication.registry.GraphPresets;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IrisSettings;
import repscope.unreal.ini.SystemInUse;
import repscope.util.Names;

/** Makes a scene from settings alone: one client, and an example actor of each class. */
final class SettingsImporter {
  private static final int MOST_EXAMPLES = 50;
  private static final int MOST_CLASSES = FormatLimits.DEFINITIONS - 100;
  private static final double EXAMPLE_DISTANCE = 3000;
  private static final double LEAST_HERTZ = 0.001;
  private static final String CLIENT = "Client0";

  /** The engine's own actors, which graphs leave unrouted on purpose. */
  private static final Pattern ENGINE_ONLY =
      Pattern.compile("(?i).*LevelScriptActor|ReplicationGraphDebugActor");

  private final GameSettings settings;
  private final Assumptions assumed = new Assumptions();
  private final Map<String, ClassDef> classes = new LinkedHashMap<>();
  private final Set<String> named = new LinkedHashSet<>();
  private final int tickRate;

  private SettingsImporter(GameSettings settings) {
    this.settings = settings;
    tickRate = Objects.requireNonNullElse(settings.tickRate(), Scene.DEFAULT_TICK_RATE);
  }

  static ImportedScene make(GameSettings settings, List<String> fileNames) {
    return new SettingsImporter(settings).make(fileNames);
  }

  private ImportedScene make(List<String> fileNames) {
    if (settings.tickRate() == null) {
      assumed.add("the tick rate (" + tickRate + ")");
    }
    settings.assumed().forEach(assumed::add);
    assumed.add(
        "nothing moves, no actor is placed in the map or in a streaming level, and no link has delay or loss");
    GraphDef graph =
        switch (settings.system().kind()) {
          case IRIS -> iris();
          case LEGACY -> legacy();
          case GRAPH, UNKNOWN -> settings.likeLyra() ? lyra() : basic();
        };
    List<ActorDef> actors = examples();
    ClientDef client =
        new ClientDef(CLIENT, null, actors.get(0).name(), null, 0, List.of(), settings.link());
    List<String> lines = assumed.lines();
    StringBuilder description =
        new StringBuilder("Imported from " + String.join(", ", fileNames) + ".");
    settings.explanation().forEach(line -> description.append("\n" + line));
    lines.forEach(line -> description.append("\nAssumed: " + line + "."));
    String name = fileNames.isEmpty() ? "Imported" : fileNames.get(0).replaceFirst("\\.\\w+$", "");
    boolean off = settings.disabled() && settings.system().kind() == SystemInUse.Kind.LEGACY;
    String notes =
        off
            ? "The game's replication graph is off, so this scene runs the legacy driver. Its description says how to simulate the graph all the same."
            : "Made from a game's settings. The scene's description lists the values that are assumed.";
    Scene scene =
        new Scene(
            FormatLimits.VERSION,
            SceneNameAllocator.valid(name),
            description.toString(),
            notes,
            SceneView.NONE,
            1,
            tickRate,
            graph,
            settings.tags().stream().limit(FormatLimits.ENTRIES).toList(),
            List.copyOf(classes.values()),
            List.of(),
            List.of(client),
            actors,
            Crowds.NONE,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            null);
    return new ImportedScene(scene, lines, null, Map.of(), 0, Collections.emptyNavigableMap());
  }

  private GraphDef basic() {
    String graph = Objects.requireNonNullElse(settings.driver().graphClass(), "the game");
    assumed.add(
        "the nodes and routes of the basic preset, since the files do not give those of " + graph);
    return preset("basic");
  }

  private GraphDef legacy() {
    for (ClassRoute route : routes()) {
      String name = define(route.className());
      if (route.target() == ClassRoute.Target.EVERYONE && classes.containsKey(Names.key(name))) {
        assumed.add(
            "relevant at any distance, since the graph would send it to every connection", name);
        set(name, ClassSettings.ofCullDistance(Vec.LIMIT));
      }
    }
    return preset("legacy");
  }

  private GraphDef lyra() {
    List<ClassRoute> known = new ArrayList<>();
    for (ClassRoute route : routes()) {
      String name = define(route.className());
      if (route.target() == ClassRoute.Target.UNKNOWN) {
        assumed.add("the usual route, since the meaning of its mapping is not known", name);
        continue;
      }
      known.add(new ClassRoute(name, route.mapping()));
      boolean culled =
          route.target() == ClassRoute.Target.GRID || route.target() == ClassRoute.Target.NOWHERE;
      if (!culled && classes.containsKey(Names.key(name))) {
        assumed.add("no cull distance, since it is routed outside the grid", name);
        set(name, ClassSettings.ofCullDistance(0));
      }
    }
    return new LyraGraph(preset("lyra"), table(), assumed).with(known, settings.grid());
  }

  private GraphDef iris() {
    IrisSettings iris = settings.iris();
    iris.assumed().forEach(assumed::add);
    assumed.add(
        "the defaults of Unreal 5.8 for the Iris settings that the files do not give, and no exclusion or inclusion groups, since those are made in C++");
    List<IrisDef.ClassEntry> entries =
        iris.def().classes().stream()
            .limit(MOST_CLASSES / 4)
            .map(each -> new IrisDef.ClassEntry(define(each.className()), each.filter(), null))
            .toList();
    iris.pollHz().entrySet().stream()
        .limit(MOST_CLASSES / 4)
        .forEach(
            poll -> {
              double hertz =
                  poll.getValue() == 0
                      ? tickRate
                      : Math.max(LEAST_HERTZ, Math.min(tickRate, poll.getValue()));
              set(define(poll.getKey()), ClassSettings.of(ClassSettings.UPDATE_HZ, hertz));
            });
    return GraphDef.of(keepingFlags(iris.def().with("classes", entries)));
  }

  /**
   * In a scene the nearest entry wins over a class's flags. So an entry for Actor would send every
   * controller to every client, unless the flagged classes get entries of their own.
   */
  private IrisDef keepingFlags(IrisDef stated) {
    IrisDef def = stated;
    for (ActorClass type : table().all()) {
      IrisDef.Filter byFlags = IrisDef.DEFAULT.filterOf(type);
      Predicate<IrisDef.ClassEntry> own = entry -> Names.same(entry.className(), type.name());
      boolean chosen =
          stated.classes().stream()
              .anyMatch(entry -> entry.filter() != IrisDef.Filter.NONE && own.test(entry));
      boolean flagged = type.alwaysRelevant() || type.onlyRelevantToOwner();
      if (flagged && !chosen && def.filterOf(type) != byFlags) {
        IrisDef.ClassEntry kept = new IrisDef.ClassEntry(type.name(), byFlags, null);
        def =
            def.with(
                "classes",
                Stream.concat(def.classes().stream().filter(own.negate()), Stream.of(kept))
                    .toList());
        assumed.add(
            type.alwaysRelevant()
                ? "the filter none, since it is always relevant, whatever FilterConfigs gives its parents"
                : "the filter owner, since it is only relevant to its owner, whatever FilterConfigs gives it or its parents",
            type.name());
      }
    }
    return def;
  }

  private List<ClassRoute> routes() {
    settings.routes().stream()
        .skip(MOST_CLASSES)
        .forEach(
            route ->
                assumed.add("left out, since a scene can hold no more classes", route.className()));
    return settings.routes().stream().limit(MOST_CLASSES).toList();
  }

  /** Adds the class unless it is built in, and returns its name in the scene. */
  private String define(String className) {
    String wanted = SceneNameAllocator.valid(className);
    String name =
        Stream.concat(ClassTable.BUILT_IN.stream(), classes.values().stream())
            .map(ClassDef::name)
            .filter(wanted::equalsIgnoreCase)
            .findFirst()
            .orElse(null);
    if (name == null) {
      name = wanted;
      classes.put(
          Names.key(name),
          new ClassDef(
              name, ClassInference.parentByName(name), ClassSettings.NONE, List.of(), null));
      assumed.add(
          "the parent class, guessed from the name, and the settings that it passes on", name);
    }
    named.add(name);
    return name;
  }

  private void set(String name, ClassSettings own) {
    ClassDef old = classes.get(Names.key(name));
    classes.put(
        Names.key(name),
        new ClassDef(name, old == null ? null : old.parent(), own, List.of(), null));
  }

  /** The first is the client's pawn. */
  private List<ActorDef> examples() {
    SceneNameAllocator names = new SceneNameAllocator();
    names.fresh(CLIENT);
    List<String> types =
        Stream.concat(Stream.of("Character", "PlayerController", "PlayerState"), named.stream())
            .distinct()
            .filter(ENGINE_ONLY.asMatchPredicate().negate())
            .limit(MOST_EXAMPLES)
            .toList();
    List<ActorDef> actors = new ArrayList<>();
    for (String type : types) {
      double angle = 2 * Math.PI * actors.size() / types.size();
      Vec at =
          actors.isEmpty()
              ? Vec.ZERO
              : new Vec(
                  Math.rint(EXAMPLE_DISTANCE * StrictMath.cos(angle)),
                  Math.rint(EXAMPLE_DISTANCE * StrictMath.sin(angle)),
                  0);
      ActorDef example = ActorDef.of(names.fresh(type + "_0"), type, at).ownedBy(CLIENT, null);
      actors.add(example);
      assumed.add("one client at the origin, which owns an example of each class", example.name());
    }
    return List.copyOf(actors);
  }

  private ClassTable table() {
    return new ClassTable(List.copyOf(classes.values()), tickRate);
  }

  private GraphDef preset(String name) {
    return GraphPresets.named(name, FormatLimits.VERSION, tickRate);
  }
}
