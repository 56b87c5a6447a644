package repscope.explain.watch;

import org.jspecify.annotations.Nullable;
import repscope.tags.Tag;

/** Something that happened in a tick, and that a breakpoint may stop at. */
public record Incident(
    Breakpoint.Kind kind,
    int tick,
    @Nullable String client,
    @Nullable String actor,
    @Nullable Tag tag,
    String message) {}
