/** Inside one tick: one connection's turn, stage by stage. */
@NullMarked
package repscope.ui.panels.stages;

import org.jspecify.annotations.NullMarked;
