/** What each client's bytes give away about the actors that the scene's graph hides from it. */
@NullMarked
package repscope.analysis.audit;

import org.jspecify.annotations.NullMarked;
