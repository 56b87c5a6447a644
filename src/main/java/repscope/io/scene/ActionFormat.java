package repscope.io.scene;

import java.util.function.Function;
import repscope.model.ability.AbilityAction;
import repscope.model.tags.GameplayTag;
import repscope.model.value.ModifierOp;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.util.EnumCodes;

/** What an ability can do. */
final class ActionFormat {
  static final TaggedRecords<AbilityAction> KINDS =
      new TaggedRecords<>("action", new AbilityAction.End(null));

  private static final double MOST_SPEED_FACTOR = 1_000;

  static {
    KINDS.add(
        "modify",
        AbilityAction.Modify.class,
        f -> {
          AbilityAction.Change c = change(f);
          return new AbilityAction.Modify(c.property(), c.op(), c.value());
        },
        a -> writeChange(new AbilityAction.Change(a.property(), a.op(), a.value())));
    KINDS.add(
        "speed",
        AbilityAction.Speed.class,
        f -> new AbilityAction.Speed(f.need("factor").number(0, MOST_SPEED_FACTOR, 1)),
        a -> new ObjectWriter().put("factor", a.factor()));
    KINDS.add(
        "change", AbilityAction.Change.class, ActionFormat::change, ActionFormat::writeChange);
    KINDS.add(
        "ease",
        AbilityAction.Ease.class,
        f ->
            new AbilityAction.Ease(
                f.scope().changedProperty(f.need("property")),
                f.need("to").number(-Double.MAX_VALUE, Double.MAX_VALUE, 0),
                f.need("ticks").ticks(1),
                f.get("curve").word("curve", AbilityAction.Curve.LINEAR)),
        a ->
            new ObjectWriter()
                .put("property", a.property())
                .put("to", a.to())
                .put("ticks", a.ticks())
                .put("curve", a.curve(), AbilityAction.Curve.LINEAR));
    KINDS.add("spawn", AbilityAction.Spawn.class, ActionFormat::spawn, ActionFormat::writeSpawn);
    KINDS.add(
        "rpc",
        AbilityAction.Rpc.class,
        ActionFormat::rpc,
        a ->
            new ObjectWriter()
                .put("name", a.name())
                .put("kind", a.kind(), RpcKind.MULTICAST)
                .put("reliable", a.reliable(), true));
    byTag(
        "addTag", AbilityAction.AddTag.class, AbilityAction.AddTag::new, AbilityAction.AddTag::tag);
    byTag(
        "removeTag",
        AbilityAction.RemoveTag.class,
        AbilityAction.RemoveTag::new,
        AbilityAction.RemoveTag::tag);
    KINDS.add("hit", AbilityAction.Hit.class, ActionFormat::hit, ActionFormat::writeHit);
    byTag(
        "activate",
        AbilityAction.Activate.class,
        AbilityAction.Activate::new,
        AbilityAction.Activate::tag);
    byTag(
        "message",
        AbilityAction.Message.class,
        AbilityAction.Message::new,
        AbilityAction.Message::tag);
    KINDS.add(
        "end",
        AbilityAction.End.class,
        f -> new AbilityAction.End(f.get("tag").orNull(f.scope()::tag)),
        a -> new ObjectWriter().put("tag", a.tag()));
    KINDS.add(
        "grant",
        AbilityAction.Grant.class,
        f -> new AbilityAction.Grant(f.scope().abilities.read(f.need("ability"))),
        a -> new ObjectWriter().put("ability", a.ability()));
    KINDS.add(
        "revoke",
        AbilityAction.Revoke.class,
        f -> new AbilityAction.Revoke(f.scope().abilities.read(f.need("ability"))),
        a -> new ObjectWriter().put("ability", a.ability()));
    KINDS.add(
        "wait",
        AbilityAction.Wait.class,
        f -> new AbilityAction.Wait(f.need("ticks").ticks(1)),
        a -> new ObjectWriter().put("ticks", a.ticks()));
  }

  private ActionFormat() {}

  private static <A extends AbilityAction> void byTag(
      String word, Class<A> type, Function<GameplayTag, A> make, Function<A, GameplayTag> tag) {
    KINDS.add(
        word,
        type,
        f -> make.apply(f.scope().tag(f.need("tag"))),
        a -> new ObjectWriter().put("tag", tag.apply(a)));
  }

  private static AbilityAction.Change change(ObjectReader f) {
    AbilityAction.Change change =
        new AbilityAction.Change(
            f.scope().changedProperty(f.need("property")),
            f.get("op").word("operation", ModifierOp.SET),
            ValueFormat.value(f.need("value")));
    if (change.op() != ModifierOp.SET && !(change.value() instanceof Value.Num)) {
      f.get("value").mustBe("a number to " + EnumCodes.of(change.op()));
    }
    return change;
  }

  private static ObjectWriter writeChange(AbilityAction.Change c) {
    return new ObjectWriter()
        .put("property", c.property())
        .put("op", c.op(), ModifierOp.SET)
        .put("value", c.value());
  }

  static AbilityAction.Spawn spawn(ObjectReader f) {
    return new AbilityAction.Spawn(
        f.scope().actors.addNumbered(f.need("name").pathName()),
        ActorFormat.className(f.get("class"), "Actor"));
  }

  static ObjectWriter writeSpawn(AbilityAction.Spawn spawn) {
    return new ObjectWriter().put("name", spawn.name()).put("class", spawn.className(), "Actor");
  }

  private static AbilityAction.Rpc rpc(ObjectReader f) {
    AbilityAction.Rpc rpc =
        new AbilityAction.Rpc(
            f.scope().rpcs.unify(f.need("name").name()),
            f.get("kind").word("kind of RPC", RpcKind.MULTICAST),
            f.get("reliable").flag(true));
    if (rpc.kind() == RpcKind.SERVER) {
      f.get("kind")
          .fault(
              "an ability runs on the server, so its RPC is \"client\" or \"multicast\", not \"server\"");
    }
    return rpc;
  }

  private static AbilityAction.Hit hit(ObjectReader f) {
    return new AbilityAction.Hit(
        f.need("radius").number(0, Vec.LIMIT, 0),
        f.get("class").orNull(f.scope().classes::read),
        f.get("sparesTeam").flag(false),
        f.get("once").flag(true),
        f.get("change").orNull(in -> in.object("a hit's change", ActionFormat::change)),
        f.get("activate").orNull(f.scope()::tag));
  }

  private static ObjectWriter writeHit(AbilityAction.Hit hit) {
    AbilityAction.Change change = hit.change();
    return new ObjectWriter()
        .put("radius", hit.radius())
        .put("class", hit.className())
        .put("sparesTeam", hit.sparesTeam(), false)
        .put("once", hit.once(), true)
        .put("change", change == null ? null : writeChange(change))
        .put("activate", hit.activate());
  }
}
