package repscope.unreal.dump;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes players' addresses and account ids from text that is read from a file. */
public final class Redaction {
  static final String REMOVED = "(removed)";

  private static final String ID_LABEL =
      "(?:unique|user|account|net|player|steam|product|online|epic|eos|platform|device|discord|playfab|psn|xbox|nsa|session|hardware|machine)(?:net)?[ _-]?id(?:64)?+|puid|xuid|hwid|gamertag|battletag";

  /** An account id can have any form, so everything after one of these labels is removed. */
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?i)(?:\\[UNetConnection]|\\?Name="
              + "|(?:addr|address|"
              + ID_LABEL
              + "|(?:user|player|nick|display|account) ?_?name"
              + "|\\b(?:ip|host|account|login|user|e-?mail|token|ticket|secret|password|nick|psn))[\"']? ?[:=]"
              + "|(?<![a-z])(?:RemoteAddr|Bearer|"
              + ID_LABEL
              + ")[ _#(\\[]).*",
          Pattern.DOTALL);

  private static final String STEAM_ID = "(?<!\\d)7656119\\d{10}(?!\\d)";

  private static final Pattern BARE =
      Pattern.compile(
          String.join(
              "|",
              // Web and e-mail addresses, host names, and the user in a home folder.
              "\\b[a-z]{2,12}://\\S++",
              "[\\w.+-]{1,64}@[\\w-]++\\.[\\w.-]++",
              "\\b[a-z][\\w-]{0,62}(?:\\.[\\w-]{1,63}){1,8}:\\d{2,5}\\b",
              "\\b[\\w-]{1,63}(?:\\.[\\w-]{1,63}){0,8}\\.(?:com|net|org|io|gg|local|lan|internal|example)\\b",
              "(?:\\b[A-Za-z]:[\\\\/]Users|/Users|/home)[\\\\/][^\\\\/]++",
              // IPv4, also as host names spell it, then hardware addresses, then IPv6.
              "(?<!\\d)\\d{1,3}(?:\\.\\d{1,3}){3,8}(?::\\d{1,5})?",
              "(?<!\\d)\\d{1,3}(?:-\\d{1,3}){3,8}(?!\\d)",
              "(?i:addr|ip|peer|host)_\\d{1,3}(?:_\\d{1,5}){3,4}",
              "\\p{XDigit}{2}(?:[:-]\\p{XDigit}{2}){5}(?![\\p{Alnum}:])",
              "\\[?(?:[23]\\p{XDigit}{3}|(?i:f[cde])\\p{XDigit}{2})(?::\\p{XDigit}{0,4}){2,7}(?!\\p{Alnum})(?:\\.\\d{1,3}){0,3}(?:%\\w++)?(?:]:\\d++|])?",
              "(?<![\\p{Alnum}])\\[?(?:(?:\\p{XDigit}{1,4}:){7}\\p{XDigit}{1,4}|[\\p{XDigit}:]{0,40}::[\\p{XDigit}:.]{1,40})(?!\\w)(?:%\\w++)?(?:]:\\d++|])?",
              // Platforms' ids.
              "(?i:STEAM)_\\d:\\d:\\d++",
              "\\[?\\b[UGAg]:\\d:\\d{3,}+]?",
              "(?<![\\p{Alnum}])(?i:NULL|STEAM|EOS|EOSPlus|MCP|EPIC|PSN|PS4|PS5|LIVE|GDK|XBL|XBOX|SWITCH|NINTENDO|OCULUS|GOOGLEPLAY|IOS|DISCORD|PLAYFAB):[^\\s\\[]\\S*+",
              "\\b\\p{L}[\\p{L}\\d]{2,31}#\\d{4,6}\\b",
              "\\beyJ[\\w-]{8,}+(?:\\.[\\w-]++)*+",
              "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}",
              // Long numbers. Unreal ends an object's name with an underscore and capital hex
              // digits.
              STEAM_ID,
              "(?<![\\p{Alnum}])(?<!\\d\\.)(?<!UAID_)\\d{15,20}+(?!\\.\\d|\\p{Alnum})",
              "(?<=\\p{Alpha})(?<![A-F])\\d{15,20}+(?!\\p{Alnum})",
              "(?<![\\p{Alnum}])(?!(?<=_)[0-9A-F]++(?!\\p{Alnum}))(?:0x)?+(?!\\d++\\.\\d)(?<!\\d\\.)\\p{XDigit}{16,}+(?!\\p{Alnum})"));

  /** An object's name: a word that is not itself an id. */
  private static final Pattern OBJECT_NAME =
      Pattern.compile("(?!\\p{XDigit}{16,}+$)[\\p{L}_][\\p{L}\\p{N}\\p{M}_]*+");

  private static final Pattern STEAM_ID_IN_NAME =
      Pattern.compile("(?<![\\p{XDigit}])(?<!UAID_)7656119\\d{10}(?!\\p{XDigit})");

  /** The first word of a heading, and the words that Unreal and RepScope put after one. */
  private static final Pattern UNDERSTOOD =
      Pattern.compile(
          "Legacy driver \\(no graph\\)|\\(start cut off\\)|\\(removed\\)|[\\p{L}\\p{N}_/][\\p{L}\\p{N}\\p{M}_/]*+(?: (?:Bucket(?: \\d{1,3}\\b)?|\\[\\d{1,6}]|\\(Team \\w{1,12}\\)|\\(-?\\d{1,9}, -?\\d{1,9}\\)))*+");

  private Redaction() {}

  /** Free text with every address and account id replaced. */
  public static String clean(String text) {
    return BARE.matcher(LABELLED.matcher(text).replaceFirst(REMOVED)).replaceAll(REMOVED);
  }

  /** The name of an actor, class or node. One word stays whole, unless a Steam id is part of it. */
  public static String name(String text) {
    if (!isAsciiName(text) && !OBJECT_NAME.matcher(text).matches()) {
      return isPlain(text) ? text : clean(text);
    }
    return text.contains("7656119") ? STEAM_ID_IN_NAME.matcher(text).replaceAll(REMOVED) : text;
  }

  /** A node's or list's heading without the game's own text, which may hold anything. */
  public static String understood(String heading) {
    Matcher known = UNDERSTOOD.matcher(heading);
    return known.lookingAt() ? known.group() : "Unnamed";
  }

  /** A cheap check for the headings that every dump repeats, which avoids the patterns. */
  private static boolean isPlain(String text) {
    return text.startsWith("World Bucket ") && text.length() < 16;
  }

  /** A cheap check for the usual kind of {@link #OBJECT_NAME}. */
  private static boolean isAsciiName(String text) {
    boolean hex = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int lower = c | 0x20;
      if (c == '_' || (lower > 'f' && lower <= 'z')) {
        hex = false;
      } else if ((lower < 'a' || lower > 'f') && (i == 0 || c < '0' || c > '9')) {
        return false;
      }
    }
    return !hex;
  }
}
