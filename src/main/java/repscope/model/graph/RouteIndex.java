package repscope.model.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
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
    return first(type.lineage(), route -> route.matches(type, hasOwner));
  }

  /**
   * The index of the first route that passes the test and names one of these classes or none, or
   * -1. The test may read only the flag and the class.
   */
  public int first(List<String> lineage, Predicate<RouteDef> test) {
    int first = earliest(ANY_CLASS, test, routes.size());
    for (String ancestor : lineage) {
      first = earliest(Names.key(ancestor), test, first);
    }
    return first == routes.size() ? -1 : first;
  }

  private int earliest(String key, Predicate<RouteDef> test, int known) {
    for (int index : byClass.getOrDefault(key, List.of())) {
      if (index < known && test.test(routes.get(index))) {
        return index;
      }
    }
    return known;
  }
}
