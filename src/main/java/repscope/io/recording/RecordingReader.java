package repscope.io.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.io.file.TextFile;
import repscope.io.scene.SceneReader;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.sim.replay.ChecksumLog;
import repscope.sim.replay.RecordingData;

/** Reads a recording. If it is damaged after its scene, the part before the damage is returned. */
public final class RecordingReader {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();
  private static final Pattern HEADER =
      Pattern.compile("^[^{]{0,32}\\{[^{}]*\"format\"\\s*:\\s*\"" + RecordingWriter.FORMAT + "\"");
  private static final int HEADER_BYTES = 512;

  private final String fileName;
  private final Iterator<String> lines;
  private int lineNumber;

  private RecordingReader(String fileName, String text) {
    this.fileName = fileName;
    lines = text.lines().iterator();
  }

  /** Whether a file that begins with these bytes is a recording, in any encoding of Unicode. */
  public static boolean recognises(byte[] bytes) {
    String head =
        new String(bytes, 0, Math.min(bytes.length, HEADER_BYTES), StandardCharsets.ISO_8859_1);
    return HEADER.matcher(head.replace("\0", "")).find();
  }

  public static OpenedRecording read(Path file) throws BadInputException {
    return read(file.toString(), TextFile.read(file));
  }

  public static OpenedRecording read(String fileName, byte[] bytes) throws BadInputException {
    if (!recognises(bytes)) {
      throw new BadInputException(
          fileName, 1, "this is not a RepScope recording, or its first line is damaged");
    }
    return new RecordingReader(fileName, decode(fileName, bytes)).read();
  }

  /**
   * If a line has invalid bytes, the text ends there with a line that is not JSON, so that the
   * earlier lines can still be read.
   */
  private static String decode(String fileName, byte[] bytes) throws BadInputException {
    try {
      return TextFile.decode(fileName, bytes);
    } catch (BadInputException e) {
      int start = 0;
      for (int i = 0, line = 1; i < bytes.length && line < e.faults().get(0).line(); i++) {
        if (bytes[i] == '\n') {
          line++;
          start = i + 1;
        }
      }
      if (start == 0) {
        throw e;
      }
      return TextFile.decode(fileName, Arrays.copyOf(bytes, start)) + "?";
    }
  }

  private OpenedRecording read() throws BadInputException {
    JsonNode header = parse(requireNonNull(next()));
    checkVersion(header);
    TakeLineParser takes = new TakeLineParser(rules(header));
    Scene scene = scene();

    String cause = "the recording is cut off after this line";
    try {
      for (String line = next(); line != null; line = next()) {
        JsonNode json = parse(line);
        if (json.has("end")) {
          RecordingData whole = takes.whole(scene, json);
          return next() == null
              ? new OpenedRecording(whole, null)
              : damaged(whole, "there is more after the end of the recording; it was left out");
        }
        takes.add(json);
      }
    } catch (BadInputException e) {
      String state = lines.hasNext() ? "damaged" : "cut off or damaged";
      cause = "the recording is " + state + " here (" + e.firstCause() + ")";
    }
    RecordingData rest = takes.salvaged(scene);
    return damaged(rest, cause + "; it opens up to its last whole command, " + takes.extent());
  }

  private OpenedRecording damaged(RecordingData archive, String cause) {
    return new OpenedRecording(archive, new Fault(fileName, lineNumber, cause));
  }

  private void checkVersion(JsonNode header) throws BadInputException {
    JsonNode version = header.path("version");
    if (!version.isIntegralNumber() || version.doubleValue() < 1) {
      throw refusal("the recording's \"version\" must be a whole number from 1");
    }
    if (version.doubleValue() > RecordingWriter.VERSION) {
      throw refusal(FormatLimits.tooNew("recording", version, RecordingWriter.VERSION));
    }
  }

  private int rules(JsonNode header) throws BadInputException {
    JsonNode rules = header.path("rules");
    if (!rules.isMissingNode() && (!rules.isInt() || rules.intValue() < ChecksumLog.FIRST_RULES)) {
      throw refusal("the recording's \"rules\" must be a whole number from 1");
    }
    return rules.asInt(ChecksumLog.FIRST_RULES);
  }

  private Scene scene() throws BadInputException {
    String line = next();
    if (line == null || !isObject(line)) {
      throw refusal(
          "the recording is cut off or damaged before the end of its scene, so nothing of it can be opened");
    }
    // Leading empty lines give the scene's faults and expectations the right line number.
    String text = "\n".repeat(lineNumber - 1) + line;
    return SceneReader.read(fileName, text.getBytes(StandardCharsets.UTF_8)).scene();
  }

  /** The next line that is not blank, or null. */
  private @Nullable String next() {
    for (int skipped = 1; lines.hasNext(); skipped++) {
      String line = lines.next();
      if (!line.isBlank()) {
        lineNumber += skipped;
        return line;
      }
    }
    return null;
  }

  private boolean isObject(String line) {
    try {
      return parse(line).isObject();
    } catch (BadInputException e) {
      return false;
    }
  }

  private JsonNode parse(String line) throws BadInputException {
    try {
      return JSON.readTree(line);
    } catch (JsonProcessingException e) {
      throw refusal("the line is not one whole JSON object");
    }
  }

  private BadInputException refusal(String cause) {
    return new BadInputException(fileName, lineNumber, cause);
  }
}
