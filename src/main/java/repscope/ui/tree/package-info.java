/**
 * The graph as a tree and as {@code LogNode} text. {@link repscope.ui.tree.NodeTree} shows any
 * descriptions.
 */
@NullMarked
package repscope.ui.tree;

import org.jspecify.annotations.NullMarked;
