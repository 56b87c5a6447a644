package repscope.io.file;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file so that a crash or a full disk leaves the old content intact. */
public final class AtomicFile {
  private AtomicFile() {}

  /**
   * Replaces the file, or the target of a link, and keeps its permissions. Use {@link
   * TextFile#reason} to describe a failure.
   */
  public static void write(Path file, byte[] bytes) throws IOException {
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "it is a folder");
    }
    if (exists && !Files.isRegularFile(file)) {
      // A pipe or a device must be written to, never replaced.
      Files.write(file, bytes);
      return;
    }
    if (exists && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path temporary = target.resolveSibling(".repscope-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        Channels.newOutputStream(channel).write(bytes);
        channel.force(true);
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
