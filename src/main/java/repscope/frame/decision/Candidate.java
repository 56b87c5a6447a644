package repscope.frame.decision;

/**
 * An actor that passed the filter.
 *
 * @param rank its place in the sending order, from 1
 * @param outcome {@code SENT}, {@code STARVED} or {@code CLOSING}
 * @param first whether it goes before all others, as the client's own pawn does under a graph
 * @param waited ticks since it was last sent, or since tick 0
 * @param distanceTerm what its place gave to the score
 * @param starvationTerm what the time since its last send gave to the score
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
