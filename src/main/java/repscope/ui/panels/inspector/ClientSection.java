package repscope.ui.panels.inspector;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.Function;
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
  private static final Caption LATENCY = new Caption("link-latency", "Latency, ms", "One way");
  private static final Caption JITTER =
      new Caption("link-jitter", "Jitter, ms", "Each packet takes up to this much longer");
  private static final Caption LOSS =
      new Caption("link-loss", "Loss, %", "The share of packets dropped");
  private static final Caption REORDER =
      new Caption(
          "link-reorder", "Reorder, %", "The share of packets held back by one to three ticks");
  private static final Caption BANDWIDTH =
      new Caption(
          "link-bandwidth", "Bytes/s", "The bandwidth that the server may use; 0 means no limit");
  private static final String NO_LIMIT = "no limit";
  private static final List<Integer> DELAYS =
      List.of(0, 10, 20, 35, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000);
  private static final List<Integer> PERCENTS =
      List.of(0, 1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100);
  private static final List<Integer> RATES =
      List.of(100, 200, 400, 700, 1000, 2000, 4000, 7000, 10_000, 20_000, 50_000, 100_000);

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
  public void fill(Sheet sheet, List<Command> waiting) {
    LinkDef nextLink = link;
    List<String> nextLevels = levels;
    for (Command command : waiting) {
      if (command instanceof Command.SetClient set && Names.same(set.client(), subject)) {
        nextLink = Objects.requireNonNullElse(set.link(), nextLink);
        nextLevels = Objects.requireNonNullElse(set.levels(), nextLevels);
      }
    }
    addLink(sheet, nextLink);
    sheet.name(
        new Caption("client-pawn", "Pawn", "The actor that it possesses and views from"),
        pawns,
        pawn,
        name -> new Command.SetClient(subject, new Command.To<>(name), null, null, null));
    sheet.typed(
        new Caption("client-camera", "Camera", "x, y to view from. Empty, it views from its pawn"),
        camera == null ? "" : SheetValueText.show(camera),
        text -> {
          Vec at = text.isEmpty() ? null : SheetValueText.vec(text);
          return new Command.SetClient(subject, null, new Command.To<>(at), null, null);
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
      sheet.someOf(
          caption, choices, loaded, next -> new Command.SetClient(subject, null, null, next, null));
    }
  }

  private void addLink(Sheet sheet, LinkDef link) {
    double latency = link.latencyMs();
    double jitter = link.jitterMs();
    double loss = link.loss();
    double reorder = link.reorder();
    double rate = link.bytesPerSecond();
    addDelay(sheet, LATENCY, latency, ms -> new LinkDef(ms, jitter, loss, reorder, rate));
    addDelay(sheet, JITTER, jitter, ms -> new LinkDef(latency, ms, loss, reorder, rate));
    addShare(sheet, LOSS, loss, share -> new LinkDef(latency, jitter, share, reorder, rate));
    addShare(sheet, REORDER, reorder, share -> new LinkDef(latency, jitter, loss, share, rate));
    sheet.slider(
        BANDWIDTH,
        rate == 0 ? NO_LIMIT : SheetValueText.show(rate),
        Stream.concat(texts(RATES).stream(), Stream.of(NO_LIMIT)).toList(),
        rate == 0 ? RATES.size() : nearest(RATES, rate),
        text -> {
          double next = text.equalsIgnoreCase(NO_LIMIT) ? 0 : SheetValueText.number(text);
          return set(new LinkDef(latency, jitter, loss, reorder, next));
        });
  }

  private void addDelay(Sheet sheet, Caption caption, double ms, DoubleFunction<LinkDef> change) {
    Function<String, Command> typed = text -> set(change.apply(SheetValueText.number(text)));
    sheet.slider(caption, SheetValueText.show(ms), texts(DELAYS), nearest(DELAYS, ms), typed);
  }

  private void addShare(
      Sheet sheet, Caption caption, double share, DoubleFunction<LinkDef> change) {
    double percent = shift(share, 2);
    Function<String, Command> typed =
        text -> set(change.apply(shift(SheetValueText.number(text, 0, 100), -2)));
    sheet.slider(
        caption, SheetValueText.show(percent), texts(PERCENTS), nearest(PERCENTS, percent), typed);
  }

  private Command set(LinkDef next) {
    return new Command.SetClient(subject, null, null, null, next);
  }

  /** Moves the decimal point, so that 0.07 is 7 and not 7.000000000000001. */
  private static double shift(double value, int places) {
    return BigDecimal.valueOf(value).movePointRight(places).doubleValue();
  }

  private static List<String> texts(List<Integer> stops) {
    return stops.stream().map(String::valueOf).toList();
  }

  private static int nearest(List<Integer> stops, double value) {
    return IntStream.range(0, stops.size())
        .boxed()
        .min(Comparator.comparingDouble(i -> Math.abs(stops.get(i) - value)))
        .orElseThrow();
  }
}
