package repscope.unreal.changes;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.format.Shape;
import repscope.model.graph.IrisDef;
import repscope.replication.rule.RuleExpression;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** The ini lines and calls that take Iris from one set of settings to another. */
record IrisChanges(IrisDef before, IrisDef after, ClassTable classes, ChangeList out) {
  private static final String MODULE = "/Script/IrisCore.";
  private static final String BRIDGE = MODULE + "ObjectReplicationBridgeConfig";
  private static final String GRID = "NetObjectGridFilterConfig";

  /** By the key of each field of {@link IrisDef#SHAPE}. */
  static final Map<String, Consumer<IrisChanges>> FIELDS =
      Map.of(
          "cellSize", it -> it.figure("cellSize", GRID, "CellSizeX", "CellSizeY"),
          "framesBeforeCulling",
              it -> it.figure("framesBeforeCulling", GRID, "DefaultFrameCountBeforeCulling"),
          "hysteresis",
              it ->
                  it.figure(
                      "hysteresis", "ReplicationFilteringConfig", "DefaultHysteresisFrameCount"),
          "sphere", IrisChanges::sphere,
          "classes", IrisChanges::classEntries,
          "exclusions", it -> it.groups("exclusion", it.before.exclusions(), it.after.exclusions()),
          "inclusions",
              it -> it.groups("inclusion", it.before.inclusions(), it.after.inclusions()));

  /** Adds the lines that switch Iris on or off. */
  static void use(ChangeBuilder change, boolean on) {
    change.ini(
        GraphChanges.ENGINE_INI, "SystemSettings", "net.Iris.UseIrisReplication=" + (on ? 1 : 0));
    if (on) {
      change
          .note("The project must also have the Iris plugin enabled.")
          .note(
              "The lines assume the defaults of about Unreal 5.8. Up to 5.6, and with Lyra's settings, only pawns have the spatial filter.");
    }
  }

  void run() {
    IrisDef.SHAPE
        .fields()
        .forEach(field -> Objects.requireNonNull(FIELDS.get(field.key())).accept(this));
  }

  private void figure(String field, String section, String... keys) {
    Object old = IrisDef.SHAPE.get(before, field);
    Object now = IrisDef.SHAPE.get(after, field);
    if (!Objects.equals(old, now)) {
      out.add("Iris", field, old, now)
          .ini(
              GraphChanges.ENGINE_INI,
              MODULE + section,
              Stream.of(keys).map(key -> key + "=" + ChangeList.show(now)).toArray(String[]::new));
    }
  }

  private void sphere() {
    Shape shape = IrisDef.Sphere.SHAPE;
    List<String> keys = ActorChanges.differences(shape, before.sphere(), after.sphere());
    if (!keys.isEmpty()) {
      out.add("Iris: other sphere (" + String.join(", ", keys) + ")")
          .ini(
              GraphChanges.ENGINE_INI,
              MODULE + "SphereNetObjectPrioritizerConfig",
              keys.stream()
                  .map(
                      key ->
                          shape.field(key).unrealName()
                              + "="
                              + ChangeList.show(shape.get(after.sphere(), key)))
                  .toArray(String[]::new));
    }
  }

  private void classEntries() {
    entries(
        "filter",
        IrisDef.ClassEntry::filter,
        IrisChanges::filterRow,
        (change, name, old, now) -> {
          if (old == IrisDef.Filter.OWNER || now == IrisDef.Filter.OWNER) {
            change.cpp(
                "// In the constructor or the class defaults of %s:\nbOnlyRelevantToOwner = %s;",
                CppText.quoted(name), now == IrisDef.Filter.OWNER);
          }
        });
    Set<IrisDef.Prioritizer> defined = EnumSet.of(IrisDef.Prioritizer.STATIC);
    before.classes().stream()
        .map(IrisDef.ClassEntry::prioritizer)
        .filter(Objects::nonNull)
        .forEach(defined::add);
    entries(
        "prioritizer",
        IrisDef.ClassEntry::prioritizer,
        IrisChanges::prioritizerRow,
        (change, name, old, now) -> {
          if (now != null && defined.add(now)) {
            change.ini(
                GraphChanges.ENGINE_INI + ". Check these names against your engine version.",
                MODULE + "NetObjectPrioritizerDefinitions",
                "+NetObjectPrioritizerDefinitions=(PrioritizerName=%s, ClassName=%s, ConfigClassName=%sConfig)"
                    .formatted(nameOf(now), MODULE + classOf(now), MODULE + classOf(now)));
          }
        });
  }

  /** What a class needs besides its row. */
  private interface Extra<T> {
    void add(ChangeBuilder change, String className, @Nullable T old, @Nullable T now);
  }

  /** One change for all the classes, so that their rows are one block of the ini file. */
  private <T extends Enum<T>> void entries(
      String key,
      Function<IrisDef.ClassEntry, @Nullable T> setting,
      BiFunction<String, T, String> row,
      Extra<T> extra) {
    Map<String, T> old = stated(before, setting);
    Map<String, T> now = stated(after, setting);
    List<String> changed =
        Stream.concat(old.keySet().stream(), now.keySet().stream())
            .distinct()
            .filter(name -> !Objects.equals(old.get(name), now.get(name)))
            .toList();
    if (changed.isEmpty()) {
      return;
    }
    ChangeBuilder change =
        out.add(
            "Iris: "
                + changed.stream()
                    .map(
                        name ->
                            "the %s of %s from %s to %s"
                                .formatted(key, name, word(old.get(name)), word(now.get(name))))
                    .collect(Collectors.joining("; ")));
    List<String> rows = new ArrayList<>();
    for (String name : changed) {
      String path = UnrealClasses.path(name);
      if (path == null) {
        change.note(
            "There is no ini line for the class \""
                + name
                + "\", because Unreal cannot take that name.");
      } else {
        Optional.ofNullable(old.get(name))
            .ifPresent(value -> rows.add("-" + row.apply(path, value)));
        Optional.ofNullable(now.get(name))
            .ifPresent(value -> rows.add("+" + row.apply(path, value)));
      }
      extra.add(change, name, old.get(name), now.get(name));
    }
    if (!rows.isEmpty()) {
      change.ini(
          GraphChanges.ENGINE_INI + ". Put in your own module.",
          BRIDGE,
          rows.toArray(String[]::new));
    }
  }

  /** By class. Of two entries for one class, the later counts. */
  private <T> Map<String, T> stated(
      IrisDef def, Function<IrisDef.ClassEntry, @Nullable T> setting) {
    Map<String, T> values = new LinkedHashMap<>();
    for (IrisDef.ClassEntry entry : def.classes()) {
      T value = setting.apply(entry);
      ActorClass type = classes.find(entry.className());
      if (value != null) {
        values.put(type == null ? entry.className() : type.name(), value);
      }
    }
    return values;
  }

  private static String word(@Nullable Enum<?> value) {
    return value == null ? "the default" : EnumCodes.of(value);
  }

  /** The owner filter is not a dynamic filter. The class's flag selects it. */
  private static String filterRow(String path, IrisDef.Filter filter) {
    return "FilterConfigs=(ClassName=%s, DynamicFilterName=%s)"
        .formatted(path, filter == IrisDef.Filter.OWNER ? "None" : nameOf(filter));
  }

  private static String prioritizerRow(String path, IrisDef.Prioritizer prioritizer) {
    return "PrioritizerConfigs=(ClassName=%s, PrioritizerName=%s)"
        .formatted(path, prioritizer == IrisDef.Prioritizer.STATIC ? "None" : nameOf(prioritizer));
  }

  private static String nameOf(Enum<?> value) {
    return StringUtils.capitalize(EnumCodes.of(value));
  }

  private static String classOf(IrisDef.Prioritizer prioritizer) {
    return switch (prioritizer) {
      case STATIC, SPHERE -> "SphereNetObjectPrioritizer";
      case OWNER_BOOST -> "SphereWithOwnerBoostNetObjectPrioritizer";
      case FIELD_OF_VIEW -> "FieldOfViewNetObjectPrioritizer";
      case COUNT_LIMITER -> "NetObjectCountLimiter";
    };
  }

  private void groups(String kind, List<IrisDef.Group> oldGroups, List<IrisDef.Group> newGroups) {
    Map<String, IrisDef.Group> old = GameSetup.byName(oldGroups, IrisDef.Group::name);
    for (IrisDef.Group group : newGroups) {
      IrisDef.Group was = old.remove(Names.key(group.name()));
      if (was == null) {
        ChangeBuilder change = out.add("Add the " + kind + " " + group.name());
        String handle = change.group(group.name());
        change
            .cpp(
                "// System is the net driver's UReplicationSystem.\n// A group gives all its members one status on a connection. So make one for each set of\n// actors that the same connections may have, such as one for each team.\nUE::Net::FNetObjectGroupHandle %s = System->CreateGroup(%s);\nSystem->Add%sFilterGroup(%s);",
                handle, CppText.name(group.name()), StringUtils.capitalize(kind), handle)
            .cpp(
                "// For each member:\nSystem->AddToGroup(%s, System->GetReplicationBridgeAs<UObjectReplicationBridge>()->GetReplicatedRefHandle(Actor));",
                handle);
        status(change, kind, group);
      } else if (!was.when().equals(group.when())) {
        status(
            out.add("The " + kind + " " + group.name(), "when", was.when(), group.when()),
            kind,
            group);
      }
    }
    for (IrisDef.Group group : old.values()) {
      ChangeBuilder change = out.add("Remove the " + kind + " " + group.name());
      change.cpp(
          "// Do not create the group, or destroy it:\nSystem->DestroyGroup(%s);",
          change.group(group.name()));
    }
  }

  private void status(ChangeBuilder change, String kind, IrisDef.Group group) {
    Set<String> supplied = new LinkedHashSet<>();
    String holds =
        group.when().isBlank()
            ? "false"
            : RuleCpp.of(
                    change,
                    RuleExpression.of(group.when(), RuleExpression.Kind.CONDITION),
                    classes,
                    supplied)
                .replace(GatherFunctions.OWNED, "Actor->GetNetConnection() == Viewer.Connection")
                .replace("Params.ReplicationFrameNum", "GFrameCounter");
    boolean excludes = kind.equals("exclusion");
    supplied.forEach(function -> change.cpp("// YOUR GAME: %s", function));
    change.cpp(
        "// For each connection's FNetViewer, with any member as Actor, whenever the result may change.%s",
        excludes ? "\n// Until the first call, the members are hidden from that connection." : "");
    if (holds.contains("Distance")) {
      change
          .cpp(
              "const double Distance = FVector::Dist(Actor->GetActorLocation(), Viewer.ViewLocation);")
          .note(
              "A condition on distance differs for each actor. A subclass of UNetObjectFilter fits it better than groups do.");
    }
    change.cpp(
        "System->SetGroupFilterStatus(%s, Viewer.Connection->GetConnectionId(),\n    (%s)\n    ? UE::Net::ENetFilterStatus::%s : UE::Net::ENetFilterStatus::%s);",
        change.group(group.name()),
        holds,
        excludes ? "Disallow" : "Allow",
        excludes ? "Allow" : "Disallow");
  }
}
