/** The Timeline tab, takes, trails, and recordings as files. */
@NullMarked
package repscope.ui.panels.timeline;

import org.jspecify.annotations.NullMarked;
