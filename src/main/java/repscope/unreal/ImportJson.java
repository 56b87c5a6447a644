package repscope.unreal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableConsumer;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.LoggedHistory;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;
import repscope.io.file.JsonText;
import repscope.io.report.HistoryJson;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpDifference;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.project.GameFiles;
import repscope.unreal.toscene.ImportedScene;
import repscope.unreal.why.DumpAnswer;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Writes imported data as JSON, one dump at a time, so that a log of any size fits in memory. */
public final class ImportJson {

  private static final ObjectMapper MAPPER =
      new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);

  private final JsonGenerator json;

  private final boolean noText;

  /**
   * @param noText whether the dumps were read without text, so that notes are line numbers
   */
  public ImportJson(JsonGenerator json, boolean noText) {
    this.noText = noText;
    this.json = json.setCodec(MAPPER);
  }

  /** One dump, as an object. */
  public void dump(Dump dump) throws IOException {
    DumpSet dumpSet = DumpSet.ofGraph(dump);
    json.writeStartObject();
    put("kind", EnumCodes.of(dump.kind())).put("line", dump.line()).put("frame", dump.frame());
    if (dump.results() != null && dump.results().connection() != null) {
      put("connection", dumpSet.resultsFor());
    }
    objects("nodes", dump.nodes(), this::node);
    List<DumpConnection> listed = dumpSet.viewers().subList(0, dump.connections().size());
    objects("connections", listed, viewer -> connection(viewer, dumpSet.nodesOf(viewer)));
    objects("skipped", dump.skipped(), this::skipped);
    objects("passed", dump.passed(), this::passed);
    if (dump.kind() == Dump.Kind.ACTOR_INFO) {
      objects("classes", dump.classes(), this::classInfo);
      objects("actors", dump.actors(), this::actor);
    } else if (dump.kind() == Dump.Kind.ROUTING) {
      objects("routes", dump.routes(), this::route);
    }
    optional("otherLines", unread(dump.otherLines())).optional("warnings", dump.warnings());
    json.writeEndObject();
  }

  /** The settings, as fields of the object that is open. */
  public void settings(GameFiles files) throws IOException {
    GameSettings settings = files.settings();
    put("tags", settings.tags().stream().map(GameplayTag::name).toList());
    objects("routes", settings.routes(), this::route);
    for (Map.Entry<String, @Nullable Object> field : SettingsJson.fields(files).entrySet()) {
      optional(field.getKey(), field.getValue());
    }
    objects(
        "notUnderstood",
        Stream.concat(settings.warnings().stream(), settings.unread().stream()).toList(),
        fault -> put("file", fault.file()).put("line", fault.line()).put("cause", fault.cause()));
  }

  /** The field {@code scene}. The differences are null when the dump has no results to compare. */
  public void scene(String file, ImportedScene imported, @Nullable List<DumpDifference> differences)
      throws IOException {
    json.writeObjectFieldStart("scene");
    put("file", file).put("assumed", imported.assumed()).optional("client", imported.client());
    optional("tick", imported.tick() == 0 ? null : imported.tick());
    if (differences != null) {
      objects(
          "differences",
          differences,
          row ->
              put("actor", row.subject()).put("dump", row.left()).put("simulation", row.right()));
    }
    json.writeEndObject();
  }

  /** The field {@code why}. */
  public void why(DumpAnswer answer, @Nullable LoggedHistory history) throws IOException {
    json.writeObjectFieldStart("why");
    put("sentence", answer.sentence()).put("has", answer.has());
    put("reason", answer.reason() == null ? null : answer.reason().code());
    objects(
        "steps",
        answer.steps(),
        step -> put("stage", Names.key(step.stage())).put("text", step.text()));
    put("next", answer.next().stream().map(DumpAnswer.Next::command).toList());
    if (history != null) {
      json.writeFieldName("history");
      json.writeRawValue(JsonText.compact(HistoryJson.of(history)));
    }
    json.writeEndObject();
  }

  private void connection(DumpConnection viewer, List<NodeDescription> nodes) throws IOException {
    put("name", viewer.logged()).optional("controller", viewer.controller());
    optional("pawn", viewer.pawn()).objects("nodes", nodes, this::node);
  }

  private void skipped(Dump.Skipped row) throws IOException {
    put("actor", row.actor()).put("reason", row.reason());
    optional("code", row.code() == null ? null : row.code().code())
        .optional("distance", row.distance());
  }

  private void passed(Dump.Passed row) throws IOException {
    put("actor", row.actor()).put("score", Double.isFinite(row.score()) ? row.score() : null);
    optional("native", row.nativeClass())
        .optional("distance", row.distance())
        .optional("starved", row.starved() == 0 ? null : row.starved());
  }

  private void classInfo(ActorInfo.OfClass type) throws IOException {
    put("name", type.name()).put("native", type.nativeName()).classSettings(type.settings());
  }

  private void actor(ActorInfo actor) throws IOException {
    put("name", actor.name()).optional("class", actor.className());
    Vec at = actor.at();
    put("at", at == null ? null : List.of(at.x(), at.y(), at.z()));
    classSettings(actor.settings());
    put("dormant", actor.dormant()).optional("dependents", actor.dependents());
    optional("dependsOn", actor.parents().isEmpty() ? null : actor.parents().get(0));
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
    put("cullDistance", settings == null ? null : settings.cullDistance());
    put("period", settings == null ? null : settings.period());
    optional("fastShared", (settings != null && settings.fastShared()) ? true : null);
  }

  private void link(ActorInfo.Link link) throws IOException {
    optional("controller", link.controller()).put("channelOpen", link.channelOpen());
    optional("closing", link.closing() ? true : null).put("cullDistance", link.cullDistance());
    put("lastSent", link.lastSent()).put("closeFrame", link.closeFrame());
    put("dormant", link.dormant());
  }

  private void route(ClassRoute route) throws IOException {
    put("class", route.className()).put("mapping", route.mapping());
    if (route.target() != ClassRoute.Target.UNKNOWN) {
      put("to", route.target().nodes());
    }
    optional("as", route.target() == ClassRoute.Target.GRID ? EnumCodes.of(route.mode()) : null);
  }

  private void node(NodeDescription node) throws IOException {
    put("name", node.name());
    if (node.tracking() != null) {
      json.writeObjectFieldStart("tracking");
      members(node.tracking());
      json.writeEndObject();
    }
    objects("lists", node.lists(), list -> put("name", list.name()).members(list));
    optional("notes", unread(node.notes())).objects("children", node.children(), this::node);
  }

  private void members(Listing list) throws IOException {
    put("count", list.count()).put("actors", DumpLists.names(list));
    optional("classes", DumpLists.classes(list));
  }

  private <T> void objects(String field, List<T> items, FailableConsumer<T, IOException> fields)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (T item : items) {
      json.writeStartObject();
      fields.accept(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private ImportJson put(String field, @Nullable Object value) throws IOException {
    json.writeObjectField(field, value);
    return this;
  }

  /** Leaves out null, an empty list and an empty map. */
  private ImportJson optional(String field, @Nullable Object value) throws IOException {
    boolean empty = value == null || List.of().equals(value) || Map.of().equals(value);
    return empty ? this : put(field, value);
  }

  private List<?> unread(List<String> lines) {
    return noText
        ? lines.stream().map(line -> Long.valueOf(line.substring(Dump.LINE.length()))).toList()
        : lines;
  }
}
