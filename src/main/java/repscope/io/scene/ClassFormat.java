package repscope.io.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.value.Vec;

/** Classes and their replication settings. */
final class ClassFormat {
  private static final double MOST = 1_000_000;

  private ClassFormat() {}

  static List<ClassDef> readAll(ValueReader in) {
    List<ClassDef> classes =
        in.table(
            SceneLimits.DEFINITIONS,
            (key, body) -> {
              String name = in.scope().classes.unify(key.name());
              return body.object("a class", f -> read(name, f));
            });
    // A built-in class keeps its parent unless the scene gave it another, and so can close a cycle.
    ClassTable.BUILT_IN.forEach(
        type -> in.scope().parents.link(type.name(), type.parent(), in.absent("extends"), true));
    return classes;
  }

  private static ClassDef read(String name, ObjectReader f) {
    SceneSymbols scope = f.scope();
    String parent = f.get("extends").orNull(scope.classes::read);
    if (parent != null && name.equals("Actor")) {
      f.get("extends").fault("class cycle: every class extends Actor, so Actor can extend none");
    } else {
      scope.parents.link(name, parent, f.get("extends"), true);
    }
    return new ClassDef(
        name,
        parent,
        settings(f),
        ValueFormat.properties(f.get("properties")),
        f.get("abilities").orNull(scope::abilityList));
  }

  static ClassSettings settings(ObjectReader f) {
    return new ClassSettings(
        f.get("cullDistance").orNull(in -> in.number(0, Vec.LIMIT, 0)),
        f.get("updateHz").orNull(in -> in.number(0.001, MOST, 1)),
        f.get("distancePriority").orNull(in -> in.number(0, MOST, 0)),
        f.get("starvationPriority").orNull(in -> in.number(0, MOST, 0)),
        f.get("priorityBias").orNull(in -> in.number(-MOST, MOST, 0)),
        f.get("channelTimeout").orNull(in -> in.ticks(0)),
        flag(f, "multicastOpensChannel"),
        flag(f, "alwaysRelevant"),
        flag(f, "onlyRelevantToOwner"),
        flag(f, "useOwnerRelevancy"));
  }

  static @Nullable Boolean flag(ObjectReader f, String name) {
    return f.get(name).orNull(in -> in.flag(false));
  }

  static ObjectWriter write(ClassDef type) {
    return new ObjectWriter()
        .put("extends", type.parent())
        .with(write(type.settings()))
        .put("abilities", type.abilities())
        .some("properties", ValueFormat.writeProperties(type.properties()));
  }

  static ObjectWriter write(ClassSettings s) {
    return new ObjectWriter()
        .put("cullDistance", s.cullDistance())
        .put("updateHz", s.updateHz())
        .put("distancePriority", s.distancePriority())
        .put("starvationPriority", s.starvationPriority())
        .put("priorityBias", s.priorityBias())
        .put("channelTimeout", s.channelTimeout())
        .put("multicastOpensChannel", s.multicastOpensChannel())
        .put("alwaysRelevant", s.alwaysRelevant())
        .put("onlyRelevantToOwner", s.onlyRelevantToOwner())
        .put("useOwnerRelevancy", s.useOwnerRelevancy());
  }
}
