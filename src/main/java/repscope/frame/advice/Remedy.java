package repscope.frame.advice;

import java.util.List;
import java.util.stream.Stream;
import repscope.model.command.Command;

/**
 * A change that may fix a problem. It is a guess until it has been tried.
 *
 * @param family remedies of one family are ever larger steps of one change; the first that works is
 *     kept
 * @param description an instruction, such as "Flush Chest"
 */
public record Remedy(Size size, String family, String description, List<Command> commands) {
  /** How much a change disturbs the game. */
  public enum Size {
    ACTOR(1),
    CLIENT(2),
    SETTING(3),
    PLACE(4),
    DESIGN(5);

    private final int rank;

    Size(int rank) {
      this.rank = rank;
    }
  }

  /** Smaller changes are tried first. */
  public int rank() {
    return size.rank;
  }

  public static Remedy of(Size size, String description, Command... commands) {
    return new Remedy(size, description, description, List.of(commands));
  }

  /**
   * The commands of several remedies. Each new graph includes the earlier changes, so only the last
   * one is set, after all other commands.
   */
  public static List<Command> commandsOf(List<Remedy> changes) {
    List<Command> all = changes.stream().flatMap(change -> change.commands.stream()).toList();
    return Stream.concat(
            all.stream().filter(command -> !(command instanceof Command.SetGraph)),
            all.stream()
                .filter(Command.SetGraph.class::isInstance)
                .reduce((earlier, later) -> later)
                .stream())
        .toList();
  }

  public Remedy inFamily(String name) {
    return new Remedy(size, name, description, commands);
  }

  public boolean setsGraph() {
    return commands.stream().anyMatch(Command.SetGraph.class::isInstance);
  }
}
