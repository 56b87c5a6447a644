package repscope.ui.detail;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.scene.Limits;
import repscope.sim.Command;
import repscope.ui.kit.Words;
import repscope.world.ActorClass;
import repscope.world.ClassSettings;
import repscope.world.Vec;

/** The replication settings of an actor's class, in the running scene. */
record ClassSection(ActorClass type) implements Section {
  @Override
  public String subject() {
    return type.name();
  }

  @Override
  public List<Item> items(List<Command> waiting) {
    return List.of(
        Item.Line.note(
            "class-scope", "For every " + type.name() + ", and subclasses that inherit."),
        type.alwaysRelevant() || type.onlyRelevantToOwner()
            ? Item.Line.note(
                "class-no-cull",
                "No cull distance: it is "
                    + (type.alwaysRelevant() ? "alwaysRelevant." : "onlyRelevantToOwner."))
            : new Item.Typed(
                "class-cullDistance",
                "cullDistance",
                "Beyond this it is not sent; 0 means no limit",
                Typing.show(type.cullDistance()),
                text -> set(ClassSettings.ofCullDistance(Typing.number(text, 0, Vec.LIMIT)))),
        new Item.Typed(
            "class-updateHz",
            "updateHz",
            "Sends a second: now one every " + Words.count(type.period(), "tick"),
            Typing.show(type.updateHz()),
            text -> set(ClassSettings.ofUpdateHz(Typing.number(text)))),
        new Item.Typed(
            "class-channelTimeout",
            "channelTimeout",
            "Ticks that a channel outlives its actor's relevancy; 0 means for ever",
            Integer.toString(type.channelTimeout()),
            text -> channel(Typing.whole(text, 0, Limits.TICKS), null)),
        new Item.Toggle(
            "class-multicastOpensChannel",
            "multicastOpensChannel",
            "Whether a multicast opens a channel, whatever the nodes gathered",
            type.multicastOpensChannel(),
            on -> channel(null, on)));
  }

  private Command channel(@Nullable Integer timeout, @Nullable Boolean multicastOpens) {
    return set(
        new ClassSettings(null, null, null, null, null, timeout, multicastOpens, null, null, null));
  }

  private Command set(ClassSettings settings) {
    return new Command.SetClass(type.name(), settings);
  }
}
