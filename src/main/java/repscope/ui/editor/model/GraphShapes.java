package repscope.ui.editor.model;

import static repscope.ui.editor.model.Field.choice;
import static repscope.ui.editor.model.Field.declares;
import static repscope.ui.editor.model.Field.flag;
import static repscope.ui.editor.model.Field.name;
import static repscope.ui.editor.model.Field.named;
import static repscope.ui.editor.model.Field.names;
import static repscope.ui.editor.model.Field.nested;
import static repscope.ui.editor.model.Field.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.graph.NodeTypes;
import repscope.graph.Presets;
import repscope.graph.RouteDef;
import repscope.graph.Setting;
import repscope.scene.SceneWriter;
import repscope.world.Codes;
import repscope.world.Vec;

/** The fields of a graph. A node's come from its type, so a new type needs nothing here. */
final class GraphShapes {
  /** What the chooser of presets shows for a graph that is written out. */
  static final String OWN = "written out";

  static final Field PRESET =
      new Field(
          "graph",
          Field.Kind.GRAPH,
          "A preset, or the scene's own nodes and routes. Editing a preset writes it out.",
          "basic",
          null,
          Stream.concat(Presets.NAMES.stream(), Stream.of(OWN)).toList(),
          null,
          () -> GraphShapes.GRAPH);

  static final Shape NODE =
      Shape.variants(
          "node",
          List.of(declares(Ref.NODE, "Node")),
          "type",
          "What the node returns.",
          settings());

  static final Shape ROUTE =
      Shape.of(
          "route",
          name("class", Ref.CLASS, "any", "Matches subclasses too."),
          choice(
              "flag",
              Field.Kind.CHOICE,
              "any",
              Stream.of(RouteDef.Flag.values()).map(Codes::of).toList(),
              "With a class, both must match."),
          named("to", Field.Kind.NAMES, Ref.NODE, "nowhere", "The nodes that get the actor."),
          choice(
              "as",
              Field.Kind.CHOICE,
              "dynamic",
              Stream.of(RouteDef.Mode.values()).map(Codes::of).toList(),
              "How a grid keeps the actor."));

  static final Shape GRAPH =
      Shape.of(
          "graph",
          flag(
              "retryPending",
              true,
              "When off, an actor that once lacked an owning connection waits for ever."),
          nested("nodes", Field.Kind.LIST, () -> NODE, "").required(""),
          nested("routes", Field.Kind.LIST, () -> ROUTE, "An actor takes the first that matches."));

  private GraphShapes() {}

  private static Map<String, List<Field>> settings() {
    Field children = nested("children", Field.Kind.LIST, () -> GraphShapes.NODE, "");
    Map<String, List<Field>> byType = new LinkedHashMap<>();
    NodeTypes.ALL.forEach(
        type ->
            byType.put(
                type.name(),
                Stream.concat(type.settings().stream().map(GraphShapes::field), Stream.of(children))
                    .toList()));
    return byType;
  }

  private static Field field(Setting<?> setting) {
    String key = setting.name();
    Object fallback = setting.fallback();
    return switch (setting.kind()) {
      case FLAG -> flag(key, (Boolean) fallback, setting.help());
      case COUNT, NUMBER ->
          number(key, Typing.number(((Number) fallback).doubleValue()), setting.help());
      case POINT ->
          Field.of(
              key,
              Field.Kind.POINT,
              Typing.show(Field.Kind.POINT, SceneWriter.json((Vec) fallback)),
              setting.help());
      case TAGS -> names(key, Ref.TAG, setting.help());
    };
  }
}
