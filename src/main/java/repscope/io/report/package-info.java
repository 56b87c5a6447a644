/** The JSON and CSV that the commands print. */
@NullMarked
package repscope.io.report;

import org.jspecify.annotations.NullMarked;
