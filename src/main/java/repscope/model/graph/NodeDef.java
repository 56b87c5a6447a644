package repscope.model.graph;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A node as a scene declares it.
 *
 * @param type the name of one of {@code NodeTypes.all()}
 * @param settings those that are stated, by {@link Setting#name}
 */
public record NodeDef(
    String name, String type, Map<String, Object> settings, List<NodeDef> children) {
  /** A node with its type's defaults and no children. */
  public static NodeDef of(String name, String type) {
    return new NodeDef(name, type, Map.of(), List.of());
  }

  /** The setting's stated value, or its default. */
  @SuppressWarnings("unchecked") // Whoever states a setting gives it the type of its kind.
  public <T> T get(Setting<T> setting) {
    return (T) settings.getOrDefault(setting.name(), setting.fallback());
  }

  /** This node with one setting stated. */
  public <T> NodeDef with(Setting<T> setting, T value) {
    Map<String, Object> changed = new LinkedHashMap<>(settings);
    changed.put(setting.name(), value);
    return new NodeDef(name, type, Collections.unmodifiableMap(changed), children);
  }
}
