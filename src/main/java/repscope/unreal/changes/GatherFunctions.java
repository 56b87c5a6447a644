package repscope.unreal.changes;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.model.graph.NodeDef;
import repscope.replication.graph.NodeType;
import repscope.replication.registry.NodeTypes;
import repscope.replication.rule.RuleExpression;

/** Writes {@code GatherActorListsForConnection} for the types of node that the engine lacks. */
final class GatherFunctions {
  static final String OWNED = "Actor->GetNetConnection() == Params.ConnectionManager.NetConnection";
  private static final String ALLIED =
      "(!TeamOf(Viewer.InViewer).IsEmpty() && TeamOf(Actor) == TeamOf(Viewer.InViewer))";
  static final String PAWN_OF =
      "const AActor* PawnOf(const FNetViewer&): the pawn of the viewer's controller. It can be null, so add a test before you read from it.";

  static final String TEAM_OF =
      "FString TeamOf(const AActor*): the actor's own team, else its owning connection's, else empty.";
  static final String HAS_TAG =
      "bool HasTag(const AActor*, FGameplayTag): whether it has that tag or one below it.";

  /**
   * What a node does with each actor. The code sees {@code Actor}, {@code Viewer} and {@code
   * Params}.
   *
   * @param test the condition on which the actor is returned
   * @param period an expression for its period, or null to keep the class's
   * @param nearest how many actors are returned at most, or 0 for all
   * @param supplied the functions that the code calls and that the game must have
   */
  record Filter(
      String test,
      @Nullable String period,
      int nearest,
      boolean ignoresCull,
      Collection<String> supplied) {}

  private GatherFunctions() {}

  static void write(ChangeBuilder change, NodeDef node, GameSetup setup) {
    switch (NodeTypes.of(node).name()) {
      case "tagFilter" -> {
        if (((List<?>) get(node, "hideTags")).isEmpty()) {
          change.cpp(
              "// %s hides nothing now. Remove its GatherActorListsForConnection, so that it returns all of its actors.",
              NodeChanges.cppClass(change, node));
        } else {
          filter(change, node, tagFilter(node));
        }
      }
      case "team" -> filter(change, node, team(node));
      case "rule" -> filter(change, node, rule(change, node, setup));
      case "frequencyLimiter" -> limiter(change, node);
      default ->
          change.note("RepScope cannot write the gather function of a " + node.type() + " node.");
    }
  }

  /** The value of a setting. */
  private static Object get(NodeDef node, String name) {
    return node.get(
        NodeTypes.of(node).settings().stream()
            .filter(setting -> setting.name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  private static Filter rule(ChangeBuilder change, NodeDef node, GameSetup setup) {
    Set<String> supplied = new LinkedHashSet<>();
    String when = (String) get(node, "when");
    String period = (String) get(node, "period");
    return new Filter(
        when.isBlank()
            ? "true"
            : RuleCpp.of(
                change,
                RuleExpression.of(when, RuleExpression.Kind.CONDITION),
                setup.classes,
                supplied),
        period.isBlank()
            ? null
            : RuleCpp.of(
                change,
                RuleExpression.of(period, RuleExpression.Kind.FORMULA),
                setup.classes,
                supplied),
        (Integer) get(node, "nearest"),
        get(node, "ignoreCull").equals(true),
        supplied);
  }

  private static Filter tagFilter(NodeDef node) {
    List<String> supplied = new ArrayList<>(List.of(HAS_TAG));
    String hidden = anyTag("Actor", get(node, "hideTags"));
    List<String> reasons = new ArrayList<>(List.of("!(" + hidden + ")"));
    if (get(node, "revealToTeam").equals(true)) {
      reasons.addAll(List.of(OWNED, ALLIED));
      supplied.add(TEAM_OF);
    }
    String reveals = anyTag("PawnOf(Viewer)", get(node, "revealTags"));
    if (!reveals.isEmpty()) {
      reasons.add(reveals);
      supplied.add(PAWN_OF);
    }
    return new Filter(String.join(" || ", reasons), null, 0, false, supplied);
  }

  private static String anyTag(String actor, Object tags) {
    return ((List<?>) tags)
        .stream()
            .map(tag -> "HasTag(" + actor + ", " + CppText.tag(tag) + ")")
            .collect(Collectors.joining(" || "));
  }

  private static Filter team(NodeDef node) {
    boolean shares = get(node, "share").equals(true);
    return new Filter(
        shares ? OWNED + " || " + ALLIED : OWNED,
        null,
        0,
        get(node, "ignoreCull").equals(true),
        shares ? List.of(TEAM_OF) : List.of());
  }

  private static void begin(ChangeBuilder change, NodeDef node) {
    change.cpp(
        "void %s::GatherActorListsForConnection(const FConnectionGatherActorListParameters& Params)\n{",
        NodeChanges.cppClass(change, node));
  }

  private static void filter(ChangeBuilder change, NodeDef node, Filter filter) {
    change.cpp(
        "// %s extends UReplicationGraphNode_ActorList, and has a member FActorRepListRefView Returned.",
        NodeChanges.cppClass(change, node));
    filter.supplied.forEach(function -> change.cpp("// YOUR GAME: %s", function));
    begin(change, node);
    // Only a filter applies to the actors of the nodes below it.
    boolean filtersChildren = !NodeTypes.of(node).has(NodeType.Trait.NEEDS_OWNER);
    body(
        change,
        """
        // Gather this node's actors, and those of its children, into lists of our own.
        FGatheredReplicationActorLists Candidates;
        FConnectionGatherActorListParameters Inner(Params.Viewers, Params.ConnectionManager, Params.ClientVisibleLevelNamesRef,
            Params.ReplicationFrameNum, Candidates, Params.bIsSelectedForHeavyComputation);
        Super::GatherActorListsForConnection(Inner);
        struct FPassed { AActor* Actor; double Distance; int32 Period; };
        TArray<FPassed> Passed;
        for (AActor* Actor : TSet<AActor*>(Candidates.ViewActors(EActorRepListTypeFlags::Default)))
        {
            FPassed Entry{nullptr, TNumericLimits<double>::Max(), MAX_uint16};
            for (const FNetViewer& Viewer : Params.Viewers) // Any one viewer is enough.
            {
                const double Distance = FVector::Dist(Actor->GetActorLocation(), Viewer.ViewLocation);""");
    change.cpp(
        "            if (%s)\n            {\n                Entry.Actor = Actor;\n                Entry.Distance = FMath::Min(Entry.Distance, Distance);",
        filter.test);
    if (filter.period != null) {
      change.cpp(
          "                Entry.Period = FMath::RoundToInt32(FMath::Clamp<double>(%s, 1, Entry.Period));",
          filter.period);
    }
    body(change, "        }\n    }\n    if (Entry.Actor) { Passed.Add(Entry); }\n}");
    if (filter.nearest > 0) {
      body(
          change,
          "Passed.Sort([](const FPassed& A, const FPassed& B) { return A.Distance < B.Distance; });\nPassed.SetNum(FMath::Min(Passed.Num(), "
              + filter.nearest
              + "));");
    }
    body(
        change,
        "Returned.Reset();\nfor (const FPassed& Entry : Passed)\n{\n    Returned.Add(Entry.Actor);");
    if (filter.ignoresCull || filter.period != null) {
      body(
          change,
          "    FConnectionReplicationActorInfo& Info = Params.ConnectionManager.ActorInfoMap.FindOrAdd(Entry.Actor);");
    }
    if (filter.ignoresCull) {
      body(change, "    Info.SetCullDistanceSquared(0.0f); // It stays 0 until you set it again.");
    }
    if (filter.period != null) {
      body(
          change,
          "    Info.ReplicationPeriodFrame = Entry.Period; // The graph works out the close frame from it.");
    }
    body(change, "}\nParams.OutGatheredReplicationLists.AddReplicationActorList(Returned);");
    change.cpp("}");
    if (!filtersChildren && !node.children().isEmpty()) {
      change.note(
          "This function also filters the nodes below "
              + node.name()
              + ", which RepScope does not. Make them global nodes.");
    }
  }

  private static void limiter(ChangeBuilder change, NodeDef node) {
    change.cpp(
        "// %s extends UReplicationGraphNode_ActorList, and has the members\n// FActorRepListRefView Returned and int32 TargetActorsPerFrame = %s.",
        NodeChanges.cppClass(change, node), get(node, "perTick"));
    begin(change, node);
    body(change, "Returned.Reset();\nconst int64 Count = ReplicationActorList.Num();");
    body(
        change,
        get(node, "fixedGroups").equals(true)
            ? """
        const int64 Groups = FMath::Max<int64>(1, (Count + TargetActorsPerFrame - 1) / TargetActorsPerFrame);
        const int64 First = Params.ReplicationFrameNum % Groups * TargetActorsPerFrame;
        const int64 End = FMath::Min<int64>(Count, First + TargetActorsPerFrame);"""
            : """
        const int64 First = static_cast<int64>(Params.ReplicationFrameNum) * TargetActorsPerFrame;
        const int64 End = First + FMath::Min<int64>(Count, TargetActorsPerFrame);""");
    body(
        change,
        """
        for (int64 Index = First; Index < End; ++Index)
        {
            Returned.Add(ReplicationActorList[Index % Count]);
        }
        Params.OutGatheredReplicationLists.AddReplicationActorList(Returned);
        for (UReplicationGraphNode* Child : AllChildNodes) { Child->GatherActorListsForConnection(Params); }""");
    change.cpp("}");
  }

  private static void body(ChangeBuilder change, String lines) {
    change.cpp("%s", CppText.indented(lines));
  }
}
