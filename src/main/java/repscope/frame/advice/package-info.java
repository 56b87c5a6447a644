/** Remedies and lint findings, as data. */
@NullMarked
package repscope.frame.advice;

import org.jspecify.annotations.NullMarked;
