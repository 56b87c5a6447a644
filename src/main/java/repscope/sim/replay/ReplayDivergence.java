package repscope.sim.replay;

/**
 * A replay that differs from what its file recorded.
 *
 * @param agreed the last checksum that matched, or -1
 * @param tick the first that did not
 */
public record ReplayDivergence(int agreed, int tick) {
  public String message() {
    return "the replay differs from the recorded run at tick "
        + tick
        + (agreed >= 0 && agreed < tick - 1 ? " (it still agreed at tick " + agreed + ")" : "")
        + "; the rules have changed since it was recorded, or the file was edited";
  }
}
