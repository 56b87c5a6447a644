package repscope.unreal.dump;

import java.util.regex.Pattern;

/** Removes players' addresses and account ids from text that is read from a file. */
public final class Redaction {
  static final String REMOVED = "(removed)";

  /** An account id can have any form, so everything after one of these labels is removed. */
  private static final Pattern LABELLED =
      Pattern.compile(
          "(?i)(?:\\[UNetConnection]|\\?Name=|(?:addr|address|(?:unique|user|account|net|player|steam|product|online) ?_?id|puid|xuid"
              + "|\\b(?:ip|host|account|login|user|e-?mail|token|secret|password))\"? ?[:=]"
              + "|\\b(?:RemoteAddr|Unique(?:Net)?Id|UserId|AccountId) ).*",
          Pattern.DOTALL);

  private static final Pattern BARE =
      Pattern.compile(
          String.join(
              "|",
              "(?<![\\d.])(?:\\d{1,3}\\.){3}\\d{1,3}(?::\\d{1,5})?",
              "(?<![\\w:])\\[?(?:(?:\\p{XDigit}{1,4}:){7}\\p{XDigit}{1,4}|[\\p{XDigit}:]{0,40}::[\\p{XDigit}:.]{1,40})(?!\\w)(?:%\\w++)?(?:]:\\d++|])?",
              "\\b(?i:NULL|STEAM|EOS|EOSPlus|MCP|EPIC|PSN|PS4|PS5|LIVE|GDK|XBL|SWITCH|OCULUS|GOOGLEPLAY|IOS):[^\\s\\[]\\S*+",
              "(?<!\\d)7656119\\d{10}(?!\\d)",
              "(?<![\\p{Alnum}])\\p{XDigit}{32}(?![\\p{Alnum}])",
              "\\b[\\w.+-]{1,64}@[\\w-]++\\.[\\w.-]++",
              "\\b[a-z][\\w-]{0,62}(?:\\.[\\w-]{1,63}){1,8}:\\d{2,5}\\b"));

  private Redaction() {}

  /** The text with every address and account id replaced. */
  public static String clean(String text) {
    if (!mayBeSensitive(text)) {
      return text;
    }
    return BARE.matcher(LABELLED.matcher(text).replaceFirst(REMOVED)).replaceAll(REMOVED);
  }

  /** A cheap check that avoids the patterns for plain names, which are nearly all of the input. */
  private static boolean mayBeSensitive(String text) {
    int run = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      run = (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'f') ? run + 1 : 0;
      if (c == '.'
          || c == ':'
          || c == '='
          || run > 16
          || (c == ' ' && i > 5 && "dDrR]".indexOf(text.charAt(i - 1)) >= 0)) {
        return true;
      }
    }
    return false;
  }
}
