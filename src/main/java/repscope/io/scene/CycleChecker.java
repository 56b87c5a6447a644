package repscope.io.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/** Links from one name to the next, such as from an actor to its owner, checked for cycles. */
final class CycleChecker {
  private static final int MAX_SHOWN = 8;

  private record Link(String from, String to, ValueReader in, boolean atStart) {}

  private final String what;
  private final String verb;
  private final int longest;
  private final Map<String, Link> links = new LinkedHashMap<>();
  private final Set<String> changed = new HashSet<>();

  CycleChecker(String what, String verb, int longest) {
    this.what = what;
    this.verb = verb;
    this.longest = longest;
  }

  /**
   * Adds a link, unless the name has one.
   *
   * @param atStart false for a link that a step of the script makes
   */
  void link(String from, @Nullable String to, ValueReader in, boolean atStart) {
    if (to != null && !from.isEmpty() && in.scope().isComplete()) {
      links.putIfAbsent(Names.key(from), new Link(from, to, in, atStart));
    }
  }

  /** Notes that the script may break this name's link before a later one closes a cycle. */
  void mayChange(String name) {
    changed.add(Names.key(name));
  }

  /** Reports each cycle once. Every link is walked once, without recursion. */
  void report() {
    Map<String, Integer> lengths = new HashMap<>();
    for (String start : links.keySet()) {
      List<Link> path = new ArrayList<>();
      String at = start;
      // While a name is on the path, its length is minus its position, counted from 1.
      while (links.containsKey(at) && lengths.putIfAbsent(at, -path.size() - 1) == null) {
        Link link = requireNonNull(links.get(at));
        path.add(link);
        at = Names.key(link.to());
      }
      int length = lengths.getOrDefault(at, 0);
      if (length < 0) {
        reportCycle(path.subList(-length - 1, path.size()));
        length = longest == Integer.MAX_VALUE ? 0 : longest + 1;
      }
      for (int i = path.size() - 1; i >= 0; i--) {
        Link link = path.get(i);
        if (length++ == longest) {
          link.in()
              .faults()
              .addOverLimit(
                  link.in().place(),
                  "ancestors",
                  link.from() + " has more ancestors than the limit of " + longest);
        }
        lengths.put(Names.key(link.from()), length);
      }
    }
  }

  private void reportCycle(List<Link> cycle) {
    if (!cycle.stream().allMatch(Link::atStart)
        && cycle.stream().anyMatch(link -> changed.contains(Names.key(link.from())))) {
      return;
    }
    Link first = cycle.get(0);
    List<String> shown =
        cycle.stream().limit(MAX_SHOWN).map(link -> verb + " " + link.to()).toList();
    String rest = cycle.size() > MAX_SHOWN ? ", and so on back to " + first.from() : "";
    String chain = first.from() + " " + String.join(", which ", shown) + rest;
    Link stated = cycle.stream().filter(link -> link.in().isGiven()).findFirst().orElse(first);
    stated.in().fault(what + " cycle: " + chain);
  }
}
