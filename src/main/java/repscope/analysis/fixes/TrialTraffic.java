package repscope.analysis.fixes;

import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.model.world.Actor;
import repscope.util.Names;

/** What the clients were sent during one trial, and what they had at its end. */
final class TrialTraffic {
  private final WhyQuestion question;

  /** By the client's name, the ids of the actors that it has received. */
  private final Map<String, BitSet> copies = new TreeMap<>();

  private long bytesToOthers;
  private double seconds;

  TrialTraffic(WhyQuestion question) {
    this.question = question;
  }

  /** Adds one tick. */
  void observe(Frame frame) {
    seconds += 1.0 / frame.world().tickRate();
    for (ConnectionView connection : frame.connections()) {
      bytesToOthers += isAsked(connection.name()) ? 0 : connection.bytes();
    }
  }

  /** Notes what each client has in the trial's last tick. */
  void finish(Frame frame) {
    Actor actor = frame.world().find(question.actor());
    for (ConnectionView connection : frame.connections()) {
      BitSet ids = new BitSet();
      connection.client().forEachReceived(replica -> ids.set(replica.id()));
      if (actor != null && isAsked(connection.name())) {
        ids.clear(actor.id());
      }
      copies.put(connection.name(), ids);
    }
  }

  /** How this trial differs from the one with no change. */
  FixCost over(TrialTraffic alone) {
    return new FixCost(
        Math.round((bytesToOthers - alone.bytesToOthers) / seconds),
        copiesNotIn(alone, false),
        alone.copiesNotIn(this, false),
        copiesNotIn(alone, true),
        alone.copiesNotIn(this, true));
  }

  private int copiesNotIn(TrialTraffic other, boolean ofAsked) {
    int count = 0;
    for (Map.Entry<String, BitSet> client : copies.entrySet()) {
      if (isAsked(client.getKey()) == ofAsked) {
        BitSet extra = (BitSet) client.getValue().clone();
        extra.andNot(other.copies.getOrDefault(client.getKey(), new BitSet()));
        count += extra.cardinality();
      }
    }
    return count;
  }

  private boolean isAsked(String client) {
    return Names.same(client, question.client());
  }
}
