package repscope.util;

/** The spelling of enum constants in scenes and output: {@code OWNER_ONLY} is {@code ownerOnly}. */
public final class EnumCodes {
  private EnumCodes() {}

  public static String of(Enum<?> constant) {
    StringBuilder code = new StringBuilder();
    boolean wordStart = false;
    for (int i = 0; i < constant.name().length(); i++) {
      char c = constant.name().charAt(i);
      if (c != '_') {
        code.append(wordStart ? c : Character.toLowerCase(c));
      }
      wordStart = c == '_';
    }
    return code.toString();
  }
}
