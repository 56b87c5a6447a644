package repscope.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import repscope.ui.controls.UiText;

/** The menu bar. Entries are sorted by order, with a separator between groups of a hundred. */
public final class Menus {
  /** The menus, from left to right. */
  public enum Name {
    FILE,
    EDIT,
    RUN,
    TIMELINE,
    VIEW,
    HELP;

    public String title() {
      return name().charAt(0) + UiText.of(this).substring(1);
    }
  }

  private record Entry(int order, MenuItem item) {}

  private final Map<Name, Menu> menus = new EnumMap<>(Name.class);
  private final Map<Name, List<Entry>> entries = new EnumMap<>(Name.class);

  private @Nullable Set<String> allowed;
  private Set<String> barred = Set.of();

  Menus(MenuBar bar) {
    for (Name name : Name.values()) {
      Menu menu = new Menu("_" + name.title());
      menus.put(name, menu);
      bar.getMenus().add(menu);
    }
  }

  /** Adds an entry. The shortcut is as {@link KeyCombination#valueOf} reads it: "Shortcut+O". */
  public MenuItem add(
      Name menu, int order, String text, @Nullable String shortcut, Runnable action) {
    return add(menu, order, item(text, action), shortcut);
  }

  /** An entry for a submenu or a context menu. An underscore in the text is shown as it is. */
  public static MenuItem item(String text, Runnable action) {
    MenuItem item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(event -> action.run());
    return item;
  }

  /** Adds an entry with a check mark that follows the property. */
  public CheckMenuItem addSwitch(
      Name menu, int order, String text, @Nullable String shortcut, BooleanProperty state) {
    CheckMenuItem item = new CheckMenuItem(text);
    item.selectedProperty().bindBidirectional(state);
    // The binding is weak, so the entry keeps the property alive.
    item.setUserData(state);
    return add(menu, order, item, shortcut);
  }

  /** Adds any entry, such as a submenu. */
  public <T extends MenuItem> T add(Name menu, int order, T item, @Nullable String shortcut) {
    if (shortcut != null) {
      KeyCombination keys = KeyCombination.valueOf(shortcut);
      for (MenuItem other : items()) {
        if (keys.equals(other.getAccelerator())) {
          throw new IllegalArgumentException(shortcut + " already belongs to " + other.getText());
        }
      }
      item.setAccelerator(keys);
    }
    List<Entry> sorted = entries.computeIfAbsent(menu, name -> new ArrayList<>());
    sorted.add(new Entry(order, item));
    sorted.sort(Comparator.comparingInt(Entry::order));
    rebuild(menu);
    return item;
  }

  /** Disables every entry but those with these texts, and its shortcut too. Null ends that. */
  public void allowOnly(@Nullable Set<String> texts) {
    if (!Objects.equals(allowed, texts)) {
      allowed = texts;
      entries.keySet().forEach(this::rebuild);
    }
  }

  /**
   * Disables the entries with these texts and their shortcuts, in place of those of the last call.
   */
  public void bar(Set<String> texts) {
    if (!barred.equals(texts)) {
      barred = texts;
      entries.keySet().forEach(this::rebuild);
    }
  }

  private void rebuild(Name menu) {
    List<Entry> sorted = requireNonNull(entries.get(menu));
    List<MenuItem> items = new ArrayList<>();
    for (int i = 0; i < sorted.size(); i++) {
      if (i > 0 && sorted.get(i).order() / 100 != sorted.get(i - 1).order() / 100) {
        items.add(new SeparatorMenuItem());
      }
      MenuItem item = sorted.get(i).item();
      String text = String.valueOf(item.getText());
      items.add(
          (allowed == null || allowed.contains(text)) && !barred.contains(text)
              ? item
              : standIn(item));
    }
    List<MenuItem> shown = requireNonNull(menus.get(menu)).getItems();
    shown.clear();
    shown.addAll(items);
  }

  /** The entry itself cannot be disabled, because its owner may have bound that property. */
  private static MenuItem standIn(MenuItem item) {
    MenuItem standIn = item(item.getText(), () -> {});
    standIn.setDisable(true);
    return standIn;
  }

  /** Every entry, including those of submenus. */
  public List<MenuItem> items() {
    return menus.values().stream().flatMap(Menus::flatten).toList();
  }

  /** One menu's entries, including those of submenus. */
  public List<MenuItem> items(Name menu) {
    return flatten(requireNonNull(menus.get(menu))).toList();
  }

  /** What the key does in the menus, if it is a shortcut. */
  public static Optional<Runnable> shortcut(Scene window, KeyEvent event) {
    return window.getAccelerators().entrySet().stream()
        .filter(entry -> entry.getKey().match(event))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Stream<MenuItem> flatten(MenuItem item) {
    return item instanceof Menu menu
        ? menu.getItems().stream().flatMap(Menus::flatten)
        : Stream.of(item);
  }
}
