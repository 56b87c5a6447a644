package repscope.net;

import repscope.graph.Reason;

/**
 * An actor that passed the filter.
 *
 * @param rank its place in the sending order, from 1
 * @param outcome {@code SENT}, {@code STARVED} or {@code CLOSING}
 */
public record Candidate(int actor, int rank, double score, Reason outcome) {}
