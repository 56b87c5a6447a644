package repscope.unreal.ini;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.model.format.FormatLimits;
import repscope.model.tags.GameplayTag;
import repscope.util.Names;

/** Reads the lists of gameplay tags. */
final class TagKeys {
  static final List<String> KEYS = List.of("GameplayTagList", "RestrictedGameplayTagList");

  /** Each file under Config/Tags has its own list, which other files cannot clear. */
  private final Map<String, Set<GameplayTag>> lists = new LinkedHashMap<>();

  private final Remarks remarks;

  TagKeys(Remarks remarks) {
    this.remarks = remarks;
  }

  void read(IniEntry entry) {
    if (KEYS.stream().noneMatch(entry::is)) {
      remarks.unknown(entry, KEYS);
      return;
    }
    String owner =
        Names.key(entry.section()).endsWith("gameplaytagslist") ? entry.source().name() : "";
    Set<GameplayTag> list =
        lists.computeIfAbsent(Names.key(entry.key()) + owner, key -> new LinkedHashSet<>());
    String name = entry.fields().get("tag");
    if (entry.clears()) {
      list.clear();
    } else if (name == null) {
      remarks.skip(entry, "GameplayTagList needs a value such as (Tag=\"State.Invisible\")");
    } else if (flaw(name) != null) {
      remarks.skip(entry, "\"" + Remarks.excerpt(name) + "\" is not a tag: " + flaw(name));
    } else if (entry.removes()) {
      list.remove(GameplayTag.of(name));
    } else {
      list.add(GameplayTag.of(name));
    }
  }

  List<GameplayTag> tags() {
    return lists.values().stream().flatMap(Set::stream).distinct().toList();
  }

  private static @Nullable String flaw(String name) {
    return name.length() > FormatLimits.NAME_LENGTH
        ? "it is longer than " + FormatLimits.NAME_LENGTH + " characters"
        : GameplayTag.flaw(name);
  }
}
