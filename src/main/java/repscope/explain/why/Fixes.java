package repscope.explain.why;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.graph.GridNode;
import repscope.net.LinkDef;
import repscope.sim.Command;
import repscope.sim.Simulation;
import repscope.sim.Step;
import repscope.world.Actor;
import repscope.world.Names;
import repscope.world.Player;

/**
 * Finds fixes by trying changes on copies of a run, with the rest of its script running. If no
 * change is enough alone, each is tried together with those that its own trial then calls for.
 */
public final class Fixes {
  private static final int MOST_CHANGES = 4;
  private static final int MOST_TRIALS = 60;
  private static final int MOST_FIXES = 5;
  private static final int LONGEST_TRIAL = 1200;

  /**
   * @param first the first tick in which the goal held, or null
   * @param lost the first tick after that in which it did not, or null
   * @param next what might help further
   */
  private record Trial(
      BitSet held, @Nullable Integer first, @Nullable Integer lost, List<Change> next) {}

  private final Simulation start;
  private final Answer answer;
  private final IntFunction<List<Command>> recorded;
  private final int settledAt;
  private final int end;

  /** Whether the trouble comes and goes, so that only a goal that goes on holding counts. */
  private final boolean recurs;

  private double farthest;
  private int trials;

  private Fixes(Simulation start, Answer answer, IntFunction<List<Command>> recorded) {
    this.start = start;
    this.answer = answer;
    this.recorded = recorded;
    recurs =
        answer.question().topic() == Question.Topic.ACTOR
            && (answer.cause() == Cause.FLICKERING
                || (answer.cause() == Cause.STARVED && answer.has()));
    int settling = Math.min(LONGEST_TRIAL / 2, settling(start, answer.question()));
    settledAt = start.tick() + settling;
    int calling = answer.call() == null ? 0 : Goal.Calls.IN_A_ROW + 3 * settling;
    end =
        settledAt
            + calling
            + Math.min(LONGEST_TRIAL / 2, Math.max(Math.max(3 * answer.rhythm(), settling), 30));
  }

  /**
   * Tries fixes for an answer about the simulation's latest tick. The simulation itself is left as
   * it is.
   */
  public static Outlook find(Simulation sim, Answer answer) {
    return find(sim, answer, tick -> List.of());
  }

  /**
   * The same for a run that has commands recorded for its later ticks. The simulation may be a copy
   * that was never stepped. {@code recorded} may throw to end the search.
   */
  public static Outlook find(Simulation sim, Answer answer, IntFunction<List<Command>> recorded) {
    boolean fine =
        switch (answer.cause()) {
          case DELIVERED, NOT_CALLED, NO_SUCH_PROPERTY -> true;
          case DORMANT ->
              answer.question().topic() == Question.Topic.ACTOR
                  && Goal.isCurrent(sim, answer.question());
          default -> false;
        };
    return fine
        ? new Outlook(List.of(), null, sim.tick())
        : new Fixes(sim, answer, recorded).search();
  }

  /**
   * The ticks within which an actor that nothing stops should arrive: a turn, a period, and a close
   * and an open.
   */
  private static int settling(Simulation sim, Question question) {
    Player player = sim.world().players().find(question.client());
    Actor actor = sim.world().find(question.actor());
    LinkDef link = player == null ? LinkDef.PERFECT : sim.link(player);
    int trip = LinkDef.ticks(link.latencyMs() + link.jitterMs(), sim.world().tickRate()) + 1;
    int buckets =
        sim.graphDef().allNodes().stream()
            .filter(GridNode.TYPE::is)
            .mapToInt(node -> node.get(GridNode.BUCKETS))
            .max()
            .orElse(1);
    return 10
        + buckets
        + (link.loss() > 0 ? 8 : 3) * trip
        + (actor == null ? 0 : Math.min(LONGEST_TRIAL, actor.type().period()));
  }

  private Outlook search() {
    Trial alone = run(List.of());
    List<Fix> found = new ArrayList<>();
    List<List<Change>> round = alone.next.stream().map(List::of).toList();
    Set<Set<Command>> tried = new HashSet<>();
    for (int size = 1; size <= MOST_CHANGES && found.stream().noneMatch(this::lasts); size++) {
      List<List<Change>> larger = new ArrayList<>();
      Set<List<String>> settled = new HashSet<>();
      for (List<Change> changes : round) {
        List<String> family = changes.stream().map(Change::family).sorted().toList();
        if (trials >= MOST_TRIALS
            || settled.contains(family)
            || !tried.add(new HashSet<>(Change.commandsOf(changes)))) {
          continue;
        }
        Trial trial = run(changes);
        if (helps(trial, alone)) {
          Fix fix = smallest(changes, trial, alone);
          found.add(fix);
          if (lasts(fix)) {
            settled.add(family);
          }
        } else if (alone.first == null) {
          trial.next.stream()
              .filter(change -> !family.contains(change.family()))
              .forEach(
                  change ->
                      larger.add(Stream.concat(changes.stream(), Stream.of(change)).toList()));
        }
      }
      round =
          larger.stream()
              .sorted(
                  Comparator.comparing(
                      changes ->
                          changes.stream()
                              .map(Change::size)
                              .max(Comparator.naturalOrder())
                              .orElseThrow()))
              .toList();
    }
    boolean anyLasts = found.stream().anyMatch(this::lasts);
    Set<Set<Step>> offered = new HashSet<>();
    return new Outlook(
        found.stream()
            .filter(fix -> (!anyLasts || lasts(fix)) && offered.add(new HashSet<>(fix.steps())))
            .limit(MOST_FIXES)
            .toList(),
        alone.first,
        end);
  }

  /** Whether the trial delivered, and did so in a tick in which doing nothing did not. */
  private boolean helps(Trial trial, Trial alone) {
    return trial.first != null
        && (alone.first == null
            || (trial.first < alone.first
                && (recurs || !alone.held.get(trial.first - start.tick()))));
  }

  /** Whether the fix held to the end of its trial, or until the script itself acted on the pair. */
  private boolean lasts(Fix fix) {
    Integer until = fix.until();
    Question question = answer.question();
    return until == null
        || start.scene().script().stream()
            .anyMatch(
                step ->
                    step.tick() > fix.worksAt()
                        && !(step.command() instanceof Command.Rpc
                            || step.command() instanceof Command.SetProperty)
                        && step.tick() <= until
                        && (Names.same(step.command().actorName(), question.actor())
                            || Names.same(step.command().clientName(), question.client())));
  }

  /**
   * The fix without any change that the others make needless. A graph cannot be left out once
   * another is built on it.
   */
  private Fix smallest(List<Change> changes, Trial trial, Trial alone) {
    for (int i = 0; i < changes.size() - 1; i++) {
      List<Change> fewer = new ArrayList<>(changes);
      Change left = fewer.remove(i);
      if (!left.setsGraph() || fewer.stream().noneMatch(Change::setsGraph)) {
        Trial without = run(fewer);
        if (helps(without, alone) && (without.lost == null || trial.lost != null)) {
          return smallest(fewer, without, alone);
        }
      }
    }
    StringBuilder description = new StringBuilder(changes.get(0).description());
    for (Change change : changes.subList(1, changes.size())) {
      description
          .append(", and ")
          .append(Character.toLowerCase(change.description().charAt(0)))
          .append(change.description().substring(1));
    }
    return new Fix(
        description.toString(),
        Change.commandsOf(changes).stream()
            .map(command -> new Step(start.tick() + 1, command))
            .toList(),
        requireNonNull(trial.first),
        trial.lost);
  }

  private Trial run(List<Change> changes) {
    trials++;
    Question question = answer.question();
    Simulation sim = start.copy();
    Goal goal = Goal.of(answer, settledAt);
    BitSet held = new BitSet();
    Witness witness = new Witness(question.client(), question.actor());
    Simulation afterOne = null;
    while (sim.tick() < end) {
      int tick = sim.tick() + 1;
      sim.step(
          Stream.of(
                  recorded.apply(tick),
                  afterOne == null ? Change.commandsOf(changes) : List.<Command>of(),
                  goal.probes(tick))
              .flatMap(List::stream)
              .toList());
      held.set(tick - start.tick(), goal.holds(sim));
      Sighting seen = witness.observe(sim);
      if (changes.isEmpty() && seen.verdict != null) {
        farthest = Math.max(farthest, seen.verdict.distance());
      }
      if (afterOne == null) {
        afterOne = sim.copy();
      }
    }
    int length = end - start.tick();
    int first = recurs ? held.previousClearBit(length) + 1 : held.nextSetBit(0);
    boolean works = first > 0 && (!recurs || first <= settledAt - start.tick() + answer.rhythm());
    int lost = works ? held.nextClearBit(first) : length + 1;
    // Doing nothing may deliver later on, and a change may still deliver sooner.
    List<Change> next =
        works && !changes.isEmpty()
            ? List.of()
            : proposals(requireNonNull(afterOne), witness.answer(sim), changes.isEmpty());
    return new Trial(
        held,
        works ? start.tick() + first : null,
        lost <= length ? start.tick() + lost : null,
        next);
  }

  /**
   * What stands in the way after a trial's first tick, and what its whole length showed about pace.
   */
  private List<Change> proposals(Simulation afterOne, Answer atEnd, boolean alone) {
    return new Remedies(afterOne, answer.question(), farthest)
        .propose(answer, alone && !answer.cause().passes() ? answer : atEnd, atEnd);
  }
}
