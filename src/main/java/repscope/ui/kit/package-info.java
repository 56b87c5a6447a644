/** Small parts that several panels use: FXML loading, buttons, dialogs and wording. */
@NullMarked
package repscope.ui.kit;

import org.jspecify.annotations.NullMarked;
