package repscope.analysis.fixes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.RelevancyTracker;
import repscope.analysis.why.TickObservation;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.TrialRun;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.Player;
import repscope.util.Names;

/**
 * Finds fixes by trying remedies on copies of a run, with the rest of its script running. If no
 * remedy is enough alone, each is combined with the remedies that its own trial suggests.
 */
public final class FixSearch {
  private static final int MOST_CHANGES = 4;
  private static final int MOST_TRIALS = 60;
  private static final int MOST_FIXES = 5;
  private static final int LONGEST_TRIAL = 1200;

  /**
   * Actors times clients. Above this a trial is slow, so a last resort is tried only if nothing
   * else worked.
   */
  private static final long LARGE_SCENE = 200_000;

  /**
   * @param first the first tick in which the goal held, or null
   * @param lost the first tick after that in which it did not, or null
   * @param next what might help further
   */
  private record Trial(
      BitSet held,
      @Nullable Integer first,
      @Nullable Integer lost,
      List<Remedy> next,
      TrialTraffic traffic) {}

  private final TrialRun start;
  private final WhyAnswer answer;
  private final IntFunction<List<Command>> recorded;
  private final int settledAt;
  private final int end;

  /** Whether the problem is intermittent. If so, the goal must hold to the end of the trial. */
  private final boolean recurs;

  private double nearest = Double.POSITIVE_INFINITY;
  private double farthest;
  private int trials;
  private @Nullable TrialTraffic rebuilt;

  private FixSearch(TrialRun start, WhyAnswer answer, IntFunction<List<Command>> recorded) {
    this.start = start;
    this.answer = answer;
    this.recorded = recorded;
    recurs =
        answer.question().topic() == WhyQuestion.Topic.ACTOR
            && (answer.cause() == Cause.FLICKERING
                || answer.cause().isDelay()
                || (answer.unwanted() && answer.presence() == Presence.LACKS)
                || (answer.cause() == Cause.STARVED && answer.has() && !answer.unwanted()));
    Actor actor = start.world().find(answer.question().actor());
    int closing =
        answer.unwanted() && actor != null && actor.alive()
            ? start.replication().channelLifetime(actor.type())
            : 0;
    int settling = Math.min(LONGEST_TRIAL / 2, settling(start, answer.question()));
    settledAt = start.tick() + Math.min(LONGEST_TRIAL / 2, closing + settling);
    int calling = answer.call() == null ? 0 : FixGoal.Calls.IN_A_ROW + 3 * settling;
    end =
        settledAt
            + calling
            + Math.min(LONGEST_TRIAL / 2, Math.max(Math.max(3 * answer.rhythm(), settling), 30));
  }

  /** Tries fixes for an answer about this frame. There are none if the frame cannot be copied. */
  public static FixResults find(Frame frame, WhyAnswer answer) {
    return find(frame, answer, tick -> List.of());
  }

  /**
   * The same for a run that has commands recorded for its later ticks. The frame may be a copy that
   * was never stepped. {@code recorded} may throw to end the search.
   */
  public static FixResults find(
      Frame frame, WhyAnswer answer, IntFunction<List<Command>> recorded) {
    TrialRun start = isFine(frame, answer) ? null : frame.copyForTrial();
    return start == null
        ? new FixResults(List.of(), null, frame.tick())
        : new FixSearch(start, answer, recorded).search();
  }

  /** Whether the client is already as the question wants it. */
  private static boolean isFine(Frame frame, WhyAnswer answer) {
    if (answer.unwanted()) {
      return answer.presence() == Presence.LACKS
          && answer.cause() != Cause.FLICKERING
          && !answer.cause().passes()
          && answer.cause() != Cause.LOST
          && answer.cause() != Cause.STARVED;
    }
    boolean ofActor = answer.question().topic() == WhyQuestion.Topic.ACTOR;
    return switch (answer.cause()) {
      case DELIVERED, NOT_CALLED, NO_SUCH_PROPERTY -> true;
      case DORMANT, INITIALLY_DORMANT ->
          answer.isOfDormantCopy() && ofActor && FixGoal.isCurrent(frame, answer.question());
      case TORN_OFF -> ofActor && answer.presence() == Presence.TORN_OFF;
      default -> answer.isSurplus();
    };
  }

  /**
   * The ticks within which an unblocked actor should arrive: one turn, one period, and the time to
   * close and reopen its channel.
   */
  private static int settling(Frame frame, WhyQuestion question) {
    Player player = frame.world().players().find(question.client());
    Actor actor = frame.world().find(question.actor());
    LinkDef link = player == null ? LinkDef.PERFECT : frame.link(player);
    int trip = LinkDef.ticks(link.latencyMs() + link.jitterMs(), frame.world().tickRate()) + 1;
    int buckets = frame.replication().mostBuckets();
    return 10
        + buckets
        + (link.loss() > 0 ? 8 : 3) * trip
        + (actor == null ? 0 : Math.min(LONGEST_TRIAL, actor.type().period()));
  }

  private FixResults search() {
    Trial alone = run(List.of());
    List<VerifiedFix> found = new ArrayList<>();
    List<List<Remedy>> round = alone.next.stream().map(List::of).toList();
    Set<Set<Command>> tried = new HashSet<>();
    for (int size = 1; size <= MOST_CHANGES && found.stream().noneMatch(this::lasts); size++) {
      List<List<Remedy>> larger = new ArrayList<>();
      Set<List<String>> settled = new HashSet<>();
      for (List<Remedy> changes : round) {
        List<String> family = changes.stream().map(Remedy::family).sorted().toList();
        if (trials >= MOST_TRIALS
            || settled.contains(family)
            || isOutdone(durability(changes), found)
            || !tried.add(new HashSet<>(Remedy.commandsOf(changes)))) {
          continue;
        }
        Trial trial = run(changes);
        if (helps(trial, alone)) {
          VerifiedFix fix = smallest(changes, trial, alone);
          found.add(fix);
          if (lasts(fix)) {
            settled.add(family);
          }
        } else if (alone.first == null) {
          for (Remedy change : trial.next) {
            if (!family.contains(change.family())) {
              larger.add(Stream.concat(changes.stream(), Stream.of(change)).toList());
            }
          }
        }
      }
      larger.sort(
          Comparator.comparing(
              each -> Collections.max(each, Remedy.TRIAL_ORDER), Remedy.TRIAL_ORDER));
      round = larger;
    }
    boolean anyLasts = found.stream().anyMatch(this::lasts);
    Set<Set<ScriptStep>> offered = new HashSet<>();
    found.removeIf(fix -> (anyLasts && !lasts(fix)) || !offered.add(new HashSet<>(fix.steps())));
    return new FixResults(
        found.stream().sorted(VerifiedFix.BEST_FIRST).limit(MOST_FIXES).toList(), alone.first, end);
  }

  /** Whether the fixes so far are so much better that a change is not worth a trial. */
  private boolean isOutdone(Durability durability, List<VerifiedFix> found) {
    List<VerifiedFix> better =
        found.stream()
            .filter(fix -> fix.durability().compareTo(durability) < 0 && lasts(fix))
            .toList();
    boolean large = (long) start.world().livingCount() * start.connections().size() > LARGE_SCENE;
    // Any other cull distance or position would part two actors again.
    boolean parts =
        durability.compareTo(Durability.ANYWHERE) > 0
            && better.stream().anyMatch(fix -> fix.durability().isJoint());
    return parts
        || better.size() >= MOST_FIXES
        || (large && durability == Durability.LAST_RESORT && !better.isEmpty());
  }

  private static Durability durability(List<Remedy> changes) {
    return Collections.max(changes.stream().map(Remedy::durability).toList());
  }

  /** Whether the trial reached the goal earlier than doing nothing did. */
  private boolean helps(Trial trial, Trial alone) {
    return trial.first != null
        && (alone.first == null
            || (trial.first < alone.first
                && (recurs || !alone.held.get(trial.first - start.tick()))));
  }

  /** Whether the fix held to the end of its trial, or until the script itself acted on the pair. */
  private boolean lasts(VerifiedFix fix) {
    Integer until = fix.until();
    WhyQuestion question = answer.question();
    return until == null
        || start.scene().script().stream()
            .filter(step -> step.tick() > fix.worksAt() && step.tick() <= until)
            .map(ScriptStep::command)
            .filter(each -> !(each instanceof Command.Rpc || each instanceof Command.SetProperty))
            .anyMatch(
                each ->
                    Names.same(each.actorName(), question.actor())
                        || Names.same(each.clientName(), question.client()));
  }

  /**
   * The fix without any remedy that the others make unnecessary. A change of the graph cannot be
   * removed if a later one is based on it.
   */
  private VerifiedFix smallest(List<Remedy> changes, Trial trial, Trial alone) {
    for (int i = 0; i < changes.size() - 1; i++) {
      List<Remedy> fewer = new ArrayList<>(changes);
      Remedy left = fewer.remove(i);
      if (!left.setsGraph() || fewer.stream().noneMatch(Remedy::setsGraph)) {
        Trial without = run(fewer);
        if (helps(without, alone) && (without.lost == null || trial.lost != null)) {
          return smallest(fewer, without, alone);
        }
      }
    }
    StringBuilder description = new StringBuilder(changes.get(0).description());
    for (Remedy change : changes.subList(1, changes.size())) {
      String text = change.description();
      description.append(", and " + Character.toLowerCase(text.charAt(0)) + text.substring(1));
    }
    int tick = start.tick() + 1;
    List<ScriptStep> steps =
        Remedy.commandsOf(changes).stream().map(command -> new ScriptStep(tick, command)).toList();
    return new VerifiedFix(
        description.toString(),
        steps,
        requireNonNull(trial.first),
        trial.lost,
        durability(changes),
        trial.traffic.over(
            changes.stream().anyMatch(Remedy::setsGraph) ? rebuilt() : alone.traffic));
  }

  /**
   * The traffic after the same graph is set again. Any new graph restarts buckets and trickles, and
   * that is no cost of the change itself.
   */
  private TrialTraffic rebuilt() {
    if (rebuilt == null) {
      rebuilt =
          run(List.of(
                  Remedy.of(
                      Remedy.Size.SETTING,
                      "Set the graph again",
                      new Command.SetGraph(start.graphDef()))))
              .traffic;
    }
    return rebuilt;
  }

  private Trial run(List<Remedy> changes) {
    trials++;
    WhyQuestion question = answer.question();
    TrialRun frame = start.copyForTrial();
    FixGoal goal = FixGoal.of(start, answer, settledAt);
    BitSet held = new BitSet();
    RelevancyTracker tracker = new RelevancyTracker(question.client(), question.actor());
    TrialTraffic traffic = new TrialTraffic(question);
    Frame afterOne = null;
    while (frame.tick() < end) {
      int tick = frame.tick() + 1;
      List<Command> commands = new ArrayList<>(recorded.apply(tick));
      commands.addAll(afterOne == null ? Remedy.commandsOf(changes) : List.of());
      commands.addAll(goal.probes(tick));
      frame.step(commands);
      traffic.observe(frame);
      held.set(tick - start.tick(), goal.holds(frame));
      TickObservation seen = tracker.observe(frame);
      if (changes.isEmpty() && seen.decision != null) {
        Vec at = requireNonNull(frame.world().find(question.actor())).at();
        ConnectionView connection = requireNonNull(frame.connection(question.client()));
        double distance = connection.nearestViewer(at).at().distance(at);
        farthest = Math.max(farthest, distance);
        nearest = Math.min(nearest, distance);
      }
      if (afterOne == null) {
        afterOne = frame.copyForTrial();
      }
    }
    traffic.finish(frame);
    int length = end - start.tick();
    int first = recurs ? held.previousClearBit(length) + 1 : held.nextSetBit(0);
    boolean works = first > 0 && (!recurs || first <= settledAt - start.tick() + answer.rhythm());
    int lost = works ? held.nextClearBit(first) : length + 1;
    // Doing nothing may deliver later on, and a change may still deliver sooner.
    List<Remedy> next =
        works && !changes.isEmpty()
            ? List.of()
            : proposals(requireNonNull(afterOne), tracker.answer(frame), changes.isEmpty());
    Integer lostAt = lost <= length ? start.tick() + lost : null;
    return new Trial(held, works ? start.tick() + first : null, lostAt, next, traffic);
  }

  /**
   * Remedies for what blocks the actor after a trial's first tick, and for starvation, flicker or
   * loss over the whole trial.
   */
  private List<Remedy> proposals(Frame afterOne, WhyAnswer atEnd, boolean alone) {
    if (answer.unwanted()) {
      return RemovalProposer.propose(afterOne, nearest, answer);
    }
    return RemedyProposer.propose(
        afterOne, farthest, answer, alone && !answer.cause().passes() ? answer : atEnd, atEnd);
  }
}
