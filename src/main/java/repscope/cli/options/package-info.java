/** Arguments and options that several commands share, as picocli mixins. */
@NullMarked
package repscope.cli.options;

import org.jspecify.annotations.NullMarked;
