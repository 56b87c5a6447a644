package repscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.recording.RecordingWriter;
import repscope.sim.replay.Recording;
import repscope.sim.replay.RecordingData;

@Command(
    name = "record",
    description = "Run a scene and write a recording, with checksums of its state.")
final class RecordCommand extends SceneCommand {
  @Mixin private TickOptions.Ticks ticks = new TickOptions.Ticks();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The recording to write.")
  private @Nullable Path output;

  @Mixin private GraphOption graph = new GraphOption();

  @Override
  public Integer call() throws BadInputException {
    Path file = requireNonNull(output);
    RecordingData source = read(file(), ticks.value, err());
    try (ProgressLine progress = new ProgressLine(err())) {
      if (Files.exists(file) && Files.isSameFile(file, file())) {
        throw usage("the recording would replace " + file + ", which it is made from");
      }
      // This command never seeks, so it keeps no snapshots.
      Recording recording = new Recording(graph.applyTo(source.scene()), 0);
      while (recording.tick() < ticks.value) {
        recording.advance(source.take().history().at(recording.tick() + 1));
        progress.reached(recording.tick(), ticks.value);
      }
      RecordingWriter.save(file, recording.archive());
    } catch (IOException e) {
      throw new BadInputException(file.toString(), 0, "cannot be written: " + TextFile.reason(e));
    }
    return Cli.OK;
  }
}
