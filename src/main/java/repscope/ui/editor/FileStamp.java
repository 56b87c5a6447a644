package repscope.ui.editor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Distinguishes versions of a file without reading it. */
record FileStamp(FileTime modified, long size, @Nullable Object identity) {
  /** Null while the file does not exist, as happens briefly while some editors save. */
  static @Nullable FileStamp of(Path file) {
    try {
      BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
      return facts.isRegularFile()
          ? new FileStamp(facts.lastModifiedTime(), facts.size(), facts.fileKey())
          : null;
    } catch (IOException e) {
      return null;
    }
  }
}
