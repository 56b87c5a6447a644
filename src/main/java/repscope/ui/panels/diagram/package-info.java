/**
 * The graph as a diagram, from classes through nodes to connections, with the engine's counts on
 * its edges.
 */
@NullMarked
package repscope.ui.panels.diagram;

import org.jspecify.annotations.NullMarked;
