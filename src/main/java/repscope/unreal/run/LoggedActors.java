package repscope.unreal.run;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import repscope.model.classes.ClassTable;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.ActorDef;
import repscope.model.world.ObservedWorld;

/** The actors of one logged frame: what its record says, and what the run's other frames add. */
final class LoggedActors implements ObservedWorld.Cast {
  private final RunIndex index;
  private final RunCast cast;
  private final FrameRecord record;
  private final int end;
  private final int idLimit;

  LoggedActors(RunIndex index, FrameRecord record, int end) {
    this.index = index;
    this.record = record;
    this.end = end;
    cast = index.cast;
    synchronized (cast) {
      idLimit = cast.idLimit(record.tick);
    }
  }

  @Override
  public int idLimit() {
    return idLimit;
  }

  @Override
  public int find(String name) {
    synchronized (cast) {
      ActorTrack actor = cast.actor(name);
      return actor == null || actor.id >= idLimit ? Actor.NONE : actor.id;
    }
  }

  int[] ids(Collection<String> names) {
    return names.stream().mapToInt(this::find).filter(id -> id != Actor.NONE).toArray();
  }

  /** The actor's name as {@link Names#key} gives it. */
  String key(int id) {
    synchronized (cast) {
      return cast.actors.get(id).key;
    }
  }

  @Override
  public int[] living() {
    if (record.coverage == FrameRecord.Coverage.ALL) {
      return ids(record.actors.keySet());
    }
    synchronized (cast) {
      return IntStream.range(0, idLimit)
          .filter(id -> cast.actors.get(id).exists.at(record.tick, false))
          .toArray();
    }
  }

  @Override
  public ClassTable classes() {
    return index.scene().classTable();
  }

  @Override
  public ObservedWorld.Sighting sighting(int id) {
    synchronized (cast) {
      int tick = record.tick;
      ActorTrack actor = cast.actors.get(id);
      FrameRecord.ActorRow row =
          Objects.requireNonNullElseGet(
              record.actors.get(actor.key), () -> new FrameRecord.ActorRow(actor.name));
      PlaceTrack.Fix fix =
          row.at != null && (cast.exactPlaces || actor.isRecorded(row.at))
              ? new PlaceTrack.Fix(row.at, row.placeTicks)
              : actor.placeAt(tick, end);
      String logged = row.className != null ? row.className : actor.className;
      String className = Objects.requireNonNullElse(logged, "Actor");
      FrameRecord.Settings settings = actor.settingsAt(tick);
      ActorDef def =
          new ActorDef(
              actor.name,
              className,
              fix == null ? Vec.ZERO : fix.at(),
              Vec.ZERO,
              null,
              null,
              null,
              row.tags,
              actor.isDormantAt(tick),
              false,
              null,
              false,
              null,
              null,
              null,
              0,
              row.properties,
              List.of(),
              null,
              null,
              null,
              null,
              false);
      ObservedWorld.Known known =
          new ObservedWorld.Known(
              fix != null, fix == null ? List.of() : fix.ticks(), logged != null, settings != null);
      int since = Math.max(0, actor.exists.since(tick));
      return new ObservedWorld.Sighting(
          def,
          index.type(className, settings),
          known,
          since,
          actor.exists.at(tick, false) ? Actor.NONE : since);
    }
  }
}
