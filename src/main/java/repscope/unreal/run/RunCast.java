package repscope.unreal.run;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/**
 * The actors and connections of a run, with ids that hold in every frame. Use it only while holding
 * its lock, since it grows.
 */
final class RunCast {
  final List<ActorTrack> actors = new ArrayList<>();
  final List<ClientTrack> clients = new ArrayList<>();
  private final Map<String, ActorTrack> byKey = new HashMap<>();

  /** The tick in which each actor was first named. */
  private final IntArrayList firstTicks = new IntArrayList();

  /** The actors whose absence from a complete frame means that they are gone. */
  private final Set<ActorTrack> listed = new LinkedHashSet<>();

  /** Whether each frame has its own places, as a trace's does. */
  final boolean exactPlaces;

  RunCast(boolean exactPlaces) {
    this.exactPlaces = exactPlaces;
  }

  @Nullable ActorTrack actor(String name) {
    return byKey.get(Names.key(name));
  }

  /** How many actors had been named by this tick. */
  int idLimit(int tick) {
    int low = 0;
    int high = firstTicks.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (firstTicks.getInt(middle) <= tick) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Notes the next frame, or the latest one again when more of it is known. */
  void note(FrameRecord frame, int previous) {
    int tick = frame.tick;
    frame.actors.forEach(
        (key, row) -> {
          ActorTrack actor = track(key, row.name, tick);
          actor.note(tick, row, !exactPlaces);
          if (row.inTree || exactPlaces) {
            listed.add(actor);
          }
        });
    if (frame.coverage != FrameRecord.Coverage.PART) {
      listed.removeIf(
          actor -> {
            if (actor.namedAt != tick) {
              actor.exists.set(tick, false);
            }
            return actor.namedAt != tick;
          });
    }
    if (exactPlaces) {
      frame.clients.forEach(client -> trackMentioned(client, tick));
    }
    Map<ClientTrack, FrameRecord.ClientRow> rows = new HashMap<>();
    for (FrameRecord.ClientRow row : frame.clients) {
      rows.put(identify(row, tick, rows.keySet()), row);
    }
    for (ClientTrack client : clients) {
      FrameRecord.ClientRow row = rows.get(client);
      if (row == null && frame.coverage != FrameRecord.Coverage.PART) {
        client.index.set(tick, ClientTrack.GONE);
      }
      client.note(tick, previous, row, byKey);
    }
  }

  /** A client may have a copy of an actor that the server no longer has. */
  private void trackMentioned(FrameRecord.ClientRow client, int tick) {
    client.copies.forEach((key, copy) -> track(key, copy.actor(), tick));
    client.outcomes.forEach((key, outcome) -> track(key, outcome.actor(), tick));
    Stream.concat(client.gathered.values().stream().flatMap(List::stream), client.fastSent.stream())
        .forEach(name -> track(Names.key(name), name, tick));
  }

  private ActorTrack track(String key, String name, int tick) {
    ActorTrack actor = byKey.get(key);
    if (actor == null) {
      actor = new ActorTrack(actors.size(), name);
      actors.add(actor);
      byKey.put(key, actor);
      firstTicks.add(tick);
    }
    return actor;
  }

  /** The connection that a row is about: the one of its name, else the one that had its index. */
  @Nullable ClientTrack find(FrameRecord.ClientRow row, int tick, Set<ClientTrack> taken) {
    ClientTrack atIndex = null;
    for (ClientTrack client : clients) {
      if (taken.contains(client) || client.firstTick > tick) {
        continue;
      }
      if (Names.same(client.logged, row.name)) {
        return client;
      }
      if (row.index >= 0
          && client.index.at(tick, ClientTrack.GONE) == row.index
          && (row.name == null || client.logged == null)) {
        atIndex = client;
      }
    }
    return atIndex;
  }

  private ClientTrack identify(FrameRecord.ClientRow row, int tick, Set<ClientTrack> taken) {
    ClientTrack client = find(row, tick, taken);
    if (client == null) {
      String name = row.name != null ? row.name : "Connection " + row.index;
      client =
          new ClientTrack(
              Names.unused(
                  name, each -> clients.stream().anyMatch(other -> Names.same(other.name, each))),
              tick);
      clients.add(client);
    }
    client.logged = client.logged != null ? client.logged : row.name;
    return client;
  }
}
