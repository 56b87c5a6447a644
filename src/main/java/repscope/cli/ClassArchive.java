package repscope.cli;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The file in which Java keeps a jar's classes, parsed and verified, so that a later start only
 * maps them. Java writes it as it exits.
 */
final class ClassArchive {
  private static final String SUFFIX = ".jsa";

  /** So that two jars, or two Javas, can be used in turn. */
  private static final int KEPT = 2;

  private static final long ROOM_NEEDED = 200L << 20;

  /** A draft and a report last for the seconds of an exit, unless a process is killed. */
  private static final long LITTER_MILLIS = 60_000;

  private final Path folder;

  /** Stands for the jar and the Java. An archive's name is this, and then its length. */
  private final String fit;

  /** Written under a name of its own, so that no start ever maps half a file. */
  private final Path draft;

  private final @Nullable Path found;

  /** Refuses a folder that Java could not keep an archive in. */
  ClassArchive(Path folder, Path jar) throws IOException {
    refuseSeparator(folder);
    this.folder = Files.createDirectories(folder).toRealPath();
    // A link may lead to a name that the given one does not show.
    refuseSeparator(this.folder);
    fit = fit(jar);
    draft = this.folder.resolve(Long.toHexString(System.nanoTime()) + ".draft");
    Path whole = null;
    for (File file : files()) {
      // Java crashes on an archive that was cut short.
      if (file.getName().equals(name(file.length()))) {
        whole = file.toPath();
      } else if (!file.getName().endsWith(SUFFIX)
          && System.currentTimeMillis() - file.lastModified() > LITTER_MILLIS) {
        Files.deleteIfExists(file.toPath());
      }
    }
    found = whole;
    if (!Files.isWritable(folder)
        || (found == null && folder.toFile().getUsableSpace() < ROOM_NEEDED)) {
      throw new IOException(folder + " cannot be written");
    }
  }

  /** The option that has Java use the archive or, if there is none yet, write one. */
  String option() {
    return found != null ? "-XX:SharedArchiveFile=" + found : "-XX:ArchiveClassesAtExit=" + draft;
  }

  /** Where the process that is given {@link #option} can leave its {@link SecondProcess.Report}. */
  Path report() {
    return draft.resolveSibling(draft.getFileName() + ".report");
  }

  /** Call when Java has exited, with null if it crashed. */
  void settle(SecondProcess.@Nullable Report report, int status) throws IOException {
    try {
      if (found != null) {
        // Java never replaces an archive that it passes over, or crashes on.
        if (report == null || !report.mapped()) {
          Files.deleteIfExists(found);
        }
      } else if (report != null && report.shown()) {
        if (!report.explains(status)) {
          throw new IOException("Java could not write its archive in " + folder);
        }
        keepDraft();
      }
    } finally {
      Files.deleteIfExists(draft);
      Files.deleteIfExists(report());
    }
  }

  /** Whether this process runs from an archive in the folder. */
  static boolean isMappedFrom(Path folder) throws IOException {
    // Bytes, since other files' names may be in any encoding.
    String maps =
        new String(Files.readAllBytes(Path.of("/proc/self/maps")), Charset.defaultCharset());
    return maps.lines()
        .anyMatch(line -> line.contains(folder + File.separator) && line.contains(SUFFIX));
  }

  private void keepDraft() throws IOException {
    try (FileChannel written = FileChannel.open(draft)) {
      written.force(true);
    }
    Files.move(draft, folder.resolve(name(Files.size(draft))), StandardCopyOption.ATOMIC_MOVE);
    List<File> older =
        files().stream()
            .filter(file -> file.getName().endsWith(SUFFIX))
            .sorted(Comparator.comparingLong(File::lastModified).reversed())
            .skip(KEPT)
            .toList();
    for (File old : older) {
      Files.deleteIfExists(old.toPath());
    }
  }

  private List<File> files() {
    File[] all = folder.toFile().listFiles();
    return all == null ? List.of() : List.of(all);
  }

  private String name(long length) {
    return fit + "-" + length + SUFFIX;
  }

  private static void refuseSeparator(Path folder) throws IOException {
    if (folder.toString().contains(File.pathSeparator)) {
      throw new IOException("Java would read " + folder + " as a list of archives");
    }
  }

  private static String fit(Path jar) {
    String facts =
        String.join(
            "\n",
            stamp(jar.toFile()),
            stamp(new File(System.getProperty("java.home"), "lib/server/classes.jsa")),
            System.getProperty("java.vm.version"),
            String.valueOf(System.getProperty("java.vm.compressedOopsMode") != null));
    return Integer.toHexString(facts.hashCode());
  }

  private static String stamp(File file) {
    return file.getAbsolutePath() + " " + file.length() + " " + file.lastModified();
  }
}
