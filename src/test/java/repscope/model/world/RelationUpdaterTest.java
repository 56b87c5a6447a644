package repscope.model.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.model.value.Vec;
import repscope.testing.Run;
import repscope.util.CommandException;

class RelationUpdaterTest {
  private static final List<String> NAMES = List.of("A", "B", "C", "D", "E", "F", "G", "H");

  @Test
  void agreesWithResolvingEverything() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      World world = Run.scene("'actors':[]").emptyWorld();
      for (int step = 0; step < 200; step++) {
        try {
          change(world, random);
        } catch (CommandException refused) {
          continue;
        }
        world.updateRelations();
        World resolved = new World(world);
        resolved.resolveRelations();
        assertThat(facts(world)).as("seed %d, step %d", seed, step).isEqualTo(facts(resolved));
        if (random.nextInt(10) == 0) {
          world.resolveRelations();
          world.beginTick();
        }
      }
    }
  }

  @Test
  void aSpawnAtTheEndOfAChainVisitsOneActor() {
    World world = Run.scene("'actors':[]").emptyWorld();
    world.addPlayer("X0");
    world.updateRelations();
    for (int i = 1; i <= 1_000; i++) {
      Actor actor =
          world.spawn(ActorDef.of("X" + i, "Actor", Vec.ZERO).ownedBy("X" + (i - 1), null));
      assertThat(world.updateRelations()).containsExactly(actor);
      assertThat(actor.relations().player()).isZero();
    }
  }

  @Test
  void aFreedSuffixIsUsedAgain() {
    World world = Run.scene("'actors':[]").emptyWorld();
    for (int i = 0; i < 5; i++) {
      world.spawn(ActorDef.of(world.unusedName("Kid"), "Actor", Vec.ZERO));
    }
    assertThat(world.unusedName("Kid")).isEqualTo("Kid_6");
    world.destroy(world.require("kid_3"));
    assertThat(world.unusedName("Kid")).isEqualTo("Kid_3");
  }

  @Test
  void aWalkIntoACycleOfFollowersStopsAfterOneStepForEachActor() {
    World world = Run.scene("'actors':[]").emptyWorld();
    // A and G lead into the cycle C, D, E.
    Map<String, String> follows =
        Map.of("A", "B", "B", "C", "C", "D", "D", "E", "E", "C", "F", "D", "G", "F");
    NAMES
        .subList(0, 7)
        .forEach(
            name ->
                world.spawn(ActorDef.of(name, "Actor", Vec.ZERO).ownedBy(null, follows.get(name))));
    world.resolveRelations();
    for (Actor actor : world.actors()) {
      String at = follows.get(actor.name());
      for (int step = 0; step < follows.size(); step++) {
        at = follows.get(at);
      }
      assertThat(world.actor(actor.relations().leader()).name()).isEqualTo(at);
    }
  }

  private static void change(World world, Random random) {
    String name = pick(random);
    String other = random.nextInt(4) == 0 ? null : pick(random);
    PlayerRegistry players = world.players();
    switch (random.nextInt(12)) {
      case 0, 1, 2 ->
          world.spawn(
              (ActorDef)
                  ActorDef.SHAPE.with(
                      ActorDef.of(name, "Actor", Vec.ZERO).ownedBy(other, null),
                      random.nextInt(3) == 0 ? "team" : "dependsOn",
                      pick(random)));
      case 3 -> world.destroy(world.require(name));
      case 4, 5 -> world.setOwner(world.require(name), other);
      case 6 -> players.possess(world.addPlayer(name), other);
      case 7 -> players.takeOver(players.require(name), other);
      case 8 -> players.setTeam(players.require(name), other);
      case 9 -> {
        if (!players.require(name).connected()) {
          players.connect(players.require(name));
        }
      }
      default -> {
        Player player = players.require(name);
        players.disconnect(player);
        if (random.nextBoolean()) {
          players.remove(player);
        }
      }
    }
  }

  private static String pick(Random random) {
    return NAMES.get(random.nextInt(NAMES.size()));
  }

  private static List<Object> facts(World world) {
    List<Object> facts = new ArrayList<>();
    for (Actor actor : world.actors()) {
      ActorRelations links = actor.relations();
      facts.add(
          Arrays.asList(
              actor.name(),
              links.owned(),
              links.ownerActor(),
              links.player(),
              links.connection(),
              links.parent(),
              actor.team(),
              actor.version()));
    }
    world.players().all().forEach(player -> facts.add(player.pawn()));
    return facts;
  }
}
