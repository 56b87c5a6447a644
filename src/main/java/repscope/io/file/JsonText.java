package repscope.io.file;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Iterator;

/** Formats JSON. Numbers look the same on every Java version, so output can be compared. */
public final class JsonText {
  private static final int WIDTH = 120;

  private final StringBuilder text = new StringBuilder();

  private JsonText() {}

  /** On one line, with no spaces. */
  public static String compact(JsonNode json) {
    JsonText out = new JsonText();
    out.inline(json, "", Integer.MAX_VALUE);
    return out.text.toString();
  }

  /** Indented, with each object or list that fits kept on one line, and a final newline. */
  public static String pretty(JsonNode json) {
    JsonText out = new JsonText();
    out.block(json, "");
    return out.text.append('\n').toString();
  }

  private void block(JsonNode json, String indent) {
    int start = text.length();
    boolean topLevelObjects =
        indent.length() <= 2 && json.size() > 1 && json.elements().next().isObject();
    if (json.isEmpty() || (!indent.isEmpty() && !topLevelObjects)) {
      int end = text.lastIndexOf("\n") + WIDTH;
      inline(json, " ", end);
      if (json.isEmpty() || text.length() <= end) {
        return;
      }
      text.setLength(start);
    }
    String inner = indent + "  ";
    Iterator<String> keys = json.fieldNames();
    String separator = json.isArray() ? "[\n" : "{\n";
    for (JsonNode child : json) {
      text.append(separator).append(inner);
      if (keys.hasNext()) {
        quote(keys.next());
        text.append(": ");
      }
      block(child, inner);
      separator = ",\n";
    }
    text.append('\n').append(indent).append(json.isArray() ? ']' : '}');
  }

  /** Stops early once the text is longer than {@code end}, since the caller then discards it. */
  private void inline(JsonNode json, String space, int end) {
    if (!json.isContainerNode()) {
      scalar(json);
      return;
    }
    String padding = json.isObject() && !json.isEmpty() ? space : "";
    text.append(json.isArray() ? '[' : '{').append(padding);
    Iterator<String> keys = json.fieldNames();
    boolean first = true;
    for (JsonNode child : json) {
      if (text.length() > end) {
        return;
      }
      if (!first) {
        text.append(',').append(space);
      }
      if (keys.hasNext()) {
        quote(keys.next());
        text.append(':').append(space);
      }
      inline(child, space, end);
      first = false;
    }
    text.append(padding).append(json.isArray() ? ']' : '}');
  }

  private void scalar(JsonNode json) {
    if (json.isFloatingPointNumber() && Double.isFinite(json.doubleValue())) {
      text.append(NumberOutput.toString(json.doubleValue(), true));
    } else if (json.isIntegralNumber() || json.isBoolean() || json.isNull()) {
      text.append(json.asText());
    } else {
      quote(json.asText());
    }
  }

  private void quote(String value) {
    text.append('"');
    JsonStringEncoder.getInstance().quoteAsString(value, text);
    text.append('"');
  }
}
