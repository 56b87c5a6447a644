package repscope.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import repscope.util.Names;

/**
 * Opens one kind of file, from File > Open, a drop or the command line.
 *
 * @param kind as in a file dialog: "Unreal logs"
 * @param extensions without the dot
 * @param recognises tests a file's first few kilobytes, decoded as text. It has priority over
 *     extensions.
 * @param open called on the window's thread
 */
public record FileOpener(
    String kind, List<String> extensions, Predicate<String> recognises, Consumer<Path> open) {
  boolean hasExtensionOf(Path file) {
    return extensions.stream().anyMatch(end -> Names.key(file.toString()).endsWith("." + end));
  }
}
