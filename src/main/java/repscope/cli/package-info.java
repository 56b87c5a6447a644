/** The command line: one file a command, registered in {@link Cli}. */
@NullMarked
package repscope.cli;

import org.jspecify.annotations.NullMarked;
