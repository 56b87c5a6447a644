package repscope.sim.snapshot;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Actors as a map draws them, in primitive arrays so that 50,000 are cheap to copy and to scan. */
public final class Dots {
  /** How a class is drawn. Controllers and infos have no place in the world. */
  public enum Shape {
    CIRCLE,
    SQUARE,
    DIAMOND,
    TRIANGLE,
    PLACELESS
  }

  /** The state that a dot shows. {@code VEILED} means that it has a tag that the graph hides. */
  public enum Mark {
    PLAIN,
    VEILED,
    STALE,
    DORMANT
  }

  public static final Dots NONE = new Builder(0).build();

  private static final List<Shape> SHAPES = List.of(Shape.values());
  private static final List<Mark> MARKS = List.of(Mark.values());

  private final int size;
  private final String[] names;
  private final float[] places;
  private final byte[] looks;

  private Dots(Builder builder) {
    size = builder.size;
    names = builder.names;
    places = builder.places;
    looks = builder.looks;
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
    return SHAPES.get(looks[3 * i]);
  }

  /** The team's colour, as {@link TeamColours#of} gives it. */
  public int colour(int i) {
    return looks[3 * i + 1];
  }

  public Mark mark(int i) {
    return MARKS.get(looks[3 * i + 2]);
  }

  public boolean hasPlace(int i) {
    return shape(i) != Shape.PLACELESS;
  }

  /** The index of the actor with exactly this name, or -1. */
  public int indexOf(@Nullable String name) {
    return name == null ? -1 : names().indexOf(name);
  }

  public List<String> names() {
    return Collections.unmodifiableList(Arrays.asList(names).subList(0, size));
  }

  /** Collects up to a stated number of dots. */
  public static final class Builder {
    private final String[] names;
    private final float[] places;
    private final byte[] looks;
    private int size;

    public Builder(int capacity) {
      names = new String[capacity];
      places = new float[2 * capacity];
      looks = new byte[3 * capacity];
    }

    @SuppressWarnings("EnumOrdinal") // The ordinals never leave this class.
    public void add(String name, double x, double y, Shape shape, int colour, Mark mark) {
      names[size] = name;
      places[2 * size] = (float) x;
      places[2 * size + 1] = (float) y;
      looks[3 * size] = (byte) shape.ordinal();
      looks[3 * size + 1] = (byte) colour;
      looks[3 * size + 2] = (byte) mark.ordinal();
      size++;
    }

    public Dots build() {
      return new Dots(this);
    }
  }
}
