package repscope.scene;

import java.util.function.Function;
import repscope.ability.Action;
import repscope.tags.Tag;
import repscope.world.Codes;
import repscope.world.Operation;
import repscope.world.RpcKind;
import repscope.world.Value;
import repscope.world.Vec;

/** What an ability can do. */
final class ActionFormat {
  static final Kinds<Action> KINDS = new Kinds<>("action", new Action.End(null));

  private static final double MOST_SPEED_FACTOR = 1_000;

  static {
    KINDS.add(
        "modify",
        Action.Modify.class,
        f -> {
          Action.Change c = change(f);
          return new Action.Modify(c.property(), c.op(), c.value());
        },
        a -> writeChange(new Action.Change(a.property(), a.op(), a.value())));
    KINDS.add(
        "speed",
        Action.Speed.class,
        f -> new Action.Speed(f.need("factor").number(0, MOST_SPEED_FACTOR, 1)),
        a -> new Output().put("factor", a.factor()));
    KINDS.add("change", Action.Change.class, ActionFormat::change, ActionFormat::writeChange);
    KINDS.add(
        "ease",
        Action.Ease.class,
        f ->
            new Action.Ease(
                f.scope().changedProperty(f.need("property")),
                f.need("to").number(-Double.MAX_VALUE, Double.MAX_VALUE, 0),
                f.need("ticks").ticks(1),
                f.get("curve").word("curve", Action.Curve.LINEAR)),
        a ->
            new Output()
                .put("property", a.property())
                .put("to", a.to())
                .put("ticks", a.ticks())
                .put("curve", a.curve(), Action.Curve.LINEAR));
    KINDS.add("spawn", Action.Spawn.class, ActionFormat::spawn, ActionFormat::writeSpawn);
    KINDS.add(
        "rpc",
        Action.Rpc.class,
        ActionFormat::rpc,
        a ->
            new Output()
                .put("name", a.name())
                .put("kind", a.kind(), RpcKind.MULTICAST)
                .put("reliable", a.reliable(), true));
    byTag("addTag", Action.AddTag.class, Action.AddTag::new, Action.AddTag::tag);
    byTag("removeTag", Action.RemoveTag.class, Action.RemoveTag::new, Action.RemoveTag::tag);
    KINDS.add("hit", Action.Hit.class, ActionFormat::hit, ActionFormat::writeHit);
    byTag("activate", Action.Activate.class, Action.Activate::new, Action.Activate::tag);
    byTag("message", Action.Message.class, Action.Message::new, Action.Message::tag);
    KINDS.add(
        "end",
        Action.End.class,
        f -> new Action.End(f.get("tag").orNull(f.scope()::tag)),
        a -> new Output().put("tag", a.tag()));
    KINDS.add(
        "grant",
        Action.Grant.class,
        f -> new Action.Grant(f.scope().abilities.read(f.need("ability"))),
        a -> new Output().put("ability", a.ability()));
    KINDS.add(
        "revoke",
        Action.Revoke.class,
        f -> new Action.Revoke(f.scope().abilities.read(f.need("ability"))),
        a -> new Output().put("ability", a.ability()));
    KINDS.add(
        "wait",
        Action.Wait.class,
        f -> new Action.Wait(f.need("ticks").ticks(1)),
        a -> new Output().put("ticks", a.ticks()));
  }

  private ActionFormat() {}

  private static <A extends Action> void byTag(
      String word, Class<A> type, Function<Tag, A> make, Function<A, Tag> tag) {
    KINDS.add(
        word,
        type,
        f -> make.apply(f.scope().tag(f.need("tag"))),
        a -> new Output().put("tag", tag.apply(a)));
  }

  private static Action.Change change(Fields f) {
    Action.Change change =
        new Action.Change(
            f.scope().changedProperty(f.need("property")),
            f.get("op").word("operation", Operation.SET),
            ValueFormat.value(f.need("value")));
    if (change.op() != Operation.SET && !(change.value() instanceof Value.Num)) {
      f.get("value").mustBe("a number to " + Codes.of(change.op()));
    }
    return change;
  }

  private static Output writeChange(Action.Change c) {
    return new Output()
        .put("property", c.property())
        .put("op", c.op(), Operation.SET)
        .put("value", c.value());
  }

  static Action.Spawn spawn(Fields f) {
    return new Action.Spawn(
        f.scope().actors.addNumbered(f.need("name").pathName()),
        ActorFormat.className(f.get("class"), "Actor"));
  }

  static Output writeSpawn(Action.Spawn spawn) {
    return new Output().put("name", spawn.name()).put("class", spawn.className(), "Actor");
  }

  private static Action.Rpc rpc(Fields f) {
    Action.Rpc rpc =
        new Action.Rpc(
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

  private static Action.Hit hit(Fields f) {
    return new Action.Hit(
        f.need("radius").number(0, Vec.LIMIT, 0),
        f.get("class").orNull(f.scope().classes::read),
        f.get("sparesTeam").flag(false),
        f.get("once").flag(true),
        f.get("change").orNull(in -> in.object("a hit's change", ActionFormat::change)),
        f.get("activate").orNull(f.scope()::tag));
  }

  private static Output writeHit(Action.Hit hit) {
    Action.Change change = hit.change();
    return new Output()
        .put("radius", hit.radius())
        .put("class", hit.className())
        .put("sparesTeam", hit.sparesTeam(), false)
        .put("once", hit.once(), true)
        .put("change", change == null ? null : writeChange(change))
        .put("activate", hit.activate());
  }
}
