package repscope.unreal.run;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.TickCost;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.JsonText;
import repscope.model.tags.GameplayTag;
import repscope.model.value.PropertyDef;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Problem;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Parses one trace line. Only {@code tick} is required, and unknown fields are ignored. */
final class TraceLineParser {
  /** Why a line is not a frame. */
  static final class BadLine extends Exception {
    private static final long serialVersionUID = 1;
    final String cause;

    BadLine(String cause) {
      super(cause, null, false, false);
      this.cause = cause;
    }
  }

  private static final ObjectMapper JSON =
      new ObjectMapper(
              JsonFactory.builder()
                  .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private final FrameRecord frame;

  private TraceLineParser(int tick) {
    frame = new FrameRecord(tick);
  }

  static FrameRecord parse(String line) throws BadLine {
    JsonNode root;
    try {
      root = JSON.readTree(line);
    } catch (JsonProcessingException e) {
      throw new BadLine(
          "it is not valid JSON"
              + (e.getLocation() == null ? "" : ", at column " + e.getLocation().getColumnNr()));
    }
    JsonNode tick = root.path("tick");
    if (!tick.canConvertToExactIntegral()
        || tick.asDouble() < 0
        || tick.asDouble() > FrameReader.LAST_TICK) {
      throw new BadLine(
          "a line must be an object whose \"tick\" is a whole number from 0 to "
              + Names.figure(FrameReader.LAST_TICK));
    }
    return new TraceLineParser(tick.asInt()).read(root);
  }

  private FrameRecord read(JsonNode root) throws BadLine {
    if (!root.hasNonNull("actors") && !root.hasNonNull("clients")) {
      throw new BadLine("it has neither \"actors\" nor \"clients\"");
    }
    frame.coverage =
        root.hasNonNull("actors") && root.hasNonNull("clients")
            ? FrameRecord.Coverage.ALL
            : FrameRecord.Coverage.PART;
    for (Map.Entry<String, JsonNode> actor : named(root, "actors").entrySet()) {
      actor(frame.actor(actor.getKey()), actor.getValue());
    }
    for (Map.Entry<String, JsonNode> client : named(root, "clients").entrySet()) {
      client(client.getKey(), client.getValue());
    }
    if (root.hasNonNull("clients") && frame.clients.isEmpty()) {
      frame.data.add(FrameData.COPIES);
    }
    JsonNode cost = root.path("cost");
    if (cost.isObject()) {
      frame.data.add(FrameData.COST);
      frame.cost =
          new TickCost(
              cost.path("relevancyChecks").asLong(),
              cost.path("nodeGathers").asLong(),
              cost.path("actorsConsidered").asLong(),
              total(client -> client.sent.size()),
              total(client -> client.bytes),
              total(client -> client.openChannels));
    }
    List<Problem> problems = new ArrayList<>();
    for (JsonNode problem : field(root, "problems", FrameData.PROBLEMS, frame.data)) {
      Problem.Code code = constant(Problem.Code.values(), problem.path("code"));
      if (code != null) {
        problems.add(
            new Problem(
                frame.tick,
                code,
                problem.path("message").asText(),
                problem.path("actor").textValue(),
                problem.path("client").textValue(),
                ""));
      }
    }
    frame.problems = problems;
    return frame;
  }

  private long total(ToLongFunction<FrameRecord.ClientRow> figure) {
    return frame.clients.stream().mapToLong(figure).sum();
  }

  private void actor(FrameRecord.ActorRow actor, JsonNode json) throws BadLine {
    actor.className = StringUtils.trimToNull(json.path("class").textValue());
    actor.at = place(json, actor.name);
    actor.placeTicks =
        json.has("atTicks")
            ? StreamSupport.stream(json.path("atTicks").spliterator(), false)
                .map(JsonNode::asInt)
                .toList()
            : List.of();
    List<GameplayTag> tags = new ArrayList<>();
    for (String tag : names(field(json, "tags", FrameData.TAGS, frame.data), "tags")) {
      String flaw = GameplayTag.flaw(tag);
      if (flaw != null) {
        throw new BadLine("a tag of " + actor.name + " is not valid: " + flaw);
      }
      tags.add(GameplayTag.of(tag));
    }
    actor.tags = tags;
    actor.abilities =
        names(field(json, "abilities", FrameData.ABILITY_NAMES, frame.data), "abilities");
    actor.properties =
        fields(field(json, "properties", FrameData.PROPERTIES, frame.data)).stream()
            .map(each -> new PropertyDef(each.name(), each.value(), null))
            .toList();
  }

  private void client(String name, JsonNode json) throws BadLine {
    FrameRecord.ClientRow client = new FrameRecord.ClientRow();
    client.index = frame.clients.size();
    client.name = name;
    client.pawn = json.path("pawn").textValue();
    if (json.has("team")) {
      client.data.add(FrameData.TEAMS);
      client.team = json.hasNonNull("team") ? json.path("team").asText() : null;
    }
    for (Map.Entry<String, JsonNode> node :
        field(json, "gathered", FrameData.GATHERED, client.data).properties()) {
      client.gathered.put(node.getKey(), names(node.getValue(), "gathered"));
    }
    if (client.data.contains(FrameData.GATHERED) && !json.path("cutOff").asBoolean()) {
      client.data.add(FrameData.ALL_GATHERED);
    }
    client.sent = names(field(json, "sent", FrameData.SENT, client.data), "sent");
    client.fastSent = names(field(json, "fastSent", FrameData.FAST_PATH, client.data), "fastSent");
    outcomes(client, json);
    client.bytes = field(json, "bytes", FrameData.TRAFFIC, client.data).asInt();
    client.openChannels = json.path("channels").asInt();
    List<ClientView.ReceivedRpc> rpcs = new ArrayList<>();
    for (JsonNode rpc : field(json, "rpcs", FrameData.RECEIVED_RPCS, client.data)) {
      rpcs.add(
          new ClientView.ReceivedRpc(
              rpc.path("actor").asText(),
              rpc.path("subobject").textValue(),
              rpc.path("name").asText()));
    }
    client.rpcs = rpcs;
    if (json.hasNonNull("has")) {
      client.data.add(FrameData.COPIES);
    }
    for (Map.Entry<String, JsonNode> copy : named(json, "has").entrySet()) {
      copy(client, copy.getKey(), copy.getValue());
    }
    names(json.path("unknown"), "unknown").forEach(actor -> client.unknown.add(Names.key(actor)));
    frame.data.addAll(client.data);
    frame.clients.add(client);
  }

  private static void outcomes(FrameRecord.ClientRow client, JsonNode json) {
    Set<String> sent = client.sent.stream().map(Names::key).collect(Collectors.toSet());
    for (Map.Entry<String, JsonNode> score :
        field(json, "scores", FrameData.SCORES, client.data).properties()) {
      String key = Names.key(score.getKey());
      client.outcomes.put(
          key,
          new FrameRecord.Outcome(
              score.getKey(),
              sent.contains(key) ? Reason.SENT : Reason.NOT_IN_LOG,
              score.getValue().asDouble(),
              Double.NaN,
              0));
    }
    client.sent.forEach(
        actor ->
            client.outcomes.putIfAbsent(
                Names.key(actor),
                new FrameRecord.Outcome(actor, Reason.SENT, null, Double.NaN, 0)));
    for (Map.Entry<String, JsonNode> skipped : json.path("skipped").properties()) {
      Reason reason =
          Objects.requireNonNullElse(
              constant(Reason.values(), skipped.getValue()), Reason.HIDDEN_BY_RULE);
      client.outcomes.putIfAbsent(
          Names.key(skipped.getKey()),
          new FrameRecord.Outcome(skipped.getKey(), reason, null, Double.NaN, 0));
    }
  }

  private static void copy(FrameRecord.ClientRow client, String actor, JsonNode json)
      throws BadLine {
    Presence presence =
        json.hasNonNull("presence")
            ? constant(Presence.values(), json.path("presence"))
            : json.isBoolean() && !json.booleanValue() ? Presence.LACKS : Presence.HAS;
    if (presence == null) {
      throw new BadLine(
          "the \"presence\" of "
              + actor
              + " must be one of "
              + Stream.of(Presence.values()).map(EnumCodes::of).collect(Collectors.joining(", ")));
    }
    if (presence == Presence.UNKNOWN) {
      client.unknown.add(Names.key(actor));
    }
    if (!presence.isCopy()) {
      return;
    }
    List<ReplicaView.Part> parts = new ArrayList<>();
    json.path("subobjects")
        .properties()
        .forEach(
            part ->
                parts.add(
                    new ReplicaView.Part(
                        parts.size(),
                        part.getKey(),
                        part.getKey(),
                        false,
                        fields(part.getValue()))));
    Vec at = place(json, actor);
    if (at != null) {
      client.data.add(FrameData.COPY_PLACES);
    }
    client.copies.put(
        Names.key(actor),
        new FrameRecord.Copy(
            actor,
            presence,
            at,
            names(field(json, "tags", FrameData.TAGS, client.data), "tags"),
            fields(field(json, "properties", FrameData.PROPERTIES, client.data)),
            parts));
  }

  /** The field, noting that the frame has this kind of data if it is there. */
  private static JsonNode field(JsonNode json, String key, FrameData kind, Set<FrameData> data) {
    if (json.hasNonNull(key)) {
      data.add(kind);
    }
    return json.path(key);
  }

  /**
   * The members of an object by name. A list of names, or of objects with a {@code name}, will do
   * as well.
   */
  private static Map<String, JsonNode> named(JsonNode parent, String key) throws BadLine {
    JsonNode json = parent.path(key);
    Map<String, JsonNode> members = new LinkedHashMap<>();
    json.properties().forEach(member -> members.put(member.getKey(), member.getValue()));
    if (json.isArray()) {
      for (JsonNode item : json) {
        members.put(name(item.isObject() ? item.path("name") : item, key), item);
      }
    } else if (!json.isObject() && parent.hasNonNull(key)) {
      throw new BadLine("\"" + key + "\" must be an object or a list");
    }
    if (members.containsKey("")) {
      throw new BadLine("a name in \"" + key + "\" is empty");
    }
    return members;
  }

  private static List<String> names(JsonNode json, String key) throws BadLine {
    if (!json.isArray() && !json.isMissingNode() && !json.isNull()) {
      throw new BadLine("\"" + key + "\" must hold a list of names");
    }
    List<String> names = new ArrayList<>(json.size());
    for (JsonNode item : json) {
      names.add(name(item, key));
    }
    return names;
  }

  /** A game may name its entities by number. */
  private static String name(JsonNode json, String key) throws BadLine {
    if ((!json.isTextual() && !json.isIntegralNumber()) || json.asText().isEmpty()) {
      throw new BadLine("each entry of \"" + key + "\" needs a name");
    }
    return json.asText();
  }

  private static @Nullable Vec place(JsonNode owner, String actor) throws BadLine {
    if (!owner.hasNonNull("at") && !owner.isArray()) {
      return null;
    }
    JsonNode at = owner.isArray() ? owner : owner.path("at");
    List<JsonNode> axes =
        at.isArray()
            ? List.of(at.path(0), at.path(1), at.path(2))
            : List.of(at.path("x"), at.path("y"), at.path("z"));
    if (at.size() > 3
        || !axes.subList(0, axes.get(2).isMissingNode() ? 2 : 3).stream()
            .allMatch(axis -> axis.isNumber() && Math.abs(axis.asDouble()) <= Vec.LIMIT)) {
      throw new BadLine(
          "the \"at\" of "
              + actor
              + " must be [x, y] or [x, y, z], each within "
              + Names.figure(Vec.LIMIT)
              + " of 0");
    }
    return new Vec(axes.get(0).asDouble(), axes.get(1).asDouble(), axes.get(2).asDouble());
  }

  private static List<ReplicaView.Field> fields(JsonNode json) {
    List<ReplicaView.Field> fields = new ArrayList<>();
    json.properties()
        .forEach(
            each ->
                fields.add(
                    new ReplicaView.Field(
                        fields.size(), each.getKey(), value(each.getValue()), 0)));
    return fields;
  }

  private static Value value(JsonNode json) {
    if (json.isNumber() && Double.isFinite(json.asDouble())) {
      return new Value.Num(json.asDouble());
    }
    if (json.isBoolean()) {
      return new Value.Bool(json.booleanValue());
    }
    return json.isContainerNode()
        ? new Value.Composite(JsonText.compact(json))
        : new Value.Text(json.asText());
  }

  private static <E extends Enum<E>> @Nullable E constant(E[] all, JsonNode code) {
    for (E each : all) {
      if (EnumCodes.of(each).equals(code.textValue())) {
        return each;
      }
    }
    return null;
  }
}
