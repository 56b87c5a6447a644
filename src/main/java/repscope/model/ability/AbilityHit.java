package repscope.model.ability;

import java.util.List;
import repscope.model.value.Vec;

/**
 * One hit action, as it was carried out.
 *
 * @param actor the id of the actor whose ability it was
 * @param targets the ids of the actors that it hit
 */
public record AbilityHit(
    int tick, int actor, String ability, Vec centre, double radius, List<Integer> targets) {}
