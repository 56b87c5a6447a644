package repscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.ObjectWriter;
import repscope.model.scene.Scene;
import repscope.unreal.changes.UnrealChange;
import repscope.unreal.changes.UnrealChanges;
import repscope.unreal.changes.UnrealSteps;

@Command(
    name = "changes",
    description = "List what differs between two scenes, and how to make each change in Unreal.")
final class ChangesCommand extends Subcommand {
  @Parameters(paramLabel = "BEFORE", index = "0", description = "A scene file, or a recording.")
  private @Nullable Path beforeFile;

  @Parameters(paramLabel = "AFTER", index = "1", description = "The same, with the changes.")
  private @Nullable Path afterFile;

  @Option(names = "--json", description = "Print the changes as JSON.")
  private boolean json;

  @Override
  public Integer call() throws BadInputException {
    Path from = Objects.requireNonNull(beforeFile);
    Path to = Objects.requireNonNull(afterFile);
    Scene before = SceneCommand.read(from, 0, err()).asScene();
    Scene after = SceneCommand.read(to, 0, err()).asScene();
    if (isNamedAfter(before, from) && isNamedAfter(after, to)) {
      after = (Scene) Scene.SHAPE.with(after, "name", before.name());
    }
    List<UnrealChange> changes = UnrealChanges.between(before, after);
    if (json) {
      List<ObjectWriter> list =
          changes.stream()
              .map(
                  change ->
                      change
                          .steps()
                          .addTo(new ObjectWriter().put("description", change.description())))
              .toList();
      ObjectWriter root =
          new ObjectWriter()
              .put("before", from.toString())
              .put("after", to.toString())
              .put("changes", list);
      out().print(JsonText.pretty(UnrealSteps.of(changes).addTo(root).json()));
    } else {
      changes.forEach(change -> printLine(change.description() + "\n" + change.steps().text("  ")));
      printLine(changes.isEmpty() ? "no changes" : count(changes.size(), "change"));
    }
    return Cli.OK;
  }

  /** A scene with no name takes that of its file, which is no difference between the scenes. */
  private static boolean isNamedAfter(Scene scene, Path file) {
    String name = String.valueOf(file.getFileName());
    return name.equals(scene.name()) || name.startsWith(scene.name() + ".");
  }
}
