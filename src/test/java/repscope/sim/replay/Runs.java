package repscope.sim.replay;

import java.util.ArrayList;
import java.util.List;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.sim.Simulation;
import repscope.testing.Fingerprint;
import repscope.testing.RandomScenes;
import repscope.testing.Run;

/** Random runs with the user's commands, and what they look like when run straight through. */
public final class Runs {
  public static final int TICKS = 200;

  private Runs() {}

  /** Records a random scene, giving every other step of its script by hand, a tick at a time. */
  public static Recording recorded(long seed, long budget) {
    Scene scene = RandomScenes.scene(seed);
    List<ScriptStep> script = new ArrayList<>();
    List<ScriptStep> byHand = new ArrayList<>();
    for (ScriptStep step : scene.script()) {
      // A scene file must declare the names that its script uses.
      boolean declares =
          step.command().verb().matches("spawn|addClient|addSubobject|copySubobject");
      if (declares || script.size() <= byHand.size()) {
        script.add(step);
      } else {
        byHand.add(new ScriptStep(2 * step.tick(), step.command()));
      }
    }
    Recording recording = new Recording(scene.withScript(script, List.of()), budget);
    while (recording.tick() < TICKS) {
      recording.advance(
          byHand.stream()
              .filter(step -> step.tick() == recording.tick() + 1)
              .map(ScriptStep::command)
              .toList());
    }
    return recording;
  }

  /** The fingerprint of each tick from 0, with no recording involved. */
  public static List<String> straight(Scene scene, int ticks) {
    Simulation simulation = new Simulation(scene);
    List<String> prints = new ArrayList<>(List.of(Fingerprint.of(simulation)));
    while (simulation.tick() < ticks) {
      simulation.step();
      prints.add(Fingerprint.of(simulation));
    }
    return prints;
  }

  /**
   * Red's Rogue and Blue's Guard in sight of each other, under a graph that hides the invisible.
   */
  public static Scene duel() {
    return Run.scene(
        """
        "graph": "invisibility",
        "clients": [{"name": "Red", "pawn": "Rogue"}, {"name": "Blue", "pawn": "Guard"}],
        "actors": [{"name": "Rogue", "class": "Character", "at": [0, 0], "properties": {"Health": 100}},
                   {"name": "Guard", "class": "Character", "at": [500, 0]}]
        """);
  }

  public static final Command HIDE = new Command.AddTag("Rogue", GameplayTag.of("State.Invisible"));
  public static final Command SHOW =
      new Command.RemoveTag("Rogue", GameplayTag.of("State.Invisible"));
  public static final Command WOUND =
      new Command.SetProperty("Rogue", null, "Health", new Value.Num(40));

  /** Gives the commands so that they run in the tick. */
  public static void give(Recording recording, int tick, Command... commands) {
    recording.seek(tick - 1);
    recording.advance(List.of(commands));
  }
}
