package repscope.unreal.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.io.file.BadInputException;
import repscope.io.recording.RecordingReader;
import repscope.unreal.log.LogLineReader;
import repscope.unreal.log.LogPosition;
import repscope.unreal.log.LogScanner;
import repscope.unreal.log.LogSnapshot;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * An Unreal log or a file of trace lines, read as runs. A new run begins wherever the frame numbers
 * go back, as after a change of map.
 *
 * <p>To follow the file, call {@link #refresh} from time to time, and take {@link #latest} again.
 * Safe on any thread.
 */
public final class RunFile {
  private static final int FAULTS_KEPT = 100;
  private final LogSource source;
  private volatile List<LoggedRun> runs = List.of();
  private volatile List<BadInputException.Fault> faults = List.of();
  private volatile long faultCount;
  private volatile int rereads;
  private volatile Reading reading;

  private RunFile(LogSource source) throws IOException {
    this.source = source;
    reading = new Reading(new LogSnapshot(source));
  }

  /**
   * Reads the whole file once. It may have no frame yet. A last frame that is cut off is taken as
   * far as it goes.
   */
  public static RunFile open(LogSource source, ReadProgress progress) throws BadInputException {
    return open(source, progress, null);
  }

  /**
   * The same, and shows each frame as it is read, which saves reading it again. Such a frame knows
   * nothing of later ones. The first of each run has no previous tick.
   */
  public static RunFile open(
      LogSource source, ReadProgress progress, @Nullable Consumer<Frame> watcher)
      throws BadInputException {
    try {
      RunFile file = new RunFile(source);
      file.reading.watcher = watcher;
      file.reading.read(progress, true);
      file.reading.watcher = null;
      file.publish();
      return file;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  /** Whether the file is one of trace lines, by its name or its first line. */
  public static boolean isTrace(LogSource source) throws IOException {
    if (Names.key(source.name()).matches(".*\\.(jsonl|ndjson)")) {
      return true;
    }
    return firstLine(source).matches("\\{\\s*\"tick\"\\s*:.*");
  }

  /** Whether the file is a log or a trace, and not a scene or a recording. */
  public static boolean recognises(Path file) {
    LogSource source = LogSource.of(file);
    try {
      String first = firstLine(source);
      if (isTrace(source)) {
        return !RecordingReader.recognises(first.getBytes(StandardCharsets.UTF_8));
      }
      if (first.startsWith("{")
          || first.startsWith("/")
          || Names.key(source.name()).endsWith(".json")) {
        return false;
      }
      if (Names.key(source.name()).endsWith(".log")) {
        return true;
      }
      LogScanner.requireDump(source);
      return true;
    } catch (IOException | BadInputException e) {
      return false;
    }
  }

  private static String firstLine(LogSource source) throws IOException {
    try (LogLineReader lines = new LogLineReader(source, Math.min(source.size(), 1 << 20))) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        String text = TraceFrameReader.withoutPadding(line);
        if (!text.isEmpty()) {
          return text;
        }
      }
      return "";
    }
  }

  /**
   * Reads what was added, or the whole file if it was truncated or replaced, and says whether the
   * runs or the faults changed. A log's last frame waits until the next one begins, or until it is
   * complete and a refresh finds nothing added. A file that is missing for a moment, as during
   * rotation, changes nothing.
   */
  public synchronized boolean refresh(ReadProgress progress) throws BadInputException {
    try {
      LogSnapshot now = new LogSnapshot(source);
      boolean continues = now.continues(reading.file);
      if (continues && now.size() == reading.file.size()) {
        reading.release();
      } else if (continues && !reading.indexes.isEmpty()) {
        reading.grow(now, progress);
      } else {
        Reading fresh = new Reading(now);
        fresh.read(progress, false);
        reading = fresh;
        rereads += continues ? 0 : 1;
      }
      return publish();
    } catch (NoSuchFileException beingRotated) {
      return false;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  public LogSource source() {
    return source;
  }

  public boolean isTrace() {
    return reading.reader instanceof TraceFrameReader;
  }

  /** In the order of the file. Each is as long as it was at the latest refresh. */
  public List<LoggedRun> runs() {
    return runs;
  }

  /** The last run, or null while the file has no frame. */
  public @Nullable LoggedRun latest() {
    List<LoggedRun> all = runs;
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  /** The last run that has a frame of this number, or null. */
  public @Nullable LoggedRun runWith(int tick) {
    return runs.stream()
        .filter(run -> run.hasFrame(tick))
        .reduce((first, later) -> later)
        .orElse(null);
  }

  /** The run that a line of the file is in, or null if the line is before the first. */
  public @Nullable LoggedRun runAtLine(long line) {
    return runs.stream()
        .filter(run -> run.firstLine() <= line)
        .reduce((first, later) -> later)
        .orElse(null);
  }

  /** The last run, or an error that says how to make one. */
  public LoggedRun requireRun() throws BadInputException {
    LoggedRun run = latest();
    if (run != null) {
      return run;
    }
    if (!faults.isEmpty()) {
      throw new BadInputException(faults.subList(0, Math.min(3, faults.size())));
    }
    if (!isTrace()) {
      throw LogScanner.withoutDump(source);
    }
    throw new BadInputException(
        source.name(),
        0,
        "there is no complete line; one looks like {\"tick\": 1, \"actors\": {\"Rock\": {\"at\": [0, 0]}}, \"clients\": {\"Ann\": {\"has\": [\"Rock\"]}}}");
  }

  /** The first hundred lines that were passed over. */
  public List<BadInputException.Fault> faults() {
    return faults;
  }

  /** How many lines were passed over in all. */
  public long faultCount() {
    return faultCount;
  }

  /** How often the file was found truncated or replaced. */
  public int rereads() {
    return rereads;
  }

  private boolean publish() {
    if (!reading.changed) {
      return false;
    }
    reading.changed = false;
    runs = reading.indexes.stream().map(LoggedRun::new).toList();
    faults = List.copyOf(reading.faults);
    faultCount = reading.faultCount;
    return true;
  }

  /** A frame that may not be complete yet. */
  private record Waiting(FrameRecord frame, FrameReader.Start start) {}

  /** One pass through the file, which goes on as the file grows. */
  private final class Reading {
    final FrameReader reader;
    final List<RunIndex> indexes = new ArrayList<>();
    final List<BadInputException.Fault> faults = new ArrayList<>();
    LogSnapshot file;
    @Nullable Consumer<Frame> watcher;
    boolean changed = true;
    long faultCount;
    private long lastFaultLine;

    /** The start of the last frame that was met. */
    private FrameReader.Start resume = FrameReader.Start.OF_FILE;

    /** No frame is unfinished before this. */
    private LogPosition settled = LogPosition.START;

    private @Nullable Waiting waiting;

    Reading(LogSnapshot file) throws IOException {
      this.file = file;
      reader = isTrace(source) ? new TraceFrameReader() : new LogFrameReader();
    }

    void grow(LogSnapshot now, ReadProgress progress) throws IOException {
      // A server goes on logging after its last dump, and those lines are read only once.
      if (reader instanceof LogFrameReader && settled.offset() > resume.position().offset()) {
        boolean[] found = {false};
        LogPosition next =
            reader.read(
                now,
                new FrameReader.Start(settled, -1, -1),
                progress,
                (frame, start, open) -> {
                  found[0] = true;
                  return false;
                });
        if (!found[0]) {
          file = now;
          settled = next;
          release();
          return;
        }
      }
      LogSnapshot before = file;
      file = now;
      boolean done = false;
      try {
        read(progress, false);
        done = true;
      } finally { // After a cancelled read, the next refresh goes on from the last frame.
        file = done ? now : before;
      }
    }

    void read(ReadProgress progress, boolean takeLast) throws IOException {
      waiting = null;
      settled =
          reader.read(
              file,
              resume,
              progress,
              new FrameReader.FrameSink() {
                @Override
                public boolean frame(FrameRecord frame, FrameReader.Start start, boolean open) {
                  resume = start;
                  if (open && !takeLast) {
                    waiting = new Waiting(frame, start);
                  } else {
                    add(frame, start);
                  }
                  return true;
                }

                @Override
                public void fault(long line, String cause) {
                  if (line > lastFaultLine) {
                    lastFaultLine = line;
                    changed = true;
                    faultCount++;
                    if (faults.size() < FAULTS_KEPT) {
                      faults.add(
                          new BadInputException.Fault(
                              source.name(), (int) Math.min(line, Integer.MAX_VALUE), cause));
                    }
                  }
                }
              });
    }

    void release() {
      if (waiting != null && waiting.frame().finished) {
        add(waiting.frame(), waiting.start());
        waiting = null;
      }
    }

    private void add(FrameRecord frame, FrameReader.Start start) {
      if (indexes.isEmpty() || !indexes.get(indexes.size() - 1).takes(frame, start)) {
        indexes.add(new RunIndex(source.shortName(), reader, file));
      }
      RunIndex index = indexes.get(indexes.size() - 1);
      index.add(frame, start, file);
      if (watcher != null) {
        watcher.accept(
            new LoggedFrame(
                index, frame, index.size() < 2 ? -1 : index.tick(index.size() - 2), frame.tick));
      }
      changed = true;
    }
  }
}
