package repscope.unreal.ini;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.model.format.FormatLimits;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.replication.registry.NodeTypes;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.log.LogLine;
import repscope.unreal.log.LogLineReader;
import repscope.unreal.log.LogSource;
import repscope.util.Names;

/**
 * Reads tags and graph settings from ini files. Later files override earlier ones, as in Unreal.
 * Messages never quote unused values, since these files also hold secret keys and addresses.
 */
public final class IniReader {
  private static final long MAX_BYTES = 64 << 20;
  private static final int HEAD_BYTES = 64 << 10;
  private static final int MAX_UNREAD = 1000;
  private static final Pattern SECTION = Pattern.compile("\\[([A-Za-z/][^\\[\\]]*+)]");
  private static final Pattern KEY =
      Pattern.compile("([+\\-!.]?) *+([\\w.]++)(?:\\[\\d++])? *+(?:=(.*))?", Pattern.DOTALL);

  private enum Section {
    NONE,
    TAGS,
    GRAPH,
    DRIVER,
    OTHER
  }

  /** Tags by list. Each file under Config/Tags has its own list, which other files cannot clear. */
  private final Map<String, Set<GameplayTag>> tags = new LinkedHashMap<>();

  private final Map<String, ClassRoute> routes = new LinkedHashMap<>();
  private final Map<String, Double> numbers = new HashMap<>();
  private final List<Fault> unread = new ArrayList<>();
  private boolean disabled;
  private Section section = Section.NONE;
  private String tagList = "";
  private String file = "";
  private int line;
  private int unreadOverLimit;

  private IniReader() {}

  /** Whether it is a settings file and not a log: by its name, or else by its first lines. */
  public static boolean isSettings(LogSource source) throws BadInputException {
    if (Names.key(source.name()).endsWith(".ini")) {
      return true;
    }
    try (LogLineReader lines = new LogLineReader(source, HEAD_BYTES)) {
      for (String text = lines.next(); text != null; text = lines.next()) {
        String bare = bare(text);
        if (!bare.isEmpty()) {
          return (bare.startsWith("[/") && SECTION.matcher(bare).matches())
              || bare.matches("\\+?(GameplayTagList|ClassSettings)=.*");
        }
      }
      return false;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  /** Reads the files in order. It is an error if they hold nothing that a scene can use. */
  public static GameSettings read(List<LogSource> files) throws BadInputException {
    IniReader reader = new IniReader();
    for (LogSource source : files) {
      reader.read(source);
    }
    GameSettings settings = reader.settings();
    if (!files.isEmpty() && settings.summary().isEmpty()) {
      String cause =
          "no tags or graph settings were found. They are GameplayTagList lines, and a section whose name ends in ReplicationGraphSettings";
      List<Fault> faults = new ArrayList<>(List.of(new Fault(files.get(0).name(), 0, 0, cause)));
      settings.unread().stream().limit(10).forEach(faults::add);
      throw new BadInputException(faults);
    }
    return settings;
  }

  private GameSettings settings() {
    if (unreadOverLimit > 0) {
      unread.add(new Fault(file, 0, 0, unreadOverLimit + " more lines were not understood"));
    }
    Double buckets = numbers.get("dynamicactorfrequencybuckets");
    Double rate = numbers.get("netservermaxtickrate");
    return new GameSettings(
        tags.values().stream().flatMap(Set::stream).distinct().toList(),
        List.copyOf(routes.values()),
        numbers.get("spatialgridcellsize"),
        numbers.get("spatialbiasx"),
        numbers.get("spatialbiasy"),
        buckets == null ? null : buckets.intValue(),
        rate == null ? null : rate.intValue(),
        disabled,
        List.copyOf(unread));
  }

  private void read(LogSource source) throws BadInputException {
    file = source.name();
    section = Section.NONE;
    tagList = "";
    line = 0;
    try (LogLineReader lines = new LogLineReader(source, MAX_BYTES)) {
      if (source.size() > MAX_BYTES) {
        throw new BadInputException(file, 0, "it is over 64 MB, which no settings file is");
      }
      StringBuilder joined = new StringBuilder();
      for (String text = lines.next(); text != null; text = lines.next()) {
        line++;
        String bare = bare(text);
        boolean continues = bare.endsWith("\\\\") && bare.contains(",");
        joined.append(bare, 0, bare.length() - (continues ? 2 : 0));
        if (!continues) {
          read(joined.toString());
          joined.setLength(0);
        }
      }
      read(joined.toString());
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  private void read(String text) {
    Matcher heading = SECTION.matcher(text);
    Matcher entry = KEY.matcher(text);
    if (heading.matches()) {
      enter(heading.group(1).strip());
    } else if (text.startsWith("[")) {
      section = Section.NONE;
      skip("this is not a section's heading, as in [/Script/Module.Class]");
    } else if (!text.isEmpty() && section != Section.OTHER) {
      if (!entry.matches() || (entry.group(3) == null && !entry.group(1).equals("!"))) {
        skip("this is not a Key=Value line");
      } else {
        set(entry.group(1), entry.group(2), entry.group(3) == null ? "" : entry.group(3).strip());
      }
    }
  }

  private void enter(String name) {
    String key = Names.key(name);
    tagList = key.endsWith("gameplaytagslist") ? file : "";
    if (key.endsWith("replicationgraphsettings")) {
      section = Section.GRAPH;
    } else if (key.contains("gameplaytags")) {
      section = Section.TAGS;
    } else if (key.endsWith("netdriver")) {
      section = Section.DRIVER;
    } else {
      section = Section.OTHER;
      skip("the section [" + excerpt(name) + "] is not used");
    }
  }

  private void set(String operator, String name, String value) {
    String key = Names.key(name);
    boolean graph = section == Section.GRAPH || section == Section.NONE;
    if (key.equals("gameplaytaglist")) {
      tag(operator, value);
    } else if (graph && key.equals("classsettings")) {
      route(operator, value);
    } else if (graph && key.equals("bdisablereplicationgraph")) {
      boolean removes = operator.equals("!") || operator.equals("-");
      Boolean flag = removes ? Boolean.FALSE : IniValue.flag(IniValue.unquoted(value));
      if (flag == null) {
        skip(name + " must be True or False");
      } else {
        disabled = flag;
      }
    } else if (graph && key.equals("spatialgridcellsize")) {
      double min = NodeTypes.setting("grid", "cellSize", Double.class).min();
      number(operator, name, value, min, Vec.LIMIT, false);
    } else if (graph && (key.equals("spatialbiasx") || key.equals("spatialbiasy"))) {
      number(operator, name, value, -Vec.LIMIT, Vec.LIMIT, false);
    } else if (graph && key.equals("dynamicactorfrequencybuckets")) {
      double max = NodeTypes.setting("grid", "buckets", Integer.class).max();
      number(operator, name, value, 1, max, true);
    } else if (section == Section.DRIVER && key.equals("netservermaxtickrate")) {
      number(operator, name, value, 1, FormatLimits.TICK_RATE, true);
    } else {
      skip(excerpt(name) + " is not used");
    }
  }

  private void number(
      String operator, String name, String value, double min, double max, boolean whole) {
    Double number = IniValue.number(IniValue.unquoted(value));
    if (operator.equals("!") || operator.equals("-")) {
      numbers.computeIfPresent(
          Names.key(name), (key, old) -> operator.equals("!") || old.equals(number) ? null : old);
    } else if (number == null || number < min || number > max || (whole && number % 1 != 0)) {
      String type = whole ? "whole number" : "number";
      skip(
          "%s must be a %s from %s to %s, not \"%s\""
              .formatted(name, type, Names.figure(min), Names.figure(max), excerpt(value)));
    } else {
      numbers.put(Names.key(name), number);
    }
  }

  private void tag(String operator, String value) {
    Set<GameplayTag> list = tags.computeIfAbsent(tagList, key -> new LinkedHashSet<>());
    Map<String, String> fields = IniValue.fields(value);
    String name = fields.get("tag");
    if (operator.equals("!")) {
      list.clear();
    } else if (name == null) {
      skip("GameplayTagList needs a value such as (Tag=\"State.Invisible\")");
    } else if (GameplayTag.flaw(name) != null) {
      skip("\"" + excerpt(name) + "\" is not a tag: " + GameplayTag.flaw(name));
    } else if (operator.equals("-")) {
      list.remove(GameplayTag.of(name));
    } else {
      list.add(GameplayTag.of(name));
    }
  }

  private void route(String operator, String value) {
    Map<String, String> fields = IniValue.fields(value);
    String mapping = fields.getOrDefault("classnodemapping", "NotRouted");
    ClassRoute route = ClassRoute.of(fields.getOrDefault("actorclass", ""), mapping);
    if (operator.equals("!")) {
      routes.clear();
    } else if (!LogLine.isName(route.className()) || !LogLine.isName(route.mapping())) {
      skip(
          "ClassSettings needs a value such as (ActorClass=\"/Script/Game.Fence\",ClassNodeMapping=Spatialize_Static)");
    } else if (operator.equals("-")) {
      routes.remove(Names.key(route.className()), route);
    } else if (Boolean.FALSE.equals(
        IniValue.flag(fields.getOrDefault("baddclassrepinfotomap", "")))) {
      skip(
          route.className() + " is not routed by this line, which has bAddClassRepInfoToMap=False");
    } else {
      routes.put(Names.key(route.className()), route);
      if (!route.isStandard()) {
        String meaning =
            route.target() == ClassRoute.Target.UNKNOWN
                ? "its meaning is not known"
                : "it is taken as a route to " + String.join("", route.target().nodes());
        skip("the mapping " + route.mapping() + " is the game's own; " + meaning);
      }
      if (Boolean.TRUE.equals(
          IniValue.flag(fields.getOrDefault("baddtorpc_multicast_openchannelforclassmap", "")))) {
        skip("the multicast settings of " + route.className() + " are not used");
      }
    }
  }

  private void skip(String cause) {
    if (unread.size() < MAX_UNREAD) {
      unread.add(new Fault(file, line, 0, cause));
    } else {
      unreadOverLimit++;
    }
  }

  private static String excerpt(String text) {
    String clean = LogLine.excerpt(text);
    return clean.length() > 100 ? clean.substring(0, 100) + "…" : clean;
  }

  private static String bare(String text) {
    String bare =
        IniValue.withoutComment(
            text.replace("\uFEFF", "").replace('\u00A0', ' ').replace('\t', ' '));
    return bare.startsWith("#") || bare.startsWith("//") ? "" : bare;
  }
}
