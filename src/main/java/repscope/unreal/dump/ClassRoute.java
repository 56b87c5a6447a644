package repscope.unreal.dump;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import repscope.model.graph.RouteDef;
import repscope.util.Names;

/**
 * The route of one actor class in a game.
 *
 * @param mapping such as {@code Spatialize_Static}; games add their own
 */
public record ClassRoute(String className, String mapping) {
  /** The kinds of node that a mapping can mean, with their names and types in an imported scene. */
  public enum Target {
    NOWHERE("", ""),
    EVERYONE("AlwaysRelevant", "actorList"),
    OWNER("ForConnection", "connection"),
    TEAM("ForTeam", "team"),
    GRID("Grid", "grid"),
    UNKNOWN("", "");

    private final String node;
    public final String nodeType;

    Target(String node, String nodeType) {
      this.node = node;
      this.nodeType = nodeType;
    }

    /** The node's name, or none. */
    public List<String> nodes() {
      return node.isEmpty() ? List.of() : List.of(node);
    }
  }

  /** A game's custom mapping is guessed from the words in its name. */
  public Target target() {
    String key = Names.key(mapping);
    if (key.equals("notrouted")) {
      return Target.NOWHERE;
    }
    if (key.startsWith("spatialize")) {
      return Target.GRID;
    }
    if (key.contains("allconnections") || key.equals("alwaysrelevant")) {
      return Target.EVERYONE;
    }
    if (key.contains("owner")) {
      return Target.OWNER;
    }
    return key.contains("team") ? Target.TEAM : Target.UNKNOWN;
  }

  /** How a grid keeps the class. */
  public RouteDef.Mode mode() {
    String key = Names.key(mapping);
    return key.endsWith("static")
        ? RouteDef.Mode.STATIC
        : key.endsWith("dormancy") ? RouteDef.Mode.DORMANCY : RouteDef.Mode.DYNAMIC;
  }

  /** Whether it is one of Lyra's five mappings, whose meaning is certain. */
  public boolean isStandard() {
    return Names.key(mapping)
        .matches("notrouted|relevantallconnections|spatialize_(static|dynamic|dormancy)");
  }

  /** The route of a class's name or path, and a mapping with or without its enum's name. */
  public static ClassRoute of(String classPath, String mapping) {
    return new ClassRoute(Redaction.name(lastPart(classPath)), Redaction.name(lastPart(mapping)));
  }

  public static boolean soundsLikeMapping(String word) {
    String mapping = lastPart(word);
    return mapping.equals("NotRouted")
        || mapping.startsWith("Relevant")
        || mapping.startsWith("Spatialize");
  }

  /** The name at the end of an object's path, which may be quoted as in {@code Class'/A/B.C'}. */
  public static String lastPart(String path) {
    String bare = path.replace("'", "").replace("\"", "").strip();
    return bare.substring(1 + StringUtils.lastIndexOfAny(bare, ".", ":", "/"));
  }
}
