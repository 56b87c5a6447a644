package repscope.sim.replay;

/** The {@link StateHash} at the end of a tick. */
public record TickChecksum(int tick, int value) {}
