package repscope.ui.editor.model;

/** One entry of a section's list, which has a form. */
public record EditorItem(String pointer, String title, String detail, int depth) {}
