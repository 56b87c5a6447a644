package repscope.unreal.changes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.frame.advice.LintCode;
import repscope.frame.advice.LintFinding;
import repscope.frame.advice.LintRule;
import repscope.model.scene.Scene;

/** Says how to carry out the remedies of a scene's lint findings in Unreal. */
public final class LintRemedies {
  private static final String ORDER =
      "The remedy changes when your game makes its calls, and adds none.";
  private static final String RULE =
      ChangeBuilder.NO_EQUIVALENT + "the fault is in the scene's expression.";
  private static final String ABILITIES =
      ChangeBuilder.NO_EQUIVALENT + ActorChanges.ABILITIES + ".";

  /** For findings that no command can put right, because the user must choose a value or edit. */
  static final Map<LintRule, BiConsumer<ChangeBuilder, LintFinding>> WITHOUT_COMMAND =
      Map.ofEntries(
          code(
              LintCode.NO_OWNER,
              "// YOUR GAME: NewOwner is a player controller, or an actor that one owns.\n%s->SetOwner(NewOwner);"),
          code(
              LintCode.RPC_WITHOUT_OWNER,
              "// If the RPC must stay on this actor, give it to the client, whose controller is NewOwner:\n%s->SetOwner(NewOwner);"),
          code(
              LintCode.HIDDEN_NEVER_CLOSES,
              "// Take %s out of the level, and create it with SpawnActor."),
          code(
              LintCode.LEVEL_NEVER_LOADED,
              "// On the client. LevelName is the level of %s.\nUGameplayStatics::LoadStreamLevel(this, LevelName, true, true, FLatentActionInfo());"),
          code(
              LintCode.EMPTY_NET_GROUP,
              "// GroupName is the net group of the subobject of %s.\nPlayerController->IncludeInNetConditionGroup(GroupName);"),
          code(
              LintCode.UNDECLARED_PROPERTY,
              "// In GetLifetimeReplicatedProps of %s or its subobject. Put in the property's name.\nDOREPLIFETIME(ThisClass, PropertyName);"),
          code(
              LintCode.INITIAL_ONLY_CHANGED,
              "// In GetLifetimeReplicatedProps of %s or its subobject, in place of the line with\n// COND_InitialOnly. Put in the property's name.\nDOREPLIFETIME(ThisClass, PropertyName);"),
          note(LintCode.RULE_NAME_UNKNOWN, RULE),
          note(LintCode.RULE_FAILS, RULE),
          note(
              LintCode.NO_WALLS,
              ChangeBuilder.NO_EQUIVALENT + "walls stand in for the geometry of your level."),
          note(
              LintCode.NEAREST_OF_TURNS,
              "In your node, choose the nearest from all of its actors, not from this frame's bucket."),
          note(LintCode.TEAR_OFF_NOT_SENT, ORDER),
          note(LintCode.RPC_AFTER_TEAR_OFF, ORDER),
          note(
              LintCode.STEP_FAILS,
              ChangeBuilder.NO_EQUIVALENT + "the fault is in the scene's script."),
          note(LintCode.ABILITY_CANNOT_START, ABILITIES),
          note(LintCode.ABILITY_NEVER_STARTS, ABILITIES),
          note(LintCode.ABILITY_NEVER_ENDS, ABILITIES),
          note(LintCode.ABILITY_ORDER, ABILITIES));

  private final GameSetup start;

  public LintRemedies(Scene scene) {
    start = GameSetup.of(scene);
  }

  private static Map.Entry<LintRule, BiConsumer<ChangeBuilder, LintFinding>> code(
      LintCode code, String template) {
    return Map.entry(
        code,
        (change, finding) ->
            change.cpp(template, change.actor(Objects.requireNonNull(finding.actor()))));
  }

  private static Map.Entry<LintRule, BiConsumer<ChangeBuilder, LintFinding>> note(
      LintCode code, String sentence) {
    return Map.entry(code, (change, finding) -> change.note(sentence));
  }

  /** The steps for a finding of this scene. If its remedy gives a choice, a note says which. */
  public UnrealSteps of(LintFinding finding) {
    ChangeList out = new ChangeList();
    if (finding.change().isEmpty()) {
      WITHOUT_COMMAND
          .getOrDefault(
              finding.code(),
              (change, same) -> change.none("RepScope knows no lines for this remedy"))
          .accept(out.add(finding.remedy()), finding);
      return UnrealSteps.of(out.build());
    }
    finding.change().forEach(new CommandChanges(start.snapshot(), out)::translate);
    List<UnrealChange> changes = out.build();
    UnrealSteps steps = UnrealSteps.of(changes);
    String choice =
        "The lines are for this choice. "
            + changes.stream().map(UnrealChange::description).collect(Collectors.joining("; "))
            + ".";
    List<String> notes =
        finding.remedy().contains(", or ")
            ? Stream.concat(Stream.of(choice), steps.notes().stream()).toList()
            : steps.notes();
    return new UnrealSteps(steps.console(), steps.ini(), steps.cpp(), notes);
  }
}
