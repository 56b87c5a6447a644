package repscope.ui.panels.console;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.util.CommandException;
import repscope.util.FullWidth;

/** Turns a short form into the JSON of a script's command, which the scene reader then checks. */
final class ShortCommandParser {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  /** For other kinds of name, the word {@code null} is a name like any other. */
  private static final Set<NameRole> NULL_MEANS_NONE =
      Set.of(NameRole.ACTOR, NameRole.OWNER, NameRole.TEAM);

  private ShortCommandParser() {}

  static ObjectNode json(CommandSyntax form, Map<String, String> words, Frame frame) {
    ObjectNode json = JSON.createObjectNode().put("do", form.verb());
    words.forEach(
        (field, raw) -> {
          int dot = field.indexOf('.');
          Field<?> outer = dot < 0 ? null : form.declarations().get(field.substring(0, dot));
          if (outer != null && outer.kind() == FieldType.Kind.OBJECT) {
            nested(json, outer, words, frame).set(field.substring(dot + 1), literal(raw));
          } else if (!field.equals("do")) {
            json.set(field, value(field, form.declarations().get(field), raw));
          }
        });
    String property = json.path("property").asText();
    if (property.contains("/") && !json.has("subobject")) {
      json.put("subobject", property.substring(0, property.indexOf('/')))
          .put("property", property.substring(property.indexOf('/') + 1));
    }
    return json;
  }

  /** A script's step without its tick, so that one can be pasted; anything else as it is. */
  static String withoutTick(String text) {
    return literal(text.replaceFirst(",$", "")) instanceof ObjectNode step && step.has("tick")
        ? JsonText.compact(step.<ObjectNode>without("tick"))
        : text;
  }

  /**
   * A command replaces a link whole, so the fields that are not typed keep their current values.
   */
  private static ObjectNode nested(
      ObjectNode json, Field<?> outer, Map<String, String> words, Frame frame) {
    if (json.get(outer.key()) instanceof ObjectNode started) {
      return started;
    }
    Player player =
        frame.world().players().find(ConsoleTokenizer.unquote(words.getOrDefault("client", "")));
    ObjectNode start = json.putObject(outer.key());
    return player != null && outer.type().shape().equals(LinkDef.SHAPE)
        ? start.setAll(SceneWriter.json(frame.link(player)))
        : start;
  }

  private static JsonNode value(String key, @Nullable Field<?> field, String raw) {
    if (field == null) {
      return jsonOrText(key, raw);
    }
    boolean isNull = raw.equals("null");
    if (field.kind() == FieldType.Kind.NAME) {
      NameRole role = field.type().role();
      boolean isNone =
          isNull
              && (field.is(Field.Trait.NULL_CLEARS)
                  || (NULL_MEANS_NONE.contains(role) && !field.isRequired()));
      // One command takes a subobject as an object, the others by name. The reader checks which.
      return isNone || (role == NameRole.SUBOBJECT && raw.startsWith("{"))
          ? jsonOrText(key, raw)
          : text(raw);
    }
    if (field.kind() == FieldType.Kind.OBJECT && field.isRequired() && !raw.startsWith("{")) {
      // A word is short for an object with that name.
      return JSON.createObjectNode().set("name", text(raw));
    }
    boolean isPoint = field.kind() == FieldType.Kind.POINT;
    boolean isNames =
        field.kind() == FieldType.Kind.LIST && field.type().element().kind() == FieldType.Kind.NAME;
    boolean isViewers = CommandSyntax.isViewers(field);
    if (isViewers && raw.startsWith("{")) {
      return JSON.createArrayNode().add(jsonOrText(key, raw));
    }
    if ((isPoint || isNames || isViewers)
        && !FullWidth.narrowIfValue(raw).startsWith("[")
        && !isNull) {
      ArrayNode list = JSON.createArrayNode();
      for (String part : StringUtils.split(isPoint ? FullWidth.narrow(raw) : raw, ",，、")) {
        JsonNode entry = isPoint ? literal(part) : text(part);
        list.add(isViewers ? JSON.createObjectNode().set("viewTarget", entry) : entry);
      }
      return list;
    }
    return jsonOrText(key, raw);
  }

  private static JsonNode text(String raw) {
    return TextNode.valueOf(ConsoleTokenizer.unquote(raw));
  }

  private static JsonNode jsonOrText(String field, String raw) {
    JsonNode value = literal(raw);
    if (value.isTextual() && raw.matches("(?s)[\\[{].*")) {
      throw new CommandException("the value of " + field + " is not valid JSON: " + raw);
    }
    return value;
  }

  /** The word as JSON, or as text if it is not JSON. */
  private static JsonNode literal(String raw) {
    try {
      return raw.isEmpty() ? TextNode.valueOf("") : JSON.readTree(FullWidth.narrowIfValue(raw));
    } catch (JsonProcessingException e) {
      return text(raw);
    }
  }
}
