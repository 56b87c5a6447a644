package repscope.ui.panels.matrix;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Presence;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.session.Selection;
import repscope.ui.summary.TeamColours;

/**
 * The part of the table of clients against actors that is on screen.
 *
 * @param rowCount the rows of the whole table
 * @param columnCount the columns of the whole table
 */
public record MatrixPage(
    int rowCount,
    int columnCount,
    int firstRow,
    int firstColumn,
    List<Column> columns,
    List<Line> lines) {
  static final MatrixPage EMPTY = new MatrixPage(0, 0, 0, 0, List.of(), List.of());

  /** With more actors than this, the columns are classes until one is opened. */
  public static final int MAX_UNGROUPED = 100;

  /**
   * An actor or, if {@code members} is not 0, a class with that many. A destroyed actor has a
   * column while a client keeps a ghost or a torn-off copy.
   */
  public record Column(String name, int members, boolean destroyed) {
    public Column(String name, int members) {
      this(name, members, false);
    }
  }

  /** What a client has of an actor, or how many of a class. */
  public record Entry(Presence presence, int count, boolean notSent) {
    public Entry(Presence presence, int count) {
      this(presence, count, false);
    }
  }

  /** One client's row. */
  public record Line(String client, int colour, boolean connected, List<Entry> entries) {}

  /** A filter on names and classes, an optional open class, and a range of rows and columns. */
  public record Query(
      Predicate<String> filter,
      @Nullable String openClass,
      int firstRow,
      int rows,
      int firstColumn,
      int columns) {}

  /**
   * Where a selection is in the table. A row or column is -1 if it is not there.
   *
   * @param openClass the class that must be open for that column
   */
  record Place(@Nullable String openClass, int row, int column) {}

  /**
   * Finds the selection. It opens the actor's class if the columns are classes, or another is open.
   */
  static Place locate(Frame frame, Query query, Selection.Picked picked) {
    WorldView world = frame.world();
    Actor actor = picked.actor() == null ? null : world.find(picked.actor());
    BitSet kept = new Pager().kept(frame);
    Axes axes = axes(world, kept, query);
    String open = query.openClass();
    if (actor != null && (axes.grouped() || open != null)) {
      String own = actor.type().name();
      Axes opened = axes(world, kept, new Query(query.filter(), own, 0, 0, 0, 0));
      if (opened.actors().contains(actor)) {
        open = own;
        axes = opened;
      }
    }
    int row =
        picked.client() == null
            ? -1
            : axes.players().stream().map(Player::name).toList().indexOf(picked.client());
    return new Place(
        open, row, actor == null || axes.grouped() ? -1 : axes.actors().indexOf(actor));
  }

  /**
   * The rows and columns of the whole table, and the filter for its counts. Columns are made on
   * demand, because only those on screen are read.
   */
  private record Axes(
      List<Player> players,
      int width,
      IntFunction<Column> column,
      List<Actor> actors,
      boolean grouped,
      Predicate<String> filter) {}

  /** Makes pages. It reads the world's actors again only when they or the query change. */
  public static final class Pager {
    private List<Object> key = List.of();
    private @Nullable Axes axes;
    private List<Object> counts = List.of();
    private List<Actor> destroyedTornOff = List.of();

    public MatrixPage page(Frame frame, Query query) {
      WorldView world = frame.world();
      BitSet kept = kept(frame);
      List<Object> now = List.of(counts, kept, world.players().all().size(), query);
      if (axes == null || !now.equals(key)) {
        key = now;
        axes = axes(world, kept, query);
      }
      return of(frame, query, axes);
    }

    /** The ids of the destroyed actors of which a client has a ghost or a torn-off copy. */
    private BitSet kept(Frame frame) {
      WorldView world = frame.world();
      // Ids are never used twice, so these counts change with every spawn and every death.
      List<Object> counted = List.of(world, world.idLimit(), world.livingCount());
      if (!counted.equals(counts)) {
        counts = counted;
        destroyedTornOff =
            IntStream.range(0, world.idLimit())
                .mapToObj(world::actor)
                .filter(actor -> !actor.alive() && actor.tornOff())
                .toList();
      }
      BitSet kept = new BitSet();
      for (ConnectionView connection : frame.connections()) {
        IntStream.concat(
                Arrays.stream(connection.ghosts()), destroyedTornOff.stream().mapToInt(Actor::id))
            .filter(id -> !kept.get(id) && connection.client().replica(id) != null)
            .forEach(kept::set);
      }
      return kept;
    }
  }

  private static MatrixPage of(Frame frame, Query query, Axes axes) {
    List<Player> players = axes.players();

    int firstRow = Math.max(0, Math.min(query.firstRow(), players.size() - query.rows()));
    int firstColumn = Math.max(0, Math.min(query.firstColumn(), axes.width() - 1));
    int end = Math.min(axes.width(), firstColumn + query.columns());
    List<Column> columns = IntStream.range(firstColumn, end).mapToObj(axes.column()).toList();
    TeamColours colours = new TeamColours(frame.scene());
    List<Line> lines = new ArrayList<>();
    for (Player player : players.stream().skip(firstRow).limit(query.rows()).toList()) {
      List<Entry> entries =
          axes.grouped()
              ? counts(frame, player, columns, axes.filter())
              : presences(frame, player, axes.actors().subList(firstColumn, end));
      lines.add(new Line(player.name(), colours.ofClient(player), player.connected(), entries));
    }
    return new MatrixPage(players.size(), axes.width(), firstRow, firstColumn, columns, lines);
  }

  private static Axes axes(WorldView world, BitSet kept, Query query) {
    List<Player> players =
        world.players().all().stream()
            .filter(player -> query.filter().test(player.name()))
            .toList();
    List<Actor> actors = actors(world, kept, query, query.filter());
    // A filter that matches only clients narrows the rows, and one that matches only actors the
    // columns.
    Predicate<String> filter =
        actors.isEmpty() && !players.isEmpty() ? name -> true : query.filter();
    if (players.isEmpty()) {
      players = world.players().all();
    } else if (actors.isEmpty()) {
      actors = actors(world, kept, query, filter);
    }
    if (actors.size() > MAX_UNGROUPED && query.openClass() == null) {
      List<Column> classes = classes(actors);
      return new Axes(players, classes.size(), classes::get, actors, true, filter);
    }
    List<Actor> shown = actors;
    return new Axes(
        players,
        shown.size(),
        i -> new Column(shown.get(i).name(), 0, !shown.get(i).alive()),
        shown,
        false,
        filter);
  }

  private static List<Actor> actors(
      WorldView world, BitSet kept, Query query, Predicate<String> filter) {
    String open = query.openClass();
    return Stream.concat(world.actors().stream(), kept.stream().mapToObj(world::actor))
        .sorted(Comparator.comparingInt(Actor::id))
        .filter(actor -> open == null || actor.type().name().equals(open))
        .filter(actor -> filter.test(actor.name()) || filter.test(actor.type().name()))
        .toList();
  }

  private static List<Column> classes(List<Actor> actors) {
    Map<String, int[]> sizes = new LinkedHashMap<>();
    actors.forEach(actor -> sizes.computeIfAbsent(actor.type().name(), name -> new int[1])[0]++);
    return sizes.entrySet().stream()
        .map(size -> new Column(size.getKey(), size.getValue()[0]))
        .toList();
  }

  private static List<Entry> presences(Frame frame, Player player, List<Actor> actors) {
    ConnectionView connection = frame.connection(player.name());
    return actors.stream()
        .map(
            actor ->
                connection == null ? new Entry(Presence.LACKS, 0) : entry(frame, connection, actor))
        .toList();
  }

  private static List<Entry> counts(
      Frame frame, Player player, List<Column> columns, Predicate<String> filter) {
    Map<String, Integer> counts = new HashMap<>();
    ConnectionView connection = frame.connection(player.name());
    if (connection != null) {
      connection
          .client()
          .forEachReplica(
              replica -> {
                if (filter.test(replica.name()) || filter.test(replica.className())) {
                  counts.merge(replica.className(), 1, Integer::sum);
                }
              });
    }
    Set<String> untold =
        connection == null || frame.has(FrameData.PACKETS)
            ? Set.of()
            : frame.world().actors().stream()
                .filter(actor -> frame.presence(connection, actor) == Presence.UNKNOWN)
                .map(actor -> actor.type().name())
                .collect(Collectors.toSet());
    return columns.stream()
        .map(
            column -> {
              int count = counts.getOrDefault(column.name(), 0);
              return new Entry(
                  untold.contains(column.name())
                      ? Presence.UNKNOWN
                      : count > 0 ? Presence.HAS : Presence.LACKS,
                  count);
            })
        .toList();
  }

  /**
   * A log may show that the server has stopped sending, and not whether the client keeps a copy.
   */
  private static Entry entry(Frame frame, ConnectionView connection, Actor actor) {
    Presence presence = frame.presence(connection, actor);
    return new Entry(
        presence,
        0,
        presence == Presence.UNKNOWN && Boolean.FALSE.equals(connection.holds(actor.id())));
  }
}
