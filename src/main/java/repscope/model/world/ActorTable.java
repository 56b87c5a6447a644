package repscope.model.world;

import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.value.Vec;

/**
 * What every tick reads of an actor, in one row of flat arrays: its place and its versions. A
 * world's actors share one table, in which the row is the id. So a tick can move and send most
 * actors without waiting for their objects to be loaded from memory.
 */
public final class ActorTable {
  private static final int STAMPS = 4;
  private static final int VERSION = 0;
  private static final int MOVED_AT = 1;
  private static final int DETAILS_AT = 2;
  private static final int PLAIN_TYPE = 3;
  private static final ActorClass[] NO_TYPES = {};

  /** For each row: x, y and z. */
  private double[] places;

  /** For each row: the latest step in X and Y. */
  private double[] steps;

  /** For each row: three versions, and one more than an index into {@link #types}, or 0. */
  private int[] stamps;

  private ActorClass[] types = NO_TYPES;

  /** Each class's number in {@link #stamps}. Made when it is first needed. */
  private @Nullable IdentityHashMap<ActorClass, Integer> typeNumbers;

  private int typeCount;

  public ActorTable() {
    places = new double[3];
    steps = new double[2];
    stamps = new int[STAMPS];
  }

  public ActorTable(ActorTable other) {
    places = other.places.clone();
    steps = other.steps.clone();
    stamps = other.stamps.clone();
    types = other.types.clone();
    typeCount = other.typeCount;
  }

  public double x(int row) {
    return places[row * 3];
  }

  public double y(int row) {
    return places[row * 3 + 1];
  }

  public double z(int row) {
    return places[row * 3 + 2];
  }

  /** As {@link Actor#version}. */
  public int version(int row) {
    return stamps[row * STAMPS + VERSION];
  }

  /** As {@link Actor#movedAt}. */
  public int movedAt(int row) {
    return stamps[row * STAMPS + MOVED_AT];
  }

  /** As {@link Actor#detailsAt}. */
  public int detailsAt(int row) {
    return stamps[row * STAMPS + DETAILS_AT];
  }

  /**
   * Whether the actor is plain, as most are: it is alive and awake, has no owning connection and no
   * dependents, and was never forced to update or torn off.
   */
  public boolean isPlain(int row) {
    return stamps[row * STAMPS + PLAIN_TYPE] != 0;
  }

  /** Makes a row the same as in a world's table, as a record of the actor at this moment. */
  public void copyRow(int row, ActorTable from) {
    reserve(row);
    System.arraycopy(from.places, row * 3, places, row * 3, 3);
    System.arraycopy(from.steps, row * 2, steps, row * 2, 2);
    System.arraycopy(from.stamps, row * STAMPS, stamps, row * STAMPS, STAMPS);
  }

  /**
   * Whether the actor is plain and of one class, both here and in a row that was copied from here.
   */
  public boolean isPlainAsIn(ActorTable copied, int row) {
    return isPlain(row)
        && stamps[row * STAMPS + PLAIN_TYPE] == copied.stamps[row * STAMPS + PLAIN_TYPE];
  }

  /** The class of a plain actor. */
  ActorClass plainType(int row) {
    return types[stamps[row * STAMPS + PLAIN_TYPE] - 1];
  }

  double stepX(int row) {
    return steps[row * 2];
  }

  double stepY(int row) {
    return steps[row * 2 + 1];
  }

  /** Starts the row of a new actor, which faces +X. */
  void start(int row, Vec at) {
    reserve(row);
    Arrays.fill(places, row * 3, row * 3 + 3, 0);
    Arrays.fill(stamps, row * STAMPS, row * STAMPS + PLAIN_TYPE, 1);
    place(row, at.x(), at.y(), at.z());
    steps[row * 2] = 1;
    steps[row * 2 + 1] = 0;
  }

  /** A table whose row 0 has the place and the versions of this row. */
  ActorTable only(int row) {
    ActorTable one = new ActorTable();
    System.arraycopy(places, row * 3, one.places, 0, 3);
    System.arraycopy(steps, row * 2, one.steps, 0, 2);
    System.arraycopy(stamps, row * STAMPS, one.stamps, 0, PLAIN_TYPE);
    return one;
  }

  void place(int row, double toX, double toY, double toZ) {
    double x = clamp(toX);
    double y = clamp(toY);
    double z = clamp(toZ);
    double oldX = x(row);
    double oldY = y(row);
    if (isOtherOnWire(x, oldX) || isOtherOnWire(y, oldY) || isOtherOnWire(z, z(row))) {
      stamps[row * STAMPS + MOVED_AT] = ++stamps[row * STAMPS + VERSION];
    }
    if (x != oldX || y != oldY) {
      steps[row * 2] = x - oldX;
      steps[row * 2 + 1] = y - oldY;
    }
    places[row * 3] = x;
    places[row * 3 + 1] = y;
    places[row * 3 + 2] = z;
  }

  /** Takes the next version for a change other than a move, and returns it. */
  int changeDetails(int row) {
    stamps[row * STAMPS + DETAILS_AT] = ++stamps[row * STAMPS + VERSION];
    return version(row);
  }

  void setPlainType(int row, @Nullable ActorClass type) {
    stamps[row * STAMPS + PLAIN_TYPE] = type == null ? 0 : numberOf(type);
  }

  private void reserve(int row) {
    if (row * STAMPS >= stamps.length) {
      int rows = row + (row >> 2) + 16;
      places = Arrays.copyOf(places, rows * 3);
      steps = Arrays.copyOf(steps, rows * 2);
      stamps = Arrays.copyOf(stamps, rows * STAMPS);
    }
  }

  private int numberOf(ActorClass type) {
    if (typeNumbers == null) {
      typeNumbers = new IdentityHashMap<>();
      for (int i = 0; i < typeCount; i++) {
        typeNumbers.put(types[i], i + 1);
      }
    }
    return typeNumbers.computeIfAbsent(
        type,
        added -> {
          types = ObjectArrays.grow(types, typeCount + 1);
          types[typeCount] = added;
          return ++typeCount;
        });
  }

  private static boolean isOtherOnWire(double one, double other) {
    return Actor.whole(one) != Actor.whole(other);
  }

  private static double clamp(double coordinate) {
    if (Math.abs(coordinate) <= Vec.LIMIT) {
      return coordinate;
    }
    return coordinate < 0 ? -Vec.LIMIT : Vec.LIMIT;
  }
}
