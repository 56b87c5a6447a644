/**
 * Says how to make a change in an Unreal project: console commands, ini lines and C++. {@link
 * repscope.unreal.changes.UnrealChanges} is the entry point.
 */
@NullMarked
package repscope.unreal.changes;

import org.jspecify.annotations.NullMarked;
