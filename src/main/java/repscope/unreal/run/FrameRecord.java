package repscope.unreal.run;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.TickCost;
import repscope.frame.connection.ClientView;
import repscope.frame.connection.ReplicaView;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.model.tags.GameplayTag;
import repscope.model.value.PropertyDef;
import repscope.model.value.Vec;
import repscope.model.world.Problem;
import repscope.util.Names;

/**
 * What a source says of one frame, and no more. A reader fills it in. What is not said is null or
 * empty.
 */
final class FrameRecord {
  /** How much of the world a frame names. */
  enum Coverage {
    /** Some actors and clients. */
    PART,
    /** Every client, and every actor that a node holds. */
    GRAPH,
    /** Every client and actor. */
    ALL
  }

  /** A class's settings, or one actor's. A cull distance of 0 is none. */
  record Settings(double cullDistance, int period, int channelTimeout) {}

  /** The server's state of one actor. */
  static final class ActorRow {
    final String name;
    @Nullable String className;
    @Nullable Vec at;

    /** See {@link Actor#placeTicks}. */
    List<Integer> placeTicks = List.of();

    @Nullable Settings settings;
    @Nullable Boolean dormant;
    boolean inTree;
    boolean inGrid;

    /** Whether it can be sent without being among the passed actors. */
    boolean sentUnlisted;

    List<GameplayTag> tags = List.of();
    List<String> abilities = List.of();
    List<PropertyDef> properties = List.of();

    ActorRow(String name) {
      this.name = name;
    }
  }

  /**
   * What became of a gathered actor.
   *
   * @param score null unless it passed the filter
   * @param distance NaN if it is not logged
   * @param waited the frames since its last send, or 0 if that is not logged
   */
  record Outcome(
      String actor, Reason reason, @Nullable Double score, double distance, int waited) {}

  /**
   * The server's channel for an actor, before this frame's sends.
   *
   * @param closesAt 0 if it never times out, and -1 if that is not logged
   */
  record Channel(Presence presence, int lastSent, int closesAt, double cullDistance) {}

  /** A client's copy of an actor. */
  record Copy(
      String actor,
      Presence presence,
      @Nullable Vec at,
      List<String> tags,
      List<ReplicaView.Field> properties,
      List<ReplicaView.Part> subobjects) {}

  /** One connection. Its maps by actor have {@link Names#key} as their keys. */
  static final class ClientRow {
    /** Its place among the server's connections, or -1. */
    int index = -1;

    /** The name that identifies it in every frame. */
    @Nullable String name;

    @Nullable String pawn;
    @Nullable String team;
    final Set<FrameData> data = EnumSet.noneOf(FrameData.class);

    /** The names that each top-level node returned. */
    final Map<String, List<String>> gathered = new LinkedHashMap<>();

    /** Those that passed are in the order of their ranks. */
    final Map<String, Outcome> outcomes = new LinkedHashMap<>();

    /** Whether every gathered actor has an outcome. */
    boolean wholeOutcomes;

    final Map<String, Channel> channels = new HashMap<>();
    final Map<String, Copy> copies = new LinkedHashMap<>();

    /** The exceptions to a list of copies that is otherwise complete. */
    final Set<String> unknown = new HashSet<>();

    List<String> sent = List.of();
    List<String> fastSent = List.of();
    List<ClientView.ReceivedRpc> rpcs = List.of();
    int bytes;
    int openChannels;
  }

  final int tick;

  /** Whether the source gives no number for the frame, so that it was counted. */
  boolean counted;

  /** False if the file ends before the frame does. */
  boolean finished = true;

  Coverage coverage = Coverage.PART;
  final Set<FrameData> data = EnumSet.noneOf(FrameData.class);
  List<NodeDescription> tree = List.of();

  /** By {@link Names#key}. It has every actor that the frame names as existing. */
  final Map<String, ActorRow> actors = new LinkedHashMap<>();

  final List<ClientRow> clients = new ArrayList<>();
  TickCost cost = TickCost.NONE;
  List<Problem> problems = List.of();

  FrameRecord(int tick) {
    this.tick = tick;
  }

  /** The named actor's row, which is added if it is new. */
  ActorRow actor(String name) {
    return actors.computeIfAbsent(Names.key(name), key -> new ActorRow(name));
  }
}
