package repscope.replication.rule;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Player;
import repscope.model.world.Problem;
import repscope.model.world.World;
import repscope.model.world.WorldView;
import repscope.replication.gather.NetViewer;

/**
 * Gives a rule's verdicts, and evaluates again only what may have changed. It changes no result, so
 * a copy of a run starts with an empty one.
 */
public final class RuleCache {
  /** The first actor for which an expression failed in a certain way. */
  public record Failure(String cause, int actor) {}

  /** One connection's part. Different connections may use theirs at the same time. */
  public static final class OfConnection {
    private ViewerCache[] viewers = {};
    private final Map<String, Failure> failures = new LinkedHashMap<>();

    private List<Object> passingBasis = List.of();
    private int[] passing = {};

    public Verdict judge(int actor) {
      Verdict verdict = viewers[0].judge(actor);
      for (int i = 1; i < viewers.length; i++) {
        verdict = verdict.or(viewers[i].judge(actor));
      }
      if (verdict.failure() != null) {
        failures.computeIfAbsent(verdict.failure(), cause -> new Failure(cause, actor));
      }
      return verdict;
    }
  }

  private final Rule rule;
  private final ActorKeys keys;
  private final Map<Integer, OfConnection> connections = new LinkedHashMap<>();

  public RuleCache(Rule rule) {
    this.rule = rule;
    keys = new ActorKeys(rule.inputs().actor);
  }

  /** Must be called when an actor joins or leaves the lists that {@link #prepare} gets. */
  public void forget(Actor actor) {
    keys.forget(actor.id());
  }

  /** Starts a tick. An actor that is not in the lists is evaluated each time. */
  public void prepare(List<ActorIdList> actors, List<NetViewer> viewers, WorldView world) {
    keys.refresh(actors, world);
    for (NetViewer viewer : viewers) {
      OfConnection connection =
          connections.computeIfAbsent(viewer.player().index(), index -> new OfConnection());
      int known = connection.viewers.length;
      connection.viewers = Arrays.copyOf(connection.viewers, viewer.viewpoints().size());
      for (int i = 0; i < connection.viewers.length; i++) {
        ViewerFacts now =
            ViewerFacts.of(rule.inputs(), viewer.player(), viewer.viewpoints().get(i).at(), world);
        if (i < known) {
          connection.viewers[i].update(now);
        } else {
          connection.viewers[i] = new ViewerCache(rule, keys, now);
        }
      }
    }
  }

  /** The part of a connection that was prepared in this tick. */
  public OfConnection of(Player player) {
    return requireNonNull(connections.get(player.index()));
  }

  /**
   * Those of the actors that pass for a connection, in order. They must be the list that was
   * prepared.
   */
  public int[] passing(ActorIdList actors, Player player, WorldView world) {
    OfConnection connection = of(player);
    RuleInputs inputs = rule.inputs();
    List<Object> basis =
        List.of(
            keys.changes,
            Stream.of(connection.viewers).map(ViewerCache::key).toList(),
            inputs.reads("owned") ? world.relationsRevision() : 0,
            inputs.reads("distance") || inputs.reads("inSight") ? world.tick() : 0);
    if (!basis.equals(connection.passingBasis)) {
      connection.passingBasis = basis;
      connection.passing =
          Arrays.stream(actors.array(), 0, actors.size())
              .filter(id -> connection.judge(id).passes())
              .toArray();
    }
    return connection.passing;
  }

  public void disconnected(Player player) {
    connections.remove(player.index());
  }

  /** Reports each kind of failure once in a run. The owner is the name of what holds the rule. */
  public void reportFailures(String owner, World world) {
    for (Player player : world.players().connected()) {
      OfConnection connection = of(player);
      for (Failure failure : connection.failures.values()) {
        String actor = world.actor(failure.actor).name();
        world.reportOncePerTopic(
            Problem.Code.RULE_FAILED,
            owner + ": " + failure.cause,
            actor,
            player.name(),
            () ->
                "%s withholds %s from %s, as %s. Other actors and clients with the same cause are not reported."
                    .formatted(owner, actor, player.name(), failure.cause));
      }
      connection.failures.clear();
    }
  }
}
