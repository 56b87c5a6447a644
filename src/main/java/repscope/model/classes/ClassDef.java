package repscope.model.classes;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.PropertyDef;

/**
 * A class as a scene declares it. One that has a built-in class's name adjusts that class.
 *
 * @param parent null means {@code Actor}, or a built-in class's own parent
 * @param properties added to the inherited ones, replacing those of the same name
 * @param abilities in the order in which they are tried; null means inherited
 */
public record ClassDef(
    String name,
    @Nullable String parent,
    ClassSettings settings,
    List<PropertyDef> properties,
    @Nullable List<String> abilities) {}
