package repscope.replication.lint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import repscope.model.command.Command;
import repscope.model.world.ClientDef;
import repscope.model.world.Player;
import repscope.model.world.ViewerDef;
import repscope.util.Names;

/** A client that can exist in the scene, and what the steps so far have done to it. */
public final class LintClient {
  public final Player player;

  /** Its viewers now. The first is the client's own. */
  public final List<ViewerDef> viewers;

  /** Every viewer that it has had. */
  public final Set<ViewerDef> allViewers = new LinkedHashSet<>();

  /** The {@link Names#key} of every level that it has loaded. */
  public final Set<String> levels = new HashSet<>();

  /** The {@link Names#key} of every net group that it has been in. */
  public final Set<String> netGroups = new HashSet<>();

  LintClient(Player player, ClientDef def) {
    this.player = player;
    viewers = new ArrayList<>(def.viewers());
    note(def.levels(), def.netGroups());
  }

  void apply(Command.SetClient set) {
    ViewerDef own = viewers.get(0);
    viewers.set(
        0,
        new ViewerDef(
            set.viewTarget() == null ? own.viewTarget() : set.viewTarget().value(),
            set.viewAt() == null ? own.viewAt() : set.viewAt().value(),
            null));
    if (set.splitScreen() != null) {
      viewers.subList(1, viewers.size()).clear();
      viewers.addAll(set.splitScreen());
    }
    note(
        Objects.requireNonNullElse(set.levels(), List.of()),
        Objects.requireNonNullElse(set.netGroups(), List.of()));
  }

  private void note(List<String> loaded, List<String> groups) {
    allViewers.addAll(viewers);
    loaded.forEach(level -> levels.add(Names.key(level)));
    groups.forEach(group -> netGroups.add(Names.key(group)));
  }
}
