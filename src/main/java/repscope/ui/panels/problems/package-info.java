/** The Problems tab: lint's findings for the scene, and what went wrong in the run. */
@NullMarked
package repscope.ui.panels.problems;

import org.jspecify.annotations.NullMarked;
