package repscope.ui.panels.stages;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.FastPathResult;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.frame.decision.TurnStage;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.replication.registry.GraphPresets;
import repscope.ui.controls.UiText;
import repscope.ui.panels.stages.StageResult.Fate;
import repscope.ui.panels.stages.StageResult.Standing;
import repscope.ui.summary.ListTitle;

/** Reads one stage of the latest tick from a connection. It decides nothing itself. */
final class StageReader {
  /** Asking why an actor was not gathered is slow, so only this many are asked about. */
  static final int MOST_ASKED = 200;

  private final Frame frame;
  private final ConnectionView connection;
  private final List<Fate> fates = new ArrayList<>();

  /** How far each gathered actor got; one in several lists got as far as its best entry. */
  private final Map<Integer, Reason> gathered = new LinkedHashMap<>();

  private final Map<Integer, String> nodes = new HashMap<>();
  private final BitSet listed = new BitSet();
  private final Map<Integer, FastPathResult> fastPath;

  private StageReader(Frame frame, ConnectionView connection) {
    this.frame = frame;
    this.connection = connection;
    fastPath = connection.fastPathResults();

    for (GatheredListView list : connection.gathered()) {
      for (int i = 0; i < list.size(); i++) {
        gathered.merge(list.id(i), connection.outcome(list, i), Reason::farthest);
        nodes.putIfAbsent(list.id(i), ListTitle.source(list));
      }
    }
  }

  /**
   * Reads the named client's turn, or the first connection's if none is named.
   *
   * @param focus of the actors that were not gathered, those nearest to it are explained
   */
  static StageResult read(
      Frame frame, @Nullable String client, TurnStage phase, Vec focus, @Nullable String selected) {
    ConnectionView connection =
        client != null
            ? frame.connection(client)
            : frame.connections().stream().findFirst().orElse(null);
    List<TurnStage> stages = frame.replication().explainer().turnStages();
    return connection == null || frame.tick() == 0
        ? StageResult.none(stages)
        : new StageReader(frame, connection)
            .read(stages.contains(phase) ? phase : stages.get(0), stages, focus, selected);
  }

  private StageResult read(
      TurnStage phase, List<TurnStage> stages, Vec focus, @Nullable String selected) {
    List<Candidate> candidates = connection.candidates();
    switch (phase) {
      case GATHER -> gathered.keySet().forEach(id -> pass(id, "", "returned by " + nodes.get(id)));
      case FILTER -> candidates.forEach(one -> candidate(one.actor()));
      case SCOPE -> gathered.keySet().forEach(id -> pass(id, "", "in scope, by " + nodes.get(id)));
      case POLL ->
          gathered.forEach(
              (id, reason) -> {
                if (hasUnsent(reason)) {
                  pass(id, "", "has something unsent");
                }
              });
      case RANK, PRIORITISE ->
          candidates.forEach(one -> pass(one.actor(), "#" + one.rank(), score(one)));
      case SEND -> sends(candidates);
      case CLOSE -> channels();
    }

    boolean sends = phase == TurnStage.SEND;
    if (sends) {
      fastPath.keySet().stream().sorted().forEach(this::skippedByFastPath);
    }
    if (phase == TurnStage.PRIORITISE) {
      frame
          .replication()
          .accumulators(connection)
          .forEach(
              each ->
                  add(
                      each.actor(),
                      Standing.DROPS_HERE,
                      UiText.of(Reason.WAITING_FOR_PRIORITY),
                      String.format(
                          Locale.ROOT,
                          "waits, with its accumulator at %.3f; it gains %.3f in each tick",
                          each.value(),
                          each.priority())));
    }
    gathered.forEach(
        (id, reason) ->
            drop(
                id,
                reason,
                phase == TurnStage.FILTER
                    || phase == TurnStage.POLL
                    || (sends && reason.wasCandidate())));
    Actor picked = selected == null ? null : frame.world().living(selected);
    int unlisted = notGathered(focus, picked, phase == stages.get(0));
    fates.sort(Comparator.comparing(Fate::standing));
    List<Integer> counts = stages.stream().map(this::survivors).toList();
    int living = frame.world().livingCount();
    return new StageResult(
        connection.name(),
        frame.tick(),
        phase,
        stages,
        living,
        counts,
        List.copyOf(fates),
        unlisted,
        connection.fastSent().length,
        frame.graphDef().equals(GraphPresets.BASELINE));
  }

  private int survivors(TurnStage stage) {
    return switch (stage) {
      case GATHER, SCOPE -> gathered.size();
      case POLL -> (int) gathered.values().stream().filter(StageReader::hasUnsent).count();
      case FILTER, RANK, PRIORITISE -> connection.candidates().size();
      case SEND -> connection.sentCount();
      case CLOSE -> connection.openChannels();
    };
  }

  private static boolean hasUnsent(Reason reason) {
    return reason.wasCandidate() || reason == Reason.WAITING_FOR_PRIORITY;
  }

  private void candidate(int id) {
    boolean lingers = frame.replication().isLingering(connection, frame.world().actor(id));
    pass(
        id,
        lingers ? "lingering" : "",
        lingers ? "a candidate, lingering after it stopped being relevant" : "a candidate");
  }

  private void skippedByFastPath(int id) {
    FastPathResult result = requireNonNull(fastPath.get(id));
    if (!gathered.getOrDefault(id, Reason.NOT_ITS_TURN).wasCandidate()
        && result != FastPathResult.NOT_FAST_SHARED) {
      add(id, Standing.DROPS_HERE, "fast: " + UiText.of(result), result.clause());
    }
  }

  private void sends(List<Candidate> candidates) {
    Set<Integer> ranked = candidates.stream().map(Candidate::actor).collect(Collectors.toSet());
    int place = 0;
    for (int id : connection.sent()) {
      place++;
      String why = "";
      if (!ranked.contains(id)) {
        boolean forRpc = frame.decision(connection, frame.world().actor(id)).forRpc();
        why = forRpc ? ", to carry an RPC" : ", with its parent";
      }
      if (frame.world().actor(id).tornOff()) {
        why += ", for the last time, as it is torn off";
      }
      pass(id, "#" + place, "sent as number " + place + why);
    }
    for (int id : connection.fastSent()) {
      pass(id, "fast", FastPathResult.SENT.clause());
    }
  }

  private void channels() {
    for (int id : connection.closed()) {
      Actor closed = frame.world().actor(id);
      boolean lastSend = closed.tornOff() && gathered.get(id) == Reason.SENT;
      String cause =
          !closed.alive()
              ? "destroyed"
              : lastSend ? "torn off" : connection.isDormant(id) ? "dormant" : "timed out";
      add(id, Standing.DROPS_HERE, "closed: " + cause, "its channel closed: " + cause);
    }
    for (Actor actor : frame.world().actors()) {
      if (connection.channelState(actor.id()) == ChannelState.OPEN) {
        boolean stale = frame.presence(connection, actor) == Presence.STALE;
        Integer closes = stale ? frame.decision(connection, actor).closeTick() : null;
        String note = closes == null ? "" : "stale until tick " + closes;
        pass(actor.id(), note, closes == null ? "its channel stays open" : "open, but " + note);
      }
    }
  }

  /** Returns how many were left out. */
  private int notGathered(Vec focus, @Nullable Actor picked, boolean here) {
    if (picked != null) {
      drop(picked.id(), frame.reason(connection, picked), here);
    }
    Comparator<Actor> nearest =
        Comparator.comparingDouble(
            actor -> {
              double dx = actor.x() - focus.x();
              double dy = actor.y() - focus.y();
              return dx * dx + dy * dy;
            });
    PriorityQueue<Actor> asked = new PriorityQueue<>(nearest.reversed());
    int all = 0;
    for (Actor actor : frame.world().actors()) {
      if (actor.alive() && !listed.get(actor.id())) {
        all++;
        if (asked.size() == MOST_ASKED && nearest.compare(actor, asked.element()) < 0) {
          asked.remove();
        }
        if (asked.size() < MOST_ASKED) {
          asked.add(actor);
        }
      }
    }
    asked.stream()
        .sorted(Comparator.comparingInt(Actor::id))
        .forEach(actor -> drop(actor.id(), frame.reason(connection, actor), here));
    return all - asked.size();
  }

  private void pass(int id, String note, String detail) {
    add(id, Standing.SURVIVES, note, detail);
  }

  private void drop(int id, Reason reason, boolean here) {
    // Only a dependent actor, or one that carries an RPC, is sent without having been a candidate.
    String note = reason == Reason.SENT ? "joins at Send" : UiText.of(reason);
    String detail =
        fastPath.containsKey(id) && reason.isWaiting()
            ? note + "; returned for the fast path"
            : note;
    add(id, here ? Standing.DROPS_HERE : Standing.DROPPED_EARLIER, note, detail);
  }

  private void add(int id, Standing standing, String note, String detail) {
    if (!listed.get(id)) {
      listed.set(id);
      fates.add(new Fate(frame.world().actor(id).name(), standing, note, detail));
    }
  }

  private String score(Candidate one) {
    if (one.first()) {
      boolean viewed =
          one.actor() != connection.player().pawn()
              && connection.viewpoints().stream()
                  .anyMatch(viewer -> viewer.target() == one.actor());
      return "#"
          + one.rank()
          + (viewed ? ", a view target" : ", the client's own")
          + ", so before all others";
    }
    String terms =
        frame.replication().explainer().explainScore(frame.world().actor(one.actor()), one);
    return String.format(Locale.ROOT, "#%d, score %.3f (%s)", one.rank(), one.score(), terms);
  }
}
