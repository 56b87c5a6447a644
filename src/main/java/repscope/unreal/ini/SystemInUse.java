package repscope.unreal.ini;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.unreal.log.LogSource;

/**
 * Which replication system a game uses, and how its files show that.
 *
 * @param file the file that shows it; null if it follows from what the files lack
 * @param reason names that file and line, without folders
 * @param advice what the user may want to do or check next
 */
public record SystemInUse(
    Kind kind, @Nullable String file, long line, String reason, List<String> advice) {
  /** The replication systems. */
  public enum Kind {
    GRAPH("a replication graph"),
    LEGACY("the legacy driver"),
    IRIS("Iris"),
    UNKNOWN("not known");

    private final String words;

    Kind(String words) {
      this.words = words;
    }
  }

  static final SystemInUse UNKNOWN =
      new SystemInUse(
          Kind.UNKNOWN,
          null,
          0,
          "the files have no settings of a net driver, a graph or Iris",
          List.of());

  /** The system that this line shows. */
  public static SystemInUse at(
      Kind kind, LogSource file, long line, String reason, String... advice) {
    return new SystemInUse(
        kind,
        file.name(),
        line,
        reason + " (" + file.shortName() + ":" + line + ")",
        List.of(advice));
  }

  /** Such as "Replication system: Iris, since …". */
  public String sentence() {
    return "Replication system: " + kind.words + ", since " + reason + ".";
  }

  /** This system, which a log shows, with the line of the settings that agrees or disagrees. */
  SystemInUse despite(SystemInUse bySettings) {
    if (bySettings.kind == kind && bySettings.file != null) {
      return advice.isEmpty()
          ? bySettings
          : new SystemInUse(kind, bySettings.file, bySettings.line, bySettings.reason, advice);
    }
    if (bySettings.kind == kind || bySettings.kind == Kind.UNKNOWN) {
      return this;
    }
    String remark =
        "The settings alone would give %s, since %s. Code or the command line may override them, or they changed after the log was written."
            .formatted(bySettings.kind.words, bySettings.reason);
    return new SystemInUse(
        kind, file, line, reason, Stream.concat(advice.stream(), Stream.of(remark)).toList());
  }
}
