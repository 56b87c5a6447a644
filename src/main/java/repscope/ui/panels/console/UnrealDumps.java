package repscope.ui.panels.console;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.NodeDescription.Listing;
import repscope.frame.Phrase;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.Candidate;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Reason;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassTable;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * The run's latest tick in the shapes that Unreal's debug commands print, which {@code repscope
 * import} reads.
 */
final class UnrealDumps {
  /** The lowest float, which is how Unreal marks a viewer's own pawn and controller. */
  private static final String FIRST = "-340282346638528859811704183484516925440.0000";

  private final Frame frame;
  private final StringBuilder text = new StringBuilder();

  UnrealDumps(Frame frame) {
    this.frame = frame;
    text.append(frame.say(Phrase.DUMP_NOTE));
  }

  String graph(String style) {
    String key = Names.key(style);
    if (!List.of("", "class", "nclass", "num").contains(key)) {
      throw new CommandException("PrintGraph takes class, nclass or num, not \"" + style + "\"");
    }
    command("PrintGraph " + key);
    List<NodeDescription> nodes = frame.replication().describe();
    return text + LogNodeText.of(key.isEmpty() ? nodes : summarise(nodes, key));
  }

  String all(ConnectionView connection) {
    command("PrintAll 1 " + frame.connections().indexOf(connection));
    banner("Replication Frame " + frame.tick(), 52);
    text.append(LogNodeText.of(frame.replication().describe()));
    skipped(connection);
    List<Candidate> candidates = connection.candidates();
    line("[%d Passed Actors]", candidates.size());
    for (Candidate candidate : candidates) {
      line(
          "%-40s %s (Dist: %.2f | %.2f) (FramesLastRep: %d | %.2f)%s",
          name(candidate.actor()),
          candidate.first() ? FIRST : String.format(Locale.ROOT, "%.4f", candidate.score()),
          distance(connection, candidate.actor()),
          candidate.distanceTerm(),
          candidate.waited(),
          candidate.starvationTerm(),
          candidate.outcome() == Reason.STARVED ? " (Starved " + candidate.waited() + ")" : "");
    }
    return text.toString();
  }

  /**
   * Every actor whose name or class holds the match, with what the connection knows of those that
   * it has seen.
   */
  String actorInfo(String match, @Nullable ConnectionView connection) {
    Predicate<Actor> matches =
        actor -> Names.key(actor.name() + " " + actor.type().name()).contains(Names.key(match));
    List<Actor> actors = frame.world().actors().stream().filter(matches).toList();
    command("PrintAllActorInfo " + match);
    banner(
        "Printing All Actor Info. Replication Frame: " + frame.tick() + ". MatchString: " + match,
        64);
    for (ActorClass type : actors.stream().map(Actor::type).distinct().toList()) {
      line("ClassInfo for %s (Native: %s)", word(type.name()), builtIn(type));
      line("  %s", settings(type));
    }
    for (Actor actor : actors) {
      Vec at = frame.replication().recordedLocation(actor);
      line("GlobalInfo for %s", path(actor));
      line(
          "  ForceNetUpdateFrame: %d. WorldLocation: X=%.3f Y=%.3f Z=%.3f. bWantsToBeDormant %d.",
          actor.forcedAt(), at.x(), at.y(), at.z(), actor.dormant() ? 1 : 0);
      line("  Settings: %s", settings(actor.type()));
      if (connection != null
          && (connection.wasSent(actor.id())
              || connection.channelState(actor.id()) != ChannelState.NONE)) {
        connectionInfo(connection, actor);
      }
    }
    return text.toString();
  }

  String starved(ConnectionView connection) {
    List<Candidate> starved =
        connection.candidates().stream()
            .filter(candidate -> candidate.outcome() == Reason.STARVED)
            .toList();
    line(
        "Starved for %s in frame %d: %d of %d candidates",
        connection.name(), frame.tick(), starved.size(), connection.candidates().size());
    starved.forEach(
        candidate -> line("%-40s (Starved %d)", name(candidate.actor()), candidate.waited()));
    return text.toString();
  }

  private void connectionInfo(ConnectionView connection, Actor actor) {
    Decision decision = frame.decision(connection, actor);
    ActorClass type = actor.type();
    double cull = decision.cullDistance();
    line("ConnectionInfo for %s", path(actor));
    int closing = decision.channel() == ChannelState.CLOSING ? 1 : 0;
    String channel =
        "[UActorChannel] Actor: %s %s, [UChannel] Closing: %s"
            .formatted(word(type.name()), path(actor), closing);
    line("  Channel: %s", decision.channel() == ChannelState.NONE ? "None" : channel);
    line("  CullDistSq: %.2f (%.2f)", cull * cull, cull);
    line(
        "  NextReplicationFrameNum: %d. ReplicationPeriodFrame: %d. LastRepFrameNum: %d. ActorChannelCloseFrameNum: %d. IsDormantOnConnection: %d. TearOff: %d",
        decision.lastSent() + decision.period(),
        decision.period(),
        decision.lastSent(),
        Objects.requireNonNullElse(decision.closeTick(), 0),
        decision.dormantOnConnection() ? 1 : 0,
        actor.tornOff() ? 1 : 0);
  }

  private void skipped(ConnectionView connection) {
    List<String> lines = new ArrayList<>();
    for (GatheredListView list : connection.gathered()) {
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        String why =
            switch (list.filterResult(i)) {
              case DORMANT -> "Dormant";
              case DISTANCE_CULLED ->
                  String.format(Locale.ROOT, "Dist Culled %.2f", distance(connection, actor.id()));
              case NOT_DUE -> {
                Decision decision = frame.decision(connection, actor);
                int due = decision.lastSent() + decision.period();
                yield "Not ready (" + (due - frame.tick()) + " frames left)";
              }
              default -> "";
            };
        if (!why.isEmpty()) {
          lines.add("%-40s %s".formatted(actor.name(), why));
        }
      }
    }
    line("[%d Skipped Actors]", lines.size());
    lines.forEach(each -> line("%s", each));
  }

  private List<NodeDescription> summarise(List<NodeDescription> nodes, String style) {
    return nodes.stream().map(node -> summarise(node, style)).toList();
  }

  private NodeDescription summarise(NodeDescription node, String style) {
    Listing tracking = node.tracking() == null ? null : summarise(node.tracking(), "num");
    List<Listing> lists = node.lists().stream().map(list -> summarise(list, style)).toList();
    List<NodeDescription> children = summarise(node.children(), style);
    return new NodeDescription(node.name(), node.kind(), tracking, lists, node.notes(), children);
  }

  private Listing summarise(Listing list, String style) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    if (!style.equals("num")) {
      for (String name : list.actors()) {
        ActorClass type = frame.world().require(name).type();
        counts.merge(style.equals("class") ? word(type.name()) : builtIn(type), 1, Integer::sum);
      }
    }
    List<String> entries = new ArrayList<>();
    counts.forEach((type, count) -> entries.add(type + ":[" + count + "]"));
    return new Listing(list.name(), list.count(), entries);
  }

  /** The nearest built-in class, which stands for Unreal's native one. */
  private static String builtIn(ActorClass type) {
    return type.lineage().stream()
        .filter(name -> ClassTable.BUILT_IN.stream().anyMatch(def -> def.name().equals(name)))
        .findFirst()
        .orElseThrow();
  }

  private static String settings(ActorClass type) {
    String cull = String.format(Locale.ROOT, "CullDistance: %.2f ", type.cullDistance());
    String period = "ReplicationPeriodFrame: " + type.period();
    return (type.cullDistance() == 0 ? "" : cull) + (type.period() == 1 ? "" : period);
  }

  private static String path(Actor actor) {
    return "/Game/Scene.Scene:PersistentLevel." + word(actor.name());
  }

  /** Unreal's names hold no spaces, and dots separate the parts of its paths. */
  private static String word(String name) {
    return name.replaceAll("[\\s.:,]", "_");
  }

  private String name(int actor) {
    return frame.world().actor(actor).name();
  }

  private double distance(ConnectionView connection, int actor) {
    Vec at = frame.replication().recordedLocation(frame.world().actor(actor));
    return at.distance(connection.nearestViewer(at).at());
  }

  private void command(String words) {
    line("Cmd: %s%s", CommandSyntax.PREFIX, words.strip());
  }

  private void banner(String title, int width) {
    line("%s\n%s\n%s", "=".repeat(width), title, "=".repeat(width));
  }

  private void line(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
