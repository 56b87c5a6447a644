package repscope.analysis.why;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.FigureText;
import repscope.model.value.RpcKind;
import repscope.util.Names;

/** The latest event of each RPC on one actor, for one client. */
final class RpcHistory {
  /** Bounds the memory of a run that keeps using new RPC names. */
  private static final int KEPT = 200;

  private static final class News {
    RpcEvent event;

    /** The calls that are on the link to the client. */
    int travelling;

    int arrivedAt;

    /** Whether the client was not among those that the call was for. */
    boolean passedOver;

    boolean connected;

    News(RpcEvent event) {
      this.event = event;
    }
  }

  private final String client;
  private final Map<String, News> byName = new LinkedHashMap<>();

  RpcHistory(String client) {
    this.client = client;
  }

  void note(TickObservation now) {
    if (!now.connected) {
      byName.values().stream()
          .filter(news -> news.travelling > 0)
          .forEach(
              news -> {
                news.travelling = 0;
                news.event =
                    news.event.then(
                        now.tick,
                        client,
                        RpcEvent.Fate.DROPPED,
                        "the client left while it was on its way");
              });
    }
    for (RpcEvent event : now.rpcEvents) {
      if (event.client() == null || Names.same(event.client(), client)) {
        take(event).passedOver = false;
      } else if (isNewCallForOthers(event, now)) {
        News news = keep(event);
        news.passedOver = true;
        news.connected = now.connected;
      }
    }
    for (String name : now.rpcArrivals) {
      News news = byName.get(Names.key(name));
      if (news != null) {
        news.travelling = Math.max(0, news.travelling - 1);
        news.arrivedAt = now.tick;
      }
    }
  }

  List<String> names() {
    return byName.values().stream().map(news -> news.event.name()).toList();
  }

  @Nullable RpcEvent latest(String name) {
    News news = byName.get(Names.key(name));
    return news == null ? null : news.event;
  }

  Explanation tell(AnswerContext facts, String name) {
    News news = byName.get(Names.key(name));
    if (news == null) {
      return new Explanation(
          Cause.NOT_CALLED,
          0,
          "No RPC "
              + name
              + " has been called on "
              + facts.actor
              + " for or by "
              + facts.client
              + ".");
    }
    RpcEvent event = news.event;
    int tick = event.tick();
    boolean up = event.kind() == RpcKind.SERVER;
    String title = event.title() + (up ? " from " + facts.client : "");
    String missed =
        (up ? "The server did not run " : facts.client + " did not get ")
            + title
            + " in tick "
            + tick
            + ": ";
    if (news.passedOver) {
      return news.connected
          ? new Explanation(
              Cause.OTHER_OWNER,
              tick,
              missed + "it goes only to the owner, " + event.client() + ".")
          : new Explanation(Cause.NOT_CONNECTED, tick, missed + "the client was not connected.");
    }
    return switch (event.fate()) {
      case RAN ->
          new Explanation(
              Cause.DELIVERED, tick, "The server ran " + title + " in tick " + tick + ".");
      case SENT -> sent(facts, news, title);
      case WAITING ->
          new Explanation(
              Cause.CLOSING,
              tick,
              facts.client
                  + " has yet to get "
                  + title
                  + ": it has waited since tick "
                  + tick
                  + ", as "
                  + event.detail()
                  + ".");
      case NOT_RELEVANT -> new Explanation(Cause.NOT_RELEVANT, tick, missed + event.detail() + ".");
      case DROPPED -> new Explanation(Cause.DROPPED, tick, missed + event.detail() + ".");
      case LOST -> new Explanation(Cause.LOST, tick, missed + event.detail() + ".");
    };
  }

  private static Explanation sent(AnswerContext facts, News news, String title) {
    RpcEvent event = news.event;
    if (event.kind() != RpcKind.SERVER && news.travelling == 0) {
      return new Explanation(
          Cause.DELIVERED,
          news.arrivedAt,
          facts.client
              + " got "
              + title
              + " in tick "
              + news.arrivedAt
              + (event.detail().isEmpty() ? "" : "; " + event.detail())
              + ".");
    }
    ConnectionView connection = facts.frame.connection(facts.client);
    String subject = event.kind() == RpcKind.SERVER ? "The server" : facts.client;
    return new Explanation(
        Cause.IN_FLIGHT,
        event.tick(),
        subject
            + " has yet to get "
            + title
            + ": it was sent in tick "
            + event.tick()
            + " and is on its way"
            + ((connection == null || connection.link().latencyMs() == 0)
                ? ""
                : " (" + FigureText.delay(connection.link(), facts.frame.world().tickRate()) + ")")
            + ".");
  }

  /**
   * A connected client gets its own event for every multicast, and a loss belongs to an older call.
   */
  private static boolean isNewCallForOthers(RpcEvent event, TickObservation now) {
    return event.fate() != RpcEvent.Fate.LOST
        && !event.cameTooLate()
        && (event.kind() == RpcKind.CLIENT
            || (event.kind() == RpcKind.MULTICAST && !now.connected));
  }

  private News take(RpcEvent event) {
    News news = keep(event);
    if (event.fate() == RpcEvent.Fate.SENT) {
      news.travelling++;
    } else if (event.fate() == RpcEvent.Fate.LOST
        || event.cameTooLate()
        || event.kind() == RpcKind.SERVER) {
      news.travelling = Math.max(0, news.travelling - 1);
    }
    return news;
  }

  private News keep(RpcEvent event) {
    News news =
        Objects.requireNonNullElseGet(
            byName.remove(Names.key(event.name())), () -> new News(event));
    news.event = event;
    byName.put(Names.key(event.name()), news);
    if (byName.size() > KEPT) {
      byName.remove(byName.keySet().iterator().next());
    }
    return news;
  }
}
