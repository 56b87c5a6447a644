/** The workspace for a real server's logs and settings: dumps, Why, compare, and Simulate this. */
@NullMarked
package repscope.ui.panels.log;

import org.jspecify.annotations.NullMarked;
