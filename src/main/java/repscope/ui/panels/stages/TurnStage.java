package repscope.ui.panels.stages;

/** The stages of a connection's turn, in order. */
enum TurnStage {
  GATHER("Gather", "The nodes return lists of actors for this connection."),
  FILTER("Filter", "Those that are dormant, not due or too far away drop out."),
  RANK("Rank", "The lowest score goes first: near, not sent for a long time, or biased."),
  SEND("Send", "Actors go out in that order until the link is full."),
  CLOSE("Close", "Channels close when they time out, go dormant or lose their actor.");

  final String title;
  final String summary;

  TurnStage(String title, String summary) {
    this.title = title;
    this.summary = summary;
  }
}
