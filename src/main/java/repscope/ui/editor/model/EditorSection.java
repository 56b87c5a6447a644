package repscope.ui.editor.model;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import repscope.model.classes.ClassTable;
import repscope.util.Names;

/** The parts of a scene that the editor lists. */
public enum EditorSection {
  SCENE("(?!)", ""),
  NODES("/graph(?!/routes/)(/nodes/\\d+(/children/\\d+)*)?", ""),
  ROUTES("/graph/routes/\\d+", "With no route, no actor reaches a node."),
  CLASSES("/classes/[^/]+", ""),
  ABILITIES(
      "/abilities/[^/]+", "An ability holds tags and runs actions when a client presses its key."),
  CLIENTS("/clients/\\d+", "Add a client to see what it gets."),
  ACTORS("/actors/\\d+", "Add an actor, and it appears on the map."),
  CROWDS(
      "/crowds/(churn|(clients|actors)/\\d+)",
      "A crowd scatters many clients or actors over an area."),
  SCRIPT("/script/\\d+", "A step gives a command in a tick."),
  EXPECTATIONS(
      "/expect/\\d+", "An expectation says what must hold in a tick. repscope run checks them.");

  private static final FormLayout TOP =
      FormLayout.of(
          "scene",
          FormField.of(
              "name", FormField.Kind.TEXT, "the file's name", "Shown in the window's title."),
          FormField.of("description", FormField.Kind.TEXT, "none", "What the scene shows."),
          FormField.of("hint", FormField.Kind.TEXT, "none", "One line on what to try."),
          FormField.number("seed", "1", "Seeds crowds, loss and jitter."),
          FormField.number("tickRate", "30", "Ticks a second."),
          FormField.names(
              "tags",
              NameKind.TAG,
              "Tags to offer as switches, beside those that the scene uses."));

  private final Pattern item;
  private final String invitation;

  EditorSection(String item, String invitation) {
    this.item = Pattern.compile(item);
    this.invitation = invitation;
  }

  public String title() {
    return capital(name().toLowerCase(Locale.ROOT));
  }

  /** What an empty list says. */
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

  boolean isKeyed() {
    return this == CLASSES || this == ABILITIES;
  }

  static boolean isBuiltIn(String item) {
    return of(item) == CLASSES
        && ClassTable.BUILT_IN.stream()
            .anyMatch(type -> Names.same(type.name(), JsonTrees.key(item)));
  }

  static FormLayout shapeOf(String item) {
    return switch (of(item)) {
      case SCENE -> TOP;
      case NODES -> item.equals("/graph") ? GraphShapes.GRAPH : GraphShapes.NODE;
      case ROUTES -> GraphShapes.ROUTE;
      case CLASSES -> WorldShapes.CLASS;
      case ABILITIES -> AbilityShapes.ABILITY;
      case CLIENTS -> WorldShapes.CLIENT;
      case ACTORS -> WorldShapes.ACTOR;
      case CROWDS ->
          item.endsWith("churn")
              ? WorldShapes.CHURN
              : item.startsWith("/crowds/clients")
                  ? WorldShapes.CLIENT_CROWD
                  : WorldShapes.ACTOR_CROWD;
      case SCRIPT -> ScriptShapes.STEP;
      case EXPECTATIONS -> ScriptShapes.EXPECTATION;
    };
  }

  /** A place in words, such as "client Red (pawn)" or "route 2". */
  static String describe(SceneDraft draft, String pointer) {
    String item = itemOf(pointer);
    String noun = shapeOf(item).noun();
    String whole =
        switch (of(item)) {
          case SCENE -> "the scene";
          case CLASSES, ABILITIES -> noun + " " + JsonTrees.key(item);
          case ROUTES, SCRIPT, EXPECTATIONS -> noun + " " + (JsonTrees.index(item) + 1);
          default -> (noun + " " + draft.view().at(item).path("name").asText()).strip();
        };
    String field = pointer.substring(item.length()).replaceFirst("/\\d+$", "");
    return field.isEmpty() ? whole : whole + " (" + JsonTrees.key(field) + ")";
  }

  static String capital(String words) {
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
