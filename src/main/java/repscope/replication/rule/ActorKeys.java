package repscope.replication.rule;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.WorldView;

/** Numbers actors, so that those which look the same to a rule have the same key. */
final class ActorKeys {
  static final int NONE = -1;
  private static final int SPARE_KEYS = 1024;

  /** It changes when the keys get new meanings. */
  int generation;

  /** It changes when any actor gets another key, joins or leaves. */
  int changes;

  private final ActorInputs inputs;
  private final IntArrayList keyByActor = new IntArrayList();
  private final Map<List<Object>, Integer> keyByValues = new HashMap<>();
  private final List<List<Object>> values = new ArrayList<>();
  private final List<ActorFacts> facts = new ArrayList<>();
  private long revision = -1;
  private int tagsRevision = -1;

  /** The actors that had tags at that revision. */
  private List<Actor> tagged = List.of();

  ActorKeys(ActorInputs inputs) {
    this.inputs = inputs;
  }

  /** The actor's key, or {@link #NONE} if it was not in the lists of the last refresh. */
  int of(int actor) {
    return actor < keyByActor.size() ? keyByActor.getInt(actor) : NONE;
  }

  ActorFacts facts(int key) {
    return facts.get(key);
  }

  /** Must be called when an actor joins or leaves the lists. */
  void forget(int actor) {
    if (actor < keyByActor.size()) {
      keyByActor.set(actor, NONE);
    }
    revision = -1;
    changes++;
  }

  /** Brings the keys of these actors up to date. */
  void refresh(List<ActorIdList> lists, WorldView world) {
    boolean sameButForTags = revision == inputs.revision(world);
    if (inputs.fields().contains("tags") && tagsRevision != world.tagsRevision()) {
      tagsRevision = world.tagsRevision();
      List<Actor> before = tagged;
      tagged = world.taggedActors();
      if (sameButForTags && values.size() <= mostKeys(lists)) {
        Stream.concat(before.stream(), tagged.stream())
            .filter(actor -> of(actor.id()) != NONE)
            .forEach(actor -> update(actor, world));
        return;
      }
    } else if (sameButForTags) {
      return;
    }
    revision = inputs.revision(world);
    // A property that always changes would otherwise add keys for ever.
    if (values.size() > mostKeys(lists)) {
      keyByActor.clear();
      keyByValues.clear();
      values.clear();
      facts.clear();
      generation++;
    }
    while (keyByActor.size() < world.idLimit()) {
      keyByActor.add(NONE);
    }
    for (ActorIdList list : lists) {
      for (int i = 0; i < list.size(); i++) {
        update(world.actor(list.get(i)), world);
      }
    }
  }

  private void update(Actor actor, WorldView world) {
    int key = keyByActor.getInt(actor.id());
    if (key == NONE || !inputs.stillHas(values.get(key), actor, world)) {
      keyByActor.set(
          actor.id(), (int) keyByValues.computeIfAbsent(inputs.read(actor, world), this::newKey));
      changes++;
    }
  }

  private static long mostKeys(List<ActorIdList> lists) {
    return 2L * lists.stream().mapToInt(ActorIdList::size).sum() + SPARE_KEYS;
  }

  private int newKey(List<Object> read) {
    values.add(read);
    facts.add(inputs.facts(read));
    return values.size() - 1;
  }
}
