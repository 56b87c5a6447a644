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
import java.util.stream.Stream;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.sim.Simulation;
import repscope.util.CommandException;

/** Turns a short form into the JSON of a script's command, which the scene reader then judges. */
final class ShortCommandParser {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final Set<String> NAMES =
      Set.of("actor", "client", "name", "class", "tag", "key", "ability", "property", "level");
  private static final Set<String> NAMES_OR_NULL =
      Set.of("team", "owner", "pawn", "dependsOn", "follows");
  private static final Set<String> PLACES = Set.of("at", "velocity", "viewAt");
  private static final Set<String> LISTS = Set.of("abilities", "levels", "tags");

  private ShortCommandParser() {}

  static ObjectNode json(CommandSyntax form, Map<String, String> words, Simulation sim) {
    ObjectNode json = JSON.createObjectNode().put("do", form.verb());
    words.forEach(
        (field, raw) -> {
          if (field.startsWith("link.")) {
            link(json, words, sim).set(field.substring("link.".length()), literal(raw));
          } else if (field.equals("subobject") && !raw.startsWith("{")) {
            JsonNode name = TextNode.valueOf(ConsoleTokenizer.unquote(raw));
            json.set(
                field,
                form.verb().equals("addSubobject")
                    ? JSON.createObjectNode().set("name", name)
                    : name);
          } else if (!field.equals("do")) {
            json.set(field, value(field, raw));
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

  /** A command replaces the link whole, so the fields that are not typed start as they are now. */
  private static ObjectNode link(ObjectNode json, Map<String, String> words, Simulation sim) {
    if (json.get("link") instanceof ObjectNode link) {
      return link;
    }
    Player player =
        sim.world().players().find(ConsoleTokenizer.unquote(words.getOrDefault("client", "")));
    ObjectNode link = SceneWriter.json(player == null ? LinkDef.PERFECT : sim.link(player));
    json.set("link", link);
    return link;
  }

  private static JsonNode value(String field, String raw) {
    if (NAMES.contains(field) || (NAMES_OR_NULL.contains(field) && !raw.equals("null"))) {
      return TextNode.valueOf(ConsoleTokenizer.unquote(raw));
    }
    if ((PLACES.contains(field) || LISTS.contains(field))
        && !raw.startsWith("[")
        && !raw.equals("null")) {
      ArrayNode list = JSON.createArrayNode();
      Stream.of(raw.split(",", -1))
          .filter(part -> !part.isEmpty())
          .forEach(
              part ->
                  list.add(
                      PLACES.contains(field)
                          ? literal(part)
                          : TextNode.valueOf(ConsoleTokenizer.unquote(part))));
      return list;
    }
    JsonNode value = literal(raw);
    if (value.isTextual() && raw.matches("(?s)[\\[{].*")) {
      throw new CommandException("the value of " + field + " is not valid JSON: " + raw);
    }
    return value;
  }

  /** The word as JSON, or as text if it is not JSON. */
  private static JsonNode literal(String raw) {
    try {
      return raw.isEmpty() ? TextNode.valueOf("") : JSON.readTree(raw);
    } catch (JsonProcessingException e) {
      return TextNode.valueOf(ConsoleTokenizer.unquote(raw));
    }
  }
}
