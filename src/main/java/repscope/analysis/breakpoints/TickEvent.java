package repscope.analysis.breakpoints;

import org.jspecify.annotations.Nullable;
import repscope.model.tags.GameplayTag;

/** Something that happened in a tick, and that a breakpoint may stop at. */
public record TickEvent(
    Breakpoint.Kind kind,
    int tick,
    @Nullable String client,
    @Nullable String actor,
    @Nullable GameplayTag tag,
    String message) {}
