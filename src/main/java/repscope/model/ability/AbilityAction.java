package repscope.model.ability;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.World;

/**
 * One thing that a running ability does. {@link ActionShapes} declares and explains each record's
 * fields.
 */
public sealed interface AbilityAction {
  record Modify(String property, ModifierOp op, Value value) implements AbilityAction {}

  record Speed(double factor) implements AbilityAction {}

  record Change(String property, ModifierOp op, Value value) implements AbilityAction {}

  record Ease(String property, double to, int ticks, Curve curve) implements AbilityAction {}

  record Spawn(String name, String className) implements AbilityAction {
    /** The actor to spawn for a holder, which owns it and which it follows. Its name is free. */
    public ActorDef defFor(Actor holder, World world) {
      return ActorDef.of(world.unusedName(name), className, holder.at())
          .ownedBy(holder.name(), holder.name());
    }
  }

  record Rpc(String name, RpcKind kind, boolean reliable) implements AbilityAction {}

  record AddTag(GameplayTag tag) implements AbilityAction {}

  record RemoveTag(GameplayTag tag) implements AbilityAction {}

  record Hit(
      double radius,
      @Nullable String className,
      boolean sparesTeam,
      boolean once,
      @Nullable Change change,
      @Nullable GameplayTag activate)
      implements AbilityAction {}

  record Activate(GameplayTag tag) implements AbilityAction {}

  record Message(GameplayTag tag) implements AbilityAction {}

  record End(@Nullable GameplayTag tag) implements AbilityAction {}

  record Grant(String ability) implements AbilityAction {}

  record Revoke(String ability) implements AbilityAction {}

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
