package repscope.io.recording;

import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.sim.replay.RecordingData;

/**
 * The content of a recording file.
 *
 * @param damage where reading stopped and how much was recovered, or null if the file is intact
 */
public record OpenedRecording(RecordingData archive, BadInputException.@Nullable Fault damage) {}
