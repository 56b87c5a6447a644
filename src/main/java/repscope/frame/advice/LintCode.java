package repscope.frame.advice;

import repscope.util.EnumCodes;

/** The kinds of trap. Scripts rely on their spelling, which {@link #code} gives. */
public enum LintCode implements LintRule {
  NOT_ROUTED(LintLevel.ERROR),
  NO_OWNER(LintLevel.ERROR),
  WAITS_FOR_EVER(LintLevel.ERROR),
  TOO_MANY_CELLS(LintLevel.WARNING),
  ABILITY_CANNOT_START(LintLevel.ERROR),
  PAWN_NOT_ROUTED(LintLevel.WARNING),
  UNREACHABLE_ROUTE(LintLevel.WARNING),
  STATIC_MOVER(LintLevel.WARNING),
  DORMANT_MOVER(LintLevel.WARNING),
  ZERO_CULL_IN_GRID(LintLevel.WARNING),
  CULLING_OFF(LintLevel.WARNING),
  PLACE_NEVER_RECORDED(LintLevel.WARNING),
  ZERO_CULL_UNDER_LEGACY(LintLevel.WARNING),
  TEAM_STILL_CULLED(LintLevel.WARNING),
  FOLLOWER_RANGE_DIFFERS(LintLevel.WARNING),
  SLOWER_THAN_TIMEOUT(LintLevel.WARNING),
  OWNER_CHANGES(LintLevel.WARNING),
  OWNER_ONLY_SHARED(LintLevel.WARNING),
  BELOW_BIAS(LintLevel.WARNING),
  GRID_REBUILT(LintLevel.WARNING),
  NO_CULL_DISTANCE(LintLevel.WARNING),
  BUCKETS_IGNORED(LintLevel.WARNING),
  FAST_PATH_OFF(LintLevel.WARNING),
  FAST_PATH_UNUSED(LintLevel.WARNING),
  LEVEL_NEVER_LOADED(LintLevel.WARNING),
  HIDDEN_NEVER_CLOSES(LintLevel.WARNING),
  SPAWN_NOT_HIDDEN(LintLevel.WARNING),
  FOLLOWER_NOT_HIDDEN(LintLevel.WARNING),
  RULE_NAME_UNKNOWN(LintLevel.WARNING),
  RULE_FAILS(LintLevel.WARNING),
  NO_WALLS(LintLevel.WARNING),
  NEAREST_OF_TURNS(LintLevel.WARNING),
  ABILITY_NEVER_STARTS(LintLevel.WARNING),
  ABILITY_NEVER_ENDS(LintLevel.WARNING),
  ABILITY_ORDER(LintLevel.WARNING),
  UNDECLARED_PROPERTY(LintLevel.WARNING),
  INITIAL_ONLY_CHANGED(LintLevel.WARNING),
  CHANGED_WHILE_DORMANT(LintLevel.WARNING),
  INITIALLY_DORMANT(LintLevel.WARNING),
  GHOST(LintLevel.WARNING),
  TEAR_OFF_NOT_SENT(LintLevel.WARNING),
  MULTICAST_WHILE_DORMANT(LintLevel.WARNING),
  MULTICAST_BEFORE_DESTROY(LintLevel.WARNING),
  RPC_AFTER_TEAR_OFF(LintLevel.WARNING),
  RPC_WITHOUT_OWNER(LintLevel.WARNING),
  SUBOBJECT_STAYS_ON_SERVER(LintLevel.WARNING),
  SUBOBJECT_RPC_NOT_ROUTED(LintLevel.WARNING),
  EMPTY_NET_GROUP(LintLevel.WARNING),
  STEP_FAILS(LintLevel.WARNING);

  private final LintLevel level;

  LintCode(LintLevel level) {
    this.level = level;
  }

  @Override
  public LintLevel level() {
    return level;
  }

  @Override
  public String code() {
    return EnumCodes.of(this);
  }
}
