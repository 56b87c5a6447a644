/**
 * Reads what a real Unreal server writes: the dumps in its logs, and its settings files.
 *
 * <p>A log goes through {@code LineReader} (bytes to lines), {@code DumpCutter} (lines to excerpts)
 * and one parser a kind of dump. {@code LogIndex} keeps only where each excerpt lies.
 */
@NullMarked
package repscope.unreal;

import org.jspecify.annotations.NullMarked;
