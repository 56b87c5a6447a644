package repscope.unreal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.analysis.quality.Quality;
import repscope.frame.decision.FigureText;
import repscope.io.report.HtmlPage;
import repscope.io.report.SvgPlot;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.scene.Scene;
import repscope.unreal.changes.UnrealChange;
import repscope.util.Names;

/** The sections that any report on a change to a scene has. */
public final class ReportSections {
  private static final int MOST_BARS = 6;

  /** Starts each line of an imported scene's description that says what was assumed. */
  private static final String ASSUMED = "Assumed: ";

  private ReportSections() {}

  /** The scene's size, graph and tick rate, in a sentence. */
  public static String describe(Scene scene) {
    int clients =
        scene.clients().size()
            + scene.crowds().clients().stream().mapToInt(crowd -> crowd.count()).sum();
    String system =
        scene.graph().iris() != null
            ? "Iris"
            : scene.graph().preset() != null
                ? "the preset graph \"" + scene.graph().preset() + "\""
                : "its own graph";
    return "The scene starts with %s client%s, and runs at %d ticks per second under %s."
        .formatted(Names.figure(clients), clients == 1 ? "" : "s", scene.tickRate(), system);
  }

  /**
   * A table of each class's figures in two runs, which have these names, and a plot of their bytes.
   */
  public static void classes(HtmlPage page, String before, String after, Quality was, Quality now) {
    List<String> names =
        Stream.of(was, now)
            .flatMap(quality -> quality.classes().stream())
            .map(Quality.OfClass::name)
            .distinct()
            .toList();
    if (names.isEmpty()) {
      page.paragraph("No actor was sent.");
      return;
    }
    BiFunction<String, ToDoubleFunction<Quality.OfClass>, String> both =
        (name, figure) ->
            Stream.of(was, now)
                .map(
                    quality ->
                        quality.classes().contains(quality.ofClass(name))
                            ? Names.figure(figure.applyAsDouble(quality.ofClass(name)))
                            : "not sent")
                .collect(Collectors.joining(" → "));
    page.table(
        List.of("Class", "Bytes per second", "Place error in cm", "Update age in ms"),
        names.stream()
            .map(
                name ->
                    List.of(
                        name,
                        both.apply(name, Quality.OfClass::bytesPerSecond),
                        both.apply(name, Quality.OfClass::placeError),
                        both.apply(name, Quality.OfClass::updateAgeMs)))
            .toList());
    page.note(
        "Each cell is "
            + before
            + " → "
            + after
            + ". The place error is the distance from a client's copy to the server's actor. The update age is how long a copy's oldest missing change has waited. Both are 95th percentiles over ticks, clients and live copies.");
    page.figures(
        List.of(
            new HtmlPage.Figure(
                "Bytes per second to an average client",
                "The costliest classes, without packet headers.",
                SvgPlot.bars(
                    before,
                    after,
                    names.stream()
                        .limit(MOST_BARS)
                        .map(
                            name ->
                                new SvgPlot.BarPair(
                                    name,
                                    was.ofClass(name).bytesPerSecond(),
                                    now.ofClass(name).bytesPerSecond()))
                        .toList()))));
  }

  /** The client that was sent most in one second, in each of two runs. */
  public static void worstClient(
      HtmlPage page, String before, String after, Quality was, Quality now) {
    page.heading("The worst client");
    page.paragraph(
        "A mean hides the client that is sent most. This is the busiest second of any client, which may be the burst when it joins.");
    BiFunction<String, Function<Quality, String>, List<String>> row =
        (name, cell) -> List.of(name, cell.apply(was), cell.apply(now));
    page.table(
        List.of("", StringUtils.capitalize(before), StringUtils.capitalize(after)),
        List.of(
            row.apply(
                "Client", quality -> StringUtils.defaultIfEmpty(quality.worstClient(), "none")),
            row.apply(
                "Bytes in that second",
                quality -> Names.figure(quality.worstClientBytesPerSecond())),
            row.apply(
                "The second ends with tick", quality -> Names.figure(quality.worstSecondEnd())),
            row.apply(
                "A client whose link is saturated",
                quality -> Objects.requireNonNullElse(quality.saturatedClient(), "none"))));
  }

  /**
   * What the figures of these runs rest on. The caller's own sentences come after the common ones.
   */
  public static void assumptions(
      HtmlPage page, Scene scene, int ticks, List<Quality> runs, List<String> own) {
    page.heading("What was assumed");
    ClassTable table = scene.classTable();
    List<ActorClass> sent =
        runs.stream()
            .flatMap(run -> run.classes().stream())
            .map(Quality.OfClass::name)
            .distinct()
            .flatMap(name -> Stream.ofNullable(table.find(name)))
            .toList();
    String guessed =
        sent.stream()
            .filter(type -> type.bytesPerSend() == 0)
            .map(ActorClass::name)
            .collect(Collectors.joining(", "));
    String given =
        sent.stream()
            .filter(type -> type.bytesPerSend() > 0)
            .map(type -> type.name() + " " + Names.figure(type.bytesPerSend()))
            .collect(Collectors.joining(", "));
    List<String> lines = new ArrayList<>();
    lines.add(
        "The figures come from RepScope's model of Unreal's replication, not from your server. Confirm them in a playtest.");
    if (!guessed.isEmpty()) {
      lines.add(
          "These classes have no bytesPerSend, so their sizes are RepScope's and not your game's: "
              + guessed
              + ". Measure a send in Networking Insights, and give it to the class.");
    }
    if (!given.isEmpty()) {
      lines.add(
          "The scene gives these bytes per send: "
              + given
              + ". RPCs, the fast path and packet headers have RepScope's sizes.");
    }
    lines.add(
        "Each run was measured once, for its first %s (%s s), with the seed %s. What happens later, or with other movement, is not covered."
            .formatted(
                FigureText.ticks(ticks),
                FigureText.number((double) ticks / scene.tickRate()),
                String.valueOf(scene.seed())));
    lines.add(
        "Clients do not smooth or predict movement in the model, so players may notice less error than it shows.");
    lines.addAll(own);
    page.list(lines);
    List<String> imported =
        scene
            .description()
            .lines()
            .filter(line -> line.startsWith(ASSUMED))
            .map(line -> line.substring(ASSUMED.length()))
            .toList();
    if (!imported.isEmpty()) {
      page.paragraph("The scene was imported, and its files did not give these:");
      page.list(imported);
    }
  }

  /** The lines that make each change, under a heading that the caller has written. */
  public static void changes(HtmlPage page, List<UnrealChange> changes) {
    for (UnrealChange change : changes) {
      page.subheading(change.description());
      change.steps().sections().forEach(page::code);
      change.steps().notes().forEach(page::note);
    }
    if (changes.stream().anyMatch(change -> change.steps().hasLines())) {
      page.note("No line was run in Unreal. Check each against your engine version.");
    }
  }
}
