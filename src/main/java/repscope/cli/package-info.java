/** The command line: one file a command, registered in {@link repscope.cli.Cli}. */
@NullMarked
package repscope.cli;

import org.jspecify.annotations.NullMarked;
