package repscope.ui.panels.console;

import static repscope.ui.panels.console.ConsoleTokenizer.quote;
import static repscope.ui.panels.console.ConsoleTokenizer.unquote;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import repscope.frame.Frame;
import repscope.model.world.Actor;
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
    List<String> tokens = ConsoleTokenizer.of(typed);
    boolean fresh = tokens.isEmpty() || !typed.endsWith(tokens.get(tokens.size() - 1));
    List<String> before = fresh ? tokens : tokens.subList(0, tokens.size() - 1);
    String word = fresh ? "" : tokens.get(tokens.size() - 1);
    String field =
        CommandSyntax.isNamed(word) && !before.isEmpty()
            ? word.substring(0, word.indexOf('='))
            : "";
    String value = field.isEmpty() ? word : word.substring(field.length() + 1);
    CommandSyntax form = before.isEmpty() ? null : CommandSyntax.find(before.get(0));
    boolean inList = form != null && form.takesList(field);
    String raw = inList ? value.substring(value.lastIndexOf(',') + 1) : value;
    String part = Names.key(unquote(raw));
    String prefixed = before.isEmpty() ? Names.key(CommandSyntax.PREFIX) + part : part;
    Predicate<String> fits =
        choice -> Stream.of(part, prefixed).anyMatch(Names.key(choice)::startsWith);
    List<String> fitting = candidates(before, field, frame).distinct().filter(fits).toList();
    String stem = typed.substring(0, typed.length() - raw.length());
    if (fitting.size() == 1) {
      String only = fitting.get(0);
      String whole = only.endsWith("=") ? only : quote(only) + " ";
      return new TabCompletion(stem + whole, List.of(), 1);
    }
    String common = fitting.stream().reduce(TabCompletion::commonStart).orElse("");
    String open = quote(common).replaceFirst("\"$", "");
    String line = common.length() > part.length() ? stem + open : typed;
    return new TabCompletion(line, fitting.stream().limit(MOST_SHOWN).toList(), fitting.size());
  }

  String summary() {
    String more = count > choices.size() ? "   … " + Names.figure(count) + " in all" : "";
    return count == 0 ? "No completion matches." : String.join("   ", choices) + more;
  }

  private static Stream<String> candidates(List<String> before, String field, Frame frame) {
    if (before.isEmpty()) {
      return CommandSyntax.verbs();
    }
    CommandSyntax form = CommandSyntax.find(before.get(0));
    if (form == null) {
      return Stream.empty();
    }
    Map<String, String> bound;
    try {
      bound = form.bind(before.subList(1, before.size()));
    } catch (CommandException tooMany) {
      return Stream.empty();
    }
    Actor actor = frame.world().living(unquote(bound.getOrDefault("actor", "")));
    ArgumentValues words = new ArgumentValues(frame, actor, form);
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
    while (a.regionMatches(true, length, b, length, 1)) {
      length++;
    }
    return a.substring(0, length);
  }
}
