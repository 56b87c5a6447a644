package repscope.scene.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.replay.Archive;
import repscope.replay.Checksum;
import repscope.replay.Checksums;
import repscope.replay.History;
import repscope.replay.Take;
import repscope.scene.BadInput;
import repscope.scene.Limits;
import repscope.scene.SceneReader;
import repscope.sim.Scene;
import repscope.sim.Step;
import repscope.world.Codes;

/** Builds takes from the lines of a recording. A line that is refused changes nothing. */
final class TakeLines {
  private final String fileName;

  /** The takes that are whole, in the order of the file. */
  private final Map<Integer, Take> takes = new LinkedHashMap<>();

  private int line;

  // The take being read: its first line, and what has followed.
  private @Nullable Take head;
  private History history = History.EMPTY;
  private final List<Checksum> checksums = new ArrayList<>();

  TakeLines(String fileName) {
    this.fileName = fileName;
  }

  void add(JsonNode json, int lineNumber) throws BadInput {
    line = lineNumber;
    if (json.has("do")) {
      addCommand(SceneReader.step(fileName, line, json));
    } else if (json.has("checksums")) {
      addChecksums(json);
    } else if (json.has("take")) {
      begin(json);
    } else {
      throw fault("the line is not a take, a command, checksums or the end");
    }
  }

  /** The recording, given its last line. */
  Archive whole(Scene scene, JsonNode end, int lineNumber) throws BadInput {
    line = lineNumber;
    int shown = number(end, "shown", 0, Limits.TICKS);
    finish(head().end());
    return archive(scene, shown);
  }

  /** The recording as far as it was read. */
  Archive salvaged(Scene scene) {
    if (head == null) {
      head = Take.first();
    }
    finish(certain());
    return archive(scene, Integer.MAX_VALUE);
  }

  /** How far the take that was read last goes. */
  String extent() {
    return "as far as tick " + certain() + " of take " + requireNonNull(head).number();
  }

  /** The tick through which the lines so far are known to cover the take. */
  private int certain() {
    return Math.max(history.lastTick(), lastChecksum());
  }

  private int lastChecksum() {
    return checksums.isEmpty() ? -1 : checksums.get(checksums.size() - 1).tick();
  }

  private void begin(JsonNode json) throws BadInput {
    int number = number(json, "take", 1, Limits.STEPS);
    if (takes.containsKey(number) || (head != null && head.number() == number)) {
      throw fault("there is a take " + number + " already");
    }
    Take.Status status =
        Stream.of(Take.Status.values())
            .filter(each -> Codes.of(each).equals(json.path("status").asText()))
            .findFirst()
            .orElseThrow(() -> fault("\"status\" must be kept, trying, discarded or replaced"));
    int end = number(json, "ticks", 0, Limits.TICKS);
    int parent = json.has("parent") ? number(json, "parent", 1, number - 1) : 0;
    int checkpoint = parent == 0 ? 0 : number(json, "checkpoint", 0, end);
    int reached = json.has("reached") ? number(json, "reached", 0, end) : end;
    History shared = json.has("shares") ? shared(json.get("shares")).upTo(end) : History.EMPTY;
    if (head != null) {
      finish(head.end());
    }
    head =
        new Take(
            number, status, parent, checkpoint, shared, reached, end, new Checksums(List.of()));
    history = shared;
    checksums.clear();
  }

  private History shared(JsonNode json) throws BadInput {
    int number = number(json, "take", 1, Limits.STEPS);
    Take earlier = takes.get(number);
    History source =
        earlier != null
            ? earlier.history()
            : head != null && head.number() == number ? history : null;
    if (source == null) {
      throw fault("it shares commands with take " + number + ", which is not above it");
    }
    return source.first(number(json, "commands", 0, source.size()));
  }

  private void addCommand(Step step) throws BadInput {
    if (step.tick() < history.lastTick() || step.tick() > head().end()) {
      throw fault(
          "the command's tick must be from "
              + Math.max(1, history.lastTick())
              + " to "
              + head().end());
    }
    history = history.with(step);
  }

  private void addChecksums(JsonNode json) throws BadInput {
    int end = head().end();
    long tick = number(json, "from", lastChecksum() + 1, end);
    int every = number(json, "every", 1, Limits.TICKS);
    List<Checksum> read = new ArrayList<>();
    for (JsonNode value : json.path("checksums")) {
      String digits = value.asText();
      if (digits.length() != 8 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
        throw fault("a checksum must be 8 hexadecimal digits");
      }
      if (tick > end) {
        throw fault("the checksums go past the take's last tick, " + end);
      }
      read.add(new Checksum((int) tick, HexFormat.fromHexDigits(digits)));
      tick += every;
    }
    checksums.addAll(read);
  }

  private void finish(int end) {
    Take take = requireNonNull(head);
    takes.put(
        take.number(),
        new Take(
            take.number(),
            take.status(),
            take.parent(),
            Math.min(end, take.checkpoint()),
            history,
            Math.min(end, take.reached()),
            end,
            new Checksums(checksums)));
  }

  /** The first take is the one on show. It becomes the kept one if that was lost. */
  private Archive archive(Scene scene, int shown) {
    Take first = takes.values().iterator().next();
    int kept =
        takes.values().stream()
            .filter(take -> take.status() == Take.Status.KEPT)
            .findFirst()
            .orElse(first)
            .number();
    List<Take> mended =
        takes.values().stream()
            .map(
                take ->
                    take.number() == kept
                        ? take.with(Take.Status.KEPT)
                        : take.status() == Take.Status.KEPT
                            ? take.with(Take.Status.REPLACED)
                            : take)
            .sorted(Comparator.comparingInt(Take::number))
            .toList();
    return new Archive(scene, mended, first.number(), Math.min(shown, first.end()));
  }

  private Take head() throws BadInput {
    if (head == null) {
      throw fault("no take has begun");
    }
    return head;
  }

  private int number(JsonNode json, String field, int least, int most) throws BadInput {
    JsonNode value = json.path(field);
    if (!value.isInt() || value.intValue() < least || value.intValue() > most) {
      throw fault("\"" + field + "\" must be a whole number from " + least + " to " + most);
    }
    return value.intValue();
  }

  private BadInput fault(String cause) {
    return new BadInput(fileName, line, cause);
  }
}
