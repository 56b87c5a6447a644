package repscope.model.world;

import org.jspecify.annotations.Nullable;
import repscope.util.EnumCodes;

/**
 * Something that went wrong in a run, with the actor and client that it concerns.
 *
 * @param topic tells problems of one code apart, such as the verb of a failed step; may be empty
 */
public record Problem(
    int tick,
    Code code,
    String message,
    @Nullable String actor,
    @Nullable String client,
    String topic) {
  /** The kinds of problem. Scripts rely on their spelling, which {@link EnumCodes} gives. */
  public enum Code {
    STEP_FAILED,
    NO_OWNING_CONNECTION,
    BELOW_BIAS,
    GRID_REBUILT,
    NO_CULL_DISTANCE,
    TOO_MANY_CELLS,
    LINK_STARVED,
    CALLER_LACKS_ACTOR,
    CALLER_NOT_OWNER,
    RPC_SKIPPED_CLOSING,
    SUBOBJECT_NOT_NETWORKED,
    SUBOBJECT_NOT_REGISTERED,
    SUBOBJECT_RPC_NOT_ROUTED,
    SUBOBJECT_PLAIN_COPY,
    ABILITY_LOOP,
    ABILITY_NEVER_ENDS,
    ABILITY_ACTION_FAILED,
    RULE_FAILED
  }
}
