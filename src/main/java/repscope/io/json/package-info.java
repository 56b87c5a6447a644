/** JSON trees: parsing with line numbers, collecting faults, and changed copies. */
@NullMarked
package repscope.io.json;

import org.jspecify.annotations.NullMarked;
