package repscope.frame.decision;

/** What one stage on the way from the server to a client did in a tick. */
public record ChainStep(Stage stage, Status status, String text) {
  /** The stages, in order. Each node that holds the actor has a step of its own. */
  public enum Stage {
    ROUTE,
    NODE,
    FILTER,
    POLL,
    PRIORITISE,
    RANK,
    LINK,
    CLIENT
  }

  /** How far the actor got. */
  public enum Status {
    PASSED(3),
    WAITING(2),
    STOPPED(1),
    NOT_REACHED(0);

    private final int progress;

    Status(int progress) {
      this.progress = progress;
    }

    /** Whichever of the two got farther. */
    public Status farthest(Status other) {
      return progress >= other.progress ? this : other;
    }
  }

  /** A step whose text is the clause, written as a sentence. */
  public static ChainStep of(Stage stage, Status status, String clause) {
    return new ChainStep(stage, status, FigureText.sentence(clause));
  }
}
