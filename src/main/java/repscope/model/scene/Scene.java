package repscope.model.scene;

import static repscope.model.format.Field.Trait.ALWAYS_WRITTEN;
import static repscope.model.format.Field.Trait.NOT_STORED;
import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.TEXT;
import static repscope.model.format.FieldType.count;
import static repscope.model.format.FieldType.listOf;
import static repscope.model.format.FieldType.object;
import static repscope.model.format.FieldType.tableOf;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassTable;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.tags.GameplayTag;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LevelGeometry;
import repscope.model.world.Wall;
import repscope.model.world.World;
import repscope.model.world.Zone;

/**
 * All that a run starts from. The same scene and commands always give the same run.
 *
 * @param clients those listed one by one; {@link InitialSpawns} adds the crowds'
 * @param actors those listed one by one; {@link InitialSpawns} adds the crowds'
 */
public record Scene(
    int version,
    String name,
    String description,
    String hint,
    SceneView view,
    long seed,
    int tickRate,
    GraphDef graph,
    List<GameplayTag> tags,
    List<ClassDef> classes,
    List<AbilityDef> abilities,
    List<ClientDef> clients,
    List<ActorDef> actors,
    Crowds crowds,
    List<Wall> walls,
    List<Zone> zones,
    List<ScriptStep> script,
    List<Expectation> expect,
    @Nullable Budget budget) {

  public static final int DEFAULT_TICK_RATE = 30;

  private static final Field<?>[] FIELDS = {
    optional("$schema", TEXT, "The JSON Schema, for completion in a text editor.").with(NOT_STORED),
    optional(
            "version",
            count(1, FormatLimits.VERSION),
            "The format version, which decides some defaults. Version 2 has Unreal's. A newer one is refused.")
        .orElse(FormatLimits.FIRST_VERSION)
        .with(ALWAYS_WRITTEN),
    optional("name", TEXT, "Shown in the window's title.").defaultMeans("the file's name"),
    optional("description", TEXT, "What the scene shows. It appears in the window.").orElse(""),
    optional("hint", TEXT, "One line on what to try.").orElse(""),
    Field.inline("view", SceneView.SHAPE),
    optional("seed", FieldType.longFrom(Long.MIN_VALUE), "Seeds crowds, loss and jitter.")
        .orElse(1L),
    optional("tickRate", count(1, FormatLimits.TICK_RATE), "Ticks per second.")
        .orElse(DEFAULT_TICK_RATE)
        .inUnreal("NetServerMaxTickRate"),
    GraphDef.FIELD,
    optional(
        "tags",
        listOf(NameRole.TAG),
        "Tags to offer as switches, in addition to those that the scene uses."),
    optional(
        "classes",
        tableOf(ClassDef.SHAPE),
        "The scene's own classes, and changes to built-in ones."),
    optional(
        "abilities", tableOf(AbilityDef.SHAPE), "The abilities that classes and actors can have."),
    optional(
        "clients",
        listOf(ClientDef.SHAPE, FormatLimits.CLIENTS),
        "The clients that the scene starts with."),
    optional(
            "actors",
            listOf(ActorDef.SHAPE, FormatLimits.ACTORS),
            "The actors that the scene starts with.")
        .with(ALWAYS_WRITTEN),
    optional("crowds", object(Crowds.SHAPE), "Generators for large scenes.").orElse(Crowds.NONE),
    optional(
        "walls",
        listOf(FieldType.WALL, 0, FormatLimits.WALLS),
        "Lines that block a rule's `inSight`. Each is `[[x, y], [x, y]]`."),
    optional(
        "zones",
        listOf(Zone.SHAPE, FormatLimits.WALLS),
        "Named areas for rules. The first that holds a place counts."),
    optional(
        "script",
        listOf(CommandShapes.STEP, FormatLimits.STEPS),
        "Commands, each with the tick in which it runs."),
    optional(
        "expect",
        listOf(ExpectationShapes.EXPECTATION, FormatLimits.STEPS),
        "What must be true in given ticks."),
    optional(
            "budget",
            object(Budget.SHAPE),
            "The limits that `run` checks and `tune` looks for settings to meet.")
        .defaultMeans("none")
  };

  public static final Shape SHAPE =
      Shape.of(Scene.class, "scene", "a scene", FIELDS).needingOneOf("clients", "actors", "crowds");

  /** The classes as the scene starts with them, with the settings that its graph gives. */
  public ClassTable classTable() {
    return new ClassTable(classes, tickRate).underGraph(graph.classSettings());
  }

  /** A world with this scene's classes and rules, and with no actors or clients yet. */
  public World emptyWorld() {
    return new World(classTable(), new LevelGeometry(walls, zones), tickRate, version);
  }

  /** This scene with another graph, which must be in this scene's version. */
  public Scene withGraph(GraphDef other) {
    return (Scene) SHAPE.with(this, "graph", other);
  }

  public Scene withClasses(List<ClassDef> other) {
    return (Scene) SHAPE.with(this, "classes", other);
  }

  public Scene withCrowds(Crowds other) {
    return (Scene) SHAPE.with(this, "crowds", other);
  }

  public Scene withScript(List<ScriptStep> steps, List<Expectation> expectations) {
    return (Scene) SHAPE.with(SHAPE.with(this, "script", steps), "expect", expectations);
  }

  public Scene withBudget(@Nullable Budget other) {
    return (Scene) SHAPE.with(this, "budget", other);
  }
}
