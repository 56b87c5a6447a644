package repscope.analysis.fixes;

import java.util.List;
import java.util.stream.Stream;
import repscope.model.command.Command;

/**
 * Something worth trying.
 *
 * @param family changes of one family are ever larger doses of one remedy, and the first that works
 *     is kept
 * @param description an order, such as "Flush Chest"
 */
record Remedy(Size size, String family, String description, List<Command> commands) {
  /** How much a change disturbs, the least first. */
  enum Size {
    ACTOR,
    CLIENT,
    SETTING,
    PLACE,
    DESIGN
  }

  static Remedy of(Size size, String description, Command... commands) {
    return new Remedy(size, description, description, List.of(commands));
  }

  /**
   * The commands of several changes. Each graph was made from the one before, so only the last is
   * set, after the rest.
   */
  static List<Command> commandsOf(List<Remedy> changes) {
    List<Command> all = changes.stream().flatMap(change -> change.commands.stream()).toList();
    return Stream.concat(
            all.stream().filter(command -> !(command instanceof Command.SetGraph)),
            all.stream()
                .filter(Command.SetGraph.class::isInstance)
                .reduce((earlier, later) -> later)
                .stream())
        .toList();
  }

  Remedy inFamily(String name) {
    return new Remedy(size, name, description, commands);
  }

  boolean setsGraph() {
    return commands.stream().anyMatch(Command.SetGraph.class::isInstance);
  }
}
