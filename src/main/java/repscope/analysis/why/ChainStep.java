package repscope.analysis.why;

/** What one stage on the way from the server to a client did in a tick. */
public record ChainStep(Stage stage, Status status, String text) {
  /** The stages, in order. There is a node step for each node that has to do with the actor. */
  public enum Stage {
    ROUTE,
    NODE,
    FILTER,
    RANK,
    LINK,
    CLIENT
  }

  /** How far the actor got. */
  public enum Status {
    PASSED,
    WAITING,
    STOPPED,
    NOT_REACHED
  }
}
