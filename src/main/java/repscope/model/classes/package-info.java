/** Actor classes and their replication settings. */
@NullMarked
package repscope.model.classes;

import org.jspecify.annotations.NullMarked;
