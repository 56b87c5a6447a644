package repscope.cli;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The file in which Java keeps a jar's classes, parsed and verified, so that a later start only
 * maps them. Java writes it as it exits.
 */
final class ClassArchive {
  private static final String SUFFIX = ".jsa";

  private final Path file;

  /** Written under a name of its own, so that no start ever maps half a file. */
  private final Path draft;

  /** Refuses a folder that Java could not keep an archive in. */
  ClassArchive(Path folder, Path jar) throws IOException {
    if (folder.toString().contains(File.pathSeparator)) {
      throw new IOException("Java would read " + folder + " as a list of archives");
    }
    Files.createDirectories(folder);
    if (!Files.isWritable(folder)) {
      throw new IOException(folder + " cannot be written");
    }
    // Java passes over an archive that does not fit, and would never replace it.
    String java = System.getProperty("java.home");
    String fit =
        String.join(
            "\n",
            stamp(jar.toFile()),
            stamp(new File(java, "lib/server/classes.jsa")),
            System.getProperty("java.vm.version"),
            String.valueOf(System.getProperty("java.vm.compressedOopsMode") != null));
    String name = Integer.toHexString(fit.hashCode());
    file = folder.resolve(name + SUFFIX);
    draft = folder.resolve(name + "-" + Long.toHexString(System.nanoTime()) + SUFFIX);
  }

  /** The option that has Java use the archive or, if there is none yet, write one. */
  String option() {
    return Files.exists(file)
        ? "-XX:SharedArchiveFile=" + file
        : "-XX:ArchiveClassesAtExit=" + draft;
  }

  /** The file that the program creates if it got far enough for its classes to be worth keeping. */
  Path proof() {
    return draft.resolveSibling("whole-" + draft.getFileName());
  }

  /**
   * Call when Java has exited in order. A whole archive that it wrote replaces all earlier ones.
   */
  void keep() throws IOException {
    if (!Files.deleteIfExists(proof()) || !Files.exists(draft)) {
      Files.deleteIfExists(draft);
      return;
    }
    try (FileChannel written = FileChannel.open(draft)) {
      written.force(true);
    }
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    try (DirectoryStream<Path> all = Files.newDirectoryStream(file.getParent(), "*" + SUFFIX)) {
      for (Path other : all) {
        if (!other.equals(file)) {
          Files.deleteIfExists(other);
        }
      }
    }
  }

  /** Call when Java has crashed, since a damaged archive would crash every start. */
  void discard() throws IOException {
    Files.deleteIfExists(proof());
    Files.deleteIfExists(draft);
    Files.deleteIfExists(file);
  }

  private static String stamp(File file) {
    return file.getAbsolutePath() + " " + file.length() + " " + file.lastModified();
  }
}
