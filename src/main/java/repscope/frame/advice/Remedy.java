package repscope.frame.advice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import repscope.model.command.Command;

/**
 * A change that may fix a problem. It is a guess until it has been tried.
 *
 * @param family remedies of one family are ever larger steps of one change; the first that works is
 *     kept
 * @param description an instruction, such as "Flush Chest"
 */
public record Remedy(
    Size size, Durability durability, String family, String description, List<Command> commands) {
  /** How well a change keeps working as actors and viewers move. The best is first. */
  public enum Durability {
    /** The actor is sent exactly when the actor that carries it is. */
    WITH_HOLDER,
    /** Two actors that travel together get one cull distance. */
    SAME_RANGE,
    /** It does not depend on where things are now. */
    ANYWHERE,
    /** A cull distance that is chosen for the present distance. */
    WITHIN_RANGE,
    /** It changes a position, and so holds only until the next move. */
    UNTIL_MOVED,
    /** A large change to a whole class or node, for the sake of one actor. */
    LAST_RESORT;

    /** Whether it keeps two actors together. */
    public boolean isJoint() {
      return this == WITH_HOLDER || this == SAME_RANGE;
    }
  }

  /** How much a change disturbs the game. The least is first. */
  public enum Size {
    ACTOR,
    CLIENT,
    SETTING,
    PLACE,
    DESIGN
  }

  /** The more durable changes are tried first, and of those the smaller. */
  public static final Comparator<Remedy> TRIAL_ORDER =
      Comparator.comparing(Remedy::durability).thenComparing(Remedy::size);

  public Remedy lasting(Durability other) {
    return new Remedy(size, other, family, description, commands);
  }

  public static Remedy of(Size size, String description, Command... commands) {
    return new Remedy(
        size,
        size == Size.PLACE ? Durability.UNTIL_MOVED : Durability.ANYWHERE,
        description,
        description,
        List.of(commands));
  }

  /**
   * The commands of several remedies. Each new graph includes the earlier changes, so only the last
   * one is set. It comes after all other commands, except those that name its nodes.
   */
  public static List<Command> commandsOf(List<Remedy> changes) {
    List<Command> all = changes.stream().flatMap(change -> change.commands.stream()).toList();
    List<Command> ordered = new ArrayList<>(all);
    ordered.removeIf(
        command -> command instanceof Command.SetGraph || command instanceof Command.Reroute);
    all.stream()
        .filter(Command.SetGraph.class::isInstance)
        .reduce((earlier, later) -> later)
        .ifPresent(ordered::add);
    all.stream().filter(Command.Reroute.class::isInstance).forEach(ordered::add);
    return List.copyOf(ordered);
  }

  public Remedy inFamily(String name) {
    return new Remedy(size, durability, name, description, commands);
  }

  public boolean setsGraph() {
    return commands.stream().anyMatch(Command.SetGraph.class::isInstance);
  }
}
