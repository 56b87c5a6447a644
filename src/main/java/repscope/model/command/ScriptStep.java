package repscope.model.command;

/** A command and the tick, from 1, in which it runs. */
public record ScriptStep(int tick, Command command) {}
