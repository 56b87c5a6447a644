package repscope.unreal.changes;

/**
 * One difference, and how to make it in Unreal. If it has no lines to copy, a note says why.
 *
 * @param description what differs, in the words of the scene format
 */
public record UnrealChange(String description, UnrealSteps steps) {}
