package repscope.ui.map;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.Presence;
import repscope.model.value.Area;
import repscope.ui.summary.TeamColours;

/** Actors as a map draws them, in primitive arrays so that 50,000 are cheap to copy and to scan. */
public final class ActorMarkers {
  /** How a class is drawn. Controllers and infos have no location. */
  public enum Shape {
    CIRCLE,
    SQUARE,
    DIAMOND,
    TRIANGLE,
    PLACELESS
  }

  /** What a marker shows. A {@code VEILED} actor has a tag that the graph hides. */
  public enum State {
    PLAIN(null),
    VEILED(null),
    STALE(null),
    DORMANT(null),
    FROM_MAP(Presence.FROM_MAP),
    GHOST(Presence.GHOST),
    TORN_OFF(Presence.TORN_OFF);

    /** The presence whose mark is drawn in place of the class's shape, if any. */
    final @Nullable Presence symbol;

    State(@Nullable Presence symbol) {
      this.symbol = symbol;
    }

    static State of(Presence presence) {
      return switch (presence) {
        case HAS, LACKS, UNKNOWN -> PLAIN;
        case STALE -> STALE;
        case DORMANT -> DORMANT;
        case FROM_MAP -> FROM_MAP;
        case GHOST -> GHOST;
        case TORN_OFF -> TORN_OFF;
      };
    }
  }

  public static final ActorMarkers NONE = new Builder(0).build();

  private static final Shape[] SHAPES = Shape.values();
  private static final State[] MARKS = State.values();

  private record Found(String name, int index) {}

  private final int size;
  private final String[] names;
  private final float[] places;
  private final byte[] looks;
  private final @Nullable Area extent;

  /** The last search, since every frame asks for the selected actor. */
  private volatile @Nullable Found found;

  private ActorMarkers(Builder builder) {
    size = builder.size;
    names = builder.names;
    places = builder.places;
    looks = builder.looks;
    extent =
        builder.minX > builder.maxX
            ? null
            : new Area(builder.minX, builder.minY, builder.maxX, builder.maxY);
  }

  private ActorMarkers(ActorMarkers other, byte[] looks) {
    size = other.size;
    names = other.names;
    places = other.places;
    this.looks = looks;
    extent = other.extent;
  }

  /** The same markers with no team's colour. */
  ActorMarkers uncoloured() {
    byte[] grey = looks.clone();
    for (int i = 0; i < size; i++) {
      grey[3 * i + 1] = (byte) TeamColours.NONE;
    }
    return new ActorMarkers(this, grey);
  }

  public int size() {
    return size;
  }

  public String name(int i) {
    return names[i];
  }

  public float x(int i) {
    return places[2 * i];
  }

  public float y(int i) {
    return places[2 * i + 1];
  }

  public Shape shape(int i) {
    return SHAPES[looks[3 * i]];
  }

  /** The team's colour, as {@link TeamColours#of} gives it. */
  public int colour(int i) {
    return looks[3 * i + 1];
  }

  public State mark(int i) {
    return MARKS[looks[3 * i + 2]];
  }

  public boolean hasPlace(int i) {
    return shape(i) != Shape.PLACELESS;
  }

  /** The index of the actor with exactly this name, or -1. */
  public int indexOf(@Nullable String name) {
    if (name == null) {
      return -1;
    }
    Found last = found;
    if (last == null || !last.name().equals(name)) {
      last = new Found(name, search(name));
      found = last;
    }
    return last.index();
  }

  /** The smallest area that contains every marker that has a location. */
  public Optional<Area> extent() {
    return Optional.ofNullable(extent);
  }

  public List<String> names() {
    return Collections.unmodifiableList(Arrays.asList(names).subList(0, size));
  }

  private int search(String name) {
    int hash = name.hashCode();
    for (int i = 0; i < size; i++) {
      // A string caches its hash, so most names are skipped without comparing characters.
      if (names[i].hashCode() == hash && names[i].equals(name)) {
        return i;
      }
    }
    return -1;
  }

  /** Collects up to a given number of markers. */
  public static final class Builder {
    private final String[] names;
    private final float[] places;
    private final byte[] looks;
    private int size;
    private double minX = Double.MAX_VALUE;
    private double minY = Double.MAX_VALUE;
    private double maxX = -Double.MAX_VALUE;
    private double maxY = -Double.MAX_VALUE;

    public Builder(int capacity) {
      names = new String[capacity];
      places = new float[2 * capacity];
      looks = new byte[3 * capacity];
    }

    @SuppressWarnings("EnumOrdinal") // The ordinals never leave this class.
    public void add(String name, double x, double y, Shape shape, int colour, State mark) {
      names[size] = name;
      places[2 * size] = (float) x;
      places[2 * size + 1] = (float) y;
      looks[3 * size] = (byte) shape.ordinal();
      looks[3 * size + 1] = (byte) colour;
      looks[3 * size + 2] = (byte) mark.ordinal();
      size++;
      if (shape != Shape.PLACELESS && (x < minX || x > maxX || y < minY || y > maxY)) {
        minX = Math.min(minX, x);
        minY = Math.min(minY, y);
        maxX = Math.max(maxX, x);
        maxY = Math.max(maxY, y);
      }
    }

    public ActorMarkers build() {
      return new ActorMarkers(this);
    }
  }
}
