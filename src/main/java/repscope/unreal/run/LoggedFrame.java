package repscope.unreal.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.ReplicationView;
import repscope.frame.TickCost;
import repscope.frame.TrialRun;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.PacketEntry;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.SentPacket;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityHit;
import repscope.model.ability.AbilityInstance;
import repscope.model.ability.AbilityView;
import repscope.model.ability.ActivationAttempt;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.model.world.LinkDef;
import repscope.model.world.ObservedWorld;
import repscope.model.world.Player;
import repscope.model.world.WorldView;
import repscope.util.Names;

/**
 * One frame of a log or a trace. Where they do not tell, it answers {@link Presence#UNKNOWN} and
 * {@link Reason#NOT_IN_LOG}.
 */
final class LoggedFrame implements Frame {
  private static final Pattern INDEX = Pattern.compile("(?i)(?:connection ?)?#?(\\d{1,9})");
  private static final AbilityView NO_ABILITIES =
      new AbilityView() {
        @Override
        public List<AbilityDef> of(Actor actor) {
          return List.of();
        }

        @Override
        public List<AbilityInstance> running(Actor actor) {
          return List.of();
        }

        @Override
        public @Nullable AbilityInstance source(int id) {
          return null;
        }

        @Override
        public List<ActivationAttempt> attempts() {
          return List.of();
        }

        @Override
        public List<AbilityHit> hits() {
          return List.of();
        }

        @Override
        public Collection<AbilityInstance> allRunning() {
          return List.of();
        }
      };
  private final RunIndex index;
  private final FrameRecord record;
  private final int previousTick;
  private final ObservedWorld world;
  private final List<LoggedConnection> connections = new ArrayList<>();

  LoggedFrame(RunIndex index, FrameRecord record, int previousTick, int end) {
    this.index = index;
    this.record = record;
    this.previousTick = previousTick;
    int tick = record.tick;
    LoggedActors actors = new LoggedActors(index, record, end);
    RunCast cast = index.cast;
    synchronized (cast) {
      Map<ClientTrack, FrameRecord.ClientRow> rows = new HashMap<>();
      for (FrameRecord.ClientRow row : record.clients) {
        ClientTrack client = cast.find(row, tick, rows.keySet());
        if (client != null) {
          rows.put(client, row);
        }
      }
      List<ClientTrack> named =
          cast.clients.stream().filter(client -> client.firstTick <= tick).toList();
      List<ObservedWorld.Participant> participants = new ArrayList<>();
      for (ClientTrack client : named) {
        FrameRecord.ClientRow row =
            rows.computeIfAbsent(client, key -> new FrameRecord.ClientRow());
        participants.add(
            new ObservedWorld.Participant(
                client.name, client.isConnected(tick), row.team, client.pawn.nearest(tick)));
      }
      world =
          new ObservedWorld(
              tick,
              Scene.DEFAULT_TICK_RATE,
              RunIndex.SCENE_VERSION,
              actors,
              participants,
              record.problems);
      for (Player player : world.players().connected()) {
        ClientTrack client = named.get(player.index());
        connections.add(
            new LoggedConnection(
                world, actors, cast, client, player, requireNonNull(rows.get(client))));
      }
    }
    if (cast.exactPlaces) {
      connections.sort(Comparator.comparingInt(connection -> connection.index));
    }
  }

  @Override
  public boolean has(FrameData data) {
    return record.data.contains(data);
  }

  @Override
  public int previousTick() {
    return previousTick;
  }

  @Override
  public Scene scene() {
    return index.scene();
  }

  @Override
  public WorldView world() {
    return world;
  }

  @Override
  public AbilityView abilities() {
    return NO_ABILITIES;
  }

  @Override
  public List<String> abilityNames(Actor actor) {
    FrameRecord.ActorRow row = record.actors.get(Names.key(actor.name()));
    return row == null ? List.of() : row.abilities;
  }

  @Override
  public ReplicationView replication() {
    List<NodeDescription> roots = new ArrayList<>();
    int position = 0;
    for (NodeDescription root : record.tree) {
      // Most logs name every connection NULL.
      ConnectionView connection =
          root.kind() == NodeDescription.Kind.CONNECTION ? connection("#" + position++) : null;
      roots.add(
          connection == null
              ? root
              : new NodeDescription(
                  connection.name(),
                  root.kind(),
                  root.tracking(),
                  root.lists(),
                  root.notes(),
                  root.children()));
    }
    return new LoggedReplication(List.copyOf(roots));
  }

  @Override
  public List<? extends ConnectionView> connections() {
    return Collections.unmodifiableList(connections);
  }

  /**
   * Finds a connection by its name, else by its index, as in {@code 2} or {@code #2}, else by its
   * pawn.
   */
  @Override
  public @Nullable ConnectionView connection(String client) {
    Matcher number = INDEX.matcher(client);
    int wanted = number.matches() ? Integer.parseInt(number.group(1)) : ClientTrack.GONE;
    return Stream.<Predicate<LoggedConnection>>of(
            each -> Names.same(each.name(), client) || Names.same(each.logged, client),
            each -> each.index == wanted,
            each -> Names.same(each.player().pawnName(), client))
        .flatMap(test -> connections.stream().filter(test))
        .findFirst()
        .orElse(null);
  }

  @Override
  public LinkDef link(Player player) {
    return LinkDef.PERFECT;
  }

  @Override
  public TickCost cost() {
    return record.cost;
  }

  @Override
  public List<RpcEvent> recentRpcs() {
    return List.of();
  }

  @Override
  public List<RpcEvent> rpcs() {
    return List.of();
  }

  @Override
  public Presence presence(ConnectionView connection, Actor actor) {
    return ((LoggedConnection) connection).presence(actor.id());
  }

  @Override
  public Presence presence(String client, String actor) {
    ConnectionView connection = connection(client);
    Actor found = world.find(actor);
    if (connection == null) {
      return listsAllClients(client) ? Presence.LACKS : Presence.UNKNOWN;
    }
    return found != null
        ? presence(connection, found)
        : connection.has(FrameData.COPIES) ? Presence.LACKS : Presence.UNKNOWN;
  }

  @Override
  public Reason reason(ConnectionView connection, Actor actor) {
    Reason logged = ((LoggedConnection) connection).reason(actor.id());
    if (logged != Reason.NOT_IN_LOG) {
      return logged;
    }
    // An actor that leaves a log's tree may only have been taken out of its nodes.
    return actor.alive() || record.coverage != FrameRecord.Coverage.ALL ? logged : Reason.DESTROYED;
  }

  @Override
  public Reason reason(String client, String actor) {
    ConnectionView connection = connection(client);
    Actor found = world.find(actor);
    if (connection == null) {
      return listsAllClients(client) ? Reason.NOT_CONNECTED : Reason.NOT_IN_LOG;
    }
    return found != null
        ? reason(connection, found)
        : record.coverage == FrameRecord.Coverage.ALL ? Reason.NOT_SPAWNED : Reason.NOT_IN_LOG;
  }

  private boolean listsAllClients(String client) {
    return record.coverage != FrameRecord.Coverage.PART || world.players().find(client) != null;
  }

  @Override
  public Decision decision(ConnectionView connection, Actor actor) {
    return ((LoggedConnection) connection).decision(actor, reason(connection, actor));
  }

  @Override
  public BiPredicate<Player, Actor> hiddenByScene() {
    return (player, actor) -> false;
  }

  @Override
  public List<PacketEntry> decode(SentPacket packet, List<SentPacket> others) {
    return List.of();
  }

  @Override
  public @Nullable TrialRun copyForTrial() {
    return null;
  }

  boolean isOfTrace() {
    return index.cast.exactPlaces;
  }
}
