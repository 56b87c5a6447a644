package repscope.explain.why;

/** A sentence, with its cause and the tick since which that has held. */
record Telling(Cause cause, int since, String sentence) {}
