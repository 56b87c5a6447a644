package repscope.analysis.quality;

/**
 * A limit of a budget, or an expectation, that a run did not meet.
 *
 * @param limit such as {@code Soldier.placeError}
 * @param overshoot how many times too large the figure is; more than 1, and infinite if that has no
 *     meaning
 */
public record Miss(String limit, double overshoot, String message) {}
