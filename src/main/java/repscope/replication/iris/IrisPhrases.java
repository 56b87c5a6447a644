package repscope.replication.iris;

import repscope.frame.Phrase;

/** The shared phrases in Iris's words. Iris has no nodes, routes, gathering or channels. */
final class IrisPhrases {
  private IrisPhrases() {}

  static String of(Phrase phrase) {
    return switch (phrase) {
      case SYSTEM -> "Iris";
      case LISTED, CONSIDERED -> "in scope";
      case LISTS_OF_CLIENT -> "Scope of %s";
      case LISTS_HELP ->
          "The actors that this connection may have, by what let each one in.\nIn Unreal: FReplicationFiltering";
      case CONSIDERED_HELP -> "in scope (the sum of all connections' scopes)";
      case DIAGRAM_CLASSES -> "Classes: actors by filter";
      case DIAGRAM_NODES -> "Ways into a scope";
      case SETTINGS -> "Iris's settings";
      case OWN_SETTINGS -> "Own settings";
      case IN_NO_NODE -> "Its filter and prioritiser are those of its class.";
      case PLACE_HELP -> "The spatial filter and the prioritiser measure from this place.";
      case PLACE_IS_OLD -> "Iris reads a dormant actor's place again only on a flush.";
      case TORN_OFF_HELP -> "Each connection that has it in scope gets one more send";
      case LOAD_ON_CLIENT_HELP -> "Whether a client has it before anything is sent.";
      case INITIAL_DORMANCY_HELP ->
          "Whether it is in no scope until its first flush, forced update or wake.";
      case LINGERS_HELP ->
          "It is no longer in range or allowed, but stays in scope for a few more ticks.";
      case PERIOD -> "Poll period";
      case PERIOD_HELP ->
          "The ticks between its polls: the tick rate divided by its updateHz, rounded down. A send to %s also waits for priority.";
      case GOES_ON_SENDING -> "Iris goes on sending it";
      case CLOSING ->
          "it left the scope, and cannot be created again until the client acknowledges that";
      case NOT_SENT_WHILE_CLOSING ->
          "not sent: the client has yet to acknowledge that it left the scope";
      case OPEN -> "it is in scope";
      case CLOSED -> "it left the scope";
      case WAS_NOT_OPEN -> "it was not in this client's scope";
      case NO_WAY_TO_CALL -> "and cannot call it until Iris has sent it";
      case FIRST_SEND -> "the actor enters the scope";
      case CLIENTS_WITH_COPY -> "clients that have it in scope";
      case DORMANT_COPY_STAYS, COST_GATHERS -> "";
      case COST_CHECKS -> "Distance checks";
      case COST_CONSIDERED -> "Actors in scope";
      case COST_CHANNELS -> "Actors on clients";
      case COST_BYTES -> phrase.usual();
      case DUMP_NOTE ->
          "In Unreal, Iris has no Net.RepGraph commands. This is its state in their layout, and a score is an accumulator.\n";
      case HIDES_NOTHING ->
          "Iris has no exclusion here, and no inclusion over a notRouted class, so it hides nothing";
    };
  }
}
