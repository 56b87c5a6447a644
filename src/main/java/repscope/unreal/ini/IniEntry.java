package repscope.unreal.ini;

import java.util.Map;
import repscope.unreal.log.LogSource;

/**
 * One {@code Key=Value} line of a settings file. Its value may be a secret, so it has no text form
 * that shows the value.
 *
 * @param section empty before the first heading, as in pasted lines
 * @param operator one of {@code + - ! .}, or empty
 */
record IniEntry(
    LogSource source, int line, String section, String operator, String key, String value) {
  /** Whether it empties the key. */
  boolean clears() {
    return operator.equals("!");
  }

  /** Whether it takes away the value that it names. */
  boolean removes() {
    return operator.equals("-");
  }

  boolean is(String name) {
    return key.equalsIgnoreCase(name);
  }

  /** The value without its quotes. */
  String text() {
    return IniValue.unquoted(value);
  }

  /** The fields of a structure, by lower-case name. */
  Map<String, String> fields() {
    return IniValue.fields(value);
  }

  /** The file and line, without folders, which may hold a user's name. */
  String place() {
    return source.shortName() + ":" + line;
  }

  @Override
  public String toString() {
    return place();
  }
}
