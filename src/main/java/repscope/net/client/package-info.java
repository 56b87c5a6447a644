/** The simulated client. It knows only the bytes that it received. */
@NullMarked
package repscope.net.client;

import org.jspecify.annotations.NullMarked;
