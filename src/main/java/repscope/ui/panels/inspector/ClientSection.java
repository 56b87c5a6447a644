package repscope.ui.panels.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.format.FieldType;
import repscope.model.format.FormatLimits;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.ViewerDef;
import repscope.model.world.WorldView;
import repscope.ui.panels.inspector.sheet.Caption;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.Sheet;
import repscope.ui.panels.inspector.sheet.SheetButton;
import repscope.ui.panels.inspector.sheet.SheetValueText;
import repscope.util.Names;

/**
 * A client's link, pawn, viewers, net groups and levels.
 *
 * @param pawns the actors that it could possess or view from, or null if they are too many to list
 * @param knownLevels the levels of the living actors
 */
record ClientSection(
    String subject,
    LinkDef link,
    @Nullable String pawn,
    @Nullable List<String> pawns,
    List<ViewerDef> viewers,
    List<String> netGroups,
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
        player.viewers(),
        player.netGroups(),
        player.levels(),
        actors.map(actor -> actor.def().level()).filter(Objects::nonNull).distinct().toList());
  }

  @Override
  public void fill(Sheet sheet) {
    LinkDef nextLink = link;
    List<String> nextLevels = levels;
    List<ViewerDef> others = viewers.subList(1, viewers.size());
    for (Command.SetClient set : sheet.waiting(Command.SetClient.class)) {
      if (Names.same(set.client(), subject)) {
        nextLink = Objects.requireNonNullElse(set.link(), nextLink);
        nextLevels = Objects.requireNonNullElse(set.levels(), nextLevels);
        others = Objects.requireNonNullElse(set.splitScreen(), others);
      }
    }
    LinkSliders.add(sheet, nextLink, next -> Command.SetClient.of(subject, "link", next));
    sheet.name(
        new Caption("client-pawn", "Pawn", "The actor that it possesses"),
        pawns,
        pawn,
        name -> Command.SetClient.of(subject, "pawn", new Command.To<>(name)));
    addViewer(
        sheet,
        "client",
        viewers.get(0),
        (key, value) -> Command.SetClient.of(subject, key, new Command.To<>(value)));
    sheet.typed(
        new Caption(
            "client-netGroups",
            "Net groups",
            "netGroups: it is sent the subobjects of these groups. Put commas between the names"),
        String.join(", ", netGroups),
        text -> Command.SetClient.of(subject, "netGroups", SheetValueText.names(text)));
    addLevels(sheet, nextLevels);
    addSplitScreen(sheet, others);
  }

  /** {@code change} gets a field's key, and its new value or null. */
  private void addViewer(
      Sheet sheet,
      String id,
      ViewerDef viewer,
      BiFunction<String, @Nullable Object, Command> change) {
    sheet.name(
        new Caption(
            id + "-target",
            "View target",
            "viewTarget: the actor that it views from. With none, it views from its pawn"),
        pawns,
        viewer.viewTarget(),
        name -> change.apply("viewTarget", name));
    sheet.typed(
        new Caption(
            id + "-camera",
            "Camera",
            "viewAt: x, y to view from. If empty, it views from its view target"),
        viewer.viewAt() == null ? "" : SheetValueText.show(viewer.viewAt()),
        text -> change.apply("viewAt", text.isEmpty() ? null : SheetValueText.vec(text)));
    FieldType<?> degrees = ViewerDef.SHAPE.field("viewYaw").type();
    sheet.typed(
        new Caption(
            id + "-yaw",
            "Yaw",
            "viewYaw: degrees from +X toward +Y. If empty, it looks the way its view target last moved"),
        viewer.viewYaw() == null ? "" : SheetValueText.show(viewer.viewYaw()),
        text ->
            change.apply(
                "viewYaw",
                text.isEmpty() ? null : SheetValueText.number(text, degrees.min(), degrees.max())));
  }

  private void addSplitScreen(Sheet sheet, List<ViewerDef> others) {
    for (int i = 0; i < others.size(); i++) {
      int index = i;
      int number = i + 2;
      String id = "viewer-" + number;
      ViewerDef viewer = others.get(i);
      sheet.line(
          id, "Viewer " + number, "It shares the client's channels and bandwidth", "sheet-heading");
      addViewer(
          sheet,
          id,
          viewer,
          (key, value) ->
              splitScreen(
                  others,
                  all -> all.set(index, (ViewerDef) ViewerDef.SHAPE.with(viewer, key, value))));
      sheet.buttons(
          id + "-buttons",
          SheetButton.of(
              id + "-remove",
              "Remove",
              "Remove viewer " + number,
              splitScreen(others, all -> all.remove(index))));
    }
    if (others.size() < FormatLimits.SPLIT_SCREEN_VIEWERS) {
      sheet.buttons(
          "viewer-buttons",
          SheetButton.of(
              "add-viewer",
              "Add viewer",
              "splitScreen: add a viewer to this connection",
              splitScreen(others, all -> all.add(ViewerDef.FROM_PAWN))));
    }
  }

  private Command splitScreen(List<ViewerDef> others, Consumer<List<ViewerDef>> edit) {
    List<ViewerDef> next = new ArrayList<>(others);
    edit.accept(next);
    return Command.SetClient.of(subject, "splitScreen", List.copyOf(next));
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
