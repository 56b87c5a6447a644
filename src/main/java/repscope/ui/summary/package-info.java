/** Immutable summaries of a frame that several panels show. */
@NullMarked
package repscope.ui.summary;

import org.jspecify.annotations.NullMarked;
