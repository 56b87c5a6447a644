package repscope.unreal.log;

import static java.lang.Double.parseDouble;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Vec;
import repscope.unreal.dump.ActorInfo;
import repscope.unreal.dump.ClassRoute;
import repscope.unreal.dump.Redaction;

/** Parses {@code PrintAllActorInfo}. It reads only known fields, so no address is passed on. */
final class ActorInfoParser {
  private static final String NUMBER = "(-?\\d{1,40}(?:\\.\\d++)?)";
  private static final Pattern FRAME = Pattern.compile("Replication Frame: (\\d{1,18})");
  private static final Pattern CLASS =
      Pattern.compile("ClassInfo for (\\S++)(?: \\(Native: ([^)]++)\\))?");
  private static final Pattern PLACE =
      Pattern.compile("WorldLocation: X=" + NUMBER + " Y=" + NUMBER + " Z=" + NUMBER);
  private static final Pattern LEADING_NUMBER = Pattern.compile(":? *+" + NUMBER);
  private static final Pattern CHANNEL_CLASS = Pattern.compile("Actor: ([^\\s,/]++) /");
  private static final Pattern CONTROLLER = Pattern.compile(", PC: ([^\\s,]++),");

  private static final Pattern DETAIL =
      Pattern.compile(
          "FastSharedReplicationFunc|(?:CullDistance|ReplicationPeriodFrame|DistancePriorityScale"
              + "|StarvationPriorityScale|AccumulatedNetPriorityBias|ActorChannelFrameTimeout"
              + "|LastPreReplicationFrame|ForceNetUpdateFrame|Settings|Channel|CullDistSq|NextReplicationFrameNum|DependentActors|IsADependentOf):");

  /** By path, since two levels may each have an actor of one name. */
  private final Map<String, ActorInfo> actors = new LinkedHashMap<>();

  final List<ActorInfo.OfClass> classes = new ArrayList<>();

  ActorInfoParser(List<LogLine> lines) {
    for (int at = 0, end; at < lines.size(); at = end) {
      StringBuilder details = new StringBuilder();
      for (end = at + 1; end < lines.size() && !lines.get(end).isInfoHeading(); end++) {
        details.append(completePart(lines.get(end))).append('\n');
      }
      LogLine heading = lines.get(at);
      if (heading.whole() && heading.text().length() < LogLine.SHORT) {
        read(heading.text(), details.toString());
      }
    }
  }

  List<ActorInfo> actors() {
    return List.copyOf(actors.values());
  }

  /** The frame in the banner, or -1. */
  static long frame(String banner) {
    Matcher frame = FRAME.matcher(banner);
    return frame.find() ? Long.parseLong(frame.group(1)) : -1;
  }

  static boolean isDetail(String text) {
    return (text.length() < 4 * LogLine.SHORT || text.startsWith("DependentActors:"))
        && DETAIL.matcher(text).lookingAt();
  }

  /**
   * The part of a line that is certainly complete. Truncated settings are dropped, since missing
   * values would be read as defaults.
   */
  private static String completePart(LogLine line) {
    String text = line.text();
    if (line.ended()
        || text.matches(".*(\\.\\d\\d\\)?|SET\\.|Frame: \\d+|TearOff: \\d|Channel: None)")) {
      return text;
    }
    return text.startsWith("Settings:") ? "" : text.substring(0, text.lastIndexOf(' ') + 1);
  }

  private void read(String heading, String details) {
    Matcher type = CLASS.matcher(heading);
    if (type.lookingAt()) {
      String name = Redaction.name(type.group(1));
      String nativeName = type.group(2) == null ? name : Redaction.name(type.group(2));
      classes.add(new ActorInfo.OfClass(name, nativeName, settings(details)));
      return;
    }
    String path = heading.substring(heading.indexOf(" for ") + 5).strip();
    String name = Redaction.name(ClassRoute.lastPart(path));
    if (name.isEmpty() || heading.startsWith("ClassInfo")) {
      return;
    }
    ActorInfo old = actors.getOrDefault(path, ActorInfo.named(name));
    if (heading.startsWith("GlobalInfo")) {
      ActorInfo.Settings own = details.contains("Settings:") ? settings(details) : null;
      Boolean dormant = flag(details, "bWantsToBeDormant");
      actors.put(
          path,
          new ActorInfo(
              name,
              old.className(),
              place(details),
              own,
              dormant,
              old.links(),
              names(details, "DependentActors:"),
              names(details, "IsADependentOf:")));
    } else if (old.links().size() < 1000) {
      actors.put(
          path,
          old.and(
              new ActorInfo(
                  name,
                  word(CHANNEL_CLASS, details),
                  null,
                  null,
                  null,
                  List.of(link(details)),
                  List.of(),
                  List.of())));
    }
  }

  private static ActorInfo.Link link(String details) {
    boolean closing = Boolean.TRUE.equals(flag(details, "Closing"));
    boolean channel = details.contains("[UActorChannel]");
    Double squared = number(details, "CullDistSq");
    boolean stated = channel || squared != null || details.contains("Channel: N");
    String controller = word(CONTROLLER, details);
    return new ActorInfo.Link(
        "NULL".equals(controller) || "None".equals(controller) ? null : controller,
        stated ? channel && !closing : null,
        closing,
        squared == null ? null : Math.rint(Math.sqrt(Math.abs(squared)) * 100) / 100,
        frameNumber(details, "LastRepFrameNum"),
        frameNumber(details, "ActorChannelCloseFrameNum"),
        flag(details, "IsDormantOnConnection"));
  }

  private static ActorInfo.Settings settings(String details) {
    return new ActorInfo.Settings(
        number(details, "CullDistance", 0),
        (int) number(details, "ReplicationPeriodFrame", 1),
        number(details, "DistancePriorityScale", 1),
        number(details, "StarvationPriorityScale", 1),
        number(details, "AccumulatedNetPriorityBias", 0),
        (int) number(details, "ActorChannelFrameTimeout", 4),
        details.contains("FastSharedReplicationFunc is SET"));
  }

  private static @Nullable Vec place(String details) {
    Matcher at = PLACE.matcher(details);
    return at.find()
        ? new Vec(parseDouble(at.group(1)), parseDouble(at.group(2)), parseDouble(at.group(3)))
        : null;
  }

  private static @Nullable String word(Pattern pattern, String details) {
    Matcher found = pattern.matcher(details);
    return found.find() ? Redaction.name(found.group(1)) : null;
  }

  private static @Nullable Boolean flag(String details, String label) {
    Double value = number(details, label);
    return value == null ? null : value != 0;
  }

  private static @Nullable Long frameNumber(String details, String label) {
    Double value = number(details, label);
    return value == null ? null : value.longValue();
  }

  private static double number(String details, String label, double fallback) {
    return Objects.requireNonNullElse(number(details, label), fallback);
  }

  private static @Nullable Double number(String details, String label) {
    for (int at = details.indexOf(label); at >= 0; at = details.indexOf(label, at + 1)) {
      Matcher value = LEADING_NUMBER.matcher(details).region(at + label.length(), details.length());
      // FastPath_ReplicationPeriodFrame is another setting.
      if ((at == 0 || details.charAt(at - 1) <= ' ') && value.lookingAt()) {
        return Double.valueOf(value.group(1));
      }
    }
    return null;
  }

  /** The actors that are named after a label. */
  private static List<String> names(String details, String label) {
    if (!details.contains(label)) {
      return List.of();
    }
    return details
        .lines()
        .filter(line -> line.startsWith(label))
        .flatMap(line -> Stream.of(StringUtils.split(line.substring(label.length()), " ,")))
        .map(ClassRoute::lastPart)
        .filter(name -> LogLine.isName(name) && !name.equals("None"))
        .map(Redaction::name)
        .toList();
  }
}
