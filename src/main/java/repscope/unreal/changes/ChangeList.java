package repscope.unreal.changes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.file.JsonText;
import repscope.io.scene.ObjectWriter;

/** Collects the changes of one translation. They share their C++ identifiers. */
final class ChangeList {
  final CppNames variables = new CppNames();
  final CppNames members = new CppNames();
  private final List<ChangeBuilder> changes = new ArrayList<>();
  private String prefix = "";

  /** Starts a change. */
  ChangeBuilder add(String description) {
    ChangeBuilder change = new ChangeBuilder(this, prefix + description);
    changes.add(change);
    return change;
  }

  /** Starts the change of one field. */
  ChangeBuilder add(String subject, String key, @Nullable Object before, @Nullable Object after) {
    return add(subject + ": " + key + " from " + show(before) + " to " + show(after));
  }

  /** Sets the words that start the descriptions of later changes. */
  void prefix(String words) {
    prefix = words;
  }

  int size() {
    return changes.size();
  }

  List<UnrealChange> build() {
    return changes.stream().map(ChangeBuilder::build).toList();
  }

  /** A value that {@link ObjectWriter} can write, for a description. */
  static String show(@Nullable Object value) {
    JsonNode json = ObjectWriter.of(value);
    if (json.isNull() || json.isMissingNode()) {
      return "none";
    }
    return json.isNumber()
        ? json.decimalValue().stripTrailingZeros().toPlainString()
        : StringUtils.abbreviate(JsonText.compact(json), 200);
  }
}
