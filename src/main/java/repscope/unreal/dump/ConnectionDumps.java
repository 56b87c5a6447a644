package repscope.unreal.dump;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;
import repscope.util.Names;

/**
 * The actor info of one frame. {@code PrintAllActorInfo} prints a whole dump for each connection,
 * in the order of their indexes, and only an open channel says which connection a dump is for.
 */
final class ConnectionDumps {
  private final List<Dump> dumps;

  /** The controller that each dump's channels name, or null unless they name exactly one. */
  private final List<@Nullable String> controllers = new ArrayList<>();

  /** Of the given dumps, it takes the first actor info and the others of the same frame. */
  ConnectionDumps(List<Dump> given) {
    List<Dump> infos = given.stream().filter(dump -> dump.kind() == Dump.Kind.ACTOR_INFO).toList();
    dumps =
        IntStream.range(0, infos.size())
            .filter(
                i ->
                    i == 0
                        || (infos.get(i).frame() != null
                            && Objects.equals(infos.get(i).frame(), infos.get(0).frame())))
            .mapToObj(infos::get)
            .toList();
    for (Dump dump : dumps) {
      List<String> named = controllersOf(dump).toList();
      boolean single =
          named.size() == 1 && dump.actors().stream().allMatch(actor -> actor.links().size() <= 1);
      controllers.add(single ? named.get(0) : null);
    }
  }

  List<Dump> dumps() {
    return dumps;
  }

  /** Every controller that a channel names, in the order of the text. */
  List<String> controllers() {
    return dumps.stream().flatMap(ConnectionDumps::controllersOf).distinct().toList();
  }

  /** The connections, each with the controller of the dump in its position if it had none. */
  List<DumpConnection> naming(List<DumpConnection> viewers) {
    if (!inOrderOf(viewers)) {
      return viewers;
    }
    return viewers.stream()
        .map(
            viewer ->
                viewer.controller() != null
                    ? viewer
                    : new DumpConnection(
                        viewer.index(),
                        viewer.logged(),
                        controllers.get(viewer.index()),
                        viewer.pawn()))
        .toList();
  }

  /** The controller that each dump is for, or null where neither a channel nor the order tells. */
  List<@Nullable String> owners(List<DumpConnection> viewers) {
    List<@Nullable String> owners = new ArrayList<>(controllers);
    if (inOrderOf(viewers)) {
      for (int i = 0; i < owners.size(); i++) {
        owners.set(
            i,
            ObjectUtils.firstNonNull(owners.get(i), viewers.get(i % viewers.size()).controller()));
      }
    }
    return owners;
  }

  /**
   * One dump that has each actor once, with its links to all connections. Null if there is none.
   */
  @Nullable Dump joined(List<@Nullable String> owners) {
    Map<String, ActorInfo> actors = new LinkedHashMap<>();
    for (int i = 0; i < dumps.size(); i++) {
      String owner = owners.get(i);
      Set<String> seen = new HashSet<>();
      for (ActorInfo actor : dumps.get(i).actors()) {
        if (seen.add(Names.key(actor.name()))) {
          actors.merge(
              Names.key(actor.name()),
              actor.withLinks(actor.links().stream().map(link -> link.orOf(owner)).toList()),
              ActorInfo::and);
        }
      }
    }
    return dumps.isEmpty() ? null : dumps.get(0).withActors(List.copyOf(actors.values()));
  }

  /** Whether every connection has its dump, and no channel contradicts their order. */
  private boolean inOrderOf(List<DumpConnection> viewers) {
    int count = viewers.size();
    if (count == 0
        || dumps.isEmpty()
        || dumps.size() % count != 0
        || viewers.get(count - 1).index() != count - 1) {
      return false;
    }
    for (int i = 0; i < dumps.size(); i++) {
      String listed = viewers.get(i % count).controller();
      String named = controllers.get(i);
      if (named != null && listed != null && !Names.same(named, listed)) {
        return false;
      }
    }
    return true;
  }

  private static Stream<String> controllersOf(Dump dump) {
    return dump.actors().stream()
        .flatMap(actor -> actor.links().stream())
        .map(ActorInfo.Link::controller)
        .filter(Objects::nonNull)
        .distinct();
  }
}
