package repscope.scene;

import java.util.List;
import java.util.Set;
import repscope.ability.AbilityDef;
import repscope.ability.Action;
import repscope.ability.Effect;
import repscope.world.Codes;

/** Abilities, with their windows and effects. */
final class AbilityFormat {
  private static final Set<Class<?>> NEED_AN_INSTANCE =
      Set.of(
          Action.Modify.class,
          Action.Speed.class,
          Action.Ease.class,
          Action.Spawn.class,
          Action.AddTag.class,
          Action.Wait.class);

  private AbilityFormat() {}

  static List<AbilityDef> readAll(Input in) {
    return in.table(
        Limits.DEFINITIONS,
        (key, body) -> {
          String name = in.scope().abilities.add(key.pathName());
          // A running instance is a subobject, named after its ability.
          in.scope().subobjects.addNumbered(name);
          return body.object("an ability", f -> read(name, f));
        });
  }

  private static AbilityDef read(String name, Fields f) {
    Scope scope = f.scope();
    return new AbilityDef(
        name,
        f.get("key").orNull(scope::key),
        scope.tagList(f.get("activationTags")),
        scope.tagList(f.get("ownedTags")),
        scope.tagList(f.get("requiredTags")),
        scope.tagList(f.get("blockedTags")),
        scope.tagList(f.get("blocksAbilities")),
        scope.tagList(f.get("cancelsAbilities")),
        f.get("slot").orNull(in -> scope.slots.unify(in.name())),
        f.get("durationTicks").orNull(in -> in.ticks(0)),
        f.get("windows").list(in -> in.object("a window", AbilityFormat::window)),
        f.get("spawns").list(in -> in.object("a spawned actor", ActionFormat::spawn)),
        f.get("effects").list(in -> in.object("an effect", AbilityFormat::effect)));
  }

  private static AbilityDef.Window window(Fields f) {
    int from = f.get("from").ticks(0);
    return new AbilityDef.Window(f.scope().tag(f.need("tag")), from, f.need("to").ticks(from + 1));
  }

  private static Effect effect(Fields f) {
    Input at = f.get("at");
    Input message = f.get("message");
    Effect.Moment on =
        f.get("on")
            .word(
                "moment",
                at.isGiven()
                    ? Effect.Moment.TICK
                    : message.isGiven() ? Effect.Moment.MESSAGE : Effect.Moment.START);
    onlyFor(f, "at", Effect.Moment.TICK, on);
    onlyFor(f, "message", Effect.Moment.MESSAGE, on);
    return new Effect(
        on,
        at.ticks(0),
        message.orNull(f.scope()::tag),
        f.need("actions").list(in -> action(in, on)));
  }

  private static void onlyFor(Fields f, String field, Effect.Moment moment, Effect.Moment on) {
    Input in = on == moment ? f.need(field) : f.get(field);
    if (on != moment && in.isGiven()) {
      in.fault(in.label() + " goes only with \"on\": \"" + Codes.of(moment) + "\"");
    }
  }

  private static Action action(Input in, Effect.Moment on) {
    Action action = in.object("an action", ActionFormat.KINDS::read);
    if (on == Effect.Moment.END && NEED_AN_INSTANCE.contains(action.getClass())) {
      in.fault(
          ActionFormat.KINDS.write(action).json().get("do")
              + " needs a running instance, so an \"end\" effect cannot do it");
    } else if (on == Effect.Moment.EVERY_TICK && action instanceof Action.Wait) {
      in.fault("an \"everyTick\" effect starts again each tick, so it cannot \"wait\"");
    }
    return action;
  }

  static Output write(AbilityDef a) {
    return new Output()
        .put("key", a.key())
        .some("activationTags", a.activationTags())
        .some("ownedTags", a.ownedTags())
        .some("requiredTags", a.requiredTags())
        .some("blockedTags", a.blockedTags())
        .some("blocksAbilities", a.blocksAbilities())
        .some("cancelsAbilities", a.cancelsAbilities())
        .put("slot", a.slot())
        .put("durationTicks", a.durationTicks())
        .each(
            "windows",
            a.windows(),
            w -> new Output().put("tag", w.tag()).put("from", w.from()).put("to", w.to()))
        .each("spawns", a.spawns(), ActionFormat::writeSpawn)
        .each(
            "effects",
            a.effects(),
            e ->
                new Output()
                    .put("on", e.on())
                    .put("at", e.on() == Effect.Moment.TICK ? e.at() : null)
                    .put("message", e.message())
                    .put("actions", e.actions().stream().map(ActionFormat.KINDS::write).toList()));
  }
}
