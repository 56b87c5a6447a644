package repscope.lesson;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.ReplicaView;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Records one measure. Call {@link #observe} after each tick that the measure covers. */
final class MeasureRecorder {
  private static final String NONE = "none";

  private final LessonMeasure measure;
  private int sends;
  private boolean called;
  private int goneAt;

  MeasureRecorder(LessonMeasure measure) {
    this.measure = measure;
  }

  void observe(Frame frame) {
    ConnectionView connection = frame.connection(measure.client());
    if (connection != null) {
      called |=
          connection.client().rpcs().stream()
              .anyMatch(rpc -> Names.same(rpc.name(), measure.name()));
      if (Arrays.stream(connection.sent())
          .anyMatch(id -> Names.same(frame.world().actor(id).name(), measure.actor()))) {
        sends++;
      }
    }
    if (goneAt == 0 && replica(connection) == null) {
      goneAt = frame.tick();
    }
  }

  String read(Frame frame) {
    ConnectionView connection = frame.connection(measure.client());
    Actor actor = frame.world().living(measure.actor());
    return switch (measure.what()) {
      case PRESENCE -> EnumCodes.of(frame.presence(measure.client(), measure.actor()));
      case REASON -> frame.reason(measure.client(), measure.actor()).code();
      case GATHERED ->
          connection != null && actor != null && gathered(connection, actor) ? "yes" : "no";
      case VALUE -> value(replica(connection));
      case RPC -> called ? "yes" : "no";
      case RUNNING -> actor == null ? NONE : running(frame, actor);
      case GONE_AT -> goneAt == 0 ? "never" : String.valueOf(goneAt);
      case TIMES_SENT -> String.valueOf(sends);
      case ACTORS_HELD -> String.valueOf(connection == null ? 0 : connection.client().count());
      case RELEVANCY_CHECKS -> String.valueOf(frame.cost().relevancyChecks());
      case NODE_GATHERS -> String.valueOf(frame.cost().nodeGathers());
      case ACTORS_CONSIDERED -> String.valueOf(frame.cost().actorsConsidered());
    };
  }

  private static boolean gathered(ConnectionView connection, Actor actor) {
    return connection.gathered().stream()
        .anyMatch(list -> IntStream.range(0, list.size()).anyMatch(i -> list.id(i) == actor.id()));
  }

  private static String running(Frame frame, Actor actor) {
    List<String> names =
        frame.abilities().running(actor).stream().map(each -> each.def().name()).sorted().toList();
    return names.isEmpty() ? NONE : String.join(" and ", names);
  }

  private @Nullable ReplicaView replica(@Nullable ConnectionView connection) {
    return connection == null ? null : connection.client().find(measure.actor());
  }

  private String value(@Nullable ReplicaView replica) {
    if (replica == null) {
      return NONE;
    }
    Value value = replica.value(measure.name());
    if (measure.subobject() != null) {
      ReplicaView.Part part = replica.subobject(measure.subobject());
      value = part == null ? null : part.value(measure.name());
    }
    return value == null ? NONE : value.show();
  }
}
