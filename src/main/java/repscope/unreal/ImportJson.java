package repscope.unreal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.toscene.ImportedScene;
import repscope.unreal.why.DumpAnswer;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Writes imported data as JSON, one dump at a time, so that a log of any size fits in memory. */
public final class ImportJson {
  private interface Part<T> {
    void write(T item) throws IOException;
  }

  private final JsonGenerator json;

  public ImportJson(JsonGenerator json) {
    this.json = json;
  }

  /** One dump, as an object. */
  public void dump(Dump dump) throws IOException {
    DumpSet dumpSet = new DumpSet(dump.kind() == Dump.Kind.GRAPH ? dump : null, null, null);
    json.writeStartObject();
    json.writeStringField("kind", EnumCodes.of(dump.kind()));
    json.writeNumberField("line", dump.line());
    json.writeObjectField("frame", dump.frame());
    if (dump.results() != null && dump.results().connection() != null) {
      json.writeNumberField("connection", dumpSet.resultsFor());
    }
    objects("nodes", dump.nodes(), this::node);
    objects(
        "connections",
        dumpSet.viewers().subList(0, dump.connections().size()),
        viewer -> {
          json.writeStringField("name", viewer.logged());
          optional("controller", viewer.controller());
          optional("pawn", viewer.pawn());
          objects("nodes", dumpSet.nodesOf(viewer), this::node);
        });
    objects(
        "skipped",
        dump.skipped(),
        row -> {
          json.writeStringField("actor", row.actor());
          json.writeStringField("reason", row.reason());
          optional("code", row.code() == null ? null : row.code().code());
          optional("distance", row.distance());
        });
    objects(
        "passed",
        dump.passed(),
        row -> {
          json.writeStringField("actor", row.actor());
          json.writeObjectField("score", Double.isFinite(row.score()) ? row.score() : null);
          optional("distance", row.distance());
          optional("starved", row.starved() == 0 ? null : row.starved());
        });
    if (dump.kind() == Dump.Kind.ACTOR_INFO) {
      actorInfo(dump);
    }
    if (dump.kind() == Dump.Kind.ROUTING) {
      objects("routes", dump.routes(), this::route);
    }
    stringsIfAny("otherLines", dump.otherLines());
    stringsIfAny("warnings", dump.warnings());
    json.writeEndObject();
  }

  /** The settings, as fields of the object that is open. */
  public void settings(GameSettings settings) throws IOException {
    strings("tags", settings.tags().stream().map(GameplayTag::name).toList());
    objects("routes", settings.routes(), this::route);
    optional("cellSize", settings.cellSize());
    if (settings.biasX() != null || settings.biasY() != null) {
      json.writeArrayFieldStart("bias");
      json.writeObject(settings.biasX());
      json.writeObject(settings.biasY());
      json.writeEndArray();
    }
    optional("buckets", settings.buckets());
    optional("tickRate", settings.tickRate());
    optional("graphDisabled", settings.disabled() ? true : null);
    objects(
        "notUnderstood",
        settings.unread(),
        fault -> {
          json.writeStringField("file", fault.file());
          json.writeNumberField("line", fault.line());
          json.writeStringField("cause", fault.cause());
        });
  }

  /** The field {@code scene}. The differences are null when the dump has no results to compare. */
  public void scene(String file, ImportedScene imported, @Nullable List<DumpDifference> differences)
      throws IOException {
    json.writeObjectFieldStart("scene");
    json.writeStringField("file", file);
    strings("assumed", imported.assumed());
    optional("client", imported.client());
    if (differences != null) {
      objects(
          "differences",
          differences,
          difference -> {
            json.writeStringField("actor", difference.subject());
            json.writeStringField("dump", difference.left());
            json.writeStringField("simulation", difference.right());
          });
    }
    json.writeEndObject();
  }

  /** The field {@code why}. */
  public void why(DumpAnswer answer) throws IOException {
    json.writeObjectFieldStart("why");
    json.writeStringField("sentence", answer.sentence());
    json.writeObjectField("has", answer.has());
    json.writeStringField("reason", answer.reason() == null ? null : answer.reason().code());
    objects(
        "steps",
        answer.steps(),
        step -> {
          json.writeStringField("stage", Names.key(step.stage()));
          json.writeStringField("text", step.text());
        });
    strings("next", answer.next().stream().map(DumpAnswer.Next::command).toList());
    json.writeEndObject();
  }

  private void actorInfo(Dump dump) throws IOException {
    objects(
        "classes",
        dump.classes(),
        type -> {
          json.writeStringField("name", type.name());
          json.writeStringField("native", type.nativeName());
          classSettings(type.settings());
        });
    objects("actors", dump.actors(), this::actor);
  }

  private void actor(ActorInfo actor) throws IOException {
    json.writeStringField("name", actor.name());
    optional("class", actor.className());
    json.writeFieldName("at");
    Vec at = actor.at();
    if (at == null) {
      json.writeNull();
    } else {
      json.writeArray(new double[] {at.x(), at.y(), at.z()}, 0, 3);
    }
    classSettings(actor.settings());
    json.writeObjectField("dormant", actor.dormant());
    if (!actor.links().isEmpty()) {
      json.writeObjectFieldStart("connection");
      link(actor.links().get(0));
      json.writeEndObject();
    }
    if (actor.links().size() > 1) {
      objects("connections", actor.links(), this::link);
    }
  }

  private void classSettings(ActorInfo.@Nullable Settings settings) throws IOException {
    json.writeObjectField("cullDistance", settings == null ? null : settings.cullDistance());
    json.writeObjectField("period", settings == null ? null : settings.period());
  }

  private void link(ActorInfo.Link link) throws IOException {
    optional("controller", link.controller());
    json.writeObjectField("channelOpen", link.channelOpen());
    optional("closing", link.closing() ? true : null);
    json.writeObjectField("cullDistance", link.cullDistance());
    json.writeObjectField("lastSent", link.lastSent());
    json.writeObjectField("closeFrame", link.closeFrame());
    json.writeObjectField("dormant", link.dormant());
  }

  private void route(ClassRoute route) throws IOException {
    json.writeStringField("class", route.className());
    json.writeStringField("mapping", route.mapping());
    if (route.target() != ClassRoute.Target.UNKNOWN) {
      strings("to", route.target().nodes());
    }
    optional("as", route.target() == ClassRoute.Target.GRID ? EnumCodes.of(route.mode()) : null);
  }

  private void node(NodeDescription node) throws IOException {
    json.writeStringField("name", node.name());
    if (node.tracking() != null) {
      json.writeObjectFieldStart("tracking");
      members(node.tracking());
      json.writeEndObject();
    }
    objects(
        "lists",
        node.lists(),
        list -> {
          json.writeStringField("name", list.name());
          members(list);
        });
    stringsIfAny("notes", node.notes());
    objects("children", node.children(), this::node);
  }

  private void members(Listing list) throws IOException {
    json.writeNumberField("count", list.count());
    strings("actors", DumpLists.names(list));
    Map<String, Integer> classes = DumpLists.classes(list);
    if (!classes.isEmpty()) {
      json.writeObjectFieldStart("classes");
      for (Map.Entry<String, Integer> entry : classes.entrySet()) {
        json.writeNumberField(entry.getKey(), entry.getValue());
      }
      json.writeEndObject();
    }
  }

  private <T> void objects(String field, List<T> items, Part<T> fields) throws IOException {
    json.writeArrayFieldStart(field);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void strings(String field, List<String> items) throws IOException {
    json.writeFieldName(field);
    json.writeArray(items.toArray(String[]::new), 0, items.size());
  }

  private void stringsIfAny(String field, List<String> items) throws IOException {
    if (!items.isEmpty()) {
      strings(field, items);
    }
  }

  private void optional(String field, @Nullable Object value) throws IOException {
    if (value != null) {
      json.writeObjectField(field, value);
    }
  }
}
