package repscope.scene;

import java.util.List;
import repscope.graph.GraphDef;
import repscope.sim.ClientDef;
import repscope.sim.Crowds;
import repscope.sim.Scene;
import repscope.tags.Tag;
import repscope.world.ActorDef;
import repscope.world.ClassDef;

/** The top level of a scene file. */
final class SceneFormat {
  private static final long DEFAULT_SEED = 1;
  private static final int DEFAULT_TICK_RATE = 30;

  private SceneFormat() {}

  static Scene read(Fields f, String defaultName) {
    Scope scope = f.scope();
    f.get("$schema").text("");
    f.get("version").count(1, Limits.VERSION, Limits.VERSION);
    if (!f.hasAny("clients", "actors", "crowds")) {
      f.fault("a scene needs \"clients\" or \"actors\"");
    }
    // The order decides which spelling of a tag or a team is kept, and which name is the duplicate.
    List<Tag> tags = scope.tagList(f.get("tags"));
    GraphDef graph = GraphFormat.read(f.get("graph"));
    List<ClassDef> classes = ClassFormat.readAll(f.get("classes"));
    List<ClientDef> clients =
        f.get("clients").list(Limits.CLIENTS, in -> in.object("a client", ClientFormat::listed));
    List<ActorDef> actors =
        f.get("actors").list(Limits.ACTORS, in -> in.object("an actor", ActorFormat::listed));
    scope.admit(f.get("actors"), clients.size(), actors.size());
    Crowds crowds = CrowdFormat.read(f.get("crowds"));
    return new Scene(
        f.get("name").text(defaultName),
        f.get("description").text(""),
        f.get("hint").text(""),
        f.get("seed").whole(Long.MIN_VALUE, Long.MAX_VALUE, DEFAULT_SEED),
        f.get("tickRate").count(1, Limits.TICK_RATE, DEFAULT_TICK_RATE),
        graph,
        tags,
        classes,
        AbilityFormat.readAll(f.get("abilities")),
        clients,
        actors,
        crowds,
        f.get("script").list(Limits.STEPS, CommandFormat::step),
        f.get("expect").list(Limits.STEPS, ExpectationFormat::read));
  }

  static Output write(Scene scene) {
    Output classes = new Output();
    scene.classes().forEach(type -> classes.put(type.name(), ClassFormat.write(type)));
    Output abilities = new Output();
    scene
        .abilities()
        .forEach(ability -> abilities.put(ability.name(), AbilityFormat.write(ability)));
    return new Output()
        .put("version", Limits.VERSION)
        .put("name", scene.name())
        .put("description", scene.description(), "")
        .put("hint", scene.hint(), "")
        .put("seed", scene.seed(), DEFAULT_SEED)
        .put("tickRate", scene.tickRate(), DEFAULT_TICK_RATE)
        .put("graph", GraphFormat.write(scene.graph()), Output.of(GraphFormat.DEFAULT))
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
