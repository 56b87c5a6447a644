package repscope.analysis.why;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.RpcEvent;
import repscope.frame.connection.RpcEvent.Fate;
import repscope.frame.decision.Cause;
import repscope.frame.decision.CauseText;
import repscope.frame.decision.Decision;
import repscope.frame.decision.FigureText;
import repscope.frame.decision.Reason;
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

    /** Why the actor was not relevant to the client, if the call missed it for that. */
    Cause notRelevant = Cause.NOT_RELEVANT;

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
      for (News news : byName.values()) {
        if (news.travelling > 0) {
          news.travelling = 0;
          String detail = "the client left while it was on its way";
          news.event = news.event.then(now.tick, client, Fate.DROPPED, detail);
        } else if (news.event.fate() == Fate.QUEUED || news.event.fate() == Fate.WAITING) {
          news.event =
              news.event.then(now.tick, client, Fate.DROPPED, "the client left while it waited");
        }
      }
    }
    for (RpcEvent event : now.rpcEvents) {
      if (event.client() == null || Names.same(event.client(), client)) {
        News news = take(event);
        news.passedOver = false;
        if (event.fate() == Fate.NOT_RELEVANT) {
          news.notRelevant = now.reason.isOutOfScope() ? now.reason.cause() : Cause.NOT_RELEVANT;
        }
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
    String who = facts.client;
    if (news == null) {
      return Explanation.of(
          Cause.NOT_CALLED,
          0,
          "No RPC %s has been called on %s for or by %s.",
          name,
          facts.actor,
          who);
    }
    RpcEvent event = news.event;
    int tick = event.tick();
    boolean up = event.kind() == RpcKind.SERVER;
    String title = event.title() + (up ? " from " + who : "");
    String detail = event.detail();
    String missed =
        (up ? "The server did not run " : who + " did not get ")
            + title
            + " in tick "
            + tick
            + ": ";
    if (news.passedOver) {
      String ownerOnly = "it goes only to the owner, " + event.client() + ".";
      return news.connected
          ? new Explanation(Cause.OTHER_OWNER, tick, missed + ownerOnly)
          : new Explanation(Cause.NOT_CONNECTED, tick, missed + "the client was not connected.");
    }
    String waited = "it has waited since tick " + tick + ", as " + detail;
    return switch (event.fate()) {
      case RAN ->
          Explanation.of(Cause.DELIVERED, tick, "The server ran %s in tick %s.", title, tick);
      case SENT -> sent(facts, news, title);
      case WAITING ->
          Explanation.of(Cause.CLOSING, tick, "%s has yet to get %s: %s.", who, title, waited);
      case QUEUED -> queued(facts, tick, "%s has yet to get %s: %s".formatted(who, title, waited));
      case NOT_RELEVANT -> new Explanation(news.notRelevant, tick, missed + detail + ".");
      case DROPPED -> new Explanation(Cause.DROPPED, tick, missed + detail + ".");
      case LOST -> new Explanation(Cause.LOST, tick, missed + detail + ".");
    };
  }

  /** A queued call shares the fate of its actor's next send. */
  private static Explanation queued(AnswerContext facts, int tick, String head) {
    CauseText obstacle = facts.now.obstacle;
    if (obstacle != null) {
      return new Explanation(
          obstacle.cause(), tick, head + ". The actor is not sent: " + obstacle.with("") + ".");
    }
    if (facts.now.pace == Reason.STARVED) {
      return new Explanation(
          Cause.STARVED, tick, head + ". The actor is not sent: the link is starved.");
    }
    if (facts.now.reason == Reason.WAITING_FOR_PRIORITY) {
      CauseText why =
          facts
              .explainer()
              .explainDelay(facts.connection(), facts.subject(), Cause.WAITING_FOR_PRIORITY);
      return new Explanation(
          why.cause(), tick, head + ". The actor is not sent: " + why.with("") + ".");
    }

    Decision decision = facts.decision();
    String period =
        decision.period() > 1 && decision.lastSent() > 0
            ? " (the last was in tick %s, and its period is %s)"
                .formatted(decision.lastSent(), FigureText.ticks(decision.period()))
            : "";
    return new Explanation(Cause.WAITING, tick, head + period + ".");
  }

  /** Whether the event is about a queued call that was made before the latest one. */
  private static boolean isOfEarlierCall(RpcEvent event, RpcEvent latest) {
    boolean afterSend = event.fate() == Fate.LOST || event.cameTooLate();
    boolean refused =
        latest.foundQueueFull() || latest.fate() == Fate.NOT_RELEVANT || latest.client() == null;
    return event.isUnreliableMulticast()
        && (refused
            ? afterSend || event.fate() == Fate.SENT
            : afterSend && latest.fate() == Fate.QUEUED);
  }

  private static Explanation sent(AnswerContext facts, News news, String title) {
    RpcEvent event = news.event;
    boolean up = event.kind() == RpcKind.SERVER;
    if (!up && news.travelling == 0) {
      String got = "%s got %s in tick %s".formatted(facts.client, title, news.arrivedAt);
      String detail = event.detail().isEmpty() ? "" : "; " + event.detail();
      return new Explanation(Cause.DELIVERED, news.arrivedAt, got + detail + ".");
    }
    ConnectionView connection = facts.frame.connection(facts.client);
    String delay =
        connection == null || connection.link().latencyMs() == 0
            ? ""
            : " (" + FigureText.delay(connection.link(), facts.frame.world().tickRate()) + ")";
    String sentence =
        "%s has yet to get %s: it was sent in tick %s and is on its way%s."
            .formatted(up ? "The server" : facts.client, title, event.tick(), delay);
    return new Explanation(Cause.IN_FLIGHT, event.tick(), sentence);
  }

  /**
   * A connected client gets its own event for every multicast, and a loss belongs to an older call.
   */
  private static boolean isNewCallForOthers(RpcEvent event, TickObservation now) {
    return event.fate() != Fate.LOST
        && !event.cameTooLate()
        && (event.kind() == RpcKind.CLIENT
            || (event.kind() == RpcKind.MULTICAST && !now.connected));
  }

  private News take(RpcEvent event) {
    News news = keep(event);
    if (event.fate() == Fate.SENT) {
      news.travelling++;
    } else if (event.fate() == Fate.LOST || event.cameTooLate() || event.kind() == RpcKind.SERVER) {
      news.travelling = Math.max(0, news.travelling - 1);
    }
    return news;
  }

  private News keep(RpcEvent event) {
    News news =
        Objects.requireNonNullElseGet(
            byName.remove(Names.key(event.name())), () -> new News(event));
    news.event = isOfEarlierCall(event, news.event) ? news.event : event;
    byName.put(Names.key(event.name()), news);
    if (byName.size() > KEPT) {
      byName.remove(byName.keySet().iterator().next());
    }
    return news;
  }
}
