package repscope.replication.rule;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cel.common.values.NullValue;
import java.util.LinkedHashMap;
import java.util.Map;
import repscope.model.value.Value;

/**
 * A property's value as an expression sees it. Every number is a decimal, so that dividing a
 * property never rounds.
 */
final class PropertyValues {
  private static final ObjectMapper JSON = new ObjectMapper();

  private PropertyValues() {}

  static Object of(Value value) {
    if (value instanceof Value.Num number) {
      return number.value();
    }
    if (value instanceof Value.Bool flag) {
      return flag.value();
    }
    try {
      return value instanceof Value.Composite ? of(JSON.readTree(value.show())) : value.show();
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Object of(JsonNode json) {
    if (json.isArray()) {
      return json.valueStream().map(PropertyValues::of).toList();
    }
    if (json.isObject()) {
      Map<String, Object> table = new LinkedHashMap<>();
      json.properties().forEach(field -> table.put(field.getKey(), of(field.getValue())));
      return table;
    }
    return json.isNumber()
        ? (Object) json.doubleValue()
        : json.isBoolean()
            ? (Object) json.booleanValue()
            : json.isNull() ? NullValue.NULL_VALUE : json.asText();
  }
}
