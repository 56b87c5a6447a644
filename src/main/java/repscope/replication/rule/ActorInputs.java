package repscope.replication.rule;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.model.world.WorldView;

/**
 * The fields of one actor that some expressions read. Two actors with equal {@link #read values}
 * get equal results.
 *
 * @param properties the names of the properties that are read, or null for all
 */
record ActorInputs(List<String> fields, @Nullable List<String> properties) {

  /** The actor's present value of each field. */
  List<Object> read(Actor actor, WorldView world) {
    return fields.stream().map(field -> read(field, actor, world)).toList();
  }

  /** Whether {@link #read} would give these values. */
  boolean stillHas(List<Object> values, Actor actor, WorldView world) {
    for (int i = 0; i < fields.size(); i++) {
      if (!values.get(i).equals(read(fields.get(i), actor, world))) {
        return false;
      }
    }
    return true;
  }

  /**
   * A number that changes whenever one of the fields, other than the tags, may have changed in any
   * actor.
   */
  long revision(WorldView world) {
    long sum = 0;
    for (String field : fields) {
      sum +=
          switch (field) {
            case "name", "class", "tags" -> 0;
            case "team" -> world.relationsRevision();
            default -> world.tick();
          };
    }
    return sum;
  }

  @SuppressWarnings("unchecked") // Each value has the type that read gives for its field.
  ActorFacts facts(List<Object> values) {
    Map<String, Object> seen = new HashMap<>();
    List<String> lineage = List.of();
    List<GameplayTag> tags = List.of();
    for (int i = 0; i < fields.size(); i++) {
      Object value = values.get(i);
      switch (fields.get(i)) {
        case "class" -> {
          lineage = (List<String>) value;
          value = lineage.get(0);
        }
        case "tags" -> {
          tags = (List<GameplayTag>) value;
          value = tags.stream().map(GameplayTag::toString).toList();
        }
        case "props" -> {
          Map<String, Object> plain = new LinkedHashMap<>();
          ((Map<String, Value>) value)
              .forEach((name, each) -> plain.put(name, PropertyValues.of(each)));
          value = plain;
        }
        default -> {}
      }
      seen.put(fields.get(i), value);
    }
    return new ActorFacts(seen, lineage, tags);
  }

  private Object read(String field, Actor actor, WorldView world) {
    return switch (field) {
      case "name" -> actor.name();
      case "class" -> actor.type().lineage();
      case "team" -> Objects.requireNonNullElse(actor.team(), "");
      case "zone" -> world.geometry().zoneAt(actor.x(), actor.y());
      case "level" -> Objects.requireNonNullElse(actor.def().level(), "");
      case "dormant" -> actor.dormant();
      case "tags" -> actor.tags().tags();
      case "props" -> propertiesOf(actor);
      default -> throw new IllegalArgumentException(field);
    };
  }

  private Map<String, Value> propertiesOf(Actor actor) {
    Map<String, Value> values = new TreeMap<>();
    for (Property property : actor.properties()) {
      if (properties == null || properties.contains(property.name())) {
        values.put(property.name(), property.value());
      }
    }
    return values;
  }
}
