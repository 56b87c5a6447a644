package repscope.ui.editor.model;

import repscope.model.format.Shape;

/**
 * One control of a form.
 *
 * @param shape the shape of the object that the field belongs to
 * @param text the value as it would be typed
 */
public record FormCell(String pointer, FormField field, Shape shape, String text) {}
