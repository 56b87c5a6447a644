package repscope.model.scene;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.util.RandomStream;

/** The clients and actors that a scene starts with: those it lists, then those its crowds make. */
public record InitialSpawns(List<ClientDef> clients, List<ActorDef> actors) {
  private static final double SQUAD_SPREAD = 1500;

  /**
   * Expands the scene's crowds. Each crowd has its own random stream, so changing one does not
   * affect another.
   */
  public static InitialSpawns of(Scene scene) {
    InitialSpawns spawns =
        new InitialSpawns(new ArrayList<>(scene.clients()), new ArrayList<>(scene.actors()));
    int stream = 0;
    for (Crowds.OfClients crowd : scene.crowds().clients()) {
      spawns.add(crowd, new RandomStream(scene.seed(), --stream));
    }
    for (Crowds.OfActors crowd : scene.crowds().actors()) {
      spawns.add(crowd, new RandomStream(scene.seed(), --stream));
    }
    return new InitialSpawns(List.copyOf(spawns.clients), List.copyOf(spawns.actors));
  }

  private void add(Crowds.OfClients crowd, RandomStream random) {
    Area area = crowd.area();
    int size = Math.max(1, crowd.teamSize());
    Area start = area;
    Vec velocity = Vec.ZERO;
    for (int i = 0; i < crowd.count(); i++) {
      if (i % size == 0) {
        Vec middle = somewhere(area, random);
        start =
            new Area(
                Math.max(area.minX(), middle.x() - SQUAD_SPREAD),
                Math.max(area.minY(), middle.y() - SQUAD_SPREAD),
                Math.min(area.maxX(), middle.x() + SQUAD_SPREAD),
                Math.min(area.maxY(), middle.y() + SQUAD_SPREAD));
        velocity = heading(crowd.speed(), random);
      }
      String name = crowd.name() + (i + 1);
      String team = crowd.teamSize() == 0 ? null : crowd.name() + "Team" + (i / size + 1);
      clients.add(new ClientDef(name, team, name + "Pawn", null, 0, List.of(), crowd.link()));
      Vec at = somewhere(start, random);
      actors.add(member(name + "Pawn", crowd.pawnClass(), at, velocity, area, false, null));
    }
  }

  private void add(Crowds.OfActors crowd, RandomStream random) {
    for (int i = 0; i < crowd.count(); i++) {
      // Spread evenly, so that the share is exact.
      boolean dormant = Math.round((i + 1) * crowd.dormant()) > Math.round(i * crowd.dormant());
      String name = crowd.name() + (i + 1);
      Vec at = somewhere(crowd.area(), random);
      Vec velocity = heading(crowd.speed(), random);
      actors.add(member(name, crowd.className(), at, velocity, crowd.area(), dormant, crowd));
    }
  }

  private static ActorDef member(
      String name,
      String className,
      Vec at,
      Vec velocity,
      Area area,
      boolean dormant,
      Crowds.@Nullable OfActors crowd) {
    return new ActorDef(
        name,
        className,
        at,
        velocity,
        null,
        velocity.isZero() ? null : area,
        null,
        List.of(),
        dormant,
        crowd != null && crowd.placed(),
        crowd == null ? null : crowd.loadOnClient(),
        crowd != null && crowd.initialDormancy(),
        null,
        null,
        null,
        0,
        List.of(),
        List.of(),
        null,
        null,
        null,
        null,
        false);
  }

  private static Vec somewhere(Area area, RandomStream random) {
    double x = Math.rint(random.between(area.minX(), area.maxX()));
    return new Vec(x, Math.rint(random.between(area.minY(), area.maxY())), 0);
  }

  private static Vec heading(double speed, RandomStream random) {
    double angle = random.between(0, 2 * Math.PI);
    // StrictMath gives the same bits on every machine.
    return speed == 0
        ? Vec.ZERO
        : new Vec(speed * StrictMath.cos(angle), speed * StrictMath.sin(angle), 0);
  }
}
