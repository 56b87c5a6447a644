package repscope.ui.panels.console;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.util.CommandException;
import repscope.util.Names;

/**
 * The result of pressing Tab on a line.
 *
 * @param line the text before the caret, with its last word completed as far as all choices agree
 * @param choices the first of the words that fit, if several do
 * @param count how many fit
 */
record TabCompletion(String line, List<String> choices, int count) {
  private static final int MOST_SHOWN = 30;

  static TabCompletion of(String typed, Frame frame) {
    List<ConsoleTokenizer.Token> tokens = ConsoleTokenizer.of(typed);
    boolean fresh = tokens.isEmpty() || tokens.get(tokens.size() - 1).end() < typed.length();
    List<ConsoleTokenizer.Token> before = fresh ? tokens : tokens.subList(0, tokens.size() - 1);
    String word = fresh ? "" : tokens.get(tokens.size() - 1).raw();
    String field =
        CommandSyntax.isNamed(word) && !before.isEmpty()
            ? word.substring(0, word.indexOf('='))
            : "";
    String raw = field.isEmpty() ? word : word.substring(field.length() + 1);
    String part = Names.key(ConsoleTokenizer.unquote(raw));
    List<String> fitting =
        candidates(before, field, frame)
            .distinct()
            .filter(
                choice ->
                    Names.key(choice).startsWith(part)
                        || (before.isEmpty()
                            && Names.key(choice)
                                .startsWith(Names.key(CommandSyntax.PREFIX) + part)))
            .toList();
    String stem = typed.substring(0, typed.length() - raw.length());
    if (fitting.size() == 1) {
      String only = fitting.get(0);
      return new TabCompletion(
          stem + (only.endsWith("=") ? only : ConsoleTokenizer.quote(only) + " "), List.of(), 1);
    }
    String common = fitting.stream().reduce(TabCompletion::commonStart).orElse("");
    String open = ConsoleTokenizer.quote(common).replaceFirst("\"$", "");
    return new TabCompletion(
        common.length() > part.length() ? stem + open : typed,
        fitting.stream().limit(MOST_SHOWN).toList(),
        fitting.size());
  }

  private static Stream<String> candidates(
      List<ConsoleTokenizer.Token> before, String field, Frame frame) {
    if (before.isEmpty()) {
      return CommandSyntax.ALL.stream().map(CommandSyntax::verb);
    }
    CommandSyntax form = CommandSyntax.find(before.get(0).raw());
    if (form == null
        || before.stream().skip(1).filter(token -> !CommandSyntax.isNamed(token.raw())).count()
            > form.fields().size()) {
      return Stream.empty();
    }
    Map<String, String> bound;
    try {
      bound = form.bind(before.subList(1, before.size()));
    } catch (CommandException tooMany) {
      return Stream.empty();
    }
    ArgumentValues words =
        new ArgumentValues(
            frame,
            frame.world().living(ConsoleTokenizer.unquote(bound.getOrDefault("actor", ""))),
            form);
    if (!field.isEmpty()) {
      return words.of(field);
    }
    List<String> values = form.next(bound).map(words::of).orElseGet(Stream::empty).toList();
    return values.isEmpty()
        ? form.extras().stream()
            .filter(extra -> !bound.containsKey(extra))
            .map(extra -> extra + "=")
        : values.stream();
  }

  private static String commonStart(String a, String b) {
    int length = 0;
    while (length < Math.min(a.length(), b.length())
        && a.regionMatches(true, length, b, length, 1)) {
      length++;
    }
    return a.substring(0, length);
  }
}
