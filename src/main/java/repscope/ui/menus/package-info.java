/** Menu entries that belong to no panel. */
@NullMarked
package repscope.ui.menus;

import org.jspecify.annotations.NullMarked;
