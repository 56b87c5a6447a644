package repscope.ui.panels.inspector.sheet;

import repscope.model.format.Field;

/**
 * What names a control of a section. The id is unique within the section, and the help is the
 * tooltip.
 */
public record Caption(String id, String label, String help) {
  /** The caption of a declared field. Its id is the prefix and the field's key. */
  public static Caption of(String prefix, Field<?> field) {
    return new Caption(prefix + field.key(), field.key(), field.help());
  }
}
