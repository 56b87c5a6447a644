package repscope.ui.editor.model;

import static repscope.ui.editor.model.FormField.choice;
import static repscope.ui.editor.model.FormField.declares;
import static repscope.ui.editor.model.FormField.flag;
import static repscope.ui.editor.model.FormField.name;
import static repscope.ui.editor.model.FormField.named;
import static repscope.ui.editor.model.FormField.names;
import static repscope.ui.editor.model.FormField.nested;
import static repscope.ui.editor.model.FormField.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.io.scene.SceneWriter;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.value.Vec;
import repscope.replication.registry.GraphPresets;
import repscope.replication.registry.NodeTypes;
import repscope.util.EnumCodes;

/** The fields of a graph. A node's come from its type, so a new type needs nothing here. */
final class GraphShapes {
  /** What the chooser of presets shows for a graph that is written out. */
  static final String OWN = "written out";

  static final FormField PRESET =
      new FormField(
          "graph",
          FormField.Kind.GRAPH,
          "A preset, or the scene's own nodes and routes. Editing a preset writes it out.",
          "basic",
          null,
          Stream.concat(GraphPresets.NAMES.stream(), Stream.of(OWN)).toList(),
          null,
          () -> GraphShapes.GRAPH);

  static final FormLayout NODE =
      FormLayout.variants(
          "node",
          List.of(declares(NameKind.NODE, "Node")),
          "type",
          "What the node returns.",
          settings());

  static final FormLayout ROUTE =
      FormLayout.of(
          "route",
          name("class", NameKind.CLASS, "any", "Matches subclasses too."),
          choice(
              "flag",
              FormField.Kind.CHOICE,
              "any",
              Stream.of(RouteDef.Flag.values()).map(EnumCodes::of).toList(),
              "With a class, both must match."),
          named(
              "to",
              FormField.Kind.NAMES,
              NameKind.NODE,
              "nowhere",
              "The nodes that get the actor."),
          choice(
              "as",
              FormField.Kind.CHOICE,
              "dynamic",
              Stream.of(RouteDef.Mode.values()).map(EnumCodes::of).toList(),
              "How a grid keeps the actor."));

  static final FormLayout GRAPH =
      FormLayout.of(
          "graph",
          flag(
              "retryPending",
              true,
              "When off, an actor that once lacked an owning connection waits for ever."),
          nested("nodes", FormField.Kind.LIST, () -> NODE, "").required(""),
          nested(
              "routes",
              FormField.Kind.LIST,
              () -> ROUTE,
              "An actor takes the first that matches."));

  private GraphShapes() {}

  private static Map<String, List<FormField>> settings() {
    FormField children = nested("children", FormField.Kind.LIST, () -> GraphShapes.NODE, "");
    Map<String, List<FormField>> byType = new LinkedHashMap<>();
    NodeTypes.all()
        .forEach(
            type ->
                byType.put(
                    type.name(),
                    Stream.concat(
                            type.settings().stream().map(GraphShapes::field), Stream.of(children))
                        .toList()));
    return byType;
  }

  private static FormField field(Setting<?> setting) {
    String key = setting.name();
    Object fallback = setting.fallback();
    return switch (setting.kind()) {
      case FLAG -> flag(key, (Boolean) fallback, setting.help());
      case COUNT, NUMBER ->
          number(key, FormValueText.number(((Number) fallback).doubleValue()), setting.help());
      case POINT ->
          FormField.of(
              key,
              FormField.Kind.POINT,
              FormValueText.show(FormField.Kind.POINT, SceneWriter.json((Vec) fallback)),
              setting.help());
      case TAGS -> names(key, NameKind.TAG, setting.help());
    };
  }
}
