package repscope.unreal.log;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import repscope.unreal.dump.Dump;

/**
 * A console command that makes dumps, as the log echoed it.
 *
 * @param connection the index whose skipped and passed actors it prints, or -1
 * @param dumps the number still expected, since {@code PrintAll} prints one per frame
 * @param running an earlier command that still prints in every frame
 */
record DumpCommand(Dump.Kind kind, int connection, int dumps, @Nullable DumpCommand running) {
  private static final int ENDLESS = Integer.MAX_VALUE;

  /**
   * The request in a {@code Cmd:} line or in the heading of the routes that a graph logs at
   * start-up. Null if the line is something else.
   *
   * @param before the request that was open until this line
   */
  static @Nullable DumpCommand of(String text, @Nullable DumpCommand before) {
    if (text.equals("Class Routing Map:")) {
      return new DumpCommand(Dump.Kind.ROUTING, -1, 1, null);
    }
    if (!text.startsWith("Cmd:") || text.length() > LogLine.SHORT) {
      return null;
    }
    String[] words = text.substring(4).strip().toLowerCase(Locale.ROOT).split(" +", -1);
    int dot = words[0].indexOf("repgraph.");
    DumpCommand running = before == null ? null : before.ofResults();
    return switch (dot < 0 ? "" : words[0].substring(dot)) {
      case "repgraph.printall" ->
          new DumpCommand(Dump.Kind.GRAPH, number(words, 2), frames(words), null);
      case "repgraph.prioritizedlists.print" ->
          new DumpCommand(Dump.Kind.GRAPH, number(words, 1), ENDLESS, null);
      case "repgraph.printgraph" -> new DumpCommand(Dump.Kind.GRAPH, -1, 1, running);
      case "repgraph.printallactorinfo" -> new DumpCommand(Dump.Kind.ACTOR_INFO, -1, 1, running);
      case "repgraph.printrouting" -> new DumpCommand(Dump.Kind.ROUTING, -1, 1, running);
      default -> null;
    };
  }

  /** The command that the next skipped and passed actors belong to, or null if it is unknown. */
  @Nullable DumpCommand ofResults() {
    return connection >= 0 || dumps > 1 ? this : running;
  }

  /** The command after one more dump has been printed, or null if none is left. */
  @Nullable DumpCommand rest() {
    return dumps == ENDLESS
        ? this
        : dumps > 1 ? new DumpCommand(kind, connection, dumps - 1, running) : running;
  }

  private static int frames(String[] words) {
    return words.length > 1 && words[1].matches("-0*[1-9]\\d*")
        ? ENDLESS
        : Math.max(1, number(words, 1));
  }

  private static int number(String[] words, int index) {
    return index < words.length && words[index].matches("\\d{1,9}")
        ? Integer.parseInt(words[index])
        : -1;
  }
}
