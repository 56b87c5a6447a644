package repscope.io.recording;

import java.util.ArrayList;
import java.util.List;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.sim.replay.RecordingData;
import repscope.sim.replay.Take;

/** Checks the takes' commands against their scene, as if they were steps of its script. */
public final class TakeCheck {
  private TakeCheck() {}

  /** One line for each take that has a command which the scene could not hold. */
  public static List<String> misfits(RecordingData archive) {
    List<String> lines = new ArrayList<>();
    for (Take take : archive.takes()) {
      try {
        if (take.history().size() > 0) {
          SceneReader.read("", SceneWriter.json(take.history().addedTo(archive.scene())));
        }
      } catch (BadInputException e) {
        lines.add(take.name() + ": " + e.firstCause());
      }
    }
    return lines;
  }
}
