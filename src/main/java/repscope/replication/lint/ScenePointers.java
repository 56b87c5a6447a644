package repscope.replication.lint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.format.Field;
import repscope.model.graph.GraphClassDef;
import repscope.model.graph.NodeDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.util.Names;

/** The places of a scene's parts in its file, as JSON Pointers. */
public final class ScenePointers {
  private final Scene scene;

  ScenePointers(Scene scene) {
    this.scene = scene;
  }

  /** One for each actor that the scene starts with, in the order of {@link InitialSpawns}. */
  List<String> actors() {
    List<String> all = new ArrayList<>();
    IntStream.range(0, scene.actors().size()).forEach(i -> all.add("/actors/" + i));
    Crowds crowds = scene.crowds();
    for (int i = 0; i < crowds.clients().size(); i++) {
      all.addAll(Collections.nCopies(crowds.clients().get(i).count(), "/crowds/clients/" + i));
    }
    for (int i = 0; i < crowds.actors().size(); i++) {
      all.addAll(Collections.nCopies(crowds.actors().get(i).count(), "/crowds/actors/" + i));
    }
    return all;
  }

  /** The route, or the fallback if the graph is a preset, which the file does not spell out. */
  public String route(int index, String fallback) {
    return scene.graph().preset() != null || index < 0 ? fallback : "/graph/routes/" + index;
  }

  /** The node, or the fallback if the graph is a preset. */
  public String node(NodeDef node, String fallback) {
    String found =
        scene.graph().preset() != null ? null : find(node, scene.graph().nodes(), "/graph/nodes/");
    return found == null ? fallback : found;
  }

  /**
   * Where the class or its nearest ancestor states a setting, in the scene's classes or the
   * graph's. The fallback if none does, or if a preset does.
   */
  public String setting(ActorClass type, Field<?> setting, String fallback) {
    for (String ancestor : type.lineage()) {
      String own = stated(ancestor, setting.key(), def -> def.settings().get(setting) != null);
      if (own != null) {
        return own;
      }
      for (GraphClassDef def : scene.graph().classes()) {
        if (Names.same(def.name(), ancestor) && def.settings().get(setting) != null) {
          return scene.graph().preset() != null
              ? fallback
              : "/graph/classes/" + escape(def.name()) + "/" + setting.key();
        }
      }
    }
    return fallback;
  }

  /** Where the actor or its class is given its cull distance, or else the fallback. */
  public String cullDistance(LintActor member, String fallback) {
    return member.cullDistanceAt != null
        ? member.cullDistanceAt
        : setting(member.type(), ClassSettings.CULL_DISTANCE, fallback);
  }

  public String abilitiesOf(ActorClass type, String fallback) {
    return type.lineage().stream()
        .map(ancestor -> stated(ancestor, "abilities", def -> def.abilities() != null))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(fallback);
  }

  public static String ability(AbilityDef ability) {
    return "/abilities/" + escape(ability.name());
  }

  private @Nullable String stated(String className, String field, Predicate<ClassDef> states) {
    return scene.classes().stream()
        .filter(def -> Names.same(def.name(), className) && states.test(def))
        .map(def -> "/classes/" + escape(def.name()) + "/" + field)
        .findFirst()
        .orElse(null);
  }

  private static String escape(String name) {
    return name.replace("~", "~0").replace("/", "~1");
  }

  private static @Nullable String find(NodeDef node, List<NodeDef> among, String prefix) {
    for (int i = 0; i < among.size(); i++) {
      String found =
          among.get(i).name().equals(node.name())
              ? prefix + i
              : find(node, among.get(i).children(), prefix + i + "/children/");
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
