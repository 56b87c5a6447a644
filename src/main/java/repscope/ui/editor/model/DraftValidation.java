package repscope.ui.editor.model;

import static org.apache.commons.lang3.StringUtils.capitalize;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;

/**
 * The result of reading a draft with the scene reader.
 *
 * @param document null if there are faults
 */
public record DraftValidation(
    SceneDraft draft, @Nullable SceneDocument document, List<DraftValidation.Flaw> flaws) {
  /** A fault, with its place as a JSON pointer and in words. */
  public record Flaw(String pointer, String place, String cause) {
    /** As the list of faults shows it. */
    @Override
    public String toString() {
      return place + ": " + cause;
    }
  }

  /**
   * Reads the draft. This is slow for a large scene, and safe on any thread.
   *
   * @param commented whether the scene's file has comments, which saving must still warn of
   */
  public static DraftValidation of(SceneDraft draft, String fileName, boolean commented) {
    String text = JsonText.pretty(draft.json());
    byte[] bytes =
        (commented ? text + "// The file has comments.\n" : text).getBytes(StandardCharsets.UTF_8);
    try {
      return new DraftValidation(draft, SceneReader.readDraft(fileName, bytes), List.of());
    } catch (BadInputException e) {
      Map<List<Integer>, String> pointers = pointers(text, e.faults());
      List<Flaw> flaws = new ArrayList<>();
      for (BadInputException.Fault fault : e.faults()) {
        String at = pointers.getOrDefault(List.of(fault.line(), fault.column()), "");
        flaws.add(new Flaw(at, capitalize(EditorSection.describe(draft, at)), fault.cause()));
      }
      return new DraftValidation(draft, null, List.copyOf(flaws));
    }
  }

  /**
   * The pointer of each fault, by line and column. The reader puts a fault at a field's key, or at
   * the start of a list's entry.
   */
  private static Map<List<Integer>, String> pointers(
      String text, List<BadInputException.Fault> faults) {
    Set<List<Integer>> wanted =
        faults.stream()
            .map(fault -> List.of(fault.line(), fault.column()))
            .collect(Collectors.toSet());
    Map<List<Integer>, String> pointers = new HashMap<>();
    try (JsonParser parser = new JsonFactory().createParser(text)) {
      while (parser.nextToken() != null) {
        JsonLocation at = parser.currentTokenLocation();
        List<Integer> place = List.of(at.getLineNr(), at.getColumnNr());
        // A fault in an expression is inside its text.
        if (parser.currentToken() == JsonToken.VALUE_STRING
            && parser.getParsingContext().inObject()) {
          String pointer = parser.getParsingContext().pathAsPointer().toString();
          int end =
              at.getColumnNr() + JsonText.compact(TextNode.valueOf(parser.getText())).length();
          wanted.stream()
              .filter(
                  fault ->
                      fault.get(0) == at.getLineNr()
                          && fault.get(1) > at.getColumnNr()
                          && fault.get(1) < end)
              .forEach(fault -> pointers.put(fault, pointer));
        }
        if (wanted.contains(place)) {
          pointers.put(place, parser.getParsingContext().pathAsPointer().toString());
        }
      }
    } catch (IOException e) {
      // Text too deep or long to parse: the remaining faults are shown as the whole scene's.
      return pointers;
    }
    return pointers;
  }
}
