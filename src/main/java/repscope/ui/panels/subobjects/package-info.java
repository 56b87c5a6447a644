/** The table of one actor's subobjects against the clients. */
@NullMarked
package repscope.ui.panels.subobjects;

import org.jspecify.annotations.NullMarked;
