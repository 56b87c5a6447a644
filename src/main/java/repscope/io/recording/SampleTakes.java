package repscope.io.recording;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BundledFiles;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.sim.replay.RecordingData;

/**
 * The takes that a sample comes with. {@code ID.takes} holds the lines of a recording that follow
 * its scene.
 */
public final class SampleTakes {
  private SampleTakes() {}

  /** The sample's takes on its scene, or null if it has none. */
  public static @Nullable RecordingData of(SampleScenes.Sample sample, Scene scene) {
    String name = "/sample-scenes/" + sample.id() + ".takes";
    if (SampleTakes.class.getResource(name) == null) {
      return null;
    }
    String text = RecordingWriter.head(scene) + BundledFiles.text(name);
    try {
      OpenedRecording opened = RecordingReader.read(name, text.getBytes(StandardCharsets.UTF_8));
      if (opened.damage() != null) {
        throw new IllegalStateException("a bundled sample is broken: " + opened.damage());
      }
      return new RecordingData(
          scene, opened.archive().takes(), opened.archive().current(), opened.archive().tick());
    } catch (BadInputException e) {
      throw new IllegalStateException("a bundled sample is broken: " + e.getMessage(), e);
    }
  }
}
