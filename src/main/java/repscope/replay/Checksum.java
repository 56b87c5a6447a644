package repscope.replay;

/** The {@link StateHash} at the end of a tick. */
public record Checksum(int tick, int value) {}
