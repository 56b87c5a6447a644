package repscope.unreal.ini;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.BadInputException.Fault;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.log.LogLineReader;
import repscope.unreal.log.LogSource;
import repscope.util.Names;

/**
 * Splits ini files into entries, and hands each to the reader of its section. Later files override
 * earlier ones, as in Unreal. Messages never quote unused values, since these files also hold
 * secret keys and addresses.
 */
public final class IniReader {
  private static final long MAX_BYTES = 64 << 20;
  private static final int HEAD_BYTES = 64 << 10;

  private static final Pattern SECTION = Pattern.compile("\\[([A-Za-z/][^\\[\\]]*+)]");
  private static final Pattern KEY =
      Pattern.compile("([+\\-!.]?) *+([\\w.]++)(?:\\[\\d++])? *+(?:=(.*))?", Pattern.DOTALL);

  private static final Pattern FIRST_KEY =
      Pattern.compile(
          "\\+?(GameplayTagList|ClassSettings|bDisableReplicationGraph|ReplicationDriverClassName) *=.*");

  private enum Section {
    NONE,
    TAGS,
    GRAPH,
    DRIVER,
    ENGINE,
    VARIABLES,
    IRIS,
    OTHER
  }

  private final boolean wholeProject;
  private final Remarks remarks;
  private final TagKeys tags;
  private final GraphKeys graph;
  private final DriverKeys driver;
  private final IrisKeys iris;
  private @Nullable IniEntry graphHeading;
  private boolean hasEngineSettings;
  private Section section = Section.NONE;
  private String sectionName = "";

  private IniReader(boolean wholeProject) {
    this.wholeProject = wholeProject;
    hasEngineSettings = wholeProject;
    remarks = new Remarks(!wholeProject);
    tags = new TagKeys(remarks);
    graph = new GraphKeys(remarks);
    driver = new DriverKeys(remarks);
    iris = new IrisKeys(remarks);
  }

  /** Whether it is a settings file and not a log: by its name, or else by its first lines. */
  public static boolean isSettings(LogSource source) throws BadInputException {
    if (Names.key(source.name()).endsWith(".ini")) {
      return true;
    }
    try (LogLineReader lines = new LogLineReader(source, HEAD_BYTES)) {
      for (String text = lines.next(); text != null; text = lines.next()) {
        String bare = bare(text);
        if (!bare.isEmpty()) {
          Matcher heading = SECTION.matcher(bare);
          return heading.matches()
              ? bare.startsWith("[/") || kindOf(heading.group(1)) == Section.VARIABLES
              : FIRST_KEY.matcher(bare).matches();
        }
      }
      return false;
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  /** Reads the files in order. It is an error if they hold nothing that a scene can use. */
  public static GameSettings read(List<LogSource> files) throws BadInputException {
    GameSettings settings = new IniReader(false).readAll(files);
    if (!files.isEmpty()
        && settings.summary().isEmpty()
        && settings.warnings().isEmpty()
        && settings.system().kind() == SystemInUse.Kind.UNKNOWN) {
      String cause =
          "no tags or graph settings were found. They are GameplayTagList lines, a section whose name ends in ReplicationGraphSettings, and the settings of a net driver or of Iris";
      List<Fault> faults = new ArrayList<>(List.of(new Fault(files.get(0).name(), 0, 0, cause)));
      settings.unread().stream().limit(10).forEach(faults::add);
      throw new BadInputException(faults);
    }
    return settings;
  }

  /** Reads all of a project's files in order. What they lack, the project does not set. */
  public static GameSettings readProject(List<LogSource> files) throws BadInputException {
    return new IniReader(true).readAll(files);
  }

  private GameSettings readAll(List<LogSource> files) throws BadInputException {
    for (LogSource source : files) {
      read(source);
    }
    IniValues net = driver.values(wholeProject);
    IrisSettings irisSettings = iris.settings();
    SystemChoice choice =
        new SystemChoice(
            graph,
            graphHeading,
            net.name(DriverKeys.GRAPH),
            iris.enabled(),
            hasEngineSettings || iris.enabled() != null || !irisSettings.read().isEmpty());
    GameSettings.Driver game =
        new GameSettings.Driver(
            choice.driverClass(),
            IniValues.countOf(net.number(DriverKeys.TICK_RATE)),
            IniValues.valueOf(net.number(DriverKeys.CLIENT_RATE)));
    GameSettings.Grid grid = graph.grid();
    boolean likeLyra =
        graphHeading != null
            || graph.disabled() != null
            || graph.gridLine() != null
            || !graph.routes().isEmpty();
    return new GameSettings(
        choice.system(),
        tags.tags(),
        graph.routes(),
        grid,
        game,
        likeLyra,
        choice.disabled(),
        irisSettings,
        List.copyOf(remarks.notes),
        List.copyOf(remarks.assumed),
        remarks.warnings(),
        remarks.unread());
  }

  private void read(LogSource source) throws BadInputException {
    section = Section.NONE;
    sectionName = "";
    int line = 0;
    try (LogLineReader lines = new LogLineReader(source, MAX_BYTES)) {
      if (source.size() > MAX_BYTES) {
        throw new BadInputException(
            source.name(), 0, "it is over 64 MB, which no settings file is");
      }
      StringBuilder joined = new StringBuilder();
      for (String text = lines.next(); text != null; text = lines.next()) {
        line++;
        String bare = bare(text);
        boolean continues = bare.endsWith("\\\\") && bare.contains(",");
        joined.append(bare, 0, bare.length() - (continues ? 2 : 0));
        if (!continues) {
          read(source, line, joined.toString());
          joined.setLength(0);
        }
      }
      read(source, line, joined.toString());
    } catch (IOException e) {
      throw source.unreadable(e);
    }
  }

  private void read(LogSource source, int line, String text) {
    Matcher heading = SECTION.matcher(text);
    Matcher entry = KEY.matcher(text);
    if (heading.matches()) {
      enter(source, line, heading.group(1).strip());
    } else if (text.startsWith("[")) {
      section = Section.OTHER;
      remarks.skip(
          source,
          line,
          "this is not a section's heading, as in [/Script/Module.Class], so the lines under it are not used");
    } else if (entry.matches() && (entry.group(3) != null || entry.group(1).equals("!"))) {
      set(
          new IniEntry(
              source,
              line,
              sectionName,
              entry.group(1),
              entry.group(2),
              StringUtils.stripToEmpty(entry.group(3))));
    } else if (!text.isEmpty() && section != Section.OTHER && section != Section.ENGINE) {
      remarks.skip(source, line, "this is not a Key=Value line");
    }
  }

  private void enter(LogSource source, int line, String name) {
    section = kindOf(name);
    sectionName = name;
    hasEngineSettings |=
        section == Section.DRIVER
            || section == Section.ENGINE
            || Names.key(source.name()).endsWith("engine.ini");
    if (section == Section.GRAPH && graphHeading == null) {
      graphHeading = new IniEntry(source, line, name, "", "", "");
    } else if (section == Section.OTHER) {
      remarks.unusedSection(source, line, name);
    }
  }

  private static Section kindOf(String heading) {
    String name = Names.key(ClassRoute.lastPart(heading));
    if (name.endsWith("replicationgraphsettings")) {
      return Section.GRAPH;
    }
    if (Names.key(heading).contains("gameplaytags")) {
      return Section.TAGS;
    }
    if (name.matches("\\w*netdriver\\w*")) {
      return Section.DRIVER;
    }
    return switch (name) {
      case "engine", "gameengine" -> Section.ENGINE;
      case "consolevariables", "systemsettings" -> Section.VARIABLES;
      default -> IrisKeys.hasSection(name) ? Section.IRIS : Section.OTHER;
    };
  }

  private void set(IniEntry entry) {
    // Pasted lines often have no heading, so their keys decide.
    Section home = homeOf(entry);
    if (section != Section.NONE
        && home != section
        && (home == Section.DRIVER || entry.is(IrisKeys.VARIABLE))) {
      String wanted =
          home == Section.DRIVER ? "/Script/OnlineSubsystemUtils.IpNetDriver" : "SystemSettings";
      remarks.warn(
          entry, entry.key() + " has no effect in this section; it belongs in [" + wanted + "]");
      return;
    }
    switch (section == Section.NONE || (home == Section.TAGS && section != Section.OTHER)
        ? home
        : section) {
      case TAGS -> tags.read(entry);
      case GRAPH -> graph.read(entry);
      case DRIVER -> driver.read(entry);
      case IRIS -> iris.read(entry);
      case VARIABLES -> {
        if (!graph.readVariable(entry)) {
          iris.readVariable(entry);
        }
      }
      case ENGINE -> {
        if (entry.is(DriverKeys.DEFINITIONS)) {
          driver.define(entry);
        } else {
          remarks.unknown(entry, List.of(DriverKeys.DEFINITIONS));
        }
      }
      case NONE, OTHER -> {}
    }
  }

  /** The kind of section in which the key belongs. A console variable may have any name. */
  private static Section homeOf(IniEntry entry) {
    return TagKeys.KEYS.stream().anyMatch(entry::is)
        ? Section.TAGS
        : GraphKeys.KEYS.stream().anyMatch(entry::is)
            ? Section.GRAPH
            : DriverKeys.KEYS.stream().anyMatch(entry::is) ? Section.DRIVER : Section.VARIABLES;
  }

  private static String bare(String text) {
    String bare =
        IniValue.withoutComment(
            text.replace("\uFEFF", "").replace('\u00A0', ' ').replace('\t', ' '));
    return bare.startsWith("#") || bare.startsWith("//") ? "" : bare;
  }
}
