package repscope.io.scene;

import java.util.List;
import repscope.model.classes.ClassDef;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;

/** The top level of a scene file. */
final class SceneFormat {
  private static final long DEFAULT_SEED = 1;
  private static final int DEFAULT_TICK_RATE = 30;

  private SceneFormat() {}

  static Scene read(ObjectReader f, String defaultName) {
    SceneSymbols scope = f.scope();
    f.get("$schema").text("");
    f.get("version").count(1, SceneLimits.VERSION, SceneLimits.VERSION);
    if (!f.hasAny("clients", "actors", "crowds")) {
      f.fault("a scene needs \"clients\" or \"actors\"");
    }
    // The order decides which spelling of a tag or a team is kept, and which name is the duplicate.
    List<GameplayTag> tags = scope.tagList(f.get("tags"));
    GraphDef graph = GraphFormat.read(f.get("graph"));
    List<ClassDef> classes = ClassFormat.readAll(f.get("classes"));
    List<ClientDef> clients =
        f.get("clients")
            .list(SceneLimits.CLIENTS, in -> in.object("a client", ClientFormat::listed));
    List<ActorDef> actors =
        f.get("actors").list(SceneLimits.ACTORS, in -> in.object("an actor", ActorFormat::listed));
    scope.admit(f.get("actors"), clients.size(), actors.size());
    Crowds crowds = CrowdFormat.read(f.get("crowds"));
    return new Scene(
        f.get("name").text(defaultName),
        f.get("description").text(""),
        f.get("hint").text(""),
        f.get("seed").whole(Long.MIN_VALUE, Long.MAX_VALUE, DEFAULT_SEED),
        f.get("tickRate").count(1, SceneLimits.TICK_RATE, DEFAULT_TICK_RATE),
        graph,
        tags,
        classes,
        AbilityFormat.readAll(f.get("abilities")),
        clients,
        actors,
        crowds,
        f.get("script").list(SceneLimits.STEPS, CommandFormat::step),
        f.get("expect").list(SceneLimits.STEPS, ExpectationFormat::read));
  }

  static ObjectWriter write(Scene scene) {
    ObjectWriter classes = new ObjectWriter();
    scene.classes().forEach(type -> classes.put(type.name(), ClassFormat.write(type)));
    ObjectWriter abilities = new ObjectWriter();
    scene
        .abilities()
        .forEach(ability -> abilities.put(ability.name(), AbilityFormat.write(ability)));
    return new ObjectWriter()
        .put("version", SceneLimits.VERSION)
        .put("name", scene.name())
        .put("description", scene.description(), "")
        .put("hint", scene.hint(), "")
        .put("seed", scene.seed(), DEFAULT_SEED)
        .put("tickRate", scene.tickRate(), DEFAULT_TICK_RATE)
        .put("graph", GraphFormat.write(scene.graph()), ObjectWriter.of(GraphFormat.DEFAULT))
        .some("tags", scene.tags())
        .some("classes", classes)
        .some("abilities", abilities)
        .each("clients", scene.clients(), ClientFormat::write)
        .put("actors", scene.actors().stream().map(ActorFormat::write).toList())
        .some("crowds", CrowdFormat.write(scene.crowds()))
        .each("script", scene.script(), CommandFormat::write)
        .each("expect", scene.expect(), ExpectationFormat::write);
  }
}
