package repscope.model.classes;

import static repscope.model.format.Field.inline;
import static repscope.model.format.Field.optional;
import static repscope.model.format.FieldType.FLAG;
import static repscope.model.format.FieldType.number;
import static repscope.model.format.FieldType.ticks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.Shape;
import repscope.model.value.Vec;

/**
 * The replication settings that a class states itself. It inherits the others.
 *
 * <p>To add a setting, declare it here, and read it with {@link ActorClass#get}. Its default is the
 * value in the class {@code Actor}.
 *
 * @param stated the values by their fields' keys
 */
public record ClassSettings(Map<String, Object> stated) {
  private static final List<Field<?>> ALL = new ArrayList<>();
  private static final double MAX = 1_000_000;

  public static final Field<Double> CULL_DISTANCE =
      declare(
          optional(
                  "cullDistance",
                  number(0, Vec.LIMIT),
                  "Beyond this distance, in centimetres, the actor is not sent. Under a graph, 0 means no limit.")
              .orElse(15000.0)
              .inUnreal("NetCullDistanceSquared"));
  public static final Field<Double> UPDATE_HZ =
      declare(
          optional(
                  "updateHz",
                  number(0.001, MAX),
                  "Sends per second, at most one per tick. It sets the graph's ReplicationPeriodFrame.")
              .orElse(100.0)
              .inUnreal("NetUpdateFrequency"));
  public static final Field<Double> DISTANCE_PRIORITY =
      declare(
          optional(
                  "distancePriority",
                  number(0, MAX),
                  "The weight of distance in the score that ranks sends.")
              .orElse(1.0)
              .inUnreal("DistancePriorityScale")
              .with(Field.Trait.ADVANCED));
  public static final Field<Double> STARVATION_PRIORITY =
      declare(
          optional(
                  "starvationPriority",
                  number(0, MAX),
                  "The weight of waiting time in the score that ranks sends.")
              .orElse(1.0)
              .inUnreal("StarvationPriorityScale")
              .with(Field.Trait.ADVANCED));
  public static final Field<Double> PRIORITY_BIAS =
      declare(
          optional("priorityBias", number(-MAX, MAX), "Added to the score that ranks sends.")
              .orElse(0.0)
              .inUnreal("AccumulatedNetPriorityBias")
              .with(Field.Trait.ADVANCED));
  public static final Field<Double> NET_PRIORITY =
      declare(
          optional(
                  "netPriority",
                  number(0, MAX),
                  "The legacy driver's weight for ranking sends. A higher one goes first.")
              .orElse(1.0)
              .inUnreal("NetPriority"));

  public static final Field<Integer> CHANNEL_TIMEOUT =
      declare(
          optional(
                  "channelTimeout",
                  ticks(0),
                  "Ticks that a channel stays open after its actor stops being relevant; 0 means forever.")
              .orElse(4)
              .inUnreal("ActorChannelFrameTimeout"));
  public static final Field<Boolean> MULTICAST_OPENS_CHANNEL =
      declare(
          optional(
                  "multicastOpensChannel",
                  FLAG,
                  "Whether a multicast opens a channel to a viewer in range, whatever the nodes gathered.")
              .orElse(true)
              .inUnreal("RPC_Multicast_OpenChannelForClass"));
  public static final Field<Boolean> FAST_SHARED =
      declare(
          optional(
                  "fastShared",
                  FLAG,
                  "Whether a grid with fastPath sends its position between its ordinary sends.")
              .orElse(false)
              .inUnreal("FastSharedReplicationFunc"));

  public static final Field<Integer> BYTES_PER_SEND =
      declare(
          optional(
                  "bytesPerSend",
                  FieldType.count(0, 1_000_000),
                  "The size of one send in your own game, as Networking Insights shows it. It replaces RepScope's size in the figures and in the link's budget; 0 keeps that size.")
              .orElse(0)
              .with(Field.Trait.ADVANCED));

  public static final Field<Boolean> ALWAYS_RELEVANT =
      relevancyFlag("alwaysRelevant", "bAlwaysRelevant");
  public static final Field<Boolean> ONLY_RELEVANT_TO_OWNER =
      relevancyFlag("onlyRelevantToOwner", "bOnlyRelevantToOwner");
  public static final Field<Boolean> USE_OWNER_RELEVANCY =
      relevancyFlag("useOwnerRelevancy", "bNetUseOwnerRelevancy");

  public static final ClassSettings NONE = new ClassSettings(Map.of());

  public ClassSettings {
    stated = Collections.unmodifiableMap(new TreeMap<>(stated));
  }

  /** Every setting, in the order of declaration. */
  public static List<Field<?>> all() {
    return Collections.unmodifiableList(ALL);
  }

  /** The settings as fields of an object. {@code absent} says what leaving one out means. */
  public static Field<Object> inlineField(String absent) {
    Shape.Binding binding =
        new Shape.Binding(
            ClassSettings.class,
            values -> new ClassSettings(Shape.statedValues(ALL, values)),
            (settings, index) -> ((ClassSettings) settings).get(ALL.get(index)));
    List<Field<?>> fields = ALL.stream().<Field<?>>map(field -> field.orNull(absent)).toList();
    return inline("settings", Shape.of(binding, "settings", "a class's settings", fields));
  }

  /** Settings that state one value. */
  public static <T> ClassSettings of(Field<T> setting, T value) {
    return NONE.with(setting, value);
  }

  public static ClassSettings ofCullDistance(double distance) {
    return of(CULL_DISTANCE, distance);
  }

  /** The stated value, or null if it is inherited. */
  @SuppressWarnings("unchecked") // A value is stored with the type of its field.
  public <T> @Nullable T get(Field<T> setting) {
    return (T) stated.get(setting.key());
  }

  /** These settings with one more stated. A null value changes nothing. */
  public <T> ClassSettings with(Field<T> setting, @Nullable T value) {
    return value == null ? this : new ClassSettings(Map.of(setting.key(), value)).over(this);
  }

  /** These settings, with those that they leave out taken from the base. */
  public ClassSettings over(ClassSettings base) {
    Map<String, Object> merged = new HashMap<>(base.stated);
    merged.putAll(stated);
    return new ClassSettings(merged);
  }

  /** The settings of the class {@code Actor}. */
  static ClassSettings defaults() {
    return new ClassSettings(ALL.stream().collect(Collectors.toMap(Field::key, Field::fallback)));
  }

  private static Field<Boolean> relevancyFlag(String key, String unrealName) {
    return declare(
        optional(key, FLAG, "A flag for routes and for the legacy driver.")
            .orElse(false)
            .inUnreal(unrealName)
            .with(Field.Trait.ADVANCED));
  }

  private static <T> Field<T> declare(Field<T> setting) {
    ALL.add(setting);
    return setting;
  }
}
