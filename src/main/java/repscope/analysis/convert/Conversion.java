package repscope.analysis.convert;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.World;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.util.Names;

/**
 * A scene with its graph translated to the nearest Iris set-up.
 *
 * @param noEquivalent what could not be translated, one sentence each
 */
public record Conversion(Scene before, Scene after, List<String> noEquivalent) {
  /** The graphs that the script swaps in are translated too. */
  public static Conversion toIris(Scene scene) {
    World world = new Simulation(scene).world();
    Set<String> lost = new LinkedHashSet<>();
    List<Command> commands = scene.script().stream().map(ScriptStep::command).toList();
    // A dependent that the script sets free needs its class's route.
    Set<String> freed =
        commands.stream()
            .flatMap(
                command ->
                    command instanceof Command.SetActor set
                            && set.dependsOn() != null
                            && set.dependsOn().value() == null
                        ? Stream.of(Names.key(set.actor()))
                        : Stream.<String>empty())
            .collect(Collectors.toSet());
    Predicate<ActorDef> isRouted =
        def -> def.dependsOn() == null || def.alsoRouted() || freed.contains(Names.key(def.name()));
    List<ActorDef> actors =
        Stream.concat(
                world.actors().stream().map(Actor::def),
                commands.stream()
                    .filter(Command.Spawn.class::isInstance)
                    .map(command -> ((Command.Spawn) command).actor()))
            .toList();
    Predicate<ActorDef> isOwned =
        def -> {
          Actor actor = world.find(def.name());
          return def.owner() != null || (actor != null && actor.relations().owned());
        };
    UnaryOperator<GraphDef> translate =
        graph ->
            new GraphTranslator(
                    GraphPresets.resolve(graph, scene),
                    scene.classTable(),
                    actors,
                    isOwned,
                    isRouted,
                    lost)
                .translate();
    GraphDef iris = translate.apply(scene.graph());
    List<ScriptStep> script = new ArrayList<>();
    for (ScriptStep step : scene.script()) {
      if (step.command() instanceof Command.Reroute reroute) {
        lost.add(
            "The step that reroutes "
                + reroute.actor()
                + " was left out. Under Iris, put the actor in a group.");
      } else {
        script.add(
            step.command() instanceof Command.SetGraph swap
                ? new ScriptStep(step.tick(), new Command.SetGraph(translate.apply(swap.graph())))
                : step);
      }
    }
    return new Conversion(
        scene,
        scene.withGraph(iris).withScript(List.copyOf(script), scene.expect()),
        List.copyOf(lost));
  }
}
