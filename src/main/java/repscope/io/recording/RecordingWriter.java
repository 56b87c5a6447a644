package repscope.io.recording;

import static repscope.io.json.JsonTrees.object;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import repscope.frame.CommandHistory;
import repscope.io.file.AtomicFile;
import repscope.io.file.JsonText;
import repscope.io.scene.SceneWriter;
import repscope.model.command.ScriptStep;
import repscope.model.format.FormatLimits;
import repscope.model.scene.Scene;
import repscope.sim.replay.ChecksumLog;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Take;
import repscope.sim.replay.TickChecksum;
import repscope.util.EnumCodes;

/** Writes a header, the scene, each take with its commands and checksums, and an end line. */
public final class RecordingWriter {
  public static final String EXTENSION = "rsrec";
  static final String FORMAT = "repscope-recording";
  static final int VERSION = 1;
  private static final int CHECKSUMS_PER_LINE = 32;

  private final StringBuilder text = new StringBuilder();
  private final List<Take> written = new ArrayList<>();

  private RecordingWriter() {}

  /** Replaces the file atomically. Fails if the recording would be too large to open. */
  public static void save(Path file, RecordingData archive) throws IOException {
    byte[] bytes = text(archive).getBytes(StandardCharsets.UTF_8);
    if (bytes.length > FormatLimits.FILE_BYTES) {
      String cause =
          "the recording is over the limit of " + (FormatLimits.FILE_BYTES >> 20) + " MB";
      throw new FileSystemException(file.toString(), null, cause);
    }
    AtomicFile.write(file, bytes);
  }

  public static String text(RecordingData archive) {
    RecordingWriter out = new RecordingWriter();
    out.text.append(head(archive.scene()));
    // The current take comes first, so that a truncated file loses the least of it.
    out.take(archive.take());
    archive.takes().stream().filter(take -> take.number() != archive.current()).forEach(out::take);
    out.line(object().put("end", true).put("shown", archive.tick()));
    return out.text.toString();
  }

  /** The first two lines. */
  static String head(Scene scene) {
    RecordingWriter out = new RecordingWriter();
    out.line(
        object().put("format", FORMAT).put("version", VERSION).put("rules", ChecksumLog.RULES));
    out.line(SceneWriter.json(scene));
    return out.text.toString();
  }

  private void take(Take take) {
    ObjectNode head = object().put("take", take.number());
    head.put("status", EnumCodes.of(take.status())).put("ticks", take.end());
    if (take.parent() != 0) {
      head.put("parent", take.parent()).put("checkpoint", take.checkpoint());
    }
    if (take.reached() != take.end()) {
      head.put("reached", take.reached());
    }
    CommandHistory history = take.history();
    Take mostSimilar =
        written.stream()
            .max(Comparator.comparingInt(other -> history.shared(other.history()).size()))
            .orElse(null);
    CommandHistory shared =
        mostSimilar == null ? CommandHistory.EMPTY : history.shared(mostSimilar.history());
    if (mostSimilar != null && shared.size() > 0) {
      head.putObject("shares").put("take", mostSimilar.number()).put("commands", shared.size());
    }
    line(head);

    // A take equals its parent up to its checkpoint, so those checksums are not repeated.
    int first = written.isEmpty() || take.parent() == 0 ? 0 : take.checkpoint();
    List<TickChecksum> checksums =
        take.checksums().list().stream()
            .filter(sum -> sum.tick() >= first && sum.tick() <= take.end())
            .toList();
    Deque<ScriptStep> steps = new ArrayDeque<>(history.since(shared));
    for (int from = 0, to; from < checksums.size(); from = to) {
      to = endOfLine(checksums, from);
      // Checksums come after all commands of their ticks, so they also show how far a truncated
      // file is complete.
      while (!steps.isEmpty() && steps.getFirst().tick() <= checksums.get(to - 1).tick()) {
        line(SceneWriter.json(steps.removeFirst()));
      }
      checksums(checksums.subList(from, to));
    }
    steps.forEach(step -> line(SceneWriter.json(step)));
    written.add(take);
  }

  /** A line holds checksums that are evenly spaced. */
  private static int endOfLine(List<TickChecksum> all, int from) {
    int to = Math.min(from + 2, all.size());
    while (to < Math.min(from + CHECKSUMS_PER_LINE, all.size())
        && all.get(to).tick() - all.get(to - 1).tick()
            == all.get(from + 1).tick() - all.get(from).tick()) {
      to++;
    }
    return to;
  }

  private void checksums(List<TickChecksum> run) {
    int from = run.get(0).tick();
    ObjectNode json =
        object().put("from", from).put("every", run.size() == 1 ? 1 : run.get(1).tick() - from);
    ArrayNode values = json.putArray("checksums");
    run.forEach(checksum -> values.add(HexFormat.of().toHexDigits(checksum.value())));
    line(json);
  }

  private void line(JsonNode json) {
    text.append(JsonText.compact(json)).append('\n');
  }
}
