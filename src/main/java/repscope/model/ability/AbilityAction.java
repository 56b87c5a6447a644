package repscope.model.ability;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;

/**
 * One thing that a running ability does. A scene names it by its record's name, under {@code do}.
 */
public sealed interface AbilityAction {
  /** Changes a property for as long as the instance runs. */
  record Modify(String property, ModifierOp op, Value value) implements AbilityAction {}

  /** Multiplies the actor's speed for as long as the instance runs. */
  record Speed(double factor) implements AbilityAction {}

  /** Changes a property for good. */
  record Change(String property, ModifierOp op, Value value) implements AbilityAction {}

  /** Moves a numeric property to a value over some ticks, for good. The sequence does not wait. */
  record Ease(String property, double to, int ticks, Curve curve) implements AbilityAction {}

  /**
   * Spawns an actor that the ability's actor owns, that follows it, and that ends with the
   * instance.
   */
  record Spawn(String name, String className) implements AbilityAction {}

  /** Calls a client or multicast RPC on the actor. */
  record Rpc(String name, RpcKind kind, boolean reliable) implements AbilityAction {}

  /** Holds a tag until it is removed or the instance ends. */
  record AddTag(GameplayTag tag) implements AbilityAction {}

  /** Lets go of this instance's hold on a tag, and of the scene's or the user's. */
  record RemoveTag(GameplayTag tag) implements AbilityAction {}

  /**
   * Finds the other actors within a radius, then changes a property and activates a tag on each.
   *
   * @param className only actors of this class are hit; null means any
   * @param sparesTeam whether actors of the same team are left alone
   * @param once whether this action hits an actor at most once in an instance
   */
  record Hit(
      double radius,
      @Nullable String className,
      boolean sparesTeam,
      boolean once,
      @Nullable Change change,
      @Nullable GameplayTag activate)
      implements AbilityAction {}

  /** Activates the actor's own abilities by a tag. */
  record Activate(GameplayTag tag) implements AbilityAction {}

  /** Sends a message to the abilities that run on the actor. */
  record Message(GameplayTag tag) implements AbilityAction {}

  /**
   * Ends the actor's running abilities with a matching activation tag or, with no tag, this
   * instance.
   */
  record End(@Nullable GameplayTag tag) implements AbilityAction {}

  /** Puts an ability at the end of the actor's list, if it is not there. */
  record Grant(String ability) implements AbilityAction {}

  /** Takes an ability off the actor's list and ends its instances. */
  record Revoke(String ability) implements AbilityAction {}

  /** Holds up the rest of the sequence for at least one tick. */
  record Wait(int ticks) implements AbilityAction {}

  /** The shape of an ease. */
  enum Curve {
    LINEAR,
    EASE_IN,
    EASE_OUT,
    EASE_IN_OUT;

    double at(double t) {
      return switch (this) {
        case LINEAR -> t;
        case EASE_IN -> t * t;
        case EASE_OUT -> t * (2 - t);
        case EASE_IN_OUT -> t * t * (3 - 2 * t);
      };
    }
  }
}
