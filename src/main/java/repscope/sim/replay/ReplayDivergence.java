package repscope.sim.replay;

/**
 * A replay that differs from what its file recorded.
 *
 * @param agreed the last checksum that matched, or -1
 * @param tick the first that did not
 * @param rulesCorrected whether the file was made under earlier rules, which explains the
 *     difference
 */
public record ReplayDivergence(int agreed, int tick, boolean rulesCorrected) {
  public String message() {
    String differs =
        "the replay differs from the recorded run at tick "
            + tick
            + (agreed >= 0 && agreed < tick - 1 ? " (it still agreed at tick " + agreed + ")" : "");
    return differs
        + (rulesCorrected
            ? ", because RepScope's rules were corrected after this recording was made; its commands play under the corrected rules"
            : "; the rules have changed since it was recorded, or the file was edited");
  }
}
