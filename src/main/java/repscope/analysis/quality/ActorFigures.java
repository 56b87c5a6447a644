package repscope.analysis.quality;

import it.unimi.dsi.fastutil.ints.Int2DoubleMap;
import it.unimi.dsi.fastutil.ints.Int2DoubleOpenHashMap;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;

/** One figure for each actor, over the last one to two seconds. It must see every tick. */
public final class ActorFigures {
  /** The figures that an actor has. */
  public enum Kind {
    /** Bytes per second, to all clients together. */
    BYTES,
    /** The largest of any live copy, in centimetres. */
    PLACE_ERROR,
    /** The largest of any live copy, in milliseconds. */
    UPDATE_AGE
  }

  private final Kind kind;
  private final int tickRate;
  private final CopyLag lag = new CopyLag();
  private Int2DoubleOpenHashMap earlier = new Int2DoubleOpenHashMap();
  private Int2DoubleOpenHashMap latest = new Int2DoubleOpenHashMap();
  private int earlierTicks;
  private int latestTicks;

  public ActorFigures(Kind kind, int tickRate) {
    this.kind = kind;
    this.tickRate = tickRate;
  }

  public Kind kind() {
    return kind;
  }

  /** How many ticks the figures cover. */
  public int ticks() {
    return earlierTicks + latestTicks;
  }

  public void observe(Frame frame) {
    if (latestTicks == tickRate) {
      earlier = latest;
      earlierTicks = latestTicks;
      latest = new Int2DoubleOpenHashMap(earlier.size());
      latestTicks = 0;
    }
    latestTicks++;
    if (kind != Kind.BYTES) {
      lag.observe(
          frame,
          (connection, actor, error, age) ->
              latest.put(
                  actor.id(),
                  Math.max(
                      latest.get(actor.id()),
                      kind == Kind.PLACE_ERROR ? error : age * 1000.0 / tickRate)));
      return;
    }
    for (ConnectionView connection : frame.connections()) {
      int[] charges = connection.bytesByActor();
      for (int i = 0; i < charges.length; i += 2) {
        latest.addTo(charges[i], charges[i + 1]);
      }
    }
  }

  /** The figure by actor id. An actor that was not sent, or had no live copy, has none. */
  public Int2DoubleMap byActor() {
    Int2DoubleOpenHashMap all = earlier.clone();
    latest
        .int2DoubleEntrySet()
        .fastForEach(
            entry -> {
              double before = all.get(entry.getIntKey());
              all.put(
                  entry.getIntKey(),
                  kind == Kind.BYTES
                      ? before + entry.getDoubleValue()
                      : Math.max(before, entry.getDoubleValue()));
            });
    if (kind == Kind.BYTES) {
      all.int2DoubleEntrySet()
          .fastForEach(entry -> entry.setValue(entry.getDoubleValue() * tickRate / ticks()));
    }
    return all;
  }
}
