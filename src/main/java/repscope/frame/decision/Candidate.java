package repscope.frame.decision;

/**
 * An actor that passed the filter.
 *
 * @param rank its place in the sending order, from 1
 * @param outcome {@code SENT}, {@code STARVED} or {@code CLOSING}
 * @param first whether it is the client's own pawn or controller, which go before all others
 * @param waited ticks since it was last sent, or since tick 0
 * @param distanceTerm what its distance added to the score
 * @param starvationTerm what having been sent lately added to the score
 */
public record Candidate(
    int actor,
    int rank,
    double score,
    Reason outcome,
    boolean first,
    int waited,
    double distanceTerm,
    double starvationTerm) {}
