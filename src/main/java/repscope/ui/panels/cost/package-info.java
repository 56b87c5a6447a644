/** The Cost tab: charts of the work and traffic of the latest ticks, and what the clients get. */
@NullMarked
package repscope.ui.panels.cost;

import org.jspecify.annotations.NullMarked;
