package repscope.unreal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneWriter;
import repscope.model.graph.GraphDef;
import repscope.unreal.ini.GameSettings;
import repscope.unreal.ini.SystemInUse;
import repscope.unreal.log.LogSource;
import repscope.unreal.project.GameFiles;
import repscope.util.EnumCodes;

/** The fields of {@code import --json} that say what a project and its settings are. */
final class SettingsJson {
  private SettingsJson() {}

  /** The fields in order. Null stands for one that is left out. */
  static Map<String, @Nullable Object> fields(GameFiles files) {
    GameSettings settings = files.settings();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("project", project(files));
    fields.put("system", system(settings.system()));
    fields.put("driverClass", settings.driver().graphClass());
    fields.put("cellSize", settings.cellSize());
    boolean biased = settings.biasX() != null || settings.biasY() != null;
    fields.put("bias", biased ? Arrays.asList(settings.biasX(), settings.biasY()) : null);
    fields.put("buckets", settings.buckets());
    fields.put("rebuild", settings.grid().rebuild());
    fields.put("tickRate", settings.tickRate());
    fields.put("bytesPerSecond", settings.driver().bytesPerSecond());
    fields.put("graphDisabled", settings.disabled() ? true : null);
    fields.put(
        "iris",
        settings.iris().read().isEmpty()
            ? null
            : SceneWriter.json(GraphDef.of(settings.iris().def())).get("iris"));
    fields.put("pollHz", settings.iris().pollHz());
    fields.put("explanation", settings.explanation());
    fields.put("assumed", settings.assumed());
    fields.put("warnings", settings.warnings().stream().map(Object::toString).toList());
    return fields;
  }

  private static @Nullable ObjectNode project(GameFiles files) {
    if (files.project() == null) {
      return null;
    }
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("name", files.project().name())
            .put("platform", files.platform());
    files.settingsFiles().stream().map(LogSource::name).forEach(json.putArray("settings")::add);
    return json.put("log", files.newestLog() == null ? null : files.newestLog().name());
  }

  private static ObjectNode system(SystemInUse system) {
    ObjectNode json =
        JsonNodeFactory.instance
            .objectNode()
            .put("name", EnumCodes.of(system.kind()))
            .put("reason", system.reason());
    return system.file() == null
        ? json
        : json.put("file", system.file()).put("line", system.line());
  }
}
