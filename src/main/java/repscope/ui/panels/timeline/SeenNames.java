package repscope.ui.panels.timeline;

import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/**
 * Collects names on the simulation thread. Names are never removed, so lanes do not move after a
 * seek to an earlier tick.
 */
final class SeenNames {
  private final Set<String> clients = new LinkedHashSet<>();
  private final Map<String, LaneRows.Member> actors = new LinkedHashMap<>();
  private LaneRows.Members members = LaneRows.Members.NONE;

  /** The world that was read last. The reference is weak, so that a seek can free the world. */
  private WeakReference<WorldView> world = new WeakReference<>(null);

  private int read;

  LaneRows.Members read(Frame frame) {
    WorldView now = frame.world();
    // A log has a new world in each frame, with the same ids.
    if (!world.refersTo(now) && frame.has(FrameData.GRAPH_DEF)) {
      world = new WeakReference<>(now);
      read = 0;
    }
    for (; read < now.idLimit(); read++) {
      Actor actor = now.actor(read);
      actors.computeIfAbsent(actor.name(), name -> new LaneRows.Member(name, actor.type().name()));
    }
    now.players().all().forEach(player -> clients.add(player.name()));
    if (clients.size() != members.clients().size() || actors.size() != members.actors().size()) {
      members = new LaneRows.Members(List.copyOf(clients), List.copyOf(actors.values()));
    }
    return members;
  }
}
