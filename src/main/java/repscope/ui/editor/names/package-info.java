/** Finds where a scene's JSON declares and uses each name, and renames them. */
@NullMarked
package repscope.ui.editor.names;

import org.jspecify.annotations.NullMarked;
