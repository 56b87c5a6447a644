package repscope.model.value;

import java.util.List;

/**
 * A closed walk through waypoints.
 *
 * @param speed units a second
 */
public record Patrol(List<Vec> points, double speed) {}
