package repscope.model.classes;

import org.jspecify.annotations.Nullable;

/** Replication settings that a class states itself. Null means inherited. */
public record ClassSettings(
    @Nullable Double cullDistance,
    @Nullable Double updateHz,
    @Nullable Double distancePriority,
    @Nullable Double starvationPriority,
    @Nullable Double priorityBias,
    @Nullable Integer channelTimeout,
    @Nullable Boolean multicastOpensChannel,
    @Nullable Boolean alwaysRelevant,
    @Nullable Boolean onlyRelevantToOwner,
    @Nullable Boolean useOwnerRelevancy) {
  public static final ClassSettings NONE =
      new ClassSettings(null, null, null, null, null, null, null, null, null, null);

  /** Settings that state only a cull distance. */
  public static ClassSettings ofCullDistance(double distance) {
    return new ClassSettings(distance, null, null, null, null, null, null, null, null, null);
  }

  /** Settings that state only an update rate. */
  public static ClassSettings ofUpdateHz(double hertz) {
    return new ClassSettings(null, hertz, null, null, null, null, null, null, null, null);
  }

  /** These settings, with those that they leave out taken from the base. */
  public ClassSettings over(ClassSettings base) {
    return new ClassSettings(
        or(cullDistance, base.cullDistance),
        or(updateHz, base.updateHz),
        or(distancePriority, base.distancePriority),
        or(starvationPriority, base.starvationPriority),
        or(priorityBias, base.priorityBias),
        or(channelTimeout, base.channelTimeout),
        or(multicastOpensChannel, base.multicastOpensChannel),
        or(alwaysRelevant, base.alwaysRelevant),
        or(onlyRelevantToOwner, base.onlyRelevantToOwner),
        or(useOwnerRelevancy, base.useOwnerRelevancy));
  }

  private static <T> @Nullable T or(@Nullable T own, @Nullable T inherited) {
    return own != null ? own : inherited;
  }
}
