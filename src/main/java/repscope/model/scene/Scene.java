package repscope.model.scene;

import java.util.List;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ClassDef;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.tags.GameplayTag;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;

/**
 * All that a run starts from. The same scene and commands always give the same run.
 *
 * @param hint one line on what to try, or empty
 * @param tags tags to offer as switches, beside those that the scene uses
 * @param clients those listed one by one; {@link InitialSpawns} adds the crowds'
 * @param actors those listed one by one; {@link InitialSpawns} adds the crowds'
 */
public record Scene(
    String name,
    String description,
    String hint,
    long seed,
    int tickRate,
    GraphDef graph,
    List<GameplayTag> tags,
    List<ClassDef> classes,
    List<AbilityDef> abilities,
    List<ClientDef> clients,
    List<ActorDef> actors,
    Crowds crowds,
    List<ScriptStep> script,
    List<Expectation> expect) {
  public Scene withGraph(GraphDef other) {
    return new Scene(
        name,
        description,
        hint,
        seed,
        tickRate,
        other,
        tags,
        classes,
        abilities,
        clients,
        actors,
        crowds,
        script,
        expect);
  }

  public Scene withClasses(List<ClassDef> other) {
    return new Scene(
        name,
        description,
        hint,
        seed,
        tickRate,
        graph,
        tags,
        other,
        abilities,
        clients,
        actors,
        crowds,
        script,
        expect);
  }

  public Scene withCrowds(Crowds other) {
    return new Scene(
        name,
        description,
        hint,
        seed,
        tickRate,
        graph,
        tags,
        classes,
        abilities,
        clients,
        actors,
        other,
        script,
        expect);
  }

  public Scene withScript(List<ScriptStep> steps, List<Expectation> expectations) {
    return new Scene(
        name,
        description,
        hint,
        seed,
        tickRate,
        graph,
        tags,
        classes,
        abilities,
        clients,
        actors,
        crowds,
        steps,
        expectations);
  }
}
