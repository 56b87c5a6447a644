package repscope.replication.iris;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import repscope.model.classes.ActorClass;
import repscope.model.command.Command;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.util.Names;

/** Makes the commands that change one thing in Iris's settings. */
record IrisEdits(GraphDef def) {
  IrisDef settings() {
    return Objects.requireNonNull(def.iris());
  }

  Command set(String key, Object value) {
    return new Command.SetGraph(def.with("iris", settings().with(key, value)));
  }

  Command sphere(String key, double value) {
    return set("sphere", IrisDef.Sphere.SHAPE.with(settings().sphere(), key, value));
  }

  Command filter(ActorClass type, IrisDef.Filter filter) {
    return entry(type, "filter", filter);
  }

  Command prioritizer(ActorClass type, IrisDef.Prioritizer prioritizer) {
    return entry(type, "prioritizer", prioritizer);
  }

  /** Adds an exclusion or an inclusion, under a name that no group has. */
  Command addGroup(boolean excludes, String name, String when) {
    String free =
        Names.unused(
            name,
            each ->
                Stream.concat(groups(true).stream(), groups(false).stream())
                    .anyMatch(group -> Names.same(group.name(), each)));
    return set(
        key(excludes),
        Stream.concat(groups(excludes).stream(), Stream.of(new IrisDef.Group(free, when)))
            .toList());
  }

  Command condition(boolean excludes, IrisDef.Group group, String when) {
    return set(
        key(excludes),
        groups(excludes).stream()
            .map(each -> each.equals(group) ? new IrisDef.Group(group.name(), when) : each)
            .toList());
  }

  List<IrisDef.Group> groups(boolean excluding) {
    return excluding ? settings().exclusions() : settings().inclusions();
  }

  static String key(boolean excludes) {
    return excludes ? "exclusions" : "inclusions";
  }

  /** Changes the class's last entry, which is the one that counts, or adds one. */
  private Command entry(ActorClass type, String key, Object value) {
    List<IrisDef.ClassEntry> entries = new ArrayList<>(settings().classes());
    int index =
        entries.stream()
            .map(entry -> Names.key(entry.className()))
            .toList()
            .lastIndexOf(Names.key(type.name()));
    if (index < 0) {
      index = entries.size();
      entries.add(new IrisDef.ClassEntry(type.name(), null, null));
    }
    entries.set(
        index, (IrisDef.ClassEntry) IrisDef.ClassEntry.SHAPE.with(entries.get(index), key, value));
    return set("classes", List.copyOf(entries));
  }
}
