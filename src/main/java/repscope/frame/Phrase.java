package repscope.frame;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Words of the shared code that a replication system may replace with its own, in {@link
 * Explainer#say}.
 */
public enum Phrase {
  SYSTEM("Graph"),
  /** What the actors in a connection's lists are. */
  LISTED("gathered"),
  LISTS_OF_CLIENT("%s gathers"),
  LISTS_HELP(
      "What each top-level node returned to this connection in this tick. The filter then decides what is sent.\nIn Unreal: UNetReplicationGraphConnection, and its FGatheredReplicationActorLists"),
  CONSIDERED("considered"),
  COST_CHECKS("Relevancy checks"),
  /** Empty if the system has no such cost. */
  COST_GATHERS("Node gathers"),
  COST_CONSIDERED("Actors considered"),
  COST_CHANNELS("Open channels"),
  COST_BYTES("Bytes sent"),
  /** A line before the output of a command that imitates those of a graph. */
  DUMP_NOTE(""),
  CONSIDERED_HELP("considered (entries in the gathered lists)"),
  DIAGRAM_CLASSES("Classes: actors routed"),
  DIAGRAM_NODES("Nodes"),
  SETTINGS("Nodes and routes"),
  OWN_SETTINGS("Own settings and route"),
  IN_NO_NODE("It is in no node."),
  PLACE_HELP("The cull, the score and the fast path measure from this place."),
  PLACE_IS_OLD("The graph has not recorded its place since it moved."),
  TORN_OFF_HELP("It is in no node. Each open channel gets one more send"),
  LOAD_ON_CLIENT_HELP("Whether a client has it before any channel opens."),
  INITIAL_DORMANCY_HELP("Whether it is in no node until its first flush, forced update or wake."),
  LINGERS_HELP("It is no longer relevant, but the legacy driver sends it for five more seconds."),
  PERIOD("Period there"),
  /** Takes the client, what gives the period, and that period. */
  PERIOD_HELP(
      "The ticks between its sends to %s. %s %s; a grid with spatialFrequency sets it by distance and direction."),
  GOES_ON_SENDING("the legacy driver goes on sending it for up to five seconds"),
  CLOSING("its channel is closing and cannot open again until the client acknowledges that"),
  NOT_SENT_WHILE_CLOSING("not sent: its channel is closing, until the client acknowledges that"),
  OPEN("its channel is open"),
  CLOSED("its channel closed"),
  WAS_NOT_OPEN("it had no open channel to this client"),
  NO_WAY_TO_CALL("with no channel to call it on"),
  FIRST_SEND("the channel opens"),
  CLIENTS_WITH_COPY("clients with an open channel"),
  DORMANT_COPY_STAYS(
      "A dormant copy has no channel to close. Keep the actor awake while a client may have to lose it."),
  HIDES_NOTHING("the scene's graph has no tagFilter, team or rule node that hides actors");

  private final String usual;

  Phrase(String usual) {
    this.usual = usual;
  }

  /** The words for a graph and for the legacy driver. */
  public String usual() {
    return usual;
  }

  /** Every phrase in the words of the frame's system, for a view that outlives the frame. */
  public static Map<Phrase, String> all(Frame frame) {
    Map<Phrase, String> words = new EnumMap<>(Phrase.class);
    Stream.of(values()).forEach(phrase -> words.put(phrase, frame.say(phrase)));
    return words;
  }
}
