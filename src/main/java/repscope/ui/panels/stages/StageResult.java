package repscope.ui.panels.stages;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import repscope.frame.decision.TurnStage;
import repscope.ui.controls.UiText;
import repscope.util.Names;

/**
 * One stage of one connection's turn, as the engine decided it.
 *
 * @param counts the survivors of every stage; for the last, the channels left open
 * @param fates survivors, then those that dropped out here, then those that did earlier
 * @param unlisted actors that no node returned and whose reason was not asked for
 * @param fastSent the sends of the fast path, which {@code counts} leaves out
 * @param legacy whether the legacy driver took the turn
 */
record StageResult(
    String client,
    int tick,
    TurnStage phase,
    List<TurnStage> stages,
    int living,
    List<Integer> counts,
    List<Fate> fates,
    int unlisted,
    int fastSent,
    boolean legacy) {
  static final StageResult NONE =
      new StageResult("", 0, TurnStage.GATHER, List.of(), 0, List.of(), List.of(), 0, 0, false);

  enum Standing {
    SURVIVES,
    DROPS_HERE,
    DROPPED_EARLIER
  }

  /** An actor's outcome. {@code note} is short enough for the map, and may be empty. */
  record Fate(String actor, Standing standing, String note, String detail) {}

  /** No turn, under a system with these stages. */
  static StageResult none(List<TurnStage> stages) {
    return new StageResult("", 0, stages.get(0), stages, 0, List.of(), List.of(), 0, 0, false);
  }

  /** Whether the actors that drop out here are too many to list in full. */
  boolean isSampled() {
    return stages.indexOf(phase) == 0 && unlisted > 0;
  }

  /** Such as "2 of 5: Filter. Red1, tick 40". */
  String heading() {
    return "%d of %d: %s. %s, tick %s"
        .formatted(
            stages.indexOf(phase) + 1, stages.size(), phase.title, client, Names.figure(tick));
  }

  /** The stage in a few sentences; empty if there is no turn to show. */
  String summary() {
    String turn = client + ", tick " + tick + ", " + UiText.count(living, "actor");
    String fast =
        phase == TurnStage.SEND && fastSent > 0
            ? "The fast path then sends " + UiText.count(fastSent, "position") + ". "
            : "";
    return counts.isEmpty() ? "" : turn + ". " + phase.summary(legacy) + " " + fast + losses();
  }

  /** How many drop out here and why, as a sentence; empty if none do. */
  String losses() {
    if (isSampled()) {
      return Names.figure(living - counts.get(0))
          + (phase == TurnStage.SCOPE ? " are out of scope" : " are not gathered")
          + "; those near the centre of the map show why.";
    }
    Map<String, Integer> byNote = new TreeMap<>();
    fates.stream()
        .filter(fate -> fate.standing == Standing.DROPS_HERE)
        .forEach(fate -> byNote.merge(fate.note, 1, Integer::sum));
    StringJoiner sentence = new StringJoiner(", ", "Out: ", ".").setEmptyValue("");
    byNote.forEach((note, count) -> sentence.add(Names.figure(count) + " " + note));
    return sentence.toString();
  }
}
