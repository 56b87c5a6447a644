package repscope.ui.editor.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import repscope.io.json.JsonTrees;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassTable;
import repscope.model.command.CommandShapes;
import repscope.model.format.Shape;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.ExpectationShapes;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.Zone;
import repscope.util.Names;

/** The parts of a scene that the editor lists. */
public enum EditorSection {
  SCENE("(?!)", ""),
  NODES(
      "/graph(?!/routes/)(/nodes/\\d+(/children/\\d+)*|/iris/(classes|exclusions|inclusions)/\\d+)?",
      ""),
  ROUTES("/graph/routes/\\d+", "With no route, no actor reaches a node."),
  WALLS("/walls/\\d+", "A wall blocks a rule's inSight. Drag on the map to draw one."),
  ZONES("/zones/\\d+", "A zone is a named area for rules. Drag on the map to draw one."),
  CLASSES("/classes/[^/]+", ""),
  ABILITIES(
      "/abilities/[^/]+", "An ability holds tags and runs actions when a client presses its key."),
  CLIENTS("/clients/\\d+", "Add a client to see what it gets."),
  ACTORS("/actors/\\d+", "Add an actor, and it appears on the map."),
  CROWDS(
      "/crowds/(churn|(clients|actors)/\\d+)",
      "A crowd scatters many clients or actors over an area."),
  SCRIPT("/script/\\d+", "A step runs a command in a tick."),
  EXPECTATIONS(
      "/expect/\\d+", "An expectation says what must hold in a tick. repscope run checks them.");

  private final Pattern item;
  private final String invitation;

  EditorSection(String item, String invitation) {
    this.item = Pattern.compile(item);
    this.invitation = invitation;
  }

  /** The text to show when the list is empty. */
  public String invitation() {
    return invitation;
  }

  /** The section that holds a place. */
  public static EditorSection of(String pointer) {
    return Stream.of(values())
        .filter(section -> section.item.matcher(pointer).lookingAt())
        .findFirst()
        .orElse(SCENE);
  }

  /** The pointer of the item whose form shows a place. */
  public static String itemOf(String pointer) {
    Matcher found = of(pointer).item.matcher(pointer);
    return found.lookingAt() ? found.group() : "";
  }

  /** Whether its items can be drawn on the map. */
  public boolean isDrawn() {
    return this == WALLS || this == ZONES;
  }

  boolean isKeyed() {
    return this == CLASSES || this == ABILITIES;
  }

  static boolean isBuiltIn(String item) {
    return of(item) == CLASSES
        && ClassTable.BUILT_IN.stream()
            .anyMatch(type -> Names.same(type.name(), JsonTrees.key(item)));
  }

  static Shape shapeOf(String item) {
    return switch (of(item)) {
      // A wall is not an object, but a value of the scene.
      case SCENE, WALLS -> Scene.SHAPE;
      case ZONES -> Zone.SHAPE;
      case NODES ->
          item.equals("/graph")
              ? GraphDef.SHAPE
              : item.startsWith("/graph/iris/")
                  ? IrisDef.SHAPE.field(JsonTrees.key(JsonTrees.parent(item))).type().shape()
                  : NodeDef.SHAPE;
      case ROUTES -> RouteDef.SHAPE;
      case CLASSES -> ClassDef.SHAPE;
      case ABILITIES -> AbilityDef.SHAPE;
      case CLIENTS -> ClientDef.SHAPE;
      case ACTORS -> ActorDef.SHAPE;
      case CROWDS -> Crowds.SHAPE.field(item.split("/", -1)[2]).type().shape();
      case SCRIPT -> CommandShapes.STEP;
      case EXPECTATIONS -> ExpectationShapes.EXPECTATION;
    };
  }

  /** A place in words, such as "client Red (pawn)" or "route 2". */
  static String describe(SceneDraft draft, String pointer) {
    String item = itemOf(pointer);
    String noun = shapeOf(item).name();
    String whole =
        switch (of(item)) {
          case SCENE -> "the scene";
          case CLASSES, ABILITIES -> noun + " " + JsonTrees.key(item);
          case WALLS -> "wall " + (JsonTrees.index(item) + 1);
          case ROUTES, SCRIPT, EXPECTATIONS -> noun + " " + (JsonTrees.index(item) + 1);
          default ->
              (noun
                      + " "
                      + draft.at(item).path("name").asText(draft.at(item).path("class").asText()))
                  .strip();
        };
    String field = pointer.substring(item.length()).replaceFirst("/\\d+$", "");
    return field.isEmpty() ? whole : whole + " (" + JsonTrees.key(field) + ")";
  }
}
