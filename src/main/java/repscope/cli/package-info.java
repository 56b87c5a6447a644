/** The command line. Each command is one class, registered in {@link Cli}. */
@NullMarked
package repscope.cli;

import org.jspecify.annotations.NullMarked;
