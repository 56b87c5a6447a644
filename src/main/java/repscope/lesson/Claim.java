package repscope.lesson;

/** A fact that a lesson's text states, as a value that a run must give in a tick. */
public record Claim(int line, LessonMeasure measure, int tick, String value) {}
