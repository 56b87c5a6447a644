package repscope.unreal.ini;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import repscope.model.format.FormatLimits;
import repscope.unreal.dump.ClassRoute;
import repscope.util.Names;

/**
 * Reads the game's net driver. Other drivers, such as those of replays and beacons, do not count.
 */
final class DriverKeys {
  static final String GRAPH = "ReplicationDriverClassName";
  static final String TICK_RATE = "NetServerMaxTickRate";
  static final String CLIENT_RATE = "MaxClientRate";
  static final List<String> KEYS = List.of(GRAPH, TICK_RATE, CLIENT_RATE);
  static final String DEFINITIONS = "NetDriverDefinitions";

  private static final String USUAL = "IpNetDriver";
  private static final String BASE = "NetDriver";
  private static final double MOST_BYTES = 1e12;

  private final List<IniEntry> entries = new ArrayList<>();

  /** The classes that are defined as GameNetDriver. Unreal takes the first. */
  private final Set<String> defined = new LinkedHashSet<>();

  private final Remarks remarks;

  DriverKeys(Remarks remarks) {
    this.remarks = remarks;
  }

  /** Reads a line of any net driver's section. */
  void read(IniEntry entry) {
    if (KEYS.stream().anyMatch(entry::is)) {
      entries.add(entry);
    } else {
      remarks.unknown(entry, KEYS);
    }
  }

  /** Reads a line of {@link #DEFINITIONS}. */
  void define(IniEntry entry) {
    String driver = IniValue.name(entry.fields().getOrDefault("driverclassname", ""));
    if (entry.clears()) {
      defined.clear();
    } else if (driver != null && Names.same(entry.fields().get("defname"), "GameNetDriver")) {
      if (entry.removes()) {
        defined.remove(driver);
      } else {
        defined.add(driver);
      }
    }
  }

  /** The values of the game's driver, each from its own section or else from a parent class's. */
  IniValues values(boolean wholeProject) {
    String game = defined.isEmpty() ? undefinedDriver(wholeProject) : defined.iterator().next();
    List<String> lineage = Stream.of(BASE, USUAL, game).map(Names::key).distinct().toList();
    IniValues values = new IniValues(remarks);
    for (String driver : lineage) {
      entries.stream()
          .filter(entry -> Names.same(driverOf(entry), driver))
          .forEach(entry -> put(values, entry));
    }
    for (IniEntry entry : entries) {
      if (!lineage.contains(Names.key(driverOf(entry)))) {
        remarks.skip(
            entry,
            "%s of %s is not used, since the game's net driver is %s"
                .formatted(entry.key(), Remarks.excerpt(driverOf(entry)), game));
      }
    }
    return values;
  }

  /** Single files may lack the definition, so the only driver that they set up is taken for it. */
  private String undefinedDriver(boolean wholeProject) {
    List<String> drivers =
        entries.stream()
            .map(DriverKeys::driverOf)
            .filter(name -> !name.matches("(?i)NetDriver|.*(Demo|Replay|Beacon).*"))
            .distinct()
            .toList();
    if (wholeProject || drivers.size() != 1 || Names.same(drivers.get(0), USUAL)) {
      return USUAL;
    }
    remarks.assumed.add(
        "the game's net driver is "
            + Remarks.excerpt(drivers.get(0))
            + ", the only one that the files set up");
    return drivers.get(0);
  }

  private static String driverOf(IniEntry entry) {
    return entry.section().isEmpty() ? USUAL : ClassRoute.lastPart(entry.section());
  }

  private static void put(IniValues values, IniEntry entry) {
    if (entry.is(GRAPH)) {
      values.putName(GRAPH, entry);
    } else if (entry.is(TICK_RATE)) {
      values.putCount(TICK_RATE, entry, 1, FormatLimits.TICK_RATE);
    } else {
      values.putNumber(CLIENT_RATE, entry, 1, MOST_BYTES);
    }
  }
}
