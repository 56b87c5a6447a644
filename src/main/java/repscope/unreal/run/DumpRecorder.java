package repscope.unreal.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.frame.FrameData;
import repscope.frame.NodeDescription;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.Dump;
import repscope.unreal.dump.DumpConnection;
import repscope.unreal.dump.DumpLists;
import repscope.unreal.dump.DumpSet;
import repscope.unreal.log.Figures;
import repscope.util.Names;

/** Makes the record of one frame from its dumps. */
final class DumpRecorder {
  /** Stands for the node that returned an actor, where the log does not show which one did. */
  static final String SOME_NODE = "Node not in the log";

  private final FrameRecord frame;

  /** The global top-level nodes that hold each actor. */
  private final Map<String, List<String>> holders = new HashMap<>();

  private DumpRecorder(int tick) {
    frame = new FrameRecord(tick);
  }

  static FrameRecord record(int tick, List<Dump> dumps) {
    DumpRecorder recorder = new DumpRecorder(tick);
    dumps.stream().filter(dump -> dump.kind() == Dump.Kind.GRAPH).forEach(recorder::graph);
    List<Dump> infos = dumps.stream().filter(dump -> dump.kind() == Dump.Kind.ACTOR_INFO).toList();
    for (int i = 0; i < infos.size(); i++) {
      recorder.info(infos.get(i), i);
    }
    Dump last = dumps.get(dumps.size() - 1);
    recorder.frame.finished =
        last.results() != null
            ? last.results().whole()
            : last.kind() != Dump.Kind.GRAPH || last.frame() == null;
    return recorder.frame;
  }

  /** The controller that a dump's results mark as the viewer's own, or null. */
  static @Nullable String controllerOf(Dump dump) {
    return dump.passed().stream()
        .filter(Dump.Passed::isViewers)
        .map(Dump.Passed::actor)
        .filter(DumpConnection::soundsLikeController)
        .findFirst()
        .orElse(null);
  }

  private void graph(Dump dump) {
    DumpSet set = DumpSet.ofGraph(dump);
    if (!dump.roots().isEmpty() && frame.coverage == FrameRecord.Coverage.PART) {
      tree(dump);
    }
    for (DumpConnection viewer : set.viewers()) {
      // Rows alone give an index only if the command that asked for them is in the log.
      boolean indexed =
          !dump.connections().isEmpty()
              || viewer.controller() == null
              || (dump.results() != null && dump.results().connection() != null);
      String player = viewer.player();
      FrameRecord.ClientRow client =
          client(
              indexed ? viewer.index() : -1, Objects.equals(player, viewer.pawn()) ? null : player);
      boolean own = viewer.index() == set.resultsFor();
      client.pawn = own || client.pawn == null ? viewer.pawn() : client.pawn;
      if (own && dump.results() != null && !client.wholeOutcomes) {
        results(dump.results(), set.nodesOf(viewer), dump.namesEveryActor(), client);
      }
    }
  }

  private void tree(Dump dump) {
    frame.tree = dump.roots();
    frame.data.add(FrameData.TREE);
    frame.coverage =
        dump.namesEveryActor() ? FrameRecord.Coverage.GRAPH : FrameRecord.Coverage.PART;
    holders.clear();
    hold(dump.nodes(), holders);
    for (DumpLists.Placed placed : DumpLists.under(dump.roots())) {
      boolean inGrid = placed.gridName() != null;
      boolean byFrequency =
          placed.path().stream().anyMatch(node -> node.contains("DynamicSpatialFrequency"));
      for (String name : DumpLists.names(placed.list())) {
        FrameRecord.ActorRow actor = frame.actor(name);
        actor.inTree = true;
        actor.inGrid |= inGrid;
        actor.sentUnlisted |= byFrequency;
      }
    }
  }

  private static void hold(List<NodeDescription> nodes, Map<String, List<String>> holders) {
    for (NodeDescription node : nodes) {
      DumpLists.actors(List.of(node))
          .forEach(
              actor -> holders.computeIfAbsent(actor, key -> new ArrayList<>(1)).add(node.name()));
    }
  }

  private void results(
      Dump.Results results,
      List<NodeDescription> ownNodes,
      boolean wholeTree,
      FrameRecord.ClientRow client) {
    client.outcomes.clear();
    client.gathered.clear();
    client.wholeOutcomes = results.whole();
    List<FrameData> data = List.of(FrameData.GATHERED, FrameData.SCORES, FrameData.SENT);
    if (results.whole()) {
      client.data.add(FrameData.ALL_GATHERED);
    }
    client.data.addAll(data);
    frame.data.addAll(data);
    Map<String, Integer> rows = new LinkedHashMap<>();
    for (Dump.Passed row : results.passed()) {
      rows.merge(row.actor(), 1, Integer::sum);
      boolean starved = row.starved() > 0;
      note(
          client,
          row.actor(),
          starved ? Reason.STARVED : Reason.SENT,
          row.score(),
          row.distance(),
          starved ? row.starved() : waited("FramesLastRep: ", row.detail()));
    }
    client.sent =
        client.outcomes.values().stream()
            .filter(row -> row.reason() == Reason.SENT)
            .map(FrameRecord.Outcome::actor)
            .toList();
    for (Dump.Skipped row : results.skipped()) {
      rows.merge(row.actor(), 1, Integer::sum);
      note(
          client,
          row.actor(),
          Objects.requireNonNullElse(row.code(), Reason.HIDDEN_BY_RULE),
          null,
          row.distance(),
          waited("Not ready (", row.reason()));
    }
    Map<String, List<String>> own = new HashMap<>();
    hold(ownNodes, own);
    // A connection's node may return the viewer's own actors without listing them.
    Set<String> viewers =
        results.passed().stream()
            .filter(Dump.Passed::isViewers)
            .map(Dump.Passed::actor)
            .collect(Collectors.toSet());
    rows.forEach(
        (actor, count) -> {
          List<String> nodes = new ArrayList<>(holders.getOrDefault(actor, List.of()));
          nodes.addAll(own.getOrDefault(actor, List.of()));
          // An actor has a row for each node that returned it, and a grid gives one for each
          // viewer.
          boolean certain =
              wholeTree
                  && nodes.size() == count
                  && (count == 1 || !frame.actor(actor).inGrid)
                  && (own.containsKey(actor) || !viewers.contains(actor));
          for (String node : certain ? nodes : List.of(SOME_NODE)) {
            client.gathered.computeIfAbsent(node, key -> new ArrayList<>()).add(actor);
          }
        });
  }

  private void note(
      FrameRecord.ClientRow client,
      String actor,
      Reason reason,
      @Nullable Double score,
      @Nullable Double distance,
      int waited) {
    frame.actor(actor);
    client.outcomes.putIfAbsent(
        Names.key(actor),
        new FrameRecord.Outcome(
            actor, reason, score, distance == null ? Double.NaN : distance, waited));
  }

  private static int waited(String label, String text) {
    Double frames = Figures.after(label, text);
    return frames == null ? 0 : frames.intValue();
  }

  /** The engine prints one whole dump for each connection, in the order of their indexes. */
  private void info(Dump dump, int position) {
    List<String> controllers =
        dump.actors().stream()
            .flatMap(actor -> actor.links().stream())
            .map(ActorInfo.Link::controller)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    boolean ofOne =
        controllers.size() <= 1
            && dump.actors().stream().allMatch(actor -> actor.links().size() <= 1)
            && dump.actors().stream().anyMatch(actor -> !actor.links().isEmpty());
    FrameRecord.ClientRow sole =
        !ofOne
            ? null
            : controllers.isEmpty() ? client(position, null) : client(-1, controllers.get(0));
    int left = dump.actors().size();
    for (ActorInfo info : dump.actors()) {
      FrameRecord.ActorRow actor = frame.actor(info.name());
      actor.className = info.className() != null ? info.className() : actor.className;
      actor.at = info.at() != null ? info.at() : actor.at;
      actor.dormant = info.dormant() != null ? info.dormant() : actor.dormant;
      actor.sentUnlisted |= !info.parents().isEmpty();
      info.dependents().forEach(dependent -> frame.actor(dependent).sentUnlisted = true);
      ActorInfo.Settings settings = info.settings();
      if (settings != null) {
        actor.settings =
            new FrameRecord.Settings(
                settings.cullDistance(), settings.period(), settings.channelTimeout());
      }
      // The last actor's connection info may be cut off.
      if (--left > 0 && sole != null && info.links().isEmpty()) {
        sole.channels.put(
            Names.key(info.name()), new FrameRecord.Channel(Presence.LACKS, 0, -1, Double.NaN));
      }
      for (ActorInfo.Link link : info.links()) {
        FrameRecord.ClientRow client =
            sole != null || link.controller() == null ? sole : client(-1, link.controller());
        if (client != null && link.channelOpen() != null) {
          client.channels.put(Names.key(info.name()), channel(link));
        }
      }
    }
  }

  private static FrameRecord.Channel channel(ActorInfo.Link link) {
    Presence presence =
        Boolean.TRUE.equals(link.dormant())
            ? Presence.DORMANT
            : Boolean.TRUE.equals(link.channelOpen())
                ? Presence.HAS
                : link.closing() || link.dormant() == null ? Presence.UNKNOWN : Presence.LACKS;
    return new FrameRecord.Channel(
        presence,
        frameNumber(link.lastSent(), 0),
        frameNumber(link.closeFrame(), -1),
        Objects.requireNonNullElse(link.cullDistance(), Double.NaN));
  }

  private static int frameNumber(@Nullable Long logged, int otherwise) {
    return logged == null || logged < 0 || logged > FrameReader.LAST_TICK
        ? otherwise
        : logged.intValue();
  }

  private FrameRecord.ClientRow client(int index, @Nullable String name) {
    FrameRecord.ClientRow found = null;
    for (FrameRecord.ClientRow client : frame.clients) {
      if ((index >= 0 && client.index >= 0)
          ? client.index == index
          : Names.same(client.name, name)) {
        found = client;
        break;
      }
    }
    if (found == null) {
      found = new FrameRecord.ClientRow();
      frame.clients.add(found);
    }
    found.index = Math.max(found.index, index);
    found.name = found.name != null ? found.name : name;
    return found;
  }
}
