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
 * Where one window keeps its unsaved run. The window holds a lock beside it, which the system lets
 * go of however the process ends; so a slot that can be locked is one that a crash left behind.
 */
public final class RecoverySlot implements AutoCloseable {
  private static final String LOCK = ".lock";

  /**
   * On POSIX, closing any channel to a file drops the process's lock, so its own are never opened
   * twice.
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

  /** Claims the latest run that no living window holds, or returns null. */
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

  /** Gives up a slot whose run cannot be read, and returns the name under which that is kept. */
  public Path setAside() throws IOException {
    Path kept = Files.move(file(), sibling(lock, LOCK, ".unreadable"));
    delete();
    return kept;
  }

  /** Removes the run, and gives up the slot. */
  public void delete() throws IOException {
    Files.deleteIfExists(file());
    close();
    Files.deleteIfExists(lock);
  }

  /** Gives up the slot. A run in it is offered again. */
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
