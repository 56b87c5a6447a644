package repscope.scene.recording;

import org.jspecify.annotations.Nullable;
import repscope.replay.Archive;
import repscope.scene.BadInput;

/**
 * What a recording's file held.
 *
 * @param damage where reading had to stop and what was saved from before it, or null if it is whole
 */
public record OpenedRecording(Archive archive, BadInput.@Nullable Fault damage) {}
