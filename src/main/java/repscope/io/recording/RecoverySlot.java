package repscope.io.recording;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file in which one window keeps its unsaved run. The window holds a lock file beside it, which
 * the operating system releases when the process ends. So a slot that can be locked was left by a
 * crash.
 */
public final class RecoverySlot implements AutoCloseable {
  private static final String LOCK = ".lock";

  /**
   * The lock files of this process. They are never opened twice, because on POSIX closing any
   * channel to a file releases its lock.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path lock;
  private final FileChannel channel;

  private RecoverySlot(Path lock, FileChannel channel) {
    this.lock = lock;
    this.channel = channel;
  }

  /** A new, empty slot in the folder. */
  public static RecoverySlot create(Path folder) throws IOException {
    Files.createDirectories(folder);
    RecoverySlot slot = claim(folder.toRealPath().resolve(UUID.randomUUID() + LOCK));
    if (slot == null) {
      throw new IOException("the folder's files cannot be locked");
    }
    return slot;
  }

  /** Claims the latest run that no open window holds, or returns null. */
  public static @Nullable RecoverySlot abandoned(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return null;
    }
    String ending = "." + RecordingWriter.EXTENSION;
    List<Path> runs;
    try (Stream<Path> files = Files.list(folder.toRealPath())) {
      runs =
          files
              .filter(file -> file.toString().endsWith(ending))
              .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
              .toList();
    }
    for (Path run : runs) {
      RecoverySlot slot = claim(sibling(run, ending, LOCK));
      if (slot != null && Files.exists(run)) {
        return slot;
      }
      if (slot != null) {
        slot.delete();
      }
    }
    return null;
  }

  public Path file() {
    return sibling(lock, LOCK, "." + RecordingWriter.EXTENSION);
  }

  /** Releases a slot whose run cannot be read. The file is renamed, and its new path returned. */
  public Path setAside() throws IOException {
    Path kept = Files.move(file(), sibling(lock, LOCK, ".unreadable"));
    delete();
    return kept;
  }

  /** Deletes the run and releases the slot. */
  public void delete() throws IOException {
    Files.deleteIfExists(file());
    close();
    Files.deleteIfExists(lock);
  }

  /** Releases the slot. A run in it can be recovered later. */
  @Override
  public void close() throws IOException {
    channel.close();
    HELD.remove(lock);
  }

  private static @Nullable RecoverySlot claim(Path lock) throws IOException {
    if (!HELD.add(lock)) {
      return null;
    }
    FileChannel channel = null;
    boolean locked = false;
    try {
      channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      locked = channel.tryLock() != null;
      return locked ? new RecoverySlot(lock, channel) : null;
    } finally {
      if (!locked) {
        HELD.remove(lock);
        if (channel != null) {
          channel.close();
        }
      }
    }
  }

  private static Path sibling(Path file, String ending, String newEnding) {
    String name = file.getFileName().toString();
    return file.resolveSibling(name.substring(0, name.length() - ending.length()) + newEnding);
  }
}
