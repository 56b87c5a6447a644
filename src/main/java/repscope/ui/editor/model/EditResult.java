package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * The outcome of an edit.
 *
 * @param pointer the place that it left changed, which the editor then shows
 */
record EditResult(JsonNode json, String pointer) {}
