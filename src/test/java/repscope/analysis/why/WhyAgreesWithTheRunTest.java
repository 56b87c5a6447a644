package repscope.analysis.why;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.analysis.fixes.FixSearch;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.fixes.WhyText;
import repscope.cli.Invocation;
import repscope.frame.CommandHistory;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.Cause;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.io.scene.SceneWriter;
import repscope.model.command.ScriptStep;
import repscope.model.scene.Scene;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.sim.Simulation;
import repscope.sim.replay.Playback;
import repscope.testing.RandomScenes;

/** On random scenes, every answer agrees with the trace, and every fix delivers. */
class WhyAgreesWithTheRunTest {
  private static final int TICKS = 80;
  private static final int SEEDS = Integer.getInteger("seeds", 20);

  static IntStream seeds() {
    return IntStream.range(0, SEEDS);
  }

  private static List<RelevancyTracker> witnesses(Simulation sim) {
    KnownNames names = new KnownNames(sim);
    return names.clients().stream()
        .flatMap(
            client -> names.actors().stream().map(actor -> new RelevancyTracker(client, actor)))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyAnswerAgreesWithTheTrace(int seed, @TempDir Path folder)
      throws IOException, BadInputException {
    Path file = folder.resolve("scene.json");
    SceneWriter.save(file, SceneWriter.json(RandomScenes.scene(seed)));
    List<JsonNode> trace = Invocation.of("trace", file, "--from", 0, "--ticks", TICKS).json();
    assertThat(trace).hasSize(TICKS + 1);
    Simulation sim = new Simulation(SceneReader.read(file).scene());
    List<RelevancyTracker> witnesses = witnesses(sim);
    for (JsonNode line : trace) {
      sim.runTo(line.get("tick").asInt());
      for (RelevancyTracker tracker : witnesses) {
        tracker.observe(sim);
        WhyAnswer answer = tracker.answer(sim);
        assertThat(faults(answer, line)).as(() -> WhyText.of(answer)).isEmpty();
        checkPlaces(sim, answer);
        checkValuesAndCalls(tracker, sim, answer.question(), line);
      }
    }
  }

  private static List<String> faults(WhyAnswer answer, JsonNode line) {
    String actor = answer.question().actor();
    JsonNode client = line.get("clients").path(answer.question().client());
    boolean alive = line.get("actors").has(actor);
    boolean sent = alive && holds(client.path("sent"), actor);
    boolean gathered =
        client.path("gathered").properties().stream()
            .anyMatch(node -> holds(node.getValue(), actor));
    Reason reason = answer.reason();
    Cause cause = answer.cause();
    Map<String, Boolean> claims = new LinkedHashMap<>();
    claims.put("has", answer.has() == client.path("has").has(actor));
    claims.put("connected", (reason == Reason.NOT_CONNECTED) == client.isMissingNode());
    claims.put(
        "alive",
        client.isMissingNode()
            || alive == (reason != Reason.NOT_SPAWNED && reason != Reason.DESTROYED));
    // An actor that took the name of one that was sent for an RPC in the same tick is not the one
    // sent.
    claims.put("sent", reason == Reason.SENT ? sent : !sent || answer.since() == answer.tick());
    claims.put("gathered", !gathered || reason.compareTo(Reason.DORMANT) >= 0);
    claims.put(
        "candidate", !client.path("scores").has(actor) || reason.compareTo(Reason.STARVED) >= 0);
    claims.put(
        "lacks",
        answer.sentence().contains(" lacks ") == (answer.presence() == Presence.LACKS)
            || cause == Cause.FLICKERING);
    claims.put("delivered", cause != Cause.DELIVERED || answer.presence() == Presence.HAS);
    claims.put("stale", answer.presence() != Presence.STALE || cause.compareTo(Cause.DORMANT) < 0);
    claims.put(
        "live",
        answer.presence() != Presence.HAS
            || cause.compareTo(Cause.WAITING) > 0
            || answer.isSurplus()
            || answer.sentence().contains("only for now")
            || (cause == Cause.TORN_OFF && sent));
    claims.put("ghost", (cause == Cause.GHOST) == (answer.presence() == Presence.GHOST));
    claims.put("torn off", answer.presence() != Presence.TORN_OFF || cause == Cause.TORN_OFF);
    claims.put(
        "from the map",
        answer.sentence().contains("the map's copy") == (answer.presence() == Presence.FROM_MAP));
    claims.put("words", !WhyText.of(answer).contains("null") && answer.since() <= answer.tick());
    return claims.entrySet().stream()
        .filter(claim -> !claim.getValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * A cause that blames a place or a distance agrees with where the viewers and the actor really
   * are.
   */
  private static void checkPlaces(Simulation sim, WhyAnswer answer) {
    ConnectionView connection = sim.connection(answer.question().client());
    Actor actor = sim.world().find(answer.question().actor());
    if (connection == null || actor == null) {
      return;
    }
    boolean near =
        connection.viewpoints().stream()
            .anyMatch(viewer -> actor.isWithinCullDistance(viewer.at()));
    boolean holds =
        switch (answer.cause()) {
          case PLACE_NEVER_RECORDED ->
              !sim.replication().hasRecordedLocation(actor) && near != answer.isSurplus();
          case OLD_PLACE ->
              sim.replication().hasRecordedLocation(actor)
                  && !sim.replication().recordedLocation(actor).equals(actor.at())
                  && near != answer.isSurplus();
          case DISTANCE_CULLED -> !near || sim.graphDef().nodes().isEmpty();
          case GHOST ->
              !actor.alive()
                  && connection.viewpoints().stream()
                      .allMatch(
                          viewer ->
                              viewer.flatDistance(actor.at())
                                  >= sim.replication().destructionDistance(actor));
          case TORN_OFF -> actor.tornOff();
          case INITIALLY_DORMANT -> actor.initiallyDormant();
          case NO_CULL_DISTANCE -> actor.type().cullDistance() == 0;
          default -> true;
        };
    assertThat(holds).as(() -> WhyText.of(answer)).isTrue();
  }

  private static void checkValuesAndCalls(
      RelevancyTracker tracker, Simulation sim, WhyQuestion pair, JsonNode line) {
    JsonNode client = line.get("clients").path(pair.client());
    JsonNode copy = client.path("has").path(pair.actor());
    for (PropertyComparison reading : tracker.properties()) {
      WhyAnswer answer =
          tracker.answer(sim, WhyQuestion.property(pair.client(), pair.actor(), reading.path()));
      if (reading.subobject() == null && answer.presence() != Presence.LACKS) {
        boolean same =
            copy.path("properties")
                .path(reading.path())
                .equals(
                    line.get("actors").path(pair.actor()).path("properties").path(reading.path()));
        assertThat(answer.cause() == Cause.DELIVERED).as(answer::sentence).isEqualTo(same);
      }
    }
    for (String name : tracker.rpcNames()) {
      WhyAnswer answer = tracker.answer(sim, WhyQuestion.rpc(pair.client(), pair.actor(), name));
      if (answer.cause() == Cause.DELIVERED
          && answer.call().kind() != RpcKind.SERVER
          && answer.call().tick() == sim.tick()) {
        assertThat(client.path("rpcs").findValuesAsText("name"))
            .as(answer::sentence)
            .contains(name);
      }
    }
  }

  private static boolean holds(JsonNode list, String name) {
    return IntStream.range(0, list.size()).anyMatch(i -> list.get(i).asText().equals(name));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFixPastedIntoTheScriptDelivers(int seed) throws BadInputException {
    Scene scene = RandomScenes.scene(seed);
    Simulation sim = new Simulation(scene);
    List<RelevancyTracker> all = new ArrayList<>(witnesses(sim));
    Collections.shuffle(all, new Random(seed));
    int tick = 5 + seed * 7 % 70;
    for (all.forEach(tracker -> tracker.observe(sim));
        sim.tick() < tick;
        all.forEach(tracker -> tracker.observe(sim))) {
      sim.step();
    }
    // One answer for each pair of a cause and a presence, so that the rare ones are tried too.
    Set<List<Object>> kinds = new HashSet<>();
    List<WhyAnswer> wrong =
        all.stream()
            .map(tracker -> tracker.answer(sim))
            .filter(
                answer ->
                    answer.cause() != Cause.NOT_SPAWNED
                        && (!answer.has()
                            || answer.isSurplus()
                            || answer.presence() == Presence.GHOST
                            || answer.presence() == Presence.FROM_MAP))
            .filter(answer -> kinds.add(List.of(answer.cause(), answer.presence())))
            .limit(8)
            .toList();
    for (WhyAnswer answer : wrong) {
      boolean unwanted = answer.unwanted();
      Set<Presence> right =
          unwanted
              ? EnumSet.of(Presence.LACKS, Presence.STALE)
              : EnumSet.of(Presence.HAS, Presence.DORMANT, Presence.TORN_OFF);
      for (VerifiedFix fix : FixSearch.find(sim, answer).fixes()) {
        List<ScriptStep> script = new ArrayList<>(scene.script());
        for (ScriptStep step : fix.steps()) {
          script.add(SceneReader.step("fix", 1, SceneWriter.json(step)));
        }
        assertThat(presence(scene.withScript(script, List.of()), fix.worksAt(), answer))
            .as(answer.sentence() + fix)
            .isIn(right);
        if (answer.cause() != Cause.FLICKERING && !answer.isSurplus()) {
          assertThat(presence(scene, fix.worksAt(), answer))
              .as(answer.sentence() + fix)
              .isNotIn(unwanted ? Set.of(Presence.LACKS) : right);
        }
      }
    }
    assertThat(sim.tick()).isEqualTo(tick);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyFixForLacksTakesTheActorAway(int seed) throws BadInputException {
    Scene scene = RandomScenes.scene(seed);
    Simulation sim = new Simulation(scene);
    List<RelevancyTracker> all = new ArrayList<>(witnesses(sim));
    Collections.shuffle(all, new Random(seed));
    for (all.forEach(tracker -> tracker.observe(sim));
        sim.tick() < 5 + seed * 13 % 70;
        all.forEach(tracker -> tracker.observe(sim))) {
      sim.step();
    }
    Set<List<Object>> kinds = new HashSet<>();
    List<WhyAnswer> kept =
        all.stream()
            .map(
                tracker ->
                    tracker.answer(
                        sim, tracker.answer(sim).question().wanting(WhyQuestion.Want.LACKS)))
            .filter(
                answer ->
                    answer.presence() != Presence.LACKS
                        && kinds.add(List.of(answer.cause(), answer.presence())))
            .limit(3)
            .toList();
    for (WhyAnswer answer : kept) {
      for (VerifiedFix fix : FixSearch.find(sim, answer).fixes()) {
        List<ScriptStep> script = new ArrayList<>(scene.script());
        for (ScriptStep step : fix.steps()) {
          script.add(SceneReader.step("fix", 1, SceneWriter.json(step)));
        }
        assertThat(presence(scene.withScript(script, List.of()), fix.worksAt(), answer))
            .as(answer.sentence() + fix)
            .isEqualTo(Presence.LACKS);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whatIsSaidToComeRightByItselfGetsAnotherAnswer(int seed) {
    Simulation sim = new Simulation(RandomScenes.scene(seed));
    List<RelevancyTracker> all = witnesses(sim);
    int tick = 5 + seed * 11 % 70;
    for (all.forEach(tracker -> tracker.observe(sim));
        sim.tick() < tick;
        all.forEach(tracker -> tracker.observe(sim))) {
      sim.step();
    }
    Set<List<Object>> kinds = new HashSet<>();
    for (RelevancyTracker tracker : all) {
      WhyAnswer answer = tracker.answer(sim);
      if (answer.has()
          && answer.cause().compareTo(Cause.DORMANT) < 0
          && kinds.add(List.of(answer.cause(), answer.presence()))) {
        Integer arrivesAt = FixSearch.find(sim, answer).arrivesAt();
        if (arrivesAt != null) {
          Playback again = new Playback(new Simulation(sim.scene()), CommandHistory.EMPTY);
          WhyAnswer later =
              RelevancyTracker.following(
                      again, arrivesAt, answer.question().client(), answer.question().actor())
                  .answer(again.frame());
          assertThat(List.of(later.cause(), later.presence()))
              .as(answer.sentence() + later.sentence())
              .isNotEqualTo(List.of(answer.cause(), answer.presence()));
        }
      }
    }
  }

  private static Presence presence(Scene scene, int tick, WhyAnswer answer) {
    Simulation sim = new Simulation(scene);
    sim.runTo(tick);
    return sim.presence(answer.question().client(), answer.question().actor());
  }
}
