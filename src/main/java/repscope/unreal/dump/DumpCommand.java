package repscope.unreal.dump;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import repscope.unreal.log.LinePatterns;

/**
 * A console command that makes dumps, as the log echoed it.
 *
 * @param connection the index that {@code PrintAll} was given, or -1
 * @param dumps how many are still to come, since {@code PrintAll} prints one a frame
 */
public record DumpCommand(Dump.Kind kind, boolean banner, int connection, int dumps) {
  /** The request in a {@code Cmd:} line, or null if the line is something else. */
  public static @Nullable DumpCommand of(String text) {
    if (!text.startsWith("Cmd:") || text.length() > LinePatterns.SHORT) {
      return null;
    }
    String[] words = text.substring(4).strip().toLowerCase(Locale.ROOT).split(" +", -1);
    int dot = words[0].indexOf("repgraph.");
    return switch (dot < 0 ? "" : words[0].substring(dot)) {
      case "repgraph.printgraph" -> new DumpCommand(Dump.Kind.GRAPH, false, -1, 1);
      case "repgraph.printall" ->
          new DumpCommand(Dump.Kind.GRAPH, true, number(words, 2), Math.max(1, number(words, 1)));
      case "repgraph.printallactorinfo" -> new DumpCommand(Dump.Kind.ACTOR_INFO, true, -1, 1);
      case "repgraph.printrouting" -> new DumpCommand(Dump.Kind.ROUTING, false, -1, 1);
      default -> null;
    };
  }

  /** What is left of it once one dump has been printed. */
  public @Nullable DumpCommand rest() {
    return dumps > 1 ? new DumpCommand(kind, banner, connection, dumps - 1) : null;
  }

  private static int number(String[] words, int index) {
    return index < words.length && words[index].matches("\\d{1,9}")
        ? Integer.parseInt(words[index])
        : -1;
  }
}
