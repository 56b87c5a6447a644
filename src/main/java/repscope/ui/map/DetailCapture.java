package repscope.ui.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.Frame;
import repscope.frame.connection.ReplicaView;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.ability.AbilityHit;
import repscope.model.ability.AbilityInstance;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.WorldView;

/** Reads the abilities, hits and subobjects that a map shows. */
final class DetailCapture {
  /** A map with more cards than this could not be read. */
  private static final int MAX_CARDS = 24;

  private static final int MAX_TARGETS = 100;

  private DetailCapture() {}

  /**
   * The running abilities, those of the selected actor first, and the hits of the last half second.
   */
  static MapDetails server(Frame frame, @Nullable Actor focus, Predicate<Actor> hasPlace) {
    WorldView world = frame.world();
    Stream<AbilityInstance> own =
        focus == null ? Stream.empty() : frame.abilities().running(focus).stream();
    List<MapDetails.Ability> abilities =
        Stream.concat(own, frame.abilities().allRunning().stream())
            .distinct()
            .filter(instance -> hasPlace.test(world.actor(instance.actor())))
            .limit(MAX_CARDS)
            .map(instance -> running(frame, instance))
            .toList();
    return new MapDetails(abilities, hits(frame, hasPlace), List.of(), null);
  }

  /**
   * What the copies hold. A running ability is one of their subobjects. No packet tells of a hit.
   */
  static MapDetails client(
      Frame frame, List<? extends ReplicaView> copies, Predicate<ReplicaView> hasPlace) {
    List<MapDetails.Ability> abilities = new ArrayList<>();
    List<MapDetails.Carried> carried = new ArrayList<>();
    for (ReplicaView copy : copies) {
      List<ReplicaView.Part> parts = copy.subobjects();
      if (parts.isEmpty() || !hasPlace.test(copy)) {
        continue;
      }
      List<String> items = new ArrayList<>();
      for (ReplicaView.Part part : parts) {
        if (part.holder().equals(AbilityInstance.HOLDER)
            && part.value(AbilityInstance.START_TICK) instanceof Value.Num start) {
          abilities.add(running(frame, copy, part, (int) start.value()));
        } else {
          items.add(part.name());
        }
      }
      if (!items.isEmpty()) {
        carried.add(new MapDetails.Carried(copy.name(), copy.x(), copy.y(), List.copyOf(items)));
      }
    }
    return new MapDetails(
        abilities.stream().limit(MAX_CARDS).toList(), List.of(), List.copyOf(carried), null);
  }

  private static MapDetails.Ability running(Frame frame, AbilityInstance instance) {
    Actor actor = frame.world().actor(instance.actor());
    List<String> open =
        instance.def().windows().stream()
            .filter(instance::isOpen)
            .map(window -> window.tag().name())
            .distinct()
            .toList();
    return card(
        actor.name(),
        actor.at(),
        instance.def().name(),
        frame.tick(),
        instance.startedAt(),
        instance.endsAt(),
        open,
        0);
  }

  /**
   * A client has the ability's definition, as a game has its assets, and a clock that follows the
   * server's.
   */
  private static MapDetails.Ability running(
      Frame frame, ReplicaView copy, ReplicaView.Part part, int start) {
    // A second instance has the ability's name and a number.
    Optional<AbilityDef> def =
        frame.scene().abilities().stream()
            .filter(each -> part.name().startsWith(each.name()))
            .max(Comparator.comparingInt(each -> each.name().length()));
    List<String> open =
        def.stream()
            .flatMap(each -> each.windows().stream())
            .map(AbilityDef.Window::tag)
            .filter(tag -> copy.tags().stream().map(GameplayTag::of).anyMatch(tag::equals))
            .map(GameplayTag::name)
            .distinct()
            .toList();
    double reach =
        def.stream()
            .flatMap(each -> each.actions(AbilityAction.Hit.class))
            .mapToDouble(AbilityAction.Hit::radius)
            .max()
            .orElse(0);
    Integer end =
        part.value(AbilityInstance.END_TICK) instanceof Value.Num tick
            ? Integer.valueOf((int) tick.value())
            : null;
    return card(
        copy.name(),
        copy.at(),
        def.map(AbilityDef::name).orElse(part.name()),
        frame.tick(),
        start,
        end,
        open,
        reach);
  }

  private static MapDetails.Ability card(
      String actor,
      Vec at,
      String name,
      int now,
      int start,
      @Nullable Integer end,
      List<String> windows,
      double reach) {
    Integer left = end == null ? null : Integer.valueOf(Math.max(0, end - now));
    double share = end == null ? 1 : Math.max(0, end - now) / (double) Math.max(1, end - start);
    return new MapDetails.Ability(actor, at.x(), at.y(), name, left, share, windows, reach);
  }

  /** An ability that hits in every tick has one circle, the latest, with all its recent targets. */
  private static List<MapDetails.Hit> hits(Frame frame, Predicate<Actor> hasPlace) {
    int shownTicks = Math.max(1, frame.world().tickRate() / 2);
    Map<List<Object>, List<AbilityHit>> recent = new LinkedHashMap<>();
    for (AbilityHit hit : frame.abilities().hits()) {
      if (frame.tick() - hit.tick() < shownTicks
          && hasPlace.test(frame.world().actor(hit.actor()))) {
        recent
            .computeIfAbsent(
                List.of(hit.actor(), hit.ability(), hit.radius()), key -> new ArrayList<>())
            .add(hit);
      }
    }
    List<MapDetails.Hit> hits = new ArrayList<>();
    for (List<AbilityHit> same : recent.values()) {
      AbilityHit last = same.get(same.size() - 1);
      List<MapDetails.Target> targets =
          same.stream()
              .flatMap(hit -> hit.targets().stream())
              .distinct()
              .map(frame.world()::actor)
              .filter(hasPlace)
              .limit(MAX_TARGETS)
              .map(actor -> new MapDetails.Target(actor.name(), actor.x(), actor.y()))
              .toList();
      hits.add(
          new MapDetails.Hit(
              last.ability(),
              last.centre(),
              last.radius(),
              targets,
              1 - (frame.tick() - last.tick()) / (double) shownTicks));
    }
    return hits.stream().limit(MAX_CARDS).toList();
  }
}
