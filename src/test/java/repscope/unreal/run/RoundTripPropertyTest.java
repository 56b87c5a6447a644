package repscope.unreal.run;

import static org.assertj.core.api.Assertions.assertThat;
import static repscope.unreal.run.LogText.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.LogNodeText;
import repscope.frame.NodeDescription;
import repscope.frame.ReplayProgress;
import repscope.frame.connection.ConnectionView;
import repscope.frame.connection.GatheredListView;
import repscope.frame.decision.ChannelState;
import repscope.frame.decision.Decision;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.report.TraceLine;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.world.Actor;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.testing.RandomScenes;
import repscope.unreal.dump.DumpLists;

/**
 * Writes random runs as traces and as Unreal-shaped logs, and reads them back. {@code -Dseeds=N}
 * runs more.
 */
class RoundTripPropertyTest {
  private static final int TICKS = 60;

  /** Logs start at a high frame number. */
  private static final int OFFSET = 20_000_000;

  static LongStream seeds() {
    return LongStream.rangeClosed(1, Integer.getInteger("seeds", 25));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aTraceGivesTheSamePresenceAndGatheredLists(long seed) throws Exception {
    Scene scene = RandomScenes.scene(seed);
    Random random = new Random(seed);
    Simulation sim = new Simulation(scene);
    StringBuilder text = new StringBuilder();
    for (int tick = 1; tick <= TICKS; tick += random.nextInt(8) == 0 ? 4 : 1) {
      sim.runTo(tick);
      text.append(TraceLine.of(sim)).append('\n');
    }
    RunFile file = open("game.jsonl", text.toString());
    assertThat(file.faults()).isEmpty();
    assertThat(file.requireRun().frameCount()).isEqualTo(text.toString().lines().count());
    Simulation truth = new Simulation(scene);
    file.requireRun()
        .visit(
            0,
            TICKS,
            ReplayProgress.NONE,
            frame -> {
              truth.runTo(frame.tick());
              assertThat(frame.connections())
                  .extracting(ConnectionView::name)
                  .isEqualTo(truth.connections().stream().map(ConnectionView::name).toList());
              for (ConnectionView connection : truth.connections()) {
                ConnectionView read = frame.connection(connection.name());
                assertThat(gathered(frame, read)).isEqualTo(gathered(truth, connection));
                // A trace goes by names, and a client may still hold an older actor of a name.
                Map<String, Presence> held = new HashMap<>();
                connection
                    .client()
                    .replicas()
                    .forEach(
                        copy ->
                            held.put(
                                copy.name(),
                                truth.presence(connection, truth.world().actor(copy.id()))));
                for (Actor actor : truth.world().actors()) {
                  held.putIfAbsent(actor.name(), Presence.LACKS);
                  assertThat(frame.world().require(actor.name()).at().distance(actor.at()))
                      .isZero();
                }
                held.forEach(
                    (actor, presence) ->
                        assertThat(frame.presence(connection.name(), actor))
                            .as("%s of %s in tick %s", connection.name(), actor, frame.tick())
                            .isEqualTo(presence));
              }
            });
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLogGivesTheSameWhereverItCanTell(long seed) throws Exception {
    Scene scene = withOnlyLoggedCauses(RandomScenes.scene(seed));
    Random random = new Random(seed);
    Simulation sim = new Simulation(scene);
    StringBuilder text = new StringBuilder();
    Set<String> printed = new HashSet<>();
    for (int tick = 1; tick <= TICKS; tick += random.nextInt(15) == 0 ? 6 : 1) {
      sim.runTo(tick - 1);
      if (tick > 1 && random.nextInt(10) == 0) {
        sim.connections().forEach(connection -> text.append(actorInfo(sim, connection)));
      }
      sim.runTo(tick);
      for (int i = 0; i < sim.connections().size(); i++) {
        if (i == 0 || random.nextInt(10) > 0) {
          text.append(printAll(sim, i));
          printed.add(tick + sim.connections().get(i).name());
        }
      }
    }

    Simulation truth = new Simulation(scene);
    List<String> wrong = new ArrayList<>();
    int[] told = {0};
    Set<String> sleepers = new HashSet<>();
    Map<String, Integer> ids = new HashMap<>();
    run(text.toString())
        .visit(
            0,
            OFFSET + TICKS,
            ReplayProgress.NONE,
            frame -> {
              while (truth.tick() < frame.tick() - OFFSET) {
                truth.world().actors().stream()
                    .filter(Actor::dormant)
                    .forEach(actor -> sleepers.add(actor.name()));
                truth.runTo(truth.tick() + 1);
              }
              for (ConnectionView connection : truth.connections()) {
                ConnectionView read = frame.connection(connection.name());
                boolean logged = printed.contains(truth.tick() + connection.name());
                assertThat(read.has(FrameData.ALL_GATHERED)).isEqualTo(logged);
                if (!logged) {
                  continue;
                }
                Map<String, Set<String>> expected = gathered(truth, connection);
                Map<String, Set<String>> found = gathered(frame, read);
                assertThat(union(found)).isEqualTo(union(expected));
                found.remove(DumpRecorder.SOME_NODE);
                // A child node that is made for each connection is printed under the connection.
                gathered(truth, connection, GatheredListView::node).forEach(expected::putIfAbsent);
                found.forEach(
                    (node, actors) -> {
                      if (!expected.getOrDefault(node, Set.of()).containsAll(actors)) {
                        wrong.add(
                            "%s returns %s in tick %s, of %s"
                                .formatted(node, actors, truth.tick(), expected));
                      }
                    });
                for (Actor actor : truth.world().actors()) {
                  Presence presence = frame.presence(connection.name(), actor.name());
                  ChannelState channel = connection.channelState(actor.id());
                  // A dormant actor that wakes has no channel until its next send, and the client
                  // keeps its copy.
                  boolean keeps =
                      channel != ChannelState.NONE
                          || connection.isDormant(actor.id())
                          || (presence.isCopy()
                              && sleepers.contains(actor.name())
                              && connection.client().replica(actor.id()) != null);
                  told[0] += presence == Presence.UNKNOWN ? 0 : 1;
                  // Unreal numbers its actors, so a name is not used twice.
                  boolean reused =
                      ids.computeIfAbsent(actor.name(), name -> actor.id()) != actor.id();

                  if (presence != Presence.UNKNOWN && !reused && presence.isCopy() != keeps) {

                    wrong.add(
                        "%s %s %s in tick %s: %s, %s"
                            .formatted(
                                connection.name(),
                                presence,
                                actor.name(),
                                truth.tick(),
                                channel,
                                truth.reason(connection, actor)));
                  }
                }
              }
            });
    assertThat(wrong).isEmpty();
    assertThat(told[0])
        .as("some presence is told of an actor that was sent")
        .isGreaterThanOrEqualTo(text.indexOf("FramesLastRep") < 0 ? 0 : 1);
  }

  /**
   * The scene under a graph, without the commands that open or close a channel and leave no row in
   * a log.
   */
  private static Scene withOnlyLoggedCauses(Scene scene) {
    Scene graphed =
        scene.graph().nodes().isEmpty()
            ? GraphPresets.apply(GraphPresets.find("lyra"), scene)
            : scene;
    return graphed.withScript(
        scene.script().stream()
            .filter(
                step ->
                    step.command() instanceof Command.Move
                        || step.command() instanceof Command.SetTeam
                        || step.command() instanceof Command.AddTag
                        || step.command() instanceof Command.RemoveTag
                        || step.command() instanceof Command.Spawn
                        || step.command() instanceof Command.Destroy
                        || step.command() instanceof Command.SetDormant
                        || step.command() instanceof Command.SetProperty
                        || step.command() instanceof Command.SetOwner)
            .toList(),
        List.of());
  }

  private static String printAll(Frame frame, int index) {
    ConnectionView connection = frame.connections().get(index);
    List<String> skipped = new ArrayList<>();
    List<String> passed = new ArrayList<>();
    for (GatheredListView list : connection.gathered()) {
      for (int i = 0; i < list.size(); i++) {
        Actor actor = frame.world().actor(list.id(i));
        Decision decision = frame.decision(connection, actor);
        int waited = frame.tick() - decision.lastSent() + (decision.lastSent() == 0 ? OFFSET : 0);
        switch (list.filterResult(i)) {
          case SENT ->
              passed.add(
                  row(
                      actor.name(),
                      (decision.candidate().first() ? "-1e38" : "0.5000")
                          + " (Dist: 1.00 | 0.00)  (FramesLastRep: 1 | 0.95)"
                          + (connection.outcome(list, i) == Reason.SENT
                              ? ""
                              : " (Starved " + waited + ")")));
          case DISTANCE_CULLED -> skipped.add(culled(actor.name(), (int) decision.distance()));
          case NOT_DUE -> skipped.add(row(actor.name(), "Not ready (" + waited + " frames left)"));
          case DORMANT -> skipped.add(row(actor.name(), "Dormant"));
          default -> skipped.add(row(actor.name(), "Hidden"));
        }
      }
    }
    return "Cmd: Net.RepGraph.PrintAll 1 "
        + index
        + "\n====\nReplication Frame "
        + (OFFSET + frame.tick())
        + "\n====\n"
        + LogNodeText.of(tree(frame))
        + "["
        + skipped.size()
        + " Skipped Actors]\n"
        + String.join("", skipped)
        + "["
        + passed.size()
        + " Passed Actors]\n"
        + String.join("", passed);
  }

  /** The engine prints it under the number of the frame that is about to run. */
  private static String actorInfo(Frame frame, ConnectionView connection) {
    StringBuilder text = new StringBuilder(infoBanner(OFFSET + frame.tick() + 1));
    for (Actor actor : frame.world().actors()) {
      Decision decision = frame.decision(connection, actor);
      text.append(
          global(
              actor.name(),
              actor.at(),
              "ReplicationPeriodFrame: %d ActorChannelFrameTimeout: %d"
                  .formatted(actor.type().period(), actor.type().channelTimeout())));
      if (actor.def().dependsOn() != null) {
        text.append("  IsADependentOf: " + actor.def().dependsOn() + "\n");
      }
      text.append(
          link(
              actor.name(),
              decision.channel() == ChannelState.NONE ? "" : connection.name(),
              decision.channel() == ChannelState.CLOSING,
              decision.lastSent() == 0 ? 0 : OFFSET + decision.lastSent(),
              decision.closeTick() == null ? 0 : OFFSET + decision.closeTick(),
              decision.dormantOnConnection()));
    }
    return text.toString();
  }

  private static Map<String, Set<String>> gathered(Frame frame, ConnectionView connection) {
    return gathered(frame, connection, GatheredListView::topNode);
  }

  private static Map<String, Set<String>> gathered(
      Frame frame, ConnectionView connection, Function<GatheredListView, String> nodeOf) {
    Map<String, Set<String>> byNode = new HashMap<>();
    for (GatheredListView list : connection.gathered()) {
      for (int i = 0; i < list.size(); i++) {
        byNode
            .computeIfAbsent(nodeOf.apply(list), node -> new HashSet<>())
            .add(frame.world().actor(list.id(i)).name());
      }
    }
    return byNode;
  }

  private static Set<String> union(Map<String, Set<String>> byNode) {
    return byNode.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
  }

  /**
   * As in Unreal, a connection's node lists what it last returned, and the actors that wait for an
   * owner are not printed.
   */
  private static List<NodeDescription> tree(Frame frame) {
    List<NodeDescription> roots = new ArrayList<>(frame.replication().describe());
    roots.removeIf(root -> root.name().equals("Pending"));
    roots.replaceAll(
        root -> {
          if (root.kind() != NodeDescription.Kind.CONNECTION) {
            return root;
          }
          Map<String, Set<String>> lists =
              gathered(frame, frame.connection(root.name()), GatheredListView::node);
          root.children()
              .forEach(
                  node ->
                      lists
                          .computeIfAbsent(node.name(), key -> new HashSet<>())
                          .addAll(DumpLists.actors(List.of(node))));
          return NodeDescription.group(
              root.name(),
              root.kind(),
              root.children().stream()
                  .map(
                      node ->
                          NodeDescription.of(
                              node.name(),
                              NodeDescription.listing(
                                  "World", List.copyOf(lists.get(node.name())))))
                  .toList());
        });
    return roots;
  }
}
