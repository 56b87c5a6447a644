package repscope.model.world;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.PropertyDef;

/**
 * A subobject as a scene declares it. With neither {@code field} nor {@code array} it is alone in a
 * field of its own name.
 *
 * @param field the outer's field that holds it alone; adding another there replaces it
 * @param array the outer's array that holds it among others
 */
public record SubobjectDef(
    String name,
    @Nullable String field,
    @Nullable String array,
    boolean networked,
    boolean registered,
    boolean routesRpcs,
    List<PropertyDef> properties) {
  /** A subobject that replicates, in a field of its own. */
  public static SubobjectDef of(String name, List<PropertyDef> properties) {
    return new SubobjectDef(name, null, null, true, true, true, properties);
  }
}
