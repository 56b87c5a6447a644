package repscope.ui.panels.inspector.sheet;

/**
 * What names a control of a section. The id is unique within the section, and the help is the
 * tooltip.
 */
public record Caption(String id, String label, String help) {}
