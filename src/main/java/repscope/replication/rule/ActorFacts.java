package repscope.replication.rule;

import com.google.common.collect.ForwardingMap;
import java.util.List;
import java.util.Map;
import repscope.model.tags.GameplayTag;

/** An actor as an expression sees it. It has only the fields that {@link ActorInputs} names. */
final class ActorFacts extends ForwardingMap<String, Object> {
  private final Map<String, Object> fields;
  private final List<String> lineage;
  private final List<GameplayTag> tags;

  ActorFacts(Map<String, Object> fields, List<String> lineage, List<GameplayTag> tags) {
    this.fields = fields;
    this.lineage = lineage;
    this.tags = tags;
  }

  @Override
  protected Map<String, Object> delegate() {
    return fields;
  }

  /** As everywhere else, a parent tag matches its children, and letter case does not count. */
  boolean hasTag(String query) {
    return tags.stream()
        .map(GameplayTag::toString)
        .anyMatch(
            tag ->
                tag.equalsIgnoreCase(query)
                    || tag.regionMatches(true, 0, query + ".", 0, query.length() + 1));
  }

  boolean isA(String className) {
    return lineage.stream().anyMatch(className::equalsIgnoreCase);
  }
}
