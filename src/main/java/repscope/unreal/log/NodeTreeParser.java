package repscope.unreal.log;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Kind;
import repscope.frame.NodeDescription.Listing;
import repscope.model.format.FormatLimits;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.Redaction;

/** Builds the node tree of {@code PrintGraph} from its lines' indentation. */
final class NodeTreeParser {
  /** Deeper nodes become siblings, with a warning, so that recursion over the tree is safe. */
  static final int MAX_DEPTH = 100;

  /** With the size limit of an excerpt, this bounds the memory of one dump. */
  private static final int MAX_DISTINCT_NAMES = 500_000;

  private static final int MAX_ENTRIES = 8_000_000;

  private static final class NodeBuilder {
    final String name;
    final Kind kind;
    final int indent;
    final List<Listing> lists = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final List<NodeBuilder> children = new ArrayList<>();
    @Nullable Listing tracking;

    NodeBuilder(String name, Kind kind, int indent) {
      this.name = name;
      this.kind = kind;
      this.indent = indent;
    }

    NodeDescription build() {
      List<NodeDescription> built = children.stream().map(NodeBuilder::build).toList();
      return new NodeDescription(
          name, kind, tracking, List.copyOf(lists), List.copyOf(notes), built);
    }
  }

  private final List<NodeBuilder> roots = new ArrayList<>();
  private final Deque<NodeBuilder> path = new ArrayDeque<>();

  /** Lines at the margin that were not taken for nodes. */
  final List<String> otherLines = new ArrayList<>();

  /** Shares one string per name, since an actor can be in many cells. */
  private final Map<String, String> names = new HashMap<>();

  private final List<LogLine> lines;
  private final int margin;

  /** Whether Unreal printed the tree. Its nodes have object names; a scene's can have any. */
  private final boolean engine;

  private final boolean keepsText;
  private int entries;

  /** The first line whose node was deeper than {@link #MAX_DEPTH}, or 0. */
  long tooDeepLine;

  NodeTreeParser(List<LogLine> all, boolean keepsText) {
    this.keepsText = keepsText;
    engine = all.stream().anyMatch(line -> line.isEngineNode());
    Predicate<LogLine> isNode =
        line -> !line.isList() && (line.isTitle() || line.equals(all.get(0)));
    margin = all.stream().filter(isNode).mapToInt(LogLine::indent).min().orElse(0);
    lines = withoutUnrelatedLines(all);
    for (int i = 0; i < lines.size(); i++) {
      i += read(i);
    }
  }

  /** The connections, or the global nodes. */
  List<NodeDescription> roots(boolean connections) {
    return roots.stream()
        .filter(root -> (root.kind == Kind.CONNECTION) == connections)
        .map(NodeBuilder::build)
        .toList();
  }

  /** Drops unrelated lines at the margin, which would become parents of the lines after them. */
  private List<LogLine> withoutUnrelatedLines(List<LogLine> all) {
    int step =
        all.stream().mapToInt(LogLine::indent).filter(indent -> indent > margin).min().orElse(0);
    long firstConnection = all.stream().takeWhile(line -> !line.isConnection()).count();
    List<LogLine> kept = new ArrayList<>();
    LogLine next = null;
    for (int i = all.size() - 1; i >= 0; i--) {
      LogLine line = all.get(i);
      int below = next == null ? margin : next.indent();
      boolean parent = next != null && below == step && step > margin && !next.isEngineNode();
      boolean placed = i < firstConnection || (parent && line.isNumbered());
      boolean certain = line.isList() || line.isConnection() || line.isEngineNode();
      if (line.indent() > margin
          || certain
          || (placed && below <= Math.max(step, margin) && isTopNode(line, parent))
          || (parent && opensNode(all, i, requireNonNull(next)))) {
        kept.add(line);
        next = line;
      } else {
        otherLines.add(notUnderstood(line));
      }
    }
    Collections.reverse(kept);
    Collections.reverse(otherLines);
    return kept;
  }

  /** A scene's node can have any name, so it is recognised by the line under it. */
  private boolean opensNode(List<LogLine> all, int index, LogLine under) {
    int before = index - 1;
    while (before > 0
        && index - before < 100
        && all.get(before).indent() <= margin
        && !all.get(before).isTitle()) {
      before--;
    }
    if (engine && !LogLine.isName(all.get(index).text())) {
      return false;
    }
    return index == 0
        || (all.get(before).indent() > margin
            && (under.text().startsWith("World [") || under.tracking() >= 0));
  }

  private boolean isTopNode(LogLine line, boolean parent) {
    String text = line.text();
    // In an engine's tree, an ordinary word such as Done is probably an unrelated line.
    boolean identifier =
        LogLine.isName(text)
            && (text.contains("Node") || (parent && text.matches(".+[\\p{Lu}_].*")));
    return line.isTitle() && (!engine || identifier || line.isNumbered());
  }

  /** Reads one line, and returns the number of following lines that were also consumed. */
  private int read(int index) {
    LogLine line = lines.get(index);
    String text = line.text();
    int tracked = line.tracking();
    int count = line.countStart();
    if (tracked >= 0) {
      boolean named = tracked > 0 && namesFollow(index, tracked);
      listOwner(line).tracking =
          new Listing(
              "Tracking", tracked, named ? entries(lines.get(index + 1), 0, tracked) : List.of());
      return named ? 1 : 0;
    }
    if (count >= 0) {
      int stated = Integer.parseInt(text.substring(count + 1, text.indexOf(' ', count)));
      String name = heading(text.substring(0, count).strip());
      List<String> actors = entries(line, text.indexOf(']', count) + 1, stated);
      listOwner(line).lists.add(new Listing(name, stated, actors));
    } else if (line.indent() <= margin
        || line.isTitle()
        || hasChildren(index)
        || isConnectionChild(line)) {
      node(line);
    } else {
      // A note does not end a node, since it may be an unrelated line at any indentation.
      NodeBuilder above =
          path.stream().filter(node -> node.indent < line.indent()).findFirst().orElse(null);
      (above == null ? otherLines : above.notes).add(notUnderstood(line));
    }
    return 0;
  }

  /** In RepScope's own output, every line directly under a connection is a node. */
  private boolean isConnectionChild(LogLine line) {
    return !engine
        && !path.isEmpty()
        && path.getLast().kind == Kind.CONNECTION
        && line.indent() == margin + 2;
  }

  /** A sentence is a node only if the lines under it can belong to no other node. */
  private boolean hasChildren(int index) {
    int indent = lines.get(index).indent();
    int below = index + 1 < lines.size() ? lines.get(index + 1).indent() : 0;
    boolean afterNode = !path.isEmpty() && path.getFirst().indent == indent;
    return below > indent
        && path.stream().noneMatch(node -> node.indent > indent && node.indent < below)
        && !(afterNode && index > 0 && lines.get(index - 1).indent() == indent);
  }

  /** Under {@code class} and {@code num} there is no line of names, and a cell comes next. */
  private boolean namesFollow(int index, int count) {
    if (index + 1 == lines.size()) {
      return false;
    }
    LogLine next = lines.get(index + 1);
    boolean parent = index + 2 < lines.size() && lines.get(index + 2).indent() > next.indent();
    return next.indent() == lines.get(index).indent()
        && !parent
        && !next.isList()
        && !next.isEngineNode()
        && !next.text().startsWith(LogLine.CHILD)
        && (next.text().contains("\"") || StringUtils.countMatches(next.text(), ' ') <= 2L * count);
  }

  private void node(LogLine line) {
    while (!path.isEmpty() && path.getFirst().indent >= line.indent()) {
      path.pop();
    }
    if (path.size() > MAX_DEPTH) {
      path.pop();
      tooDeepLine = tooDeepLine == 0 ? line.number() : tooDeepLine;
    }
    NodeBuilder parent = path.peek();
    String text = line.text();
    Kind kind = parent == null || parent.kind == Kind.CONNECTION ? Kind.NODE : Kind.PART;
    if (parent == null && line.isConnection()) {
      kind = Kind.CONNECTION;
      text = text.substring(LogLine.CONNECTION.length()).strip();
    } else if (text.startsWith(LogLine.CHILD)) {
      kind = Kind.CHILD;
      text = text.substring(LogLine.CHILD.length()).strip();
    } else if (kind == Kind.PART && text.startsWith("Cell")) {
      kind = Kind.CELL;
    }
    NodeBuilder node = new NodeBuilder(text.isEmpty() ? text : heading(text), kind, line.indent());
    (parent == null ? roots : parent.children).add(node);
    path.push(node);
  }

  private NodeBuilder listOwner(LogLine line) {
    while (path.size() > 1 && path.getFirst().indent >= line.indent()) {
      path.pop();
    }
    if (path.isEmpty()) {
      path.push(new NodeBuilder("(start cut off)", Kind.NODE, margin));
      roots.add(path.getFirst());
    }
    return path.getFirst();
  }

  private List<String> entries(LogLine line, int from, int stated) {
    String text = line.text();
    List<String> found = new ArrayList<>();
    for (int at = from, end; at < text.length(); at = end + 1) {
      end = closingQuote(text, at) + 1;
      if (end > 0) {
        found.add(Redaction.name(text.substring(at + 1, end - 1).replace("\"\"", "\"")));
        continue;
      }
      end = text.indexOf(' ', at);
      end = end < 0 ? text.length() : end;
      String word = withoutDots(text.substring(at, Math.min(end, at + LogLine.SHORT)));
      // A truncated name could be another actor's, such as Fence_1 for Fence_12.
      boolean cut =
          end == text.length() && !line.whole() && found.size() + 1 < stated && !word.endsWith("]");
      if (!word.isEmpty()
          && !cut
          && (names.size() < MAX_DISTINCT_NAMES || names.containsKey(word))
          && entries++ < MAX_ENTRIES) {
        found.add(names.computeIfAbsent(word, Redaction::name));
      }
    }
    int label = text.indexOf(": ", from);
    if (label >= 0 && text.indexOf('"') < 0) {
      // A list of names has no label, so another line was written into the middle of this one.
      int words = StringUtils.countMatches(text.substring(from, label).strip(), ' ');
      found.subList(Math.min(words, found.size()), found.size()).clear();
    }
    return List.copyOf(found);
  }

  /** RepScope quotes a name that contains a space. Returns -1 if no quoted name starts here. */
  private static int closingQuote(String text, int start) {
    int limit =
        text.charAt(start) == '"'
            ? Math.min(text.length(), start + 2 * FormatLimits.NAME_LENGTH + 2)
            : 0;
    for (int at = start + 1; at < limit; at++) {
      if (text.charAt(at) == '"' && !text.startsWith("\"", ++at)) {
        return at - 1;
      }
    }
    return -1;
  }

  private static String withoutDots(String word) {
    if (!word.contains("...") && word.indexOf('…') < 0) {
      return word;
    }
    String rest = word.replace("…", "").replace("...", "");
    return rest.chars().anyMatch(Character::isLetter) ? rest : "";
  }

  private String notUnderstood(LogLine line) {
    return keepsText ? LogLine.excerpt(line.text()) : Dump.LINE + line.number();
  }

  private String heading(String text) {
    String name = Redaction.name(StringUtils.left(text, LogLine.SHORT));
    return keepsText ? name : Redaction.understood(name);
  }
}
