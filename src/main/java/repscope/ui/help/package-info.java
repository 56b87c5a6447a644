/** The Help menu. */
@NullMarked
package repscope.ui.help;

import org.jspecify.annotations.NullMarked;
