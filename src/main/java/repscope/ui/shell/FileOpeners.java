package repscope.ui.shell;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import repscope.io.file.TextEncoding;
import repscope.ui.controls.WindowHold;

/** Hands each file to the feature that reads it, and keeps the list of recent files. */
public final class FileOpeners {
  private static final int HEAD_BYTES = 16_384;
  private static final int MAX_RECENT = 10;

  private final List<FileOpener> openers = new ArrayList<>();
  private final ObservableList<Path> recent = FXCollections.observableArrayList();
  private final WindowSettings settings;
  private final Notices notices;
  private final Stage owner;
  private @Nullable Consumer<Path> folders;

  FileOpeners(WindowSettings settings, Notices notices, Stage owner) {
    this.settings = settings;
    this.notices = notices;
    this.owner = owner;
    for (String line : settings.get("recent", "").lines().limit(MAX_RECENT).toList()) {
      try {
        recent.add(Path.of(line));
      } catch (InvalidPathException e) {
        break;
      }
    }
  }

  /** Adds an opener. The first one added gets the files that no other claims. */
  public void add(FileOpener opener) {
    openers.add(opener);
  }

  /** Sets what opens a folder. */
  public void openFoldersWith(Consumer<Path> opener) {
    folders = opener;
  }

  /** The files last opened or saved, newest first. */
  public ObservableList<Path> recent() {
    return recent;
  }

  public void open(Path file) {
    if (Files.isDirectory(file) && folders != null) {
      remember(file);
      folders.accept(file);
      return;
    }
    String head;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] start = in.readNBytes(HEAD_BYTES);
      head = new String(start, TextEncoding.ofFile(start));
    } catch (IOException e) {
      notices.error("Opening " + file + " failed.", e);
      return;
    }

    remember(file);
    Stream<FileOpener> byContent = openers.stream().filter(kind -> kind.recognises().test(head));
    Stream<FileOpener> byName = openers.stream().filter(kind -> kind.hasExtensionOf(file));
    Stream.concat(byContent, byName).findFirst().orElse(openers.get(0)).open().accept(file);
  }

  /** Asks for a file, and opens it. */
  public void choose() {
    FileChooser chooser = chooser("Open");
    List<String> all = openers.stream().flatMap(opener -> opener.extensions().stream()).toList();
    List<ExtensionFilter> filters = chooser.getExtensionFilters();
    filters.add(filter("All that RepScope reads", all));
    openers.forEach(opener -> filters.add(filter(opener.kind(), opener.extensions())));
    filters.add(new ExtensionFilter("All files", "*"));
    File file = WindowHold.choose(owner, chooser::showOpenDialog);
    if (file != null) {
      open(file.toPath());
    }
  }

  /** Asks for a folder, and opens it. */
  public void chooseFolder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(chooser(title).getInitialDirectory());
    File folder = WindowHold.choose(owner, chooser::showDialog);
    if (folder != null) {
      open(folder.toPath());
    }
  }

  /** Asks for a file that the caller will read. */
  public Optional<Path> chooseSource(String title) {
    return Optional.ofNullable(WindowHold.choose(owner, chooser(title)::showOpenDialog))
        .map(File::toPath);
  }

  /** Asks where to write a file. */
  public Optional<Path> chooseTarget(String title, String suggestedName) {
    FileChooser chooser = chooser(title);
    chooser.setInitialFileName(suggestedName);
    return Optional.ofNullable(WindowHold.choose(owner, chooser::showSaveDialog))
        .map(file -> withExtension(file.toPath(), suggestedName));
  }

  /**
   * Adds the suggested extension to a name that has none, because Open would not list such a file.
   * It adds nothing if that would overwrite a file that the chooser has not asked about.
   */
  static Path withExtension(Path chosen, String suggestedName) {
    String name = String.valueOf(chosen.getFileName());
    int dot = suggestedName.lastIndexOf('.');
    if (dot < 0 || name.contains(".") || Files.exists(chosen)) {
      return chosen;
    }
    Path longer = chosen.resolveSibling(name + suggestedName.substring(dot));
    return Files.exists(longer) ? chosen : longer;
  }

  public void remember(Path file) {
    Stream<Path> all = Stream.concat(Stream.of(file.toAbsolutePath().normalize()), recent.stream());
    recent.setAll(all.distinct().limit(MAX_RECENT).toList());
    settings.put("recent", recent.stream().map(Path::toString).collect(Collectors.joining("\n")));
  }

  private FileChooser chooser(String title) {
    FileChooser chooser = new FileChooser();
    chooser.setTitle(title);
    Path folder = recent.isEmpty() ? null : recent.get(0).getParent();
    if (folder != null && Files.isDirectory(folder)) {
      chooser.setInitialDirectory(folder.toFile());
    }
    return chooser;
  }

  private static ExtensionFilter filter(String kind, List<String> extensions) {
    return new ExtensionFilter(kind, extensions.stream().map(end -> "*." + end).toList());
  }
}
