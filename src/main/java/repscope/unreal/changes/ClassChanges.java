package repscope.unreal.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.graph.GraphDef;
import repscope.model.graph.RouteDef;
import repscope.util.Names;

/** Translates the differences between the settings that are in force for two sets of classes. */
record ClassChanges(GameSetup before, GameSetup after, ChangeList out) {
  /** The most frames that {@code FClassReplicationInfo} can hold. */
  static final int MOST_FRAMES = 65_535;

  /**
   * A setting that has changed.
   *
   * @param type the highest class in which it has this new value
   * @param family that class, and the subclasses that changed with it
   */
  record Edit(
      ChangeBuilder change,
      GameSetup before,
      GameSetup after,
      Field<?> setting,
      ActorClass type,
      List<ActorClass> family) {
    Object value() {
      return type.get(setting);
    }
  }

  /** By the key of the setting. */
  static final Map<String, Consumer<Edit>> SETTINGS =
      Map.ofEntries(
          Map.entry("cullDistance", ClassChanges::cullDistance),
          Map.entry("updateHz", ClassChanges::updateHz),
          Map.entry("distancePriority", ClassChanges::weight),
          Map.entry("starvationPriority", ClassChanges::weight),
          Map.entry("priorityBias", ClassChanges::weight),
          Map.entry("netPriority", ClassChanges::netPriority),
          Map.entry("channelTimeout", ClassChanges::channelTimeout),
          Map.entry("multicastOpensChannel", ClassChanges::multicastOpensChannel),
          Map.entry(
              "bytesPerSend",
              edit -> edit.change.none("it is a measurement of your game, not a setting")),
          Map.entry("fastShared", ClassChanges::fastShared),
          Map.entry("alwaysRelevant", ClassChanges::flag),
          Map.entry("onlyRelevantToOwner", ClassChanges::flag),
          Map.entry("useOwnerRelevancy", ClassChanges::flag));

  void run() {
    List<ActorClass> parentsFirst = parentsFirst(after);
    for (Field<?> setting : ClassSettings.all()) {
      Map<ActorClass, List<ActorClass>> families = new LinkedHashMap<>();
      for (ActorClass type : parentsFirst) {
        if (differs(type, setting)) {
          families.computeIfAbsent(head(type, setting), head -> new ArrayList<>()).add(type);
        }
      }
      families.forEach(
          (type, family) -> {
            ChangeBuilder change =
                out.add(
                    "Class " + type.name(),
                    setting.key(),
                    old(type).get(setting),
                    type.get(setting));
            Objects.requireNonNull(SETTINGS.get(setting.key()))
                .accept(new Edit(change, before, after, setting, type, family));
          });
    }
  }

  /** Lists each setting that is stated differently, although its value in force is the same. */
  void withoutEffect(String className, ClassSettings old, ClassSettings now) {
    ActorClass type = after.classes.find(className);
    for (Field<?> setting : ClassSettings.all()) {
      if (type != null
          && !Objects.equals(old.get(setting), now.get(setting))
          && !differs(type, setting)) {
        out.add(
                "Class " + type.name(),
                "stated " + setting.key(),
                old.get(setting),
                now.get(setting))
            .none("the value in force stays " + ChangeList.show(type.get(setting)));
      }
    }
  }

  private static List<ActorClass> parentsFirst(GameSetup setup) {
    return setup.classes.all().stream()
        .sorted(Comparator.comparingInt(type -> type.lineage().size()))
        .toList();
  }

  /** The class as it was. A new class is compared with its parent as that is now. */
  private ActorClass old(ActorClass type) {
    ActorClass old = before.classes.find(type.name());
    return old != null ? old : after.classOf(type.lineage().get(1));
  }

  private boolean differs(ActorClass type, Field<?> setting) {
    return !old(type).get(setting).equals(type.get(setting));
  }

  private ActorClass head(ActorClass type, Field<?> setting) {
    ActorClass head = type;
    for (String name : type.lineage()) {
      ActorClass ancestor = after.classOf(name);
      if (!differs(ancestor, setting) || !ancestor.get(setting).equals(type.get(setting))) {
        break;
      }
      head = ancestor;
    }
    return head;
  }

  private static void cullDistance(Edit edit) {
    double distance = edit.type.cullDistance();
    String call =
        "CullDistanceSquared("
            + CppText.squared(distance)
            + "); // "
            + CppText.number(distance)
            + " squared";
    boolean byFlag = edit.type.alwaysRelevant() || edit.type.onlyRelevantToOwner();
    if (!byFlag) {
      defaults(edit, "SetNet" + call);
    } else if (edit.after.system() != UnrealSystem.GRAPH) {
      edit.change.none("it follows from the class's relevancy flag");
    }
    if (edit.after.system() == UnrealSystem.GRAPH) {
      classInfo(edit, !byFlag, "Set" + call);
      if (console(edit, "Net.RepGraph.SetClassCullDistance", ActorClass::cullDistance)
          && edit.family.stream().anyMatch(type -> canBeStatic(edit.after.graph, type))) {
        edit.change.note(
            "After the console command, static and dormant actors keep their old cells.");
      }
    }
  }

  private static boolean canBeStatic(GraphDef graph, ActorClass type) {
    return IntStream.of(graph.routeFor(type, false), graph.routeFor(type, true))
        .anyMatch(index -> index >= 0 && graph.routes().get(index).as() != RouteDef.Mode.DYNAMIC);
  }

  private static void updateHz(Edit edit) {
    defaults(edit, "SetNetUpdateFrequency(" + CppText.asFloat(edit.type.updateHz()) + ");");
    if (edit.after.system() == UnrealSystem.GRAPH && fits(edit.change, edit.type.period())) {
      int rate = edit.after.scene.tickRate();
      classInfo(
          edit,
          true,
          "ReplicationPeriodFrame = "
              + edit.type.period()
              + "; // at "
              + rate
              + " ticks per second");
      if (rate == edit.before.scene.tickRate()) {
        console(edit, "Net.RepGraph.SetPeriodFrame", type -> Math.min(MOST_FRAMES, type.period()));
      }
    }
  }

  private static void weight(Edit edit) {
    if (isUnder(UnrealSystem.GRAPH, edit)) {
      classInfo(
          edit,
          false,
          edit.setting.unrealName() + " = " + CppText.asFloat((Double) edit.value()) + ";");
    }
  }

  private static void netPriority(Edit edit) {
    if (edit.after.system() == UnrealSystem.IRIS || isUnder(UnrealSystem.LEGACY, edit)) {
      defaults(edit, "NetPriority = " + CppText.asFloat(edit.type.netPriority()) + ";");
    }
  }

  private static void channelTimeout(Edit edit) {
    if (isUnder(UnrealSystem.GRAPH, edit) && fits(edit.change, edit.type.channelTimeout())) {
      classInfo(edit, false, "ActorChannelFrameTimeout = " + edit.value() + ";");
    }
  }

  private static void multicastOpensChannel(Edit edit) {
    if (isUnder(UnrealSystem.GRAPH, edit)) {
      edit.change.cpp("// At the end of your graph's InitGlobalActorClassSettings:");
      edit.family.forEach(
          type ->
              edit.change.cpp(
                  "RPC_Multicast_OpenChannelForClass.Set(%s, %s);",
                  UnrealClasses.object(type.name()), edit.value()));
    }
  }

  private static void fastShared(Edit edit) {
    if (isUnder(UnrealSystem.GRAPH, edit)) {
      classInfo(
          edit,
          false,
          "FastSharedReplicationFunc = "
              + (edit.type.fastShared()
                  ? "[](AActor* Actor) { return SendSharedMovement(Actor); };"
                  : "nullptr;"));
      if (edit.type.fastShared()) {
        edit.change.cpp(
            "// YOUR GAME: SendSharedMovement calls an unreliable multicast with the actor's movement.\n// Put that function's name in FastSharedReplicationFuncName.");
      }
    }
  }

  private static void flag(Edit edit) {
    defaults(edit, edit.setting.unrealName() + " = " + edit.value() + ";");
    if (edit.after.system() == UnrealSystem.GRAPH) {
      edit.change.note(
          "A graph honours " + edit.setting.unrealName() + " only through its routes.");
    }
  }

  private static boolean isUnder(UnrealSystem system, Edit edit) {
    if (edit.after.system() != system) {
      edit.change.ignoredBy(edit.after.system());
    }
    return edit.after.system() == system;
  }

  /** Whether a graph can hold this many frames. If not, the change says so. */
  static boolean fits(ChangeBuilder change, int frames) {
    if (frames > MOST_FRAMES) {
      change.none(
          "a graph counts at most "
              + Names.figure(MOST_FRAMES)
              + " frames, and this needs "
              + Names.figure(frames));
    }
    return frames <= MOST_FRAMES;
  }

  /** Adds a statement that sets a default of the class. */
  private static void defaults(Edit edit, String statement) {
    String name = edit.type.name();
    if (UnrealClasses.isNative(name)) {
      edit.change.cpp(
          UnrealClasses.isEngines(name)
              ? "// In the constructor of each of your subclasses of %s:"
              : "// In the constructor of %s:",
          UnrealClasses.type(name));
    } else {
      edit.change.cpp(
          "// Set this in the class defaults of %s, or in its constructor if it has one:",
          CppText.quoted(name));
    }
    edit.change.cpp("%s", statement);
  }

  /** A graph keeps a separate entry for each class, so each subclass gets its own line. */
  private static void classInfo(Edit edit, boolean hasDefault, String member) {
    edit.change.cpp(
        hasDefault
            ? "// If your graph does not take it from there, at the end of InitGlobalActorClassSettings:"
            : "// At the end of your graph's InitGlobalActorClassSettings:");
    edit.family.forEach(
        type ->
            edit.change.cpp(
                "GlobalActorReplicationInfoMap.GetClassInfo(%s).%s",
                UnrealClasses.object(type.name()), member));
  }

  /**
   * Adds a console command, if a graph is running already. The command reaches all subclasses, so
   * those with another value are then set again.
   */
  private static boolean console(Edit edit, String command, ToDoubleFunction<ActorClass> value) {
    if (edit.before.system() != UnrealSystem.GRAPH
        || edit.before.classes.find(edit.type.name()) == null) {
      return false;
    }
    List<ActorClass> targets =
        parentsFirst(edit.after).stream()
            .filter(
                type ->
                    type.equals(edit.type)
                        || (type.isA(edit.type.name())
                            && edit.before.classes.find(type.name()) != null
                            && value.applyAsDouble(type)
                                != value.applyAsDouble(edit.after.classOf(type.lineage().get(1)))))
            .toList();
    for (ActorClass type : targets) {
      if (UnrealClasses.word(type.name()) == null) {
        edit.change.note(
            "There is no console command, because the console cannot take the class name \""
                + type.name()
                + "\".");
        return false;
      }
    }
    targets.forEach(
        type ->
            edit.change.console(
                command,
                Objects.requireNonNull(UnrealClasses.word(type.name())),
                CppText.number(value.applyAsDouble(type))));
    return true;
  }
}
