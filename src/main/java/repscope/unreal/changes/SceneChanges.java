package repscope.unreal.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.command.ScriptStep;
import repscope.model.format.Field;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.util.Names;

/** Translates all that differs between two scenes. */
final class SceneChanges {
  private static final String ONLY_HERE = "it matters only to RepScope";

  /**
   * What adds the changes of a field of the scene, by its key. It runs even if the field is equal.
   */
  static final Map<String, Consumer<SceneChanges>> FIELDS =
      Map.of(
          "tickRate", SceneChanges::tickRate,
          "graph", it -> new GraphChanges(it.before, it.after, it.out).run(),
          "tags", SceneChanges::tags,
          "classes", SceneChanges::classes,
          "clients", SceneChanges::clients,
          "actors", SceneChanges::actors,
          "script", SceneChanges::script);

  /** Why the other fields have no equivalent. */
  static final Map<String, String> REASONS =
      Map.ofEntries(
          Map.entry("$schema", ONLY_HERE),
          Map.entry(
              "version",
              "it selects RepScope's defaults, and the values that change with it are listed by themselves"),
          Map.entry("name", ONLY_HERE),
          Map.entry("description", ONLY_HERE),
          Map.entry("hint", ONLY_HERE),
          Map.entry("view", ONLY_HERE),
          Map.entry("seed", ONLY_HERE),
          Map.entry("abilities", ActorChanges.ABILITIES),
          Map.entry("crowds", "a crowd stands in for your game's players and actors"),
          Map.entry(
              "walls", "walls stand in for the geometry of your level, which a line trace hits"),
          Map.entry("zones", "zones stand in for volumes or rooms that your game defines"),
          Map.entry("expect", ONLY_HERE),
          Map.entry("budget", ONLY_HERE));

  private final GameSetup before;
  private final GameSetup after;
  private final JsonNode oldJson;
  private final JsonNode newJson;
  private final ChangeList out;

  SceneChanges(Scene before, Scene after, ChangeList out) {
    this.before = GameSetup.of(before);
    this.after = GameSetup.of(after);
    this.out = out;
    oldJson = SceneWriter.json(before);
    newJson = SceneWriter.json(after);
  }

  void run() {
    for (Field<?> field : Scene.SHAPE.fields()) {
      String key = field.key();
      int size = out.size();
      FIELDS.getOrDefault(key, it -> {}).accept(this);
      if (out.size() == size && !oldJson.path(key).equals(newJson.path(key))) {
        boolean isLong = oldJson.path(key).isContainerNode() || newJson.path(key).isContainerNode();
        ChangeBuilder change =
            isLong
                ? out.add("Scene: other " + key + changedKeys(oldJson.path(key), newJson.path(key)))
                : out.add(
                    "Scene",
                    key,
                    Scene.SHAPE.get(before.scene, key),
                    Scene.SHAPE.get(after.scene, key));
        change.none(REASONS.getOrDefault(key, "only the order or the way of writing differs"));
      }
    }
  }

  /** The entries that differ between two objects, in brackets. */
  private static String changedKeys(JsonNode old, JsonNode now) {
    List<String> keys =
        Stream.of(old, now)
            .flatMap(json -> json.properties().stream())
            .map(Map.Entry::getKey)
            .distinct()
            .filter(key -> !old.path(key).equals(now.path(key)))
            .toList();
    return keys.isEmpty() ? "" : " (" + String.join(", ", keys) + ")";
  }

  private void tickRate() {
    int rate = after.scene.tickRate();
    if (before.scene.tickRate() != rate) {
      ChangeBuilder change =
          out.add("Scene", "tickRate", before.scene.tickRate(), rate)
              .ini(
                  GraphChanges.ENGINE_INI, GraphChanges.NET_DRIVER, "NetServerMaxTickRate=" + rate);
      if (after.system() == UnrealSystem.GRAPH) {
        change.note(
            "A graph counts in frames. If your code sets a ReplicationPeriodFrame as a number, work it out again: "
                + rate
                + " divided by the sends per second.");
      }
    }
  }

  private void tags() {
    for (GameplayTag tag : after.scene.tags()) {
      if (!before.scene.tags().contains(tag)) {
        ChangeBuilder change = out.add("Add the tag " + tag);
        if (tag.toString().matches("[\\p{L}\\p{N}_. -]+")) {
          change.ini(
              "Config/DefaultGameplayTags.ini",
              "/Script/GameplayTags.GameplayTagsSettings",
              "+GameplayTagList=(Tag=\"" + tag + "\",DevComment=\"\")");
        } else {
          change.none("this tag has a character that is not safe in an ini file");
        }
      }
    }
    before.scene.tags().stream()
        .filter(tag -> !after.scene.tags().contains(tag))
        .forEach(
            tag ->
                out.add("Remove the tag " + tag)
                    .none("the list only says which tags RepScope offers"));
  }

  private void classes() {
    Map<String, ClassDef> old = GameSetup.byName(before.scene.classes(), ClassDef::name);
    Map<String, ClassDef> now = GameSetup.byName(after.scene.classes(), ClassDef::name);
    ClassChanges settings = new ClassChanges(before, after, out);
    for (ActorClass type : before.classes.all()) {
      if (after.classes.find(type.name()) == null) {
        out.add("Remove the class " + type.name())
            .cpp("// Delete the class %s.", CppText.quoted(type.name()));
      }
    }
    for (ActorClass type : after.classes.all()) {
      ClassDef absent = new ClassDef(type.name(), null, ClassSettings.NONE, List.of(), null);
      ClassDef was = old.getOrDefault(Names.key(type.name()), absent);
      ClassDef def = now.getOrDefault(Names.key(type.name()), absent);
      parent(type);
      if (!was.properties().equals(def.properties())) {
        ChangeBuilder change = out.add("Class " + type.name() + ": other properties");
        ActorChanges.properties(
            change.cpp(
                "// In %s %s. Set values in its constructor.",
                UnrealClasses.isEngines(type.name()) ? "your subclass of" : "the class",
                CppText.quoted(type.name())),
            "this",
            was.properties(),
            def.properties());
      }
      if (!Objects.equals(was.abilities(), def.abilities())) {
        out.add("Class " + type.name(), "abilities", was.abilities(), def.abilities())
            .none(ActorChanges.ABILITIES);
      }
      settings.withoutEffect(type.name(), was.settings(), def.settings());
    }
    settings.run();
  }

  private void parent(ActorClass type) {
    ActorClass was = before.classes.find(type.name());
    if (type.lineage().size() == 1
        || (was != null && Names.same(was.lineage().get(1), type.lineage().get(1)))) {
      return;
    }
    String parent = type.lineage().get(1);
    ChangeBuilder change =
        was == null
            ? out.add("Add the class " + type.name() + ", which extends " + parent)
            : out.add("Class " + type.name(), "extends", was.lineage().get(1), parent);
    if (UnrealClasses.isEngines(type.name())) {
      change.none("the engine's classes keep their parents");
    } else if (UnrealClasses.isNative(type.name()) && UnrealClasses.isNative(parent)) {
      change.cpp(
          "// Its constructor sets bReplicates = true.\nUCLASS() class %s : public %s { GENERATED_BODY() };",
          UnrealClasses.type(type.name()), UnrealClasses.type(parent));
    } else {
      change.cpp(
          "// Make %s a replicated class with the parent %s.",
          CppText.quoted(type.name()), CppText.quoted(parent));
    }
  }

  private void clients() {
    Map<String, ClientDef> old = GameSetup.byName(before.scene.clients(), ClientDef::name);
    for (int i = 0; i < after.scene.clients().size(); i++) {
      ClientDef client = after.scene.clients().get(i);
      ClientDef was = old.remove(Names.key(client.name()));
      if (was == null) {
        ClientChanges.add(out.add("Add the client " + client.name()), client);
      } else {
        for (String key : ActorChanges.differences(ClientDef.SHAPE, was, client)) {
          JsonNode from = oldJson.path("clients").path(before.scene.clients().indexOf(was));
          new ClientChanges(
                  out.add(
                      "Client " + client.name(),
                      key,
                      from.get(key),
                      newJson.path("clients").path(i).get(key)),
                  was,
                  client)
              .field(key);
        }
      }
    }
    old.values()
        .forEach(
            client -> out.add("Remove the client " + client.name()).none(ClientChanges.PLAYERS));
  }

  private void actors() {
    List<ActorDef> oldActors = before.scene.actors();
    Map<String, Integer> old =
        GameSetup.byName(
            IntStream.range(0, oldActors.size()).boxed().toList(),
            index -> oldActors.get(index).name());
    for (int i = 0; i < after.scene.actors().size(); i++) {
      ActorDef actor = after.scene.actors().get(i);
      Integer index = old.remove(Names.key(actor.name()));
      if (index == null) {
        ActorChanges.spawn(out.add("Add the actor " + actor.name()), after, actor);
      } else {
        actor(
            oldActors.get(index),
            actor,
            oldJson.path("actors").path(index),
            newJson.path("actors").path(i));
      }
    }
    for (int index : old.values()) {
      ChangeBuilder change = out.add("Remove the actor " + oldActors.get(index).name());
      change.cpp("// Do not spawn or place %s.", change.actor(oldActors.get(index).name()));
    }
  }

  private void actor(ActorDef was, ActorDef actor, JsonNode from, JsonNode to) {
    List<String> keys =
        was.equals(actor) ? List.of() : ActorChanges.differences(ActorDef.SHAPE, was, actor);
    for (String key : keys) {
      new ActorChanges(
              out.add("Actor " + actor.name(), key, shown(was, from, key), shown(actor, to, key)),
              after,
              was,
              actor)
          .field(key);
    }
    boolean loaded =
        ActorDef.LOAD_ON_CLIENT.statedOrDefault(was.loadOnClient(), before.scene.version());
    boolean loads =
        ActorDef.LOAD_ON_CLIENT.statedOrDefault(actor.loadOnClient(), after.scene.version());
    if (actor.placed() && loaded != loads && !keys.contains("loadOnClient")) {
      new ActorChanges(
              out.add("Actor " + actor.name(), "loadOnClient", loaded, loads), after, was, actor)
          .field("loadOnClient");
    }
  }

  /**
   * A field as the file has it. A file leaves out a default, which is then taken from the actor.
   */
  private static @Nullable Object shown(ActorDef actor, JsonNode json, String key) {
    return json.has(key) ? json.get(key) : ActorDef.SHAPE.get(actor, key);
  }

  /** Each step is translated for the state that the steps before it leave. */
  private void script() {
    Map<ScriptStep, Integer> unmatched = new LinkedHashMap<>();
    before.scene.script().forEach(step -> unmatched.merge(step, 1, Integer::sum));
    GameSetup running = after.snapshot();
    CommandChanges kept = new CommandChanges(running, new ChangeList());
    CommandChanges added = new CommandChanges(running, out);
    for (ScriptStep step :
        after.scene.script().stream().sorted(Comparator.comparingInt(ScriptStep::tick)).toList()) {
      out.prefix("In tick " + step.tick() + ": ");
      (unmatched.merge(step, -1, Integer::sum) >= 0 ? kept : added).translate(step.command());
    }
    out.prefix("");
    unmatched.forEach(
        (step, count) -> {
          for (int i = 0; i < count; i++) {
            out.add(
                    "No longer in tick "
                        + step.tick()
                        + ": "
                        + CommandChanges.describe(step.command()))
                .none("there is nothing to add, so delete the code that does this");
          }
        });
  }
}
