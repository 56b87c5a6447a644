/** Finds and reads the settings and the newest log in an Unreal project's folder. */
@NullMarked
package repscope.unreal.project;

import org.jspecify.annotations.NullMarked;
