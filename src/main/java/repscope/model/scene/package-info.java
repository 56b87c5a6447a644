/** A scene: everything that a run starts from. */
@NullMarked
package repscope.model.scene;

import org.jspecify.annotations.NullMarked;
