/** The Packets tab: what each connection was sent, down to the bytes, and the fate of each RPC. */
@NullMarked
package repscope.ui.panels.packets;

import org.jspecify.annotations.NullMarked;
