/** The status line: what a tick costs, beside what it would cost the legacy driver. */
@NullMarked
package repscope.ui.status;

import org.jspecify.annotations.NullMarked;
