package repscope.unreal.log;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.Dump;

/**
 * A console command that makes dumps, as the log echoed it.
 *
 * @param connection the index that {@code PrintAll} was given, or -1
 * @param dumps the number still expected, since {@code PrintAll} prints one per frame
 */
record DumpCommand(Dump.Kind kind, int connection, int dumps) {
  /** The request in a {@code Cmd:} line, or null if the line is something else. */
  static @Nullable DumpCommand of(String text) {
    if (!text.startsWith("Cmd:") || text.length() > LogLine.SHORT) {
      return null;
    }
    String[] words = text.substring(4).strip().toLowerCase(Locale.ROOT).split(" +", -1);
    int dot = words[0].indexOf("repgraph.");
    return switch (dot < 0 ? "" : words[0].substring(dot)) {
      case "repgraph.printgraph" -> new DumpCommand(Dump.Kind.GRAPH, -1, 1);
      case "repgraph.printall" ->
          new DumpCommand(Dump.Kind.GRAPH, number(words, 2), Math.max(1, number(words, 1)));
      case "repgraph.printallactorinfo" -> new DumpCommand(Dump.Kind.ACTOR_INFO, -1, 1);
      case "repgraph.printrouting" -> new DumpCommand(Dump.Kind.ROUTING, -1, 1);
      default -> null;
    };
  }

  /** The command after one more dump has been printed, or null if it is finished. */
  @Nullable DumpCommand rest() {
    return dumps > 1 ? new DumpCommand(kind, connection, dumps - 1) : null;
  }

  private static int number(String[] words, int index) {
    return index < words.length && words[index].matches("\\d{1,9}")
        ? Integer.parseInt(words[index])
        : -1;
  }
}
