package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.Names;

/**
 * A client's link, pawn, camera and levels.
 *
 * @param pawns the actors that it could possess, or null if they are too many to list
 * @param knownLevels the levels of the living actors
 */
record ClientSection(
    String subject,
    LinkDef link,
    @Nullable String pawn,
    @Nullable List<String> pawns,
    @Nullable Vec camera,
    List<String> levels,
    List<String> knownLevels)
    implements InspectorSection {

  static ClientSection read(Frame frame, Player player) {
    WorldView world = frame.world();
    List<String> pawns =
        world.livingCount() > Sheet.MAX_CHOICES
            ? null
            : world.actors().stream().map(Actor::name).toList();
    Stream<Actor> actors = world.hasLevels() ? world.actors().stream() : Stream.empty();
    return new ClientSection(
        player.name(),
        frame.link(player),
        player.pawnName(),
        pawns,
        player.viewAt(),
        player.levels(),
        actors.map(actor -> actor.def().level()).filter(Objects::nonNull).distinct().toList());
  }

  @Override
  public void fill(Sheet sheet) {
    LinkDef nextLink = link;
    List<String> nextLevels = levels;
    for (Command.SetClient set : sheet.waiting(Command.SetClient.class)) {
      if (Names.same(set.client(), subject)) {
        nextLink = Objects.requireNonNullElse(set.link(), nextLink);
        nextLevels = Objects.requireNonNullElse(set.levels(), nextLevels);
      }
    }
    LinkSliders.add(sheet, nextLink, next -> Command.SetClient.of(subject, "link", next));
    sheet.name(
        new Caption("client-pawn", "Pawn", "The actor that it possesses and views from"),
        pawns,
        pawn,
        name -> Command.SetClient.of(subject, "pawn", new Command.To<>(name)));
    sheet.typed(
        new Caption(
            "client-camera", "Camera", "x, y to view from. If empty, it views from its pawn"),
        camera == null ? "" : SheetValueText.show(camera),
        text -> {
          Vec at = text.isEmpty() ? null : SheetValueText.vec(text);
          return Command.SetClient.of(subject, "viewAt", new Command.To<>(at));
        });
    addLevels(sheet, nextLevels);
  }

  private void addLevels(Sheet sheet, List<String> loaded) {
    List<String> choices = new ArrayList<>(knownLevels);
    choices.removeIf(known -> loaded.stream().anyMatch(level -> Names.same(level, known)));
    choices.addAll(loaded);
    choices.sort(String.CASE_INSENSITIVE_ORDER);
    if (choices.isEmpty()) {
      sheet.note("client-no-levels", "No actor is in a level that must be loaded.");
    } else {
      Caption caption = new Caption("client-levels", "Levels", "The levels that it has loaded");
      sheet.someOf(caption, choices, loaded, next -> Command.SetClient.of(subject, "levels", next));
    }
  }
}
