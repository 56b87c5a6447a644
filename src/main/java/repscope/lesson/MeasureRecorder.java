package repscope.lesson;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.net.client.Replica;
import repscope.replication.NetConnection;
import repscope.sim.Simulation;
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

  void observe(Simulation sim) {
    NetConnection connection = sim.connection(measure.client());
    if (connection != null) {
      called |=
          connection.client().rpcs().stream()
              .anyMatch(rpc -> Names.same(rpc.name(), measure.name()));
      if (Arrays.stream(connection.sent())
          .anyMatch(id -> Names.same(sim.world().actor(id).name(), measure.actor()))) {
        sends++;
      }
    }
    if (goneAt == 0 && replica(connection) == null) {
      goneAt = sim.tick();
    }
  }

  String read(Simulation sim) {
    NetConnection connection = sim.connection(measure.client());
    Actor actor = sim.world().living(measure.actor());
    return switch (measure.what()) {
      case PRESENCE -> EnumCodes.of(sim.presence(measure.client(), measure.actor()));
      case REASON -> sim.reason(measure.client(), measure.actor()).code();
      case GATHERED ->
          connection != null
                  && actor != null
                  && connection.gathered().lists().stream()
                      .anyMatch(list -> list.indexOf(actor.id()) >= 0)
              ? "yes"
              : "no";
      case VALUE -> value(replica(connection));
      case RPC -> called ? "yes" : "no";
      case RUNNING ->
          actor == null || sim.abilities().running(actor).isEmpty()
              ? NONE
              : sim.abilities().running(actor).stream()
                  .map(instance -> instance.def().name())
                  .sorted()
                  .collect(Collectors.joining(" and "));
      case GONE_AT -> goneAt == 0 ? "never" : String.valueOf(goneAt);
      case TIMES_SENT -> String.valueOf(sends);
      case ACTORS_HELD -> String.valueOf(connection == null ? 0 : connection.client().count());
      case RELEVANCY_CHECKS -> String.valueOf(sim.cost().relevancyChecks());
      case NODE_GATHERS -> String.valueOf(sim.cost().nodeGathers());
      case ACTORS_CONSIDERED -> String.valueOf(sim.cost().actorsConsidered());
    };
  }

  private @Nullable Replica replica(@Nullable NetConnection connection) {
    return connection == null ? null : connection.client().find(measure.actor());
  }

  private String value(@Nullable Replica replica) {
    if (replica == null) {
      return NONE;
    }
    Value value = replica.value(measure.name());
    if (measure.subobject() != null) {
      Replica.Part part = replica.subobject(measure.subobject());
      value = part == null ? null : part.value(measure.name());
    }
    return value == null ? NONE : value.show();
  }
}
