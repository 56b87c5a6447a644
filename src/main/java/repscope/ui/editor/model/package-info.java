/**
 * The editor without its window. A scene is edited as a JSON tree that is never changed in place,
 * so undoing is going back to an earlier root. The model's declared shapes say what the tree's
 * parts hold; forms, renaming and the search for references all work from them.
 */
@NullMarked
package repscope.ui.editor.model;

import org.jspecify.annotations.NullMarked;
