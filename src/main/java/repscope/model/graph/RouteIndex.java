package repscope.model.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import repscope.model.classes.ActorClass;
import repscope.util.Names;

/**
 * Gives the same answer as {@link GraphDef#routeFor}, but tries only the routes that name the
 * class, an ancestor or no class. Immutable.
 */
public final class RouteIndex {
  private static final String ANY_CLASS = "";
  private final List<RouteDef> routes;

  /**
   * By the key of a class's name, the first route for each flag. A later one can never be taken.
   */
  private final Map<String, List<Integer>> byClass = new HashMap<>();

  public RouteIndex(List<RouteDef> routes) {
    this.routes = routes;
    for (int i = 0; i < routes.size(); i++) {
      RouteDef route = routes.get(i);
      List<Integer> own =
          byClass.computeIfAbsent(
              Names.key(Objects.requireNonNullElse(route.className(), ANY_CLASS)),
              key -> new ArrayList<>());
      if (own.stream().noneMatch(earlier -> routes.get(earlier).flag() == route.flag())) {
        own.add(i);
      }
    }
  }

  /** The index of the first route that matches, or -1. */
  public int routeFor(ActorClass type, boolean hasOwner) {
    int first = earliest(ANY_CLASS, type, hasOwner, routes.size());
    for (String ancestor : type.lineage()) {
      first = earliest(Names.key(ancestor), type, hasOwner, first);
    }
    return first == routes.size() ? -1 : first;
  }

  private int earliest(String key, ActorClass type, boolean hasOwner, int known) {
    for (int index : byClass.getOrDefault(key, List.of())) {
      if (index < known && routes.get(index).matches(type, hasOwner)) {
        return index;
      }
    }
    return known;
  }
}
