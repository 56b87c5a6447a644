package repscope.unreal.run;

import java.io.IOException;
import org.apache.commons.lang3.StringUtils;
import repscope.unreal.log.LogLineReader;
import repscope.unreal.log.LogPosition;
import repscope.unreal.log.LogSnapshot;
import repscope.unreal.log.ReadProgress;

/** Reads a file of trace lines, one frame from each. A bad line is reported and passed over. */
final class TraceFrameReader implements FrameReader {
  @Override
  public LogPosition read(LogSnapshot file, Start from, ReadProgress progress, FrameSink sink)
      throws IOException {
    int[] previous = {from.previous()};
    LogPosition[] last = {from.position()};
    file.lines(
        from.position(),
        progress,
        (text, position, whole) -> {
          last[0] = position;
          String line = withoutPadding(text);
          if (line.isEmpty()) {
            return true;
          }
          try {
            FrameRecord frame = TraceLineParser.parse(line);
            if (frame.tick == previous[0]) {
              throw new TraceLineParser.BadLine(
                  "tick " + frame.tick + " is also that of the line before");
            }
            Start start = new Start(position, previous[0], -1);
            previous[0] = frame.tick;
            return sink.frame(frame, start, false);
          } catch (TraceLineParser.BadLine e) {
            // The last line may still be being written.
            if (whole) {
              sink.fault(position.line(), e.cause);
            } else if (text.length() > LogLineReader.MAX_LINE_BYTES / 4) {
              sink.fault(position.line(), "the line is cut off, or longer than 16 MB");
            }
            return true;
          }
        });
    return last[0];
  }

  /** The line without byte order marks and surrounding space. */
  static String withoutPadding(String line) {
    return StringUtils.strip(line, " \t\uFEFF\u001A");
  }
}
