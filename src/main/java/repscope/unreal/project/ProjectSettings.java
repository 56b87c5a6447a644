package repscope.unreal.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.IniReader;
import repscope.unreal.log.LogSource;

/**
 * A project's settings, layered for one platform.
 *
 * @param platform null if no platform's files are used
 * @param files in the order in which they were read
 */
record ProjectSettings(@Nullable String platform, List<LogSource> files, GameSettings settings) {
  /** Where servers usually run, most likely first. */
  private static final List<String> SERVER_PLATFORMS = List.of("Linux", "Windows", "Mac");

  /** With no platform given, the first server platform whose files change anything is assumed. */
  static ProjectSettings of(
      UnrealProject project, @Nullable String wanted, List<LogSource> overrides)
      throws BadInputException {
    List<String> platforms = project.platforms();
    if (wanted != null) {
      if (project.settingsOf(wanted).isEmpty()
          && Stream.concat(platforms.stream(), SERVER_PLATFORMS.stream())
              .noneMatch(wanted::equalsIgnoreCase)) {
        String others = platforms.isEmpty() ? "" : "; it has " + String.join(", ", platforms);
        throw new BadInputException(
            project.name(), 0, "the project has no settings for the platform " + wanted + others);
      }
      return read(project, wanted, overrides);
    }
    ProjectSettings common = read(project, null, overrides);
    Map<String, ProjectSettings> differing = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String platform : Stream.concat(SERVER_PLATFORMS.stream(), platforms.stream()).toList()) {
      ProjectSettings layered = read(project, platform, overrides);
      if (!layered.meaning().equals(common.meaning())) {
        differing.putIfAbsent(platform.replaceFirst("(?i)(?<=.)Server$", ""), layered);
      }
    }
    ProjectSettings chosen =
        SERVER_PLATFORMS.stream()
            .map(differing::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(common);
    if (differing.isEmpty()) {
      return chosen;
    }
    String guess =
        (chosen.platform == null
                ? "no platform's settings apply"
                : "the server runs on " + chosen.platform)
            + " (the settings differ for "
            + String.join(", ", differing.keySet())
            + "; import --platform chooses)";
    return new ProjectSettings(chosen.platform, chosen.files, chosen.settings.assuming(guess));
  }

  private static ProjectSettings read(
      UnrealProject project, @Nullable String platform, List<LogSource> overrides)
      throws BadInputException {
    List<Path> own = platform == null ? List.of() : project.settingsOf(platform);
    List<LogSource> files =
        Stream.concat(
                Stream.concat(project.commonSettings().stream(), own.stream()).map(LogSource::of),
                overrides.stream())
            .toList();
    return new ProjectSettings(platform, files, IniReader.readProject(files));
  }

  private List<Object> meaning() {
    return List.of(settings.summary(), settings.system().kind(), settings.warnings());
  }
}
