package repscope.replication.graph;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.HidingScope;
import repscope.frame.ReplicationView;
import repscope.frame.decision.NodeDecision;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.graph.Setting;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;

/**
 * A kind of node: its name and settings in a scene, how to make one, and all that other code may
 * know about it. No code outside a node's own package names its class.
 */
public abstract class NodeType {
  /** Something that is true of every node of a type. */
  public enum Trait {
    /** It sorts actors by location and records that, so a route's {@code as} applies to it. */
    SPATIAL,
    /**
     * It holds an actor for the actor's owning connection, and has {@link OwnedActors}' settings.
     */
    NEEDS_OWNER,
    /** It returns each connection's own pawn, even if the pawn is not routed to it. */
    RETURNS_OWN_PAWN,
    /** It returns all of its actors to every connection in every tick. */
    RETURNS_TO_ALL
  }

  /**
   * How a node reacts to the tag and team switches.
   *
   * @param hiding an actor with one of these tags is hidden
   * @param revealing the other tags that count, such as those with which a viewer's pawn sees
   *     hidden actors
   * @param teams whether a change of team can change what the node returns
   */
  public record TagUse(List<GameplayTag> hiding, List<GameplayTag> revealing, boolean teams) {}

  /**
   * How a node's actors take turns: {@code perTick} of {@code count} are returned in each tick.
   *
   * @param remedy says how to bring the longest gap between turns down to the given ticks
   * @param caveat a sentence to add to a finding about the turns, or empty
   */
  public record Rotation(long count, long perTick, IntFunction<String> remedy, String caveat) {
    public Rotation(long count, long perTick, IntFunction<String> remedy) {
      this(count, perTick, remedy, "");
    }
  }

  /** A setting of every type that is not {@link Trait#SPATIAL}. */
  public static final Setting<Boolean> UPDATES_PLACES =
      Setting.flag(
              "updatesPlaces",
              false,
              "It records where its actors are. If nothing does, the graph takes an actor to be at the origin.")
          .inVersion1(true)
          .inUnreal("WorldLocation");

  private final String name;
  private final String help;
  private final List<Setting<?>> settings;
  private final Set<Trait> traits;

  /** {@code help} is one sentence on what the node returns. */
  protected NodeType(String name, String help, List<Setting<?>> settings, Trait... traits) {
    this.name = name;
    this.help = help;
    this.traits = Set.of(traits);
    this.settings =
        has(Trait.SPATIAL)
            ? settings
            : Stream.concat(settings.stream(), Stream.of(UPDATES_PLACES)).toList();
  }

  public final String name() {
    return name;
  }

  public final String help() {
    return help;
  }

  public final List<Setting<?>> settings() {
    return settings;
  }

  public final boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** Whether the node is of this type. */
  public final boolean is(NodeDef node) {
    return name.equalsIgnoreCase(node.type());
  }

  /** The class in Unreal or Lyra that it models, or empty if a game has to write its own. */
  public String unrealClass() {
    return "";
  }

  public abstract GraphNode create(NodeDef node);

  /** Which actors it can hide. The audit checks those whose {@link NodeDecision} is a secret. */
  public HidingScope hidingScope(NodeDef node) {
    return HidingScope.NONE;
  }

  public TagUse tagUse(NodeDef node) {
    return new TagUse(List.of(), List.of(), false);
  }

  /** Whether the actors that the node returns skip the distance check. */
  public boolean ignoresCull(NodeDef node) {
    return false;
  }

  /** Into how many lists, which take turns, the node splits its moving actors. */
  public int buckets(NodeDef node) {
    return 1;
  }

  /** How this many actors, routed in this mode, take turns; null if they do not. */
  public @Nullable Rotation rotation(NodeDef node, RouteDef.Mode mode, long actors) {
    return null;
  }

  /** Reports the traps of this type's nodes. It is called once per scene that has such a node. */
  public void lint(GraphLint lint) {}

  /** Why the node returns an actor. The clause must be the same on and off the actor's turn. */
  public String explainDelivery(NodeDecision offer) {
    return offer.clause();
  }

  /** Why an actor in a descendant passes this node's filter; null if that needs no explanation. */
  public @Nullable String explainPassing(NodeDef node, Actor actor) {
    return null;
  }

  /**
   * Why an actor that it returns, but that is out of range, will still be sent; null if it will
   * not.
   */
  public @Nullable String explainLaterSend(NodeDef node, Actor actor, ReplicationView graph) {
    return null;
  }

  /** Whether it returns actors for the fast path between their turns. */
  public boolean feedsFastPath(NodeDef node) {
    return false;
  }

  /** Proposes remedies for an actor that the node withholds. */
  public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {}

  /** Proposes remedies for an actor that the node holds, but that is too far from the viewer. */
  public void proposeRangeRemedies(GraphRemedies remedies, NodeDef node) {
    remedies.bringInRange();
  }

  /** Proposes ways to withhold an actor that the node, or one below it, returns to the client. */
  public void proposeRemoval(GraphRemedies remedies, NodeDef node) {}

  /** Proposes settings that bring the ticks between turns down to the channel's lifetime. */
  public void proposeShorterGaps(GraphRemedies remedies, NodeDef node, int gap, int lifetime) {}

  /** Proposes settings with which the node's actors are sent in every tick. */
  public void proposeEveryTick(GraphRemedies remedies, NodeDef node) {}
}
