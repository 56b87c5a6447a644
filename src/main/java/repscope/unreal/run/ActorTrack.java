package repscope.unreal.run;

import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.util.Names;

/** What a run's frames have said of one actor. */
final class ActorTrack {
  final int id;
  final String name;
  final String key;
  final ChangeLog<Boolean> exists = new ChangeLog<>();
  private final PlaceTrack places = new PlaceTrack();
  private @Nullable ChangeLog<FrameRecord.Settings> settings;
  private @Nullable ChangeLog<Boolean> dormant;
  @Nullable String className;
  boolean inGrid;
  boolean sentUnlisted;

  /** The latest tick whose frame names it. */
  int namedAt;

  ActorTrack(int id, String name) {
    this.id = id;
    this.name = name;
    key = Names.key(name);
  }

  /** Notes a frame's row. Its place is kept only if other frames will lack one. */
  void note(int tick, FrameRecord.ActorRow row, boolean keepPlace) {
    namedAt = tick;
    exists.set(tick, true);
    className = row.className != null ? row.className : className;
    inGrid |= row.inGrid;
    sentUnlisted |= row.sentUnlisted;
    if (row.settings != null) {
      settings = settings == null ? new ChangeLog<>() : settings;
      settings.set(tick, row.settings);
    }
    if (row.dormant != null) {
      dormant = dormant == null ? new ChangeLog<>() : dormant;
      dormant.set(tick, row.dormant);
    }
    if (keepPlace && row.at != null && isRecorded(row.at)) {
      places.add(tick, row.at);
    }
  }

  /** Only a grid records places, so the origin means "not recorded" for any other actor. */
  boolean isRecorded(Vec at) {
    return inGrid || !at.isZero();
  }

  PlaceTrack.@Nullable Fix placeAt(int tick, int end) {
    return places.at(tick, exists.at(tick, false) ? exists.since(tick) : 0, end);
  }

  FrameRecord.@Nullable Settings settingsAt(int tick) {
    return settings == null ? null : settings.nearest(tick);
  }

  boolean isDormantAt(int tick) {
    return dormant != null && dormant.at(tick, false);
  }
}
