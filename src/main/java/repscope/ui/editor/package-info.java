/**
 * The scene editor's workspace, and reloading a scene whose file changed. The editing itself is in
 * {@code model}.
 */
@NullMarked
package repscope.ui.editor;

import org.jspecify.annotations.NullMarked;
