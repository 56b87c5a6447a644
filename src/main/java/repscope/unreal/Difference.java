package repscope.unreal;

/** One thing that two sides tell differently. The subject is an actor, a node or a list. */
public record Difference(String subject, String left, String right) {}
