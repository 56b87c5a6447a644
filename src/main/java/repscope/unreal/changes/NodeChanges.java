package repscope.unreal.changes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.util.Names;

/** Translates the differences between the nodes of two graphs. */
record NodeChanges(GameSetup before, GameSetup after, ChangeList out) {
  private static final String AT_START = "// In your graph's InitGlobalGraphNodes:";

  /** The engine's class for a type of node. A node of any other type is a class of the game. */
  private static final Map<String, String> ENGINE_CLASSES =
      Map.of(
          "actorList",
          "ActorList",
          "grid",
          "GridSpatialization2D",
          "connection",
          "AlwaysRelevant_ForConnection");

  /** A setting that has a new value. */
  record Edit(
      ChangeBuilder change,
      GameSetup before,
      GameSetup after,
      NodeDef node,
      Object value,
      boolean isNewNode) {
    String variable() {
      return change.node(node.name());
    }

    boolean isOn() {
      return (Boolean) value;
    }
  }

  /** The translation of a setting that is part of the node's gather function. */
  private static final Consumer<Edit> IN_GATHER =
      edit -> GatherFunctions.write(edit.change, edit.node, edit.after);

  /** By the type of the node and the name of the setting, or by the name alone for every type. */
  private static final Map<String, Consumer<Edit>> SETTINGS =
      Map.ofEntries(
          Map.entry("updatesPlaces", NodeChanges::updatesPlaces),
          Map.entry("followOwner", NodeChanges::followOwner),
          Map.entry("retryPending", edit -> retryPending(edit.change, edit.isOn())),
          Map.entry("connection.ownPlayerState", NodeChanges::ownPlayerState),
          Map.entry("tagFilter.hideTags", IN_GATHER),
          Map.entry("tagFilter.revealToTeam", IN_GATHER),
          Map.entry("tagFilter.revealTags", IN_GATHER),
          Map.entry(
              "team.followOwner",
              edit ->
                  edit.change.cpp(
                      "// In the gather function of %s, read each actor's connection anew:\nUNetConnection* Connection = Actor->GetNetConnection();",
                      edit.variable())),
          Map.entry("ignoreCull", NodeChanges::ignoreCull),
          Map.entry("team.share", IN_GATHER),
          Map.entry("rule.when", IN_GATHER),
          Map.entry("rule.period", IN_GATHER),
          Map.entry("rule.nearest", IN_GATHER),
          Map.entry(
              "rule.hides",
              edit -> edit.change.none("it only tells RepScope's audit what is secret")),
          Map.entry("frequencyLimiter.perTick", NodeChanges::perTick),
          Map.entry("frequencyLimiter.fixedGroups", IN_GATHER),
          Map.entry("grid.cellSize", NodeChanges::cellSize),
          Map.entry("grid.bias", NodeChanges::bias),
          Map.entry("grid.buckets", NodeChanges::buckets),
          Map.entry("grid.trickle", NodeChanges::trickle),
          Map.entry("grid.rebuild", NodeChanges::rebuild),
          Map.entry("grid.fastPath", NodeChanges::fastPath),
          Map.entry("grid.spatialFrequency", NodeChanges::spatialFrequency));

  /** The translation of a setting, or null for one of a node type that is not built in. */
  static @Nullable Consumer<Edit> translation(NodeType type, Setting<?> setting) {
    return SETTINGS.getOrDefault(type.name() + "." + setting.name(), SETTINGS.get(setting.name()));
  }

  static List<NodeDef> grids(GraphDef graph) {
    return graph.allNodes().stream()
        .filter(node -> NodeTypes.of(node).has(NodeType.Trait.SPATIAL))
        .toList();
  }

  void run() {
    Map<String, NodeDef> old = GameSetup.byName(before.graph.allNodes(), NodeDef::name);
    Map<String, NodeDef> now = GameSetup.byName(after.graph.allNodes(), NodeDef::name);
    old.forEach(
        (key, node) -> {
          if (!isSameNode(node, now.get(key))) {
            ChangeBuilder change = out.add("Remove the " + node.type() + " node " + node.name());
            change.cpp(
                "// Delete the code that creates %s, and the code that routes actors to it.",
                change.node(node.name()));
          }
        });
    now.forEach(
        (key, node) -> {
          NodeDef was = old.get(key);
          if (was != null && isSameNode(node, was)) {
            changed(was, node);
          } else {
            added(node);
          }
        });
    if (!old.keySet().stream()
        .filter(now::containsKey)
        .toList()
        .equals(now.keySet().stream().filter(old::containsKey).toList())) {
      ChangeBuilder change = out.add("Nodes: another order");
      change.cpp(
          "// Add the nodes in this order: %s.",
          now.values().stream()
              .map(node -> change.node(node.name()))
              .collect(Collectors.joining(", ")));
    }
  }

  private static boolean isSameNode(NodeDef node, @Nullable NodeDef other) {
    return other != null && Names.same(node.type(), other.type());
  }

  private static @Nullable String parent(GraphDef graph, NodeDef node) {
    return graph.allNodes().stream()
        .filter(each -> each.children().contains(node))
        .map(NodeDef::name)
        .findFirst()
        .orElse(null);
  }

  static String cppClass(ChangeBuilder change, NodeDef node) {
    String engines = ENGINE_CLASSES.get(NodeTypes.of(node).name());
    return engines != null
        ? "UReplicationGraphNode_" + engines
        : "UMyGraphNode_" + change.node(node.name());
  }

  private void added(NodeDef node) {
    NodeType type = NodeTypes.of(node);
    ChangeBuilder change =
        out.add(
            "Add the "
                + type.name()
                + " node "
                + node.name()
                + (node.settings().isEmpty()
                    ? ""
                    : " with "
                        + new TreeMap<>(node.settings())
                            .entrySet().stream()
                                .map(
                                    entry ->
                                        entry.getKey() + " " + ChangeList.show(entry.getValue()))
                                .collect(Collectors.joining(", "))));
    create(change, node);
    if (!ENGINE_CLASSES.containsKey(type.name())) {
      GatherFunctions.write(change, node, after);
    }
    for (Setting<?> setting : type.settings()) {
      Object value = node.get(setting);
      // A grid's defaults are not all the engine's, so every one of its values is set.
      boolean needed =
          type.has(NodeType.Trait.SPATIAL)
              ? !(value.equals(false) && setting.fallback().equals(false))
              : (ENGINE_CLASSES.containsKey(type.name()) || setting.equals(NodeType.UPDATES_PLACES))
                  && !value.equals(setting.fallback());
      if (needed) {
        translate(change, node, setting, true);
      }
    }
  }

  private void create(ChangeBuilder change, NodeDef node) {
    String variable = change.node(node.name());
    String type = cppClass(change, node);
    String parent = parent(after.graph, node);
    if (NodeTypes.of(node).has(NodeType.Trait.RETURNS_OWN_PAWN)) {
      change.cpp(
          "// In your graph's InitConnectionGraphNodes:\nAddConnectionGraphNode(CreateNewNode<%s>(), RepGraphConnection); // %s",
          type, variable);
      if (parent != null) {
        change.note(
            "In Unreal, a connection's node cannot be below a global node. Apply the filter of "
                + parent
                + " in its own gather function.");
      }
    } else if (parent == null) {
      change.cpp(
          AT_START + "\n%s = CreateNewNode<%s>();\nAddGlobalGraphNode(%s);",
          variable,
          type,
          variable);
    } else {
      change.cpp(
          AT_START + "\n%s = %s->CreateChildNode<%s>();", variable, change.node(parent), type);
      change.cpp(
          "// The graph prepares only its global nodes. If this one needs it, call its\n// PrepareForReplication from that of %s.",
          change.node(parent));
    }
  }

  private void changed(NodeDef old, NodeDef node) {
    String oldParent = parent(before.graph, old);
    String parent = parent(after.graph, node);
    if (!Objects.equals(oldParent, parent)) {
      create(out.add("Node " + node.name(), "parent", oldParent, parent), node);
    }
    boolean hasGather = false;
    for (Setting<?> setting : NodeTypes.of(node).settings()) {
      if (!old.get(setting).equals(node.get(setting))) {
        ChangeBuilder change =
            out.add("Node " + node.name(), setting.name(), old.get(setting), node.get(setting));
        boolean inGather = IN_GATHER.equals(translation(NodeTypes.of(node), setting));
        if (inGather && hasGather) {
          change.cpp(
              "// This is part of the gather function of %s, above.", change.node(node.name()));
        } else {
          translate(change, node, setting, false);
        }
        hasGather |= inGather;
      }
    }
  }

  private void translate(
      ChangeBuilder change, NodeDef node, Setting<?> setting, boolean isNewNode) {
    Consumer<Edit> translation = translation(NodeTypes.of(node), setting);
    if (translation == null) {
      change.none("RepScope does not know what " + setting.name() + " is in Unreal");
    } else {
      translation.accept(new Edit(change, before, after, node, node.get(setting), isNewNode));
    }
  }

  private static void updatesPlaces(Edit edit) {
    if (!edit.isOn()) {
      edit.change.cpp(
          "// Delete the code that writes WorldLocation in the PrepareForReplication of %s.",
          edit.variable());
      return;
    }
    edit.change.cpp(
        """
        // In the class of %s. If that is the engine's, make a subclass. In its constructor:
        bRequiresPrepareForReplicationCall = true;
        // In its PrepareForReplication:
        TArray<FActorRepListType> Actors;
        GetAllActorsInNode_Debugging(Actors);
        for (AActor* Actor : Actors)
        {
            GraphGlobals->GlobalActorReplicationInfoMap->Get(Actor).WorldLocation = Actor->GetActorLocation();
        }""",
        edit.variable());
  }

  private static void ignoreCull(Edit edit) {
    if (!edit.isOn()) {
      edit.change.cpp(
          "// Delete the call of SetCullDistanceSquared(0.0f) from the gather function of %s.",
          edit.variable());
      return;
    }
    edit.change.cpp(
        "// In the gather function of %s, for each Actor that it returns:\nParams.ConnectionManager.ActorInfoMap.FindOrAdd(Actor).SetCullDistanceSquared(0.0f);",
        edit.variable());
  }

  private static void followOwner(Edit edit) {
    if (!edit.isOn()) {
      edit.change.cpp(
          "// Delete the code that routes an actor of %s again when its owner changes.",
          edit.variable());
      return;
    }
    edit.change.cpp(
        """
        // In your graph, wherever an actor of %s gets a new owner:
        RouteRemoveNetworkActorToNodes(FNewReplicatedActorInfo(Actor));
        Actor->SetOwner(NewOwner);
        RouteAddNetworkActorToNodes(FNewReplicatedActorInfo(Actor), GlobalActorReplicationInfoMap.Get(Actor));""",
        edit.variable());
  }

  static void retryPending(ChangeBuilder change, boolean on) {
    if (!on) {
      change.none(
          "retryPending false shows a bug, which is a list of waiting actors that is never read");
      return;
    }
    change.cpp(
        """
        // In your graph's ServerReplicateActors, before the call of Super.
        // YOUR GAME: PendingActors holds the actors that had no connection when they were routed.
        for (int32 Index = PendingActors.Num() - 1; Index >= 0; --Index)
        {
            AActor* Actor = PendingActors[Index];
            if (IsValid(Actor) && Actor->GetNetConnection() != nullptr)
            {
                PendingActors.RemoveAtSwap(Index);
                RouteAddNetworkActorToNodes(FNewReplicatedActorInfo(Actor), GlobalActorReplicationInfoMap.Get(Actor));
            }
        }""");
  }

  private static void ownPlayerState(Edit edit) {
    if (!edit.isOn()) {
      edit.change.cpp(
          "// Delete the code that returns the PlayerState in the gather function of %s.",
          edit.variable());
      return;
    }
    edit.change.cpp(
        """
        // In a subclass for %s, at the end of GatherActorListsForConnection.
        // OwnStates is a member of the type FActorRepListRefView.
        OwnStates.Reset();
        for (const FNetViewer& Viewer : Params.Viewers)
        {
            const APlayerController* Controller = Cast<APlayerController>(Viewer.InViewer);
            if (Controller && Params.ReplicationFrameNum %% 2 == Params.ConnectionManager.ConnectionOrderNum %% 2)
            {
                OwnStates.ConditionalAdd(Controller->PlayerState);
            }
        }
        Params.OutGatheredReplicationLists.AddReplicationActorList(OwnStates);""",
        edit.variable());
  }

  private static void perTick(Edit edit) {
    edit.change.cpp(AT_START + "\n%s->TargetActorsPerFrame = %s;", edit.variable(), edit.value);
  }

  private static void cellSize(Edit edit) {
    double size = (Double) edit.value;
    if (!edit.isNewNode && grids(edit.after.graph).size() == 1) {
      edit.change.console("Net.RepGraph.Spatial.SetCellSize", CppText.number(size));
    }
    lyraVariables(edit, "CellSize=" + CppText.number(size));
    atStart(edit).cpp("%s->CellSize = %s;", edit.variable(), CppText.asFloat(size));
  }

  private static void bias(Edit edit) {
    Vec bias = (Vec) edit.value;
    lyraVariables(
        edit,
        "SpatialBiasX=" + CppText.number(bias.x()),
        "SpatialBiasY=" + CppText.number(bias.y()));
    atStart(edit)
        .cpp(
            "%s->SpatialBias = FVector2D(%s, %s);",
            edit.variable(), CppText.asDouble(bias.x()), CppText.asDouble(bias.y()));
  }

  private static void buckets(Edit edit) {
    lyraVariables(edit, "DynamicActorFrequencyBuckets=" + edit.value);
    forAllGrids(edit)
        .cpp(
            "UReplicationGraphNode_ActorListFrequencyBuckets::DefaultSettings.NumBuckets = %s;",
            edit.value);
  }

  private static void fastPath(Edit edit) {
    forAllGrids(edit)
        .cpp(
            "UReplicationGraphNode_ActorListFrequencyBuckets::DefaultSettings.EnableFastPath = %s;",
            edit.value);
  }

  private static void trickle(Edit edit) {
    String variable = "Net.RepGraph.TrickleDistCullOnDormancyNodes";
    String value = edit.isOn() ? "1" : "0";
    if (!edit.isNewNode) {
      edit.change.console(variable, value);
    }
    edit.change.ini(GraphChanges.ENGINE_INI, "ConsoleVariables", variable + "=" + value);
    noteOtherGrids(edit);
  }

  private static void rebuild(Edit edit) {
    lyraVariables(edit, "DisableSpatialRebuilds=" + (edit.isOn() ? 0 : 1));
    if (!edit.isOn()) {
      atStart(edit).cpp("%s->AddToClassRebuildDenyList(AActor::StaticClass());", edit.variable());
    } else if (!edit.isNewNode) {
      edit.change.cpp("// Delete the calls of %s->AddToClassRebuildDenyList.", edit.variable());
    }
  }

  private static void spatialFrequency(Edit edit) {
    if (!edit.isOn()) {
      edit.change.cpp(
          "// Delete the code that sets CreateDynamicNodeOverride on the cells of %s.",
          edit.variable());
      return;
    }
    atStart(edit)
        .cpp(
            """
        %s->CreateCellNodeOverride = [](UReplicationGraphNode_GridSpatialization2D* Parent)
        {
            UReplicationGraphNode_GridCell* Cell = Parent->CreateChildNode<UReplicationGraphNode_GridCell>();
            Cell->CreateDynamicNodeOverride = [](UReplicationGraphNode_GridCell* InCell) -> UReplicationGraphNode*
            {
                return InCell->CreateChildNode<UReplicationGraphNode_DynamicSpatialFrequency>();
            };
            return Cell;
        };""",
            edit.variable());
  }

  /** Says where the code goes, unless it follows the code that creates the node. */
  private static ChangeBuilder atStart(Edit edit) {
    return edit.isNewNode ? edit.change : edit.change.cpp(AT_START);
  }

  private static ChangeBuilder forAllGrids(Edit edit) {
    noteOtherGrids(edit);
    return atStart(edit);
  }

  private static void noteOtherGrids(Edit edit) {
    if (grids(edit.after.graph).size() > 1) {
      edit.change.note(
          "In Unreal, all grids share their buckets, fastPath and trickle, so the other grids change too.");
    }
  }

  /** Lyra's variables are for its one grid. */
  private static void lyraVariables(Edit edit, String... assignments) {
    if (grids(edit.after.graph).size() == 1) {
      edit.change.ini(
          GraphChanges.LYRA_ONLY + GraphChanges.ENGINE_INI + ", in place of the C++",
          "ConsoleVariables",
          Stream.of(assignments).map(line -> "Lyra.RepGraph." + line).toArray(String[]::new));
    }
  }
}
