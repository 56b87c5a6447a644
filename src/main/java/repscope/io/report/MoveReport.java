package repscope.io.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.analysis.audit.Leak;
import repscope.analysis.compare.RunCost;
import repscope.analysis.convert.Conversion;
import repscope.analysis.convert.MoveEffects;
import repscope.analysis.quality.Quality;
import repscope.io.json.JsonTrees;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneWriter;
import repscope.util.Names;

/** What a move to Iris changes, as JSON and in sentences. */
public final class MoveReport {
  private static final int MOST_LINES = 10;

  /** A heading, and its sentences. */
  public record Section(String title, List<String> lines) {}

  private MoveReport() {}

  public static ObjectWriter json(Conversion conversion, MoveEffects effects) {
    return new ObjectWriter()
        .put("ticks", effects.ticks())
        .put("graph", SceneWriter.json(conversion.after().graph()))
        .put("gained", effects.gained().stream().map(MoveReport::json).toList())
        .put("lost", effects.lost().stream().map(MoveReport::json).toList())
        .put("rpcsDropped", effects.droppedRpcs().stream().map(MoveReport::json).toList())
        .put("rpcsGained", effects.gainedRpcs().stream().map(MoveReport::json).toList())
        .put(
            "slowed",
            effects.slowed().stream()
                .map(
                    each ->
                        new ObjectWriter()
                            .put("class", each.after().name())
                            .put("before", each.before().updateAgeMs())
                            .put("after", each.after().updateAgeMs()))
                .toList())
        .put("leaksOpened", effects.leaksOpened().stream().map(MoveReport::json).toList())
        .put("leaksClosed", effects.leaksClosed().stream().map(MoveReport::json).toList())
        .put("before", CompareReport.figures(effects.before(), JsonTrees.object()))
        .put("after", CompareReport.figures(effects.after(), JsonTrees.object()))
        .put("failedExpectations", effects.failedExpectations())
        .put("noEquivalent", conversion.noEquivalent());
  }

  /** The kinds of change that players would notice, in a sentence. */
  public static String headline(MoveEffects effects) {
    String found =
        noticed(effects)
            .filter(section -> !section.lines().isEmpty())
            .map(
                section ->
                    section.title().startsWith("RPC")
                        ? section.title()
                        : Names.key(section.title()))
            .collect(Collectors.joining(", "));
    return "Under Iris, over "
        + Names.figure(effects.ticks())
        + (effects.ticks() == 1 ? " tick: " : " ticks: ")
        + (found.isEmpty() ? "no lasting difference for players" : found)
        + ".";
  }

  /** Whether the runs show nothing that players would lose, or should not get. */
  public static boolean isHarmless(MoveEffects effects) {
    return Stream.of(
            effects.gained(),
            effects.lost(),
            effects.droppedRpcs(),
            effects.gainedRpcs(),
            effects.slowed(),
            effects.leaksOpened(),
            effects.failedExpectations())
        .allMatch(List::isEmpty);
  }

  /** Every section, also one with no lines. A long list is cut short. */
  public static List<Section> sections(Conversion conversion, MoveEffects effects) {
    RunCost.Metric bytes = RunCost.Metric.BYTES;
    return Stream.concat(
            noticed(effects),
            Stream.of(
                section(
                    "Bytes",
                    Stream.of(
                        "All clients, per tick: from %s to %s."
                            .formatted(bytes.show(effects.before()), bytes.show(effects.after())),
                        "The worst client's worst second: from %s to %s."
                            .formatted(
                                Names.figure(
                                    effects.before().quality().worstClientBytesPerSecond()),
                                Names.figure(
                                    effects.after().quality().worstClientBytesPerSecond())),
                        "Both use RepScope's packets. Iris's own packets are not modelled.")),
                new Section("No equivalent in Iris", conversion.noEquivalent())))
        .toList();
  }

  /** One line that names the sections with no lines. */
  public static String nothingFound(List<Section> sections) {
    return sections.stream()
        .filter(section -> section.lines().isEmpty())
        .map(section -> section.title() + ": none.")
        .collect(Collectors.joining(" "));
  }

  private static Stream<Section> noticed(MoveEffects effects) {
    return Stream.of(
        section("Actors gained", effects.gained().stream().map(copy -> sentence(copy, "also has"))),
        section("Actors lost", effects.lost().stream().map(copy -> sentence(copy, "lacks"))),
        section("RPCs dropped", effects.droppedRpcs().stream().map(MoveReport::sentence)),
        section("RPCs gained", effects.gainedRpcs().stream().map(MoveReport::sentence)),
        section("Updates slowed", effects.slowed().stream().map(MoveReport::sentence)),
        section("Leaks opened", effects.leaksOpened().stream().map(MoveReport::sentence)),
        section("Leaks closed", effects.leaksClosed().stream().map(MoveReport::sentence)),
        section(
            "Expectations that now fail",
            effects.failedExpectations().stream().map(failure -> "In " + failure + ".")));
  }

  private static Section section(String title, Stream<String> sentences) {
    List<String> all = sentences.toList();
    return new Section(
        title,
        all.size() <= MOST_LINES + 1
            ? all
            : Stream.concat(
                    all.stream().limit(MOST_LINES),
                    Stream.of("And " + Names.figure(all.size() - MOST_LINES) + " more."))
                .toList());
  }

  private static String sentence(MoveEffects.Copy copy, String verb) {
    return "%s %s %s (%s) in ticks %d to %d."
        .formatted(copy.client(), verb, copy.actor(), copy.className(), copy.from(), copy.to());
  }

  private static String sentence(MoveEffects.RpcCount rpc) {
    return "%s on %s: the calls that reach %s go from %d to %d."
        .formatted(rpc.name(), rpc.actor(), rpc.client(), rpc.before(), rpc.after());
  }

  private static String sentence(MoveEffects.Slowed slowed) {
    Quality.OfClass was = slowed.before();
    Quality.OfClass now = slowed.after();
    String place =
        was.placeError() == now.placeError()
            ? ""
            : ", and the place error from %s cm to %s cm"
                .formatted(Names.figure(was.placeError()), Names.figure(now.placeError()));
    return "%s: the update age goes from %s ms to %s ms%s."
        .formatted(
            now.name(), Names.figure(was.updateAgeMs()), Names.figure(now.updateAgeMs()), place);
  }

  private static String sentence(Leak leak) {
    return "In " + leak.when() + ", " + leak.sentence();
  }

  private static ObjectWriter json(MoveEffects.Copy copy) {
    return new ObjectWriter()
        .put("client", copy.client())
        .put("actor", copy.actor())
        .put("class", copy.className())
        .put("from", copy.from())
        .put("to", copy.to());
  }

  private static ObjectWriter json(Leak leak) {
    return new ObjectWriter()
        .put("client", leak.client())
        .put("actor", leak.actor())
        .put("via", leak.via())
        .put("from", leak.from())
        .put("to", leak.to())
        .put("kind", leak.kind());
  }

  private static ObjectWriter json(MoveEffects.RpcCount rpc) {
    return new ObjectWriter()
        .put("client", rpc.client())
        .put("actor", rpc.actor())
        .put("name", rpc.name())
        .put("before", rpc.before())
        .put("after", rpc.after());
  }
}
