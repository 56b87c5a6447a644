package repscope.io.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.TextFile;
import repscope.model.format.FormatLimits;
import repscope.util.Names;

/** Parses JSON, with comments and trailing commas, into a tree that knows its lines. */
public final class JsonSource {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          .build();

  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private final String file;
  private final String text;
  private final JsonParser parser;
  private final FaultCollector faults;
  private int values;

  private JsonSource(String file, String text, JsonParser parser, FaultCollector faults) {
    this.text = text;
    this.file = file;
    this.parser = parser;
    this.faults = faults;
  }

  /** Throws for what stops the parse, and adds lesser faults to the collector. */
  public static LocatedJson parse(String file, String text, FaultCollector faults)
      throws BadInputException {
    try (JsonParser parser = FACTORY.createParser(text)) {
      return new JsonSource(file, text, parser, faults).document();
    } catch (IOException e) {
      throw new BadInputException(file, 0, TextFile.reason(e));
    }
  }

  /** In text that parses, a slash outside a string can only begin a comment. */
  public static boolean hasComments(String text) {
    boolean inString = false;
    boolean escaped = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '/' && !inString) {
        return true;
      }
      inString ^= c == '"' && !escaped;
      escaped = c == '\\' && !escaped;
    }
    return false;
  }

  private LocatedJson document() throws IOException, BadInputException {
    try {
      if (parser.nextToken() == null) {
        String example = "{ \"actors\": [{ \"name\": \"Rock\" }] }";
        throw new BadInputException(
            file, 1, "there is nothing to read; a scene looks like " + example);
      }
      LocatedJson root = value("", parser.currentTokenLocation(), 1);
      if (parser.nextToken() != null) {
        throw stop(
            parser.currentTokenLocation(),
            "syntax error: there is more text after the closing bracket");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw stop(
          parser.currentLocation(), "a number, key or text here is far over the limit on length");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
      throw stop(at, "syntax error: " + plainly(e.getOriginalMessage()));
    }
  }

  private LocatedJson value(String key, JsonLocation at, int depth)
      throws IOException, BadInputException {
    if (++values > FormatLimits.VALUES) {
      throw stop(
          at, "the file is over the limit of " + Names.figure(FormatLimits.VALUES) + " values");
    }
    if (!parser.currentToken().isStructStart()) {
      JsonNode scalar = scalar();
      LocatedJson leaf =
          new LocatedJson(
              key,
              scalar,
              at.getLineNr(),
              at.getColumnNr(),
              List.of(),
              scalar.isTextual() ? quoted(scalar.textValue()) : null);
      if (leaf.value().isNumber() && Double.isInfinite(leaf.value().doubleValue())) {
        faults.add(leaf, "the number " + FaultCollector.quote(parser.getText()) + " is too large");
      }
      if (leaf.value().isTextual()) {
        checkWhole(leaf, leaf.value().textValue());
      }
      return leaf;
    }
    if (depth > FormatLimits.NESTING) {
      throw stop(at, "objects and lists are nested past the limit of " + FormatLimits.NESTING);
    }
    List<LocatedJson> children = new ArrayList<>(4);
    JsonNode node =
        parser.isExpectedStartArrayToken() ? array(children, depth) : object(children, depth);
    return new LocatedJson(key, node, at.getLineNr(), at.getColumnNr(), children, null);
  }

  private JsonNode array(List<LocatedJson> children, int depth)
      throws IOException, BadInputException {
    ArrayNode array = NODES.arrayNode();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      LocatedJson child = value("", parser.currentTokenLocation(), depth + 1);
      children.add(child);
      array.add(child.value());
    }
    return array;
  }

  private JsonNode object(List<LocatedJson> children, int depth)
      throws IOException, BadInputException {
    ObjectNode object = NODES.objectNode();
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      JsonLocation at = parser.currentTokenLocation();
      parser.nextToken();
      LocatedJson child = value(key, at, depth + 1);
      checkWhole(child, key);
      if (object.putIfAbsent(key, child.value()) == null) {
        children.add(child);
      } else {
        faults.add(
            child, "duplicate key " + FaultCollector.quote(key) + ": this object already has it");
      }
    }
    return object;
  }

  /** Where the text that was just read is written. */
  private LocatedJson.Quoted quoted(String value) {
    JsonLocation quote = parser.currentTokenLocation();
    int from = (int) quote.getCharOffset() + 1;
    int to = (int) parser.currentLocation().getCharOffset() - 1;
    return new LocatedJson.Quoted(
        quote.getLineNr(),
        quote.getColumnNr() + 1,
        to - from == value.length() ? null : text.substring(from, to));
  }

  private JsonNode scalar() throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_STRING -> NODES.textNode(parser.getText());
      case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
      case VALUE_NUMBER_FLOAT -> NODES.numberNode(parser.getDoubleValue());
      case VALUE_NUMBER_INT ->
          switch (parser.getNumberType()) {
            case INT -> NODES.numberNode(parser.getIntValue());
            case LONG -> NODES.numberNode(parser.getLongValue());
            default -> NODES.numberNode(parser.getBigIntegerValue());
          };
      default -> NODES.nullNode();
    };
  }

  /** An escape can write half of a surrogate pair, which UTF-8 could neither send nor save. */
  private void checkWhole(LocatedJson place, String text) {
    if (text.codePoints().anyMatch(c -> Character.getType(c) == Character.SURROGATE)) {
      faults.add(place, "a \\u escape here is only half of a character");
    }
  }

  /** Jackson's message, without its advice to programmers. */
  private String plainly(String message) {
    JsonStreamContext open = parser.getParsingContext();
    int openedAt = open.startLocation(ContentReference.unknown()).getLineNr();
    String opening = (open.inArray() ? "the [" : "the {") + " of line " + openedAt;
    if (message.startsWith("Unexpected end-of-input")) {
      return message.contains("comment")
          ? "the file ends inside a comment"
          : open.inRoot()
              ? "the file ends too soon"
              : "the file ends before " + opening + " is closed";
    }
    if (message.startsWith("Unexpected close marker")) {
      return open.inRoot()
          ? "this bracket closes nothing"
          : "this bracket does not match " + opening;
    }
    if (message.contains("(code 160")) {
      return "this is a no-break space, as pasted from a web page; type a plain space";
    }
    if (message.startsWith("Unrecognized character escape")) {
      return "a backslash in a text must be written twice";
    }
    if (message.contains("to start field name")) {
      return "expected the name of a field, in straight double quotes";
    }
    if (message.contains("was expecting comma")) {
      return "expected a comma, or the bracket that closes " + opening;
    }
    if (message.startsWith("Illegal unquoted character")) {
      return "a text runs past the end of its line or holds a tab; close its quotes, or write \\n or \\t";
    }
    String expectsValue = "(?s)(was expecting|expected a valid value) \\(JSON String.*";
    String plain =
        message
            .replaceAll("(?s): enable `.*| \\(code \\d+[^)]*\\)", "")
            .replaceAll(expectsValue, "expected a value; text goes in straight double quotes");
    return Character.toLowerCase(plain.charAt(0))
        + plain.substring(1).replaceAll("\\p{Cntrl}", "?");
  }

  private BadInputException stop(JsonLocation at, String cause) {
    return new BadInputException(List.of(new Fault(file, at.getLineNr(), at.getColumnNr(), cause)));
  }
}
