/** The timeline's lanes: what happened to an actor or a client over many ticks. */
@NullMarked
package repscope.analysis.lanes;

import org.jspecify.annotations.NullMarked;
