/**
 * Pictures of the window's regions: PNG for one moment, and an animated GIF for a range of ticks.
 */
@NullMarked
package repscope.ui.export;

import org.jspecify.annotations.NullMarked;
