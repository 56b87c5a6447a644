package repscope.unreal.dump;

/** One thing that two sides tell differently. The subject is an actor, a node or a list. */
public record DumpDifference(String subject, String left, String right) {}
