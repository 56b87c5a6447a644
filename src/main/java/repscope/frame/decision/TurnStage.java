package repscope.frame.decision;

/**
 * The stages of a connection's turn. {@code Explainer.turnStages} says which of them a system has.
 */
public enum TurnStage {
  GATHER("Gather", "The nodes return lists of actors for this connection."),
  FILTER("Filter", "Those that are dormant, not due or too far away drop out."),
  RANK("Rank", "The lowest score goes first: near, not sent for a long time, or biased."),
  SEND("Send", "Actors go out in that order until the link is full."),
  CLOSE(
      "Close", "Channels close when they time out, go dormant, are torn off or lose their actor."),
  SCOPE("Filter", "Filters and groups decide which actors are in this connection's scope."),
  POLL("Poll", "Changes are copied into the snapshots. Actors with nothing unsent drop out."),
  PRIORITISE(
      "Prioritise",
      "Each adds its priority to its accumulator. Below 1 it waits, and the highest goes first.");

  public final String title;
  private final String summary;

  TurnStage(String title, String summary) {
    this.title = title;
    this.summary = summary;
  }

  /** What happens in the stage, under a graph or under the legacy driver. */
  public String summary(boolean legacy) {
    if (legacy && this == GATHER) {
      return "The legacy driver takes each due actor that is relevant, or was in the last five seconds.";
    }
    return legacy && this == RANK
        ? "The highest netPriority × wait × place in the view goes first. The score is its negative."
        : summary;
  }
}
