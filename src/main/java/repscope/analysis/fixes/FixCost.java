package repscope.analysis.fixes;

import repscope.util.Names;

/**
 * What a fix changes besides its goal, measured against a trial with no change. Copies are counted
 * in the last tick of the trials.
 *
 * @param bytesPerSecond how much more the other clients are sent in total; negative if it is less
 * @param othersGain the copies of actors that the other clients have only with the fix
 * @param othersLose the copies that they have only without it
 * @param clientGains the other actors that the client of the question has only with the fix
 * @param clientLoses the other actors that it has only without it
 */
public record FixCost(
    long bytesPerSecond, int othersGain, int othersLose, int clientGains, int clientLoses) {
  /** Fewer bytes per second than this do not decide between two fixes. */
  private static final int NEGLIGIBLE = 100;

  /**
   * The extra bytes as a number of doublings, so that a few bytes of chance do not order two fixes.
   * Sending less counts as 0, as it may take away what the others need.
   */
  int magnitude() {
    return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, bytesPerSecond) / NEGLIGIBLE);
  }

  /** The cost as one or two sentences. */
  public String describe(String client) {
    String bytes =
        bytesPerSecond == 0
            ? ""
            : "are sent "
                + Names.figure(Math.abs((double) bytesPerSecond))
                + " B/s "
                + (bytesPerSecond > 0 ? "more" : "less");
    String others =
        Names.joinPresent(
            ", and ", bytes, changes("gain", othersGain, "lose", othersLose, "copy", "copies"));
    String own =
        changes(
            "also gains",
            clientGains,
            clientGains > 0 ? "loses" : "also loses",
            clientLoses,
            "actor",
            "actors");
    return (others.isEmpty() ? "No cost to other clients." : "Other clients " + others + ".")
        + (own.isEmpty() ? "" : " " + client + " " + own + ".");
  }

  private static String changes(
      String gain, int gained, String lose, int lost, String one, String many) {
    return Names.joinPresent(
        " and ", change(gain, gained, one, many), change(lose, lost, one, many));
  }

  private static String change(String verb, int count, String one, String many) {
    return count == 0
        ? ""
        : verb + " " + Names.figure((double) count) + " " + (count == 1 ? one : many);
  }
}
