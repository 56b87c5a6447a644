package repscope.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ActorClass;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ReplicationCondition;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;
import repscope.replication.registry.NodeTypes;
import repscope.replication.registry.ReplicationSystems;
import repscope.sim.Simulation;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * A question's set-up in words: the graph's definition, the server's actor and the script. It is
 * given no connection and no decision, so it cannot state what replication does.
 */
public final class SetUpFacts {
  private static final int MAX_LINES = 8;

  /** A heading with its lines. */
  public record Section(String title, List<Line> lines) {}

  /** A thing, and what the scene says about it. */
  public record Line(String name, String detail) {}

  private SetUpFacts() {}

  /** The script is listed up to {@code lastTick}. */
  public static List<Section> of(
      Scene scene, GraphDef graph, WorldView world, @Nullable String actorName, int lastTick) {
    List<Section> sections = new ArrayList<>();
    if (graph.iris() != null) {
      sections.add(section("Iris", iris(graph.iris())));
    } else if (graph.nodes().isEmpty()) {
      sections.add(
          new Section(
              "Graph",
              List.of(
                  new Line(
                      "None",
                      Objects.requireNonNullElse(ReplicationSystems.noNodesNote(graph), "")))));
    }
    sections.add(section("Nodes", graph.allNodes().stream().map(SetUpFacts::node)));
    List<RouteDef> routes = graph.routes();
    sections.add(
        section(
            "Routes", IntStream.range(0, routes.size()).mapToObj(i -> route(i, routes.get(i)))));
    Actor actor = actorName == null ? null : world.living(actorName);
    if (actor != null) {
      sections.add(section(actor.name() + " on the server", actor(actor)));
    }
    JsonNode written = SceneWriter.json(scene);
    sections.add(
        section(
            "Abilities",
            written
                .path("abilities")
                .propertyStream()
                .map(each -> new Line(each.getKey(), fields(each.getValue(), "key")))));
    sections.add(
        section(
            "Clients",
            written
                .path("clients")
                .valueStream()
                .map(each -> new Line(each.path("name").asText(), fields(each, "name")))));
    sections.add(
        section(
            "Script",
            scene.script().stream()
                .filter(step -> step.tick() <= lastTick)
                .map(SceneWriter::json)
                .map(
                    step ->
                        new Line(
                            "Tick " + step.path("tick"),
                            step.path("do").asText() + ": " + fields(step, "tick", "do")))));
    return sections.stream().filter(section -> !section.lines().isEmpty()).toList();
  }

  private static Stream<Line> iris(IrisDef iris) {
    JsonNode written = SceneWriter.json(GraphDef.of(iris)).path("iris");
    return Stream.of(
            Stream.of(
                new Line(
                    "Filters",
                    "framesBeforeCulling "
                        + iris.framesBeforeCulling()
                        + ", hysteresis "
                        + iris.hysteresis())),
            Stream.of(written.path("sphere"))
                .filter(JsonNode::isObject)
                .map(sphere -> new Line("Sphere", fields(sphere))),
            written
                .path("classes")
                .valueStream()
                .map(each -> new Line(each.path("class").asText(), fields(each, "class"))),
            iris.exclusions().stream()
                .map(group -> new Line(group.name(), "excludes when " + group.when())),
            iris.inclusions().stream()
                .map(group -> new Line(group.name(), "includes when " + group.when())))
        .flatMap(lines -> lines);
  }

  private static Section section(String title, Stream<Line> all) {
    List<Line> lines = all.toList();
    if (lines.size() <= MAX_LINES + 1) {
      return new Section(title, lines);
    }
    Line rest = new Line("", "and " + Names.figure(lines.size() - MAX_LINES) + " more");
    return new Section(
        title, Stream.concat(lines.stream().limit(MAX_LINES), Stream.of(rest)).toList());
  }

  private static Line node(NodeDef node) {
    Stream<String> settings =
        NodeTypes.of(node).settings().stream()
            .filter(setting -> !node.get(setting).equals(setting.fallback()))
            .map(setting -> setting.name() + " " + text(ObjectWriter.of(node.get(setting))));
    return new Line(
        node.name(),
        Stream.concat(Stream.of(node.type()), settings).collect(Collectors.joining(", ")));
  }

  private static Line route(int index, RouteDef route) {
    String who =
        Stream.of(route.className(), route.flag() == null ? null : EnumCodes.of(route.flag()))
            .filter(Objects::nonNull)
            .collect(Collectors.joining(" and "));
    String anyone = index == 0 ? "Every actor" : "The rest";
    String mode = route.as() == RouteDef.Mode.DYNAMIC ? "" : ", as " + EnumCodes.of(route.as());
    return new Line(
        (index + 1) + ". " + (who.isEmpty() ? anyone : who),
        "to " + (route.to().isEmpty() ? "no node" : String.join(" and ", route.to())) + mode);
  }

  private static Stream<Line> actor(Actor actor) {
    ActorClass type = actor.type();
    List<Line> lines = new ArrayList<>();
    lines.add(
        new Line(
            "Class",
            "%s, cullDistance %s, updateHz %s, channelTimeout %s"
                .formatted(
                    type.name(),
                    Names.figure(type.cullDistance()),
                    Names.figure(type.updateHz()),
                    type.channelTimeout())));
    lines.add(new Line("Owner", Objects.requireNonNullElse(actor.ownerName(), "")));
    lines.add(
        new Line(
            "Tags",
            actor.tags().tags().stream()
                .map(GameplayTag::toString)
                .collect(Collectors.joining(", "))));
    lines.add(new Line("Dormancy", actor.dormant() ? "on" : ""));
    for (Property property : actor.properties()) {
      String condition =
          property.condition() == ReplicationCondition.NONE
              ? ""
              : ", " + EnumCodes.of(property.condition());
      lines.add(new Line(property.name(), property.value().show() + condition));
    }
    for (Subobject part : actor.subobjects()) {
      lines.add(
          new Line(
              part.name(),
              "networked %s, registered %s, routesRpcs %s"
                  .formatted(
                      onOff(part.networked()),
                      onOff(part.registered()),
                      onOff(part.routesRpcs()))));
    }
    return lines.stream().filter(line -> !line.detail().isEmpty());
  }

  private static String fields(JsonNode object, String... leftOut) {
    return object
        .propertyStream()
        .filter(field -> !List.of(leftOut).contains(field.getKey()))
        .map(field -> field.getKey() + " " + text(field.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String text(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().map(SetUpFacts::text).collect(Collectors.joining(", ", "[", "]"));
    }
    return value.isObject()
        ? "(" + fields(value) + ")"
        : value.isBoolean() ? onOff(value.booleanValue()) : value.asText();
  }

  private static String onOff(boolean on) {
    return on ? "on" : "off";
  }

  /** The scene's frame in the tick in which a step starts. */
  public static Frame frameOf(Scene scene, LessonStep step) {
    Simulation sim = new Simulation(scene);
    sim.runTo(step.start());
    return sim;
  }
}
