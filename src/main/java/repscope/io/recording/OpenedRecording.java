package repscope.io.recording;

import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.sim.replay.RecordingData;

/**
 * What a recording's file held.
 *
 * @param damage where reading had to stop and what was saved from before it, or null if it is whole
 */
public record OpenedRecording(RecordingData archive, BadInputException.@Nullable Fault damage) {}
