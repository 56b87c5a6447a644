package repscope.io.scene;

import java.util.List;
import java.util.Set;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityEffect;
import repscope.util.EnumCodes;

/** Abilities, with their windows and effects. */
final class AbilityFormat {
  private static final Set<Class<?>> NEED_AN_INSTANCE =
      Set.of(
          AbilityAction.Modify.class,
          AbilityAction.Speed.class,
          AbilityAction.Ease.class,
          AbilityAction.Spawn.class,
          AbilityAction.AddTag.class,
          AbilityAction.Wait.class);

  private AbilityFormat() {}

  static List<AbilityDef> readAll(ValueReader in) {
    return in.table(
        SceneLimits.DEFINITIONS,
        (key, body) -> {
          String name = in.scope().abilities.add(key.pathName());
          // A running instance is a subobject, named after its ability.
          in.scope().subobjects.addNumbered(name);
          return body.object("an ability", f -> read(name, f));
        });
  }

  private static AbilityDef read(String name, ObjectReader f) {
    SceneSymbols scope = f.scope();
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

  private static AbilityDef.Window window(ObjectReader f) {
    int from = f.get("from").ticks(0);
    return new AbilityDef.Window(f.scope().tag(f.need("tag")), from, f.need("to").ticks(from + 1));
  }

  private static AbilityEffect effect(ObjectReader f) {
    ValueReader at = f.get("at");
    ValueReader message = f.get("message");
    AbilityEffect.Trigger on =
        f.get("on")
            .word(
                "moment",
                at.isGiven()
                    ? AbilityEffect.Trigger.TICK
                    : message.isGiven()
                        ? AbilityEffect.Trigger.MESSAGE
                        : AbilityEffect.Trigger.START);
    onlyFor(f, "at", AbilityEffect.Trigger.TICK, on);
    onlyFor(f, "message", AbilityEffect.Trigger.MESSAGE, on);
    return new AbilityEffect(
        on,
        at.ticks(0),
        message.orNull(f.scope()::tag),
        f.need("actions").list(in -> action(in, on)));
  }

  private static void onlyFor(
      ObjectReader f, String field, AbilityEffect.Trigger moment, AbilityEffect.Trigger on) {
    ValueReader in = on == moment ? f.need(field) : f.get(field);
    if (on != moment && in.isGiven()) {
      in.fault(in.label() + " goes only with \"on\": \"" + EnumCodes.of(moment) + "\"");
    }
  }

  private static AbilityAction action(ValueReader in, AbilityEffect.Trigger on) {
    AbilityAction action = in.object("an action", ActionFormat.KINDS::read);
    if (on == AbilityEffect.Trigger.END && NEED_AN_INSTANCE.contains(action.getClass())) {
      in.fault(
          ActionFormat.KINDS.write(action).json().get("do")
              + " needs a running instance, so an \"end\" effect cannot do it");
    } else if (on == AbilityEffect.Trigger.EVERY_TICK && action instanceof AbilityAction.Wait) {
      in.fault("an \"everyTick\" effect starts again each tick, so it cannot \"wait\"");
    }
    return action;
  }

  static ObjectWriter write(AbilityDef a) {
    return new ObjectWriter()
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
            w -> new ObjectWriter().put("tag", w.tag()).put("from", w.from()).put("to", w.to()))
        .each("spawns", a.spawns(), ActionFormat::writeSpawn)
        .each(
            "effects",
            a.effects(),
            e ->
                new ObjectWriter()
                    .put("on", e.on())
                    .put("at", e.on() == AbilityEffect.Trigger.TICK ? e.at() : null)
                    .put("message", e.message())
                    .put("actions", e.actions().stream().map(ActionFormat.KINDS::write).toList()));
  }
}
