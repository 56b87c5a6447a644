package repscope.model.world;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import repscope.util.Names;

/** Actors' names by id and ids by name. Copies share their tables until either spawns an actor. */
final class NameIndex {
  private String[] names = new String[16];
  private Map<String, Integer> ids = new HashMap<>();
  private boolean shared;

  /** The id of the latest actor with this name, or -1. */
  int find(String name) {
    return ids.getOrDefault(Names.key(name), -1);
  }

  void put(int id, String name) {
    if (shared) {
      ids = new HashMap<>(ids);
    }
    if (shared || id == names.length) {
      names = Arrays.copyOf(names, id + (id >> 1) + 16);
    }
    shared = false;
    names[id] = name;
    ids.put(Names.key(name), id);
  }

  /** An immutable view, made in constant time, that any thread may read. */
  List<String> namesOf(ActorIdList list) {
    return new View(list.copy(), names);
  }

  NameIndex copy() {
    NameIndex copy = new NameIndex();
    copy.names = names;
    copy.ids = ids;
    copy.shared = true;
    shared = true;
    return copy;
  }

  private static final class View extends AbstractList<String> implements RandomAccess {
    private final ActorIdList list;
    private final String[] table;

    View(ActorIdList list, String[] table) {
      this.list = list;
      this.table = table;
    }

    @Override
    public String get(int index) {
      return table[list.get(Objects.checkIndex(index, list.size()))];
    }

    @Override
    public int size() {
      return list.size();
    }
  }
}
