package repscope.replication.iris;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.frame.decision.ChannelState;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.value.Vec;
import repscope.model.world.ActorIdList;
import repscope.model.world.Viewpoint;
import repscope.model.world.World;
import repscope.replication.channel.ChannelTable;
import repscope.replication.gather.NetViewer;
import repscope.replication.rule.RuleCache;

/** The filter step for one connection: which actors are in its scope in this tick. */
final class ScopeFilter {
  /** In ticks. The connections take turns. */
  private static final int DEFRAGMENT_EVERY = 24;

  /** The actors that {@link #run} found in scope, without the parked ones. */
  final IntArrayList inScope = new IntArrayList();

  private final IrisDef def;
  private final World world;
  private final NetObjects objects;
  private final FilterGroups groups;
  private final NetViewer viewer;
  private final ChannelTable channels;
  private final Scope scope;
  private final RuleCache.OfConnection[] exclusions;
  private final int tick;

  ScopeFilter(IrisSystem iris, NetViewer viewer, Scope scope) {
    def = iris.settings;
    world = iris.world;
    objects = iris.objects;
    groups = iris.groups;
    this.viewer = viewer;
    this.scope = scope;
    channels = (ChannelTable) viewer.state();
    tick = world.tick();
    exclusions =
        groups.exclusions.stream()
            .map(group -> group.cache().of(viewer.player()))
            .toArray(RuleCache.OfConnection[]::new);
  }

  /** Takes over the copies that another system gave the client. */
  void adopt() {
    channels.forgetDormancy();
    for (int slot = 0; slot < channels.count(); slot++) {
      if (channels.at(slot).state == ChannelState.OPEN) {
        ScopeEntry entry = scope.obtain(channels.at(slot).actor);
        entry.held = true;
        entry.lastAllowed = tick - 1;
      }
    }
    channels.kept.stream().forEach(id -> scope.obtain(id).held = true);
  }

  void run() {
    if ((tick + viewer.player().index()) % DEFRAGMENT_EVERY == 0) {
      scope.defragment();
    }
    scope.removeIf(
        entry ->
            !entry.held
                && entry.lastAllowed < tick - def.hysteresis()
                && entry.lastInRange <= tick - Math.max(2, def.framesBeforeCulling()));
    findNear();
    for (ActorIdList list : List.of(objects.with(Filter.NONE), objects.ownedBy(viewer.player()))) {
      for (int i = 0; i < list.size(); i++) {
        scope.obtain(list.get(i));
      }
    }
    for (int group = groups.inclusions.size() - 1; group >= 0; group--) {
      for (int id :
          groups.inclusions.get(group).cache().passing(objects.all, viewer.player(), world)) {
        ScopeEntry entry = scope.obtain(id);
        entry.includedAt = tick;
        entry.inclusion = group;
      }
    }
    scope.settle();
    inScope.ensureCapacity(scope.size());
    for (int i = 0; i < scope.size(); i++) {
      ScopeEntry entry = scope.get(i);
      decide(entry);
      if (entry.isInScope()) {
        inScope.add(entry.actor);
      }
    }
    addDependents();
    scope.settle();
    scope.filteredAt = tick;
  }

  private void findNear() {
    scope.checks = 0;
    boolean oneViewer = viewer.viewpoints().size() == 1;
    if (!oneViewer) {
      scope.restingRanges.forget(scope);
    }
    for (Viewpoint viewpoint : viewer.viewpoints()) {
      Vec at = viewpoint.at();
      SpatialCells.Cell cell = objects.cells.at(at);
      scope.checks += cell.awake().size() + cell.resting().size() + objects.cells.wide.size();
      if (oneViewer) {
        scope.restingRanges.update(cell.resting(), viewer, objects, scope);
      } else {
        findNear(cell.resting(), at);
      }
      findNear(cell.awake(), at);
      findNear(objects.cells.wide, at);
    }
  }

  private void findNear(ActorIdList list, Vec at) {
    // A loop with no branch lets the processor load many places at once.
    int[] near = new int[list.size()];
    int count = 0;
    for (int i = 0; i < list.size(); i++) {
      near[count] = list.get(i);
      count += objects.oneIfInRange(list.get(i), at);
    }
    for (int i = 0; i < count; i++) {
      scope.obtain(near[i]).lastInRange = tick;
    }
  }

  private void decide(ScopeEntry entry) {
    if (entry.staysInRange) {
      entry.lastInRange = tick;
    }
    Filter filter = objects.filter(entry.actor);
    entry.refused = isRefused(entry.actor, filter);
    entry.via =
        entry.refused
            ? ScopeEntry.OUT
            : filter == null
                ? ScopeEntry.TEAR_OFF
                : filter == Filter.NONE
                    ? ScopeEntry.NO_FILTER
                    : filter == Filter.OWNER
                        ? ScopeEntry.OWNER
                        : filter == Filter.SPATIAL
                                && entry.lastInRange > tick - def.framesBeforeCulling()
                            ? ScopeEntry.SPATIAL
                            : entry.includedAt == tick
                                ? ScopeEntry.FIRST_INCLUSION + entry.inclusion
                                : ScopeEntry.OUT;
    if (entry.isInScope()) {
      entry.lastAllowed = tick;
    } else if (!entry.refused && entry.lastAllowed >= tick - def.hysteresis()) {
      entry.via = ScopeEntry.HYSTERESIS;
    }
  }

  private boolean isRefused(int id, @Nullable Filter filter) {
    if ((filter == null && !channels.awaitsLastSend(id))
        || (filter == Filter.OWNER && world.actor(id).connection() != viewer.player().index())
        || (world.hasLevels() && !viewer.player().hasLevelOf(world.actor(id)))) {
      return true;
    }
    for (RuleCache.OfConnection exclusion : exclusions) {
      if (!exclusion.judge(id).passes()) {
        return true;
      }
    }
    return false;
  }

  private void addDependents() {
    IntArrayList open = new IntArrayList();
    for (int i = 0; i < objects.parents.size(); i++) {
      ScopeEntry parent = scope.find(objects.parents.get(i));
      if (parent != null && parent.isInScope()) {
        open.add(parent.actor);
      }
    }
    while (!open.isEmpty()) {
      for (int id : world.actor(open.popInt()).relations().dependents()) {
        Filter filter = objects.filter(id);
        if (filter == null || isRefused(id, filter)) {
          continue;
        }
        ScopeEntry entry = scope.obtain(id);
        if (!entry.isInScope()) {
          open.add(id);
        }
        if (!entry.isInScope() || entry.via == ScopeEntry.HYSTERESIS) {
          entry.via = ScopeEntry.DEPENDENT;
          entry.lastAllowed = tick;
          inScope.add(id);
        }
      }
    }
  }
}
