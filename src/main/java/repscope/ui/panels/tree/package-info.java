/** The graph as a tree and as {@code LogNode} text. {@link NodeTree} shows any descriptions. */
@NullMarked
package repscope.ui.panels.tree;

import org.jspecify.annotations.NullMarked;
