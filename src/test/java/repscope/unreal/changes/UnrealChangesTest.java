package repscope.unreal.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.sim.Simulation;

class UnrealChangesTest {
  private static Scene scene(String fields) throws BadInputException {
    String json =
        "{'version': 2, 'clients': [{'name': 'Red'}], 'actors': [{'name': 'Hero'}, {'name': 'Gun'}]"
            + (fields.isEmpty() ? "" : ", ")
            + fields
            + "}";
    return SceneReader.read(
            "test.json",
            json.replace('\'', '"').replace('`', '\'').getBytes(StandardCharsets.UTF_8))
        .scene();
  }

  private static UnrealSteps between(String before, String after) throws BadInputException {
    return UnrealSteps.of(UnrealChanges.between(scene(before), scene(after)));
  }

  private static UnrealSteps run(String fields, Command... commands) throws BadInputException {
    return UnrealChanges.steps(new Simulation(scene(fields)), List.of(commands));
  }

  private static String code(UnrealSteps steps) {
    return String.join("\n", steps.cpp());
  }

  @Test
  void aLargeDistanceIsSquaredExactly() throws BadInputException {
    UnrealSteps steps =
        run("", new Command.SetClass("character", ClassSettings.ofCullDistance(999_999_999)));
    assertThat(steps.console())
        .containsExactly("Net.RepGraph.SetClassCullDistance Character 999999999");
    assertThat(steps.cpp()).first().isEqualTo(UnrealSteps.NOT_COMPILED);
    assertThat(code(steps)).contains("SetNetCullDistanceSquared(999999998000000001.0f);");
  }

  @Test
  void aSubclassWithItsOwnValueKeepsIt() throws BadInputException {
    UnrealSteps steps =
        run(
            "'classes': {'Boss': {'extends': 'Pawn', 'cullDistance': 50000}}",
            new Command.SetClass("Pawn", ClassSettings.ofCullDistance(9000)));
    assertThat(steps.console())
        .containsExactly(
            "Net.RepGraph.SetClassCullDistance Pawn 9000",
            "Net.RepGraph.SetClassCullDistance Boss 50000");
    assertThat(code(steps))
        .contains("APawn::StaticClass()", "ACharacter::StaticClass()")
        .doesNotContain("ABoss");
  }

  @Test
  void aPeriodFollowsTheTickRate() throws BadInputException {
    Command slow =
        new Command.SetClass("Character", ClassSettings.of(ClassSettings.UPDATE_HZ, 10.0));
    assertThat(run("", slow).console()).containsExactly("Net.RepGraph.SetPeriodFrame Character 3");
    assertThat(run("'tickRate': 60", slow).console())
        .containsExactly("Net.RepGraph.SetPeriodFrame Character 6");
    UnrealSteps both = between("", "'tickRate': 60, 'classes': {'Character': {'updateHz': 10}}");
    assertThat(both.console()).as("the running server has the old tick rate").isEmpty();
    assertThat(both.ini()).contains("NetServerMaxTickRate=60");
    assertThat(code(both)).contains("ReplicationPeriodFrame = 6;");
  }

  @Test
  void theLegacyDriverGetsNothingOfAGraph() throws BadInputException {
    UnrealSteps steps =
        run(
            "'graph': 'legacy'",
            new Command.SetClass(
                "Pawn",
                ClassSettings.ofCullDistance(100)
                    .with(ClassSettings.UPDATE_HZ, 2.0)
                    .with(ClassSettings.CHANNEL_TIMEOUT, 9)),
            Command.SetActor.of("Gun", "dependsOn", new Command.To<>("Hero")),
            Command.SetActor.of("Gun", "cullDistance", new Command.To<>(20.0)));
    assertThat(steps.console()).isEmpty();
    assertThat(code(steps))
        .contains("SetNetUpdateFrequency(2.0f);", "Gun->SetNetCullDistanceSquared(400.0f);")
        .doesNotContain("GlobalActorReplicationInfoMap");
    assertThat(steps.notes())
        .containsExactly("No Unreal equivalent: the legacy driver does not use this.");
    assertThat(between("'graph': 'legacy'", "'graph': 'lyra'").console())
        .as("no graph is running yet")
        .isEmpty();
  }

  @Test
  void lyrasLinesAreLabelledAndNeedASingleGrid() throws BadInputException {
    String grid = "'graph': {'nodes': [{'name': 'Grid', 'type': 'grid', 'cellSize': %s}%s]}";
    UnrealSteps one = between(grid.formatted(10000, ""), grid.formatted(4000, ""));
    assertThat(one.console()).containsExactly("Net.RepGraph.Spatial.SetCellSize 4000");
    assertThat(one.ini())
        .endsWith("[ConsoleVariables]", "Lyra.RepGraph.CellSize=4000")
        .first()
        .asString()
        .startsWith("; Lyra only");
    String other = ", {'name': 'Far', 'type': 'grid'}";
    UnrealSteps two = between(grid.formatted(10000, other), grid.formatted(4000, other));
    assertThat(two.sections()).containsOnlyKeys("C++");
    assertThat(two.cpp()).contains("Grid->CellSize = 4000.0f;");
  }

  @Test
  void noLimitOnDestructionIsNotADistanceOfZero() throws BadInputException {
    String graph =
        "'graph': {'nodes': [{'name': 'Grid', 'type': 'grid'}], 'destructionDistance': %s}";
    assertThat(code(between(graph.formatted(10), graph.formatted(0))))
        .contains("DestructInfoMaxDistanceSquared = TNumericLimits<float>::Max();");
  }

  @Test
  void aDependentLeavesItsNodesAndComesBack() throws BadInputException {
    String code =
        code(
            run(
                "",
                Command.SetActor.of("Gun", "dependsOn", new Command.To<>("Hero")),
                Command.SetActor.of("Gun", "dependsOn", new Command.To<>(null))));
    assertThat(code)
        .containsSubsequence(
            "AddDependentActor(Hero, Gun);",
            "RouteRemoveNetworkActorToNodes",
            "RemoveDependentActor(Hero, Gun);",
            "RouteAddNetworkActorToNodes");
    assertThat(
            code(
                run(
                    "",
                    Command.SetActor.of("Gun", "alsoRouted", true),
                    Command.SetActor.of("Gun", "dependsOn", new Command.To<>("Hero")))))
        .doesNotContain("RouteRemove");
  }

  @Test
  void whatHasNoEquivalentIsListed() throws BadInputException {
    List<UnrealChange> changes =
        UnrealChanges.between(
            scene("'script': [{'tick': 3, 'do': 'flush', 'actor': 'Gun'}]"),
            scene("'seed': 7, 'classes': {'GameState': {'cullDistance': 5}}"));
    assertThat(changes)
        .extracting(UnrealChange::description)
        .containsExactly(
            "Scene: seed from 1 to 7",
            "Class GameState: stated cullDistance from none to 5",
            "No longer in tick 3: flush actor \"Gun\"");
    assertThat(changes)
        .allMatch(
            change ->
                !change.steps().hasLines()
                    && change.steps().notes().get(0).startsWith("No Unreal equivalent"));
  }

  private static String gather(String settings) throws BadInputException {
    return code(
        between(
            "'graph': {'nodes': [{'name': 'All', 'type': 'actorList'}]}",
            "'graph': {'nodes': [{'name': 'Fog', 'type': 'rule', " + settings + "}]}"));
  }

  @Test
  void aRuleBecomesAGatherFunctionThatNamesWhatTheGameSupplies() throws BadInputException {
    assertThat(
            gather(
                "'when': 'actor.team == viewer.team || (inSight && distance < 8000)', 'period': 'distance > 2000 ? 5 : 1', 'nearest': 3, 'ignoreCull': true"))
        .contains(
            "void UMyGraphNode_Fog::GatherActorListsForConnection(",
            "if ((TeamOf(Actor).Equals(TeamOf(Viewer.InViewer))) || (IsInSight(Viewer.ViewLocation, Actor) && (Distance < 8000)))",
            "Clamp<double>((Distance > 2000) ? 5 : 1, 1, Entry.Period)",
            "Passed.Num(), 3)",
            "SetCullDistanceSquared(0.0f)",
            "// YOUR GAME: FString TeamOf",
            "// YOUR GAME: bool IsInSight")
        .doesNotContain("ZoneAt");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
  !owned # !(Actor->GetNetConnection() == Params.ConnectionManager.NetConnection)
  distance - (1 - 2) > -(-3) # (Distance - (1 - 2)) > (-(-3))
  distance % 2 < 1 # (FMath::Fmod(static_cast<double>(Distance), static_cast<double>(2))) < 1
  actor.isA(`pawn`) # Actor->IsA(APawn::StaticClass())
  actor.name != `a*/` # !Actor->GetName().Equals(FString(TEXT("a*\\057")))
  actor.props[`new`] > 1 # PropsOf(Actor)->New > 1
  actor.props.A.all(new, new > 0) # Algo::AllOf(PropsOf(Actor)->A, [&](const auto& Item1) { return Item1 > 0; })
  [1].exists_one(a, [2].exists(b, a < b)) # (Algo::CountIf(TArray<int64>{1}, [&](const auto& Item1) { return Algo::AnyOf(TArray<int64>{2}, [&](const auto& Item2) { return Item1 < Item2; }); }) == 1)
  {1: 2}[1] == 2 # WriteByHand(TEXT("{1: 2}[1]")) == 2
  actor.props.exists(key, has(actor.props.A)) # WriteByHand(TEXT("actor.props.exists(key, has(actor.props.A))"))
  """)
  void anExpressionKeepsItsMeaning(String expression, String cpp) throws BadInputException {
    assertThat(gather("'when': '" + expression + "'")).contains("if (" + cpp + ")\n");
  }
}
