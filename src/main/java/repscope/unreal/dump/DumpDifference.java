package repscope.unreal.dump;

/** One difference between two sides. The subject is an actor, a node or a list. */
public record DumpDifference(String subject, String left, String right) {}
