package repscope.ui.panels.inspector;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.ui.panels.inspector.sheet.InspectorSection;
import repscope.ui.panels.inspector.sheet.SheetItem;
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
  private static final String NO_LIMIT = "no limit";
  private static final List<Integer> DELAYS =
      List.of(0, 10, 20, 35, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000);
  private static final List<Integer> PERCENTS =
      List.of(0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100);
  private static final List<Integer> RATES =
      List.of(100, 200, 400, 700, 1000, 2000, 4000, 7000, 10_000, 20_000, 50_000, 100_000);

  static ClientSection read(Frame frame, Player player) {
    WorldView world = frame.world();
    return new ClientSection(
        player.name(),
        frame.link(player),
        player.pawnName(),
        world.livingCount() > SheetValueText.MAX_CHOICES
            ? null
            : world.actors().stream().map(Actor::name).toList(),
        player.viewAt(),
        player.levels(),
        world.hasLevels()
            ? world.actors().stream()
                .map(actor -> actor.def().level())
                .filter(Objects::nonNull)
                .distinct()
                .toList()
            : List.of());
  }

  @Override
  public List<SheetItem> items(List<Command> waiting) {
    LinkDef nextLink = link;
    List<String> nextLevels = levels;
    for (Command command : waiting) {
      if (command instanceof Command.SetClient set && Names.same(set.client(), subject)) {
        nextLink = Objects.requireNonNullElse(set.link(), nextLink);
        nextLevels = Objects.requireNonNullElse(set.levels(), nextLevels);
      }
    }
    List<SheetItem> items = new ArrayList<>(sliders(nextLink));
    items.add(
        SheetValueText.name(
            "client-pawn",
            "Pawn",
            "The actor that it possesses and views from",
            pawns,
            pawn,
            name ->
                new Command.SetClient(
                    subject, new Command.To<>(name.orElse(null)), null, null, null)));
    items.add(
        new SheetItem.Typed(
            "client-camera",
            "Camera",
            "x, y to view from. Empty, it views from its pawn",
            camera == null ? "" : SheetValueText.show(camera),
            text ->
                new Command.SetClient(
                    subject,
                    null,
                    new Command.To<>(text.isEmpty() ? null : SheetValueText.vec(text)),
                    null,
                    null)));
    List<String> loaded = nextLevels;
    List<String> choices =
        Stream.concat(
                knownLevels.stream()
                    .filter(known -> loaded.stream().noneMatch(level -> Names.same(level, known))),
                loaded.stream())
            .sorted(String.CASE_INSENSITIVE_ORDER)
            .toList();
    items.add(
        choices.isEmpty()
            ? SheetItem.Line.note("client-no-levels", "No actor is in a level that must be loaded.")
            : new SheetItem.SomeOf(
                "client-levels",
                "Levels",
                "The levels that it has loaded",
                choices,
                loaded,
                chosen -> new Command.SetClient(subject, null, null, chosen, null)));
    return items;
  }

  private List<SheetItem> sliders(LinkDef l) {
    return List.of(
        slider(
            "latency",
            "Latency, ms",
            "One way",
            DELAYS,
            l.latencyMs(),
            Double.MAX_VALUE,
            ms -> new LinkDef(ms, l.jitterMs(), l.loss(), l.reorder(), l.bytesPerSecond())),
        slider(
            "jitter",
            "Jitter, ms",
            "Each packet takes up to this much longer",
            DELAYS,
            l.jitterMs(),
            Double.MAX_VALUE,
            ms -> new LinkDef(l.latencyMs(), ms, l.loss(), l.reorder(), l.bytesPerSecond())),
        slider(
            "loss",
            "Loss, %",
            "The share of packets dropped",
            PERCENTS,
            shift(l.loss(), 2),
            100,
            percent ->
                new LinkDef(
                    l.latencyMs(),
                    l.jitterMs(),
                    shift(percent, -2),
                    l.reorder(),
                    l.bytesPerSecond())),
        slider(
            "reorder",
            "Reorder, %",
            "The share of packets held back by one to three ticks",
            PERCENTS,
            shift(l.reorder(), 2),
            100,
            percent ->
                new LinkDef(
                    l.latencyMs(), l.jitterMs(), l.loss(), shift(percent, -2), l.bytesPerSecond())),
        new SheetItem.Slide(
            new SheetItem.Typed(
                "link-bandwidth",
                "Bytes/s",
                "The bandwidth that the server may use; 0 means no limit",
                l.bytesPerSecond() == 0 ? NO_LIMIT : SheetValueText.show(l.bytesPerSecond()),
                text ->
                    set(
                        new LinkDef(
                            l.latencyMs(),
                            l.jitterMs(),
                            l.loss(),
                            l.reorder(),
                            text.equalsIgnoreCase(NO_LIMIT) ? 0 : SheetValueText.number(text)))),
            Stream.concat(RATES.stream().map(String::valueOf), Stream.of(NO_LIMIT)).toList(),
            l.bytesPerSecond() == 0 ? RATES.size() : nearest(RATES, l.bytesPerSecond())));
  }

  private SheetItem slider(
      String id,
      String label,
      String help,
      List<Integer> stops,
      double value,
      double max,
      DoubleFunction<LinkDef> change) {
    return new SheetItem.Slide(
        new SheetItem.Typed(
            "link-" + id,
            label,
            help,
            SheetValueText.show(value),
            text ->
                set(
                    change.apply(
                        max == Double.MAX_VALUE
                            ? SheetValueText.number(text)
                            : SheetValueText.number(text, 0, max)))),
        stops.stream().map(String::valueOf).toList(),
        nearest(stops, value));
  }

  private Command set(LinkDef next) {
    return new Command.SetClient(subject, null, null, null, next);
  }

  /** Moves the decimal point, so that 0.07 is 7 and not 7.000000000000001. */
  private static double shift(double value, int places) {
    return BigDecimal.valueOf(value).movePointRight(places).doubleValue();
  }

  private static int nearest(List<Integer> stops, double value) {
    return IntStream.range(0, stops.size())
        .boxed()
        .min(Comparator.comparingDouble(i -> Math.abs(stops.get(i) - value)))
        .orElseThrow();
  }
}
