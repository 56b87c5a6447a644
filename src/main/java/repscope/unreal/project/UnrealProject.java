package repscope.unreal.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.util.Names;

/** An Unreal project's folder, and where Unreal keeps its files. Letter case does not count. */
public record UnrealProject(Path folder, String name) {
  public static final String EXTENSION = "uproject";

  /** Leaves out copies such as "DefaultEngine - Copy.ini", which Unreal does not read. */
  private static final String INI_NAME = "[a-z]+\\.ini";

  private static final int MOST_TAG_FOLDERS = 8;

  /** Whether the path is to be opened as a project: a folder, or a project file. */
  public static boolean isNamedBy(Path path) {
    return Files.isDirectory(path) || Names.key(path.toString()).endsWith("." + EXTENSION);
  }

  /** The project of this folder or project file. Its Config folder also stands for it. */
  public static UnrealProject at(Path path) throws BadInputException {
    if (!Files.exists(path)) {
      throw new BadInputException(path.toString(), 0, "there is no such file");
    }
    if (!Files.isDirectory(path)) {
      return new UnrealProject(path.resolveSibling(""), stem(path));
    }
    List<Path> projectFiles = children(path, "[^.].*\\." + EXTENSION);
    if (!projectFiles.isEmpty()) {
      return new UnrealProject(path, stem(projectFiles.get(0)));
    }
    Path whole = path.toAbsolutePath().normalize();
    if (!children(path, "config").isEmpty()) {
      return new UnrealProject(path, String.valueOf(whole.getFileName()));
    }
    if (Names.same(String.valueOf(whole.getFileName()), "Config") && whole.getParent() != null) {
      return at(whole.getParent());
    }
    throw new BadInputException(
        path.toString(),
        0,
        "this folder is not an Unreal project: it has no .uproject file and no Config folder");
  }

  /** {@code Config/Default*.ini}, and then the tag lists. */
  List<Path> commonSettings() throws BadInputException {
    List<Path> files = new ArrayList<>(find("config", "default" + INI_NAME));
    List<Path> folders = find("config", "tags");
    for (int depth = 0; depth < MOST_TAG_FOLDERS; depth++) {
      files.addAll(within(folders, "[^.].*\\.ini"));
      folders = within(folders, ".*");
    }
    return files.stream().filter(Files::isRegularFile).toList();
  }

  /** The names of the folders that may hold a platform's settings. */
  List<String> platforms() throws BadInputException {
    return Stream.concat(
            find("config", "(?!tags$|localization$)\\w+").stream(),
            find("platforms", "\\w+").stream())
        .filter(Files::isDirectory)
        .map(each -> String.valueOf(each.getFileName()))
        .distinct()
        .toList();
  }

  /** A platform's files, followed by those of its dedicated server, such as LinuxServer. */
  List<Path> settingsOf(String platform) throws BadInputException {
    List<Path> files = new ArrayList<>();
    String base = platform.replaceFirst("(?i)(?<=.)Server$", "");
    for (String layer : List.of(Pattern.quote(base), Pattern.quote(base + "Server"))) {
      files.addAll(find("config", layer, INI_NAME));
      files.addAll(find("platforms", layer, "config", INI_NAME));
    }
    return files.stream().filter(Files::isRegularFile).toList();
  }

  /** The log that was written last, or null. The embedded browser's log is not the game's. */
  @Nullable Path newestLog() throws BadInputException {
    Comparator<Path> byAge = Comparator.comparingLong(log -> log.toFile().lastModified());
    // A copied project's files may all have one time. A backup is then older than the live log.
    return find("saved", "logs", "(?!cef\\d|\\.).*\\.log").stream()
        .filter(Files::isRegularFile)
        .max(
            byAge
                .thenComparing(log -> !stem(log).contains("-backup-"))
                .thenComparing(Path::toString))
        .orElse(null);
  }

  private List<Path> find(String... patterns) throws BadInputException {
    List<Path> found = List.of(folder);
    for (String pattern : patterns) {
      found = within(found, pattern);
    }
    return found;
  }

  private static List<Path> within(List<Path> folders, String pattern) throws BadInputException {
    List<Path> found = new ArrayList<>();
    for (Path each : folders) {
      found.addAll(children(each, pattern));
    }
    return found;
  }

  private static List<Path> children(Path parent, String pattern) throws BadInputException {
    Predicate<String> wanted =
        Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).asMatchPredicate();
    try (Stream<Path> all = Files.isDirectory(parent) ? Files.list(parent) : Stream.empty()) {
      return all.filter(each -> wanted.test(String.valueOf(each.getFileName())))
          .sorted(Comparator.comparing(each -> Names.key(each.toString())))
          .toList();
    } catch (IOException e) {
      throw new BadInputException(parent.toString(), 0, "cannot be read: " + TextFile.reason(e));
    }
  }

  private static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
  }
}
