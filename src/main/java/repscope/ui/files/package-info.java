/** The File menu, dropped files and the window's title. */
@NullMarked
package repscope.ui.files;

import org.jspecify.annotations.NullMarked;
