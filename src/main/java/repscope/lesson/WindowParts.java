package repscope.lesson;

import java.util.Collection;

/**
 * The names that a lesson can use for parts of the window.
 *
 * @param panels those regions that are panels of a layout
 */
public record WindowParts(Collection<String> regions, Collection<String> panels) {}
