/** The simulated network between the server and one client. */
@NullMarked
package repscope.net.link;

import org.jspecify.annotations.NullMarked;
