package repscope.sim;

/** A command and the tick, from 1, in which it runs. */
public record Step(int tick, Command command) {}
