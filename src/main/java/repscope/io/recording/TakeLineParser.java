package repscope.io.recording;

import static java.util.Objects.requireNonNull;
import static repscope.sim.replay.Take.Status.KEPT;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.CommandHistory;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.sim.replay.ChecksumLog;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Take;
import repscope.sim.replay.TickChecksum;
import repscope.util.EnumCodes;

/** Builds takes from the lines of a recording. A rejected line changes nothing. */
final class TakeLineParser {

  private final int rules;

  /** The completed takes, in file order. */
  private final Map<Integer, Take> takes = new LinkedHashMap<>();

  // The take being read: its header line, and the commands and checksums so far.
  private @Nullable Take header;
  private CommandHistory history = CommandHistory.EMPTY;
  private final List<TickChecksum> checksums = new ArrayList<>();

  /** {@code rules} is the revision of the rules that the recording was made under. */
  TakeLineParser(int rules) {
    this.rules = rules;
  }

  void add(JsonNode json) throws BadInputException {

    if (json.has("do")) {
      addCommand(SceneReader.step("", 0, json));
    } else if (json.has("checksums")) {
      addChecksums(json);
    } else if (json.has("take")) {
      begin(json);
    } else {
      throw fault("the line is not a take, a command, checksums or the end");
    }
  }

  /** The recording, given its last line. */
  RecordingData whole(Scene scene, JsonNode end) throws BadInputException {

    int shown = number(end, "shown", 0, FormatLimits.TICKS);
    finish(header().end());
    return archive(scene, shown);
  }

  /** The recording as far as it was read. */
  RecordingData salvaged(Scene scene) {
    if (header == null) {
      header = Take.first();
    }
    finish(lastCoveredTick());
    return archive(scene, Integer.MAX_VALUE);
  }

  /** Describes how much of the last take was read. */
  String extent() {
    return "as far as tick " + lastCoveredTick() + " of take " + requireNonNull(header).number();
  }

  /** The last tick of the take that the lines so far are known to cover. */
  private int lastCoveredTick() {
    return Math.max(history.lastTick(), lastChecksum());
  }

  private int lastChecksum() {
    return checksums.isEmpty() ? -1 : checksums.get(checksums.size() - 1).tick();
  }

  private void begin(JsonNode json) throws BadInputException {
    int number = number(json, "take", 1, FormatLimits.STEPS);
    if (takes.containsKey(number) || (header != null && header.number() == number)) {
      throw fault("there is a take " + number + " already");
    }
    Take.Status status =
        Stream.of(Take.Status.values())
            .filter(each -> EnumCodes.of(each).equals(json.path("status").asText()))
            .findFirst()
            .orElseThrow(() -> fault("\"status\" must be kept, trying, discarded or replaced"));
    int end = number(json, "ticks", 0, FormatLimits.TICKS);
    int parent = json.has("parent") ? number(json, "parent", 1, number - 1) : 0;
    int checkpoint = parent == 0 ? 0 : number(json, "checkpoint", 0, end);
    int reached = json.has("reached") ? number(json, "reached", 0, end) : end;
    CommandHistory shared =
        json.has("shares") ? shared(json.get("shares")).upTo(end) : CommandHistory.EMPTY;
    if (header != null) {
      finish(header.end());
    }
    header = new Take(number, status, parent, checkpoint, shared, reached, end, new ChecksumLog());
    history = shared;
    checksums.clear();
  }

  private CommandHistory shared(JsonNode json) throws BadInputException {
    int number = number(json, "take", 1, FormatLimits.STEPS);
    Take earlier = takes.get(number);
    if (earlier == null && (header == null || header.number() != number)) {
      throw fault("it shares commands with take " + number + ", which is not above it");
    }
    CommandHistory source = earlier == null ? history : earlier.history();
    return source.first(number(json, "commands", 0, source.size()));
  }

  private void addCommand(ScriptStep step) throws BadInputException {
    if (step.tick() < history.lastTick() || step.tick() > header().end()) {
      int first = Math.max(1, history.lastTick());
      throw fault("the command's tick must be from " + first + " to " + header().end());
    }
    history = history.with(step);
  }

  private void addChecksums(JsonNode json) throws BadInputException {
    int end = header().end();
    long tick = number(json, "from", lastChecksum() + 1, end);
    int every = number(json, "every", 1, FormatLimits.TICKS);
    List<TickChecksum> read = new ArrayList<>();
    for (JsonNode value : json.path("checksums")) {
      String digits = value.asText();
      if (digits.length() != 8 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
        throw fault("a checksum must be 8 hexadecimal digits");
      }
      if (tick > end) {
        throw fault("the checksums go past the take's last tick, " + end);
      }
      read.add(new TickChecksum((int) tick, HexFormat.fromHexDigits(digits)));
      tick += every;
    }
    checksums.addAll(read);
  }

  private void finish(int end) {
    Take take = requireNonNull(header);
    int number = take.number();
    int checkpoint = Math.min(end, take.checkpoint());
    int reached = Math.min(end, take.reached());
    ChecksumLog log = new ChecksumLog(checksums, rules);
    takes.put(
        number,
        new Take(number, take.status(), take.parent(), checkpoint, history, reached, end, log));
  }

  /** The first take is the current one. It is also marked as kept if the kept take was lost. */
  private RecordingData archive(Scene scene, int shown) {
    Take first = takes.values().iterator().next();
    Take kept =
        takes.values().stream().filter(take -> take.status() == KEPT).findFirst().orElse(first);
    List<Take> fixed = new ArrayList<>(new TreeMap<>(takes).values());
    fixed.replaceAll(
        take ->
            take.number() == kept.number()
                ? take.with(KEPT)
                : take.status() == KEPT ? take.with(Take.Status.REPLACED) : take);
    return new RecordingData(
        scene, List.copyOf(fixed), first.number(), Math.min(shown, first.end()));
  }

  private Take header() throws BadInputException {
    if (header == null) {
      throw fault("no take has begun");
    }
    return header;
  }

  private static int number(JsonNode json, String field, int min, int max)
      throws BadInputException {
    JsonNode value = json.path(field);
    if (!value.isInt() || value.intValue() < min || value.intValue() > max) {
      throw fault("\"" + field + "\" must be a whole number from " + min + " to " + max);
    }
    return value.intValue();
  }

  /** The reader adds the file and the line. */
  private static BadInputException fault(String cause) {
    return new BadInputException("", 0, cause);
  }
}
