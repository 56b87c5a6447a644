package repscope.ui.panels.timeline;

import java.util.Objects;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTag;

/** A command in two or three words, for a mark on the scrubber. */
final class CommandLabel {
  private CommandLabel() {}

  static String of(Command command) {
    if (command instanceof Command.AddTag add) {
      return add.actor() + " +" + leaf(add.tag());
    }
    if (command instanceof Command.RemoveTag remove) {
      return remove.actor() + " −" + leaf(remove.tag());
    }
    if (command instanceof Command.Activate activate) {
      return activate.actor() + ": " + leaf(activate.tag());
    }
    if (command instanceof Command.Press press) {
      return press.client() + " presses " + press.key();
    }
    if (command instanceof Command.SetTeam set) {
      return set.client() + " to " + Objects.requireNonNullElse(set.team(), "no team");
    }
    if (command instanceof Command.SetProperty set) {
      return set.property() + " = " + set.value().show();
    }
    if (command instanceof Command.Rpc rpc) {
      return "RPC " + rpc.name();
    }
    if (command instanceof Command.SetGraph set) {
      return "graph: " + Objects.requireNonNullElse(set.graph().preset(), "changed");
    }
    if (command instanceof Command.SetClass set) {
      return "setClass " + set.className();
    }
    String name = command.actorName() != null ? command.actorName() : command.clientName();
    return name == null ? command.verb() : command.verb() + " " + name;
  }

  private static String leaf(GameplayTag tag) {
    return tag.name().substring(tag.name().lastIndexOf('.') + 1);
  }
}
