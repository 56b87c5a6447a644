package repscope.model.world;

import static repscope.model.format.Field.optional;
import static repscope.model.format.Field.required;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.listOf;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.format.NameRole;
import repscope.model.format.Shape;
import repscope.model.value.PropertyDef;

/**
 * A subobject as a scene declares it. With neither {@code field} nor {@code array} it is alone in a
 * field of its own name.
 */
public record SubobjectDef(
    String name,
    @Nullable String field,
    @Nullable String array,
    boolean networked,
    boolean registered,
    boolean routesRpcs,
    List<String> netGroups,
    List<PropertyDef> properties) {

  public static final Shape SHAPE =
      Shape.of(
          SubobjectDef.class,
          "subobject",
          "a subobject",
          required("name", NameRole.NEW_SUBOBJECT, "The subobject's name.").startsAs("Item"),
          optional(
                  "field",
                  NameRole.PLAIN,
                  "The outer's field that holds it alone. Adding another subobject there replaces it.")
              .defaultMeans("its name"),
          optional("array", NameRole.PLAIN, "The outer's array that holds it among others."),
          optional("networked", FLAG, "Whether it supports networking.")
              .orElse(true)
              .inUnreal("IsSupportedForNetworking"),
          optional("registered", FLAG, "Whether the outer replicates it.")
              .orElse(true)
              .inUnreal("AddReplicatedSubObject"),
          optional("routesRpcs", FLAG, "Whether its RPCs go through the outer.")
              .orElse(true)
              .inUnreal("CallRemoteFunction"),
          optional(
                  "netGroups",
                  listOf(NameRole.NET_GROUP),
                  "If it has any, it is sent only to clients that are in one of them.")
              .inUnreal("COND_NetGroup"),
          PropertyDef.tableField("Each has a name, a value, and a condition for who gets it."));

  /** A subobject in no net group. */
  public SubobjectDef(
      String name,
      @Nullable String field,
      @Nullable String array,
      boolean networked,
      boolean registered,
      boolean routesRpcs,
      List<PropertyDef> properties) {
    this(name, field, array, networked, registered, routesRpcs, List.of(), properties);
  }
}
