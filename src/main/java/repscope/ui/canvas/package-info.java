/** Draws maps: the palette as a canvas reads it, a camera, the painter, and layers over it. */
@NullMarked
package repscope.ui.canvas;

import org.jspecify.annotations.NullMarked;
