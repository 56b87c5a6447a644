/** Opening and following logs and traces, and the Log panel: routes, settings and comparisons. */
@NullMarked
package repscope.ui.panels.log;

import org.jspecify.annotations.NullMarked;
