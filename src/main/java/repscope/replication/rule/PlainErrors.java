package repscope.replication.rule;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewords the errors that CEL finds in an expression's text. One that is not known stays as it is.
 */
final class PlainErrors {
  private record Rewording(Pattern pattern, Function<MatchResult, String> text) {
    Rewording(String regex, Function<MatchResult, String> text) {
      this(Pattern.compile("(?s)" + regex), text);
    }
  }

  private static final Map<String, String> OPERATORS =
      Map.of("and", "&&", "or", "||", "not", "!", "=", "==", "&", "&&", "|", "||");
  private static final List<Rewording> KNOWN =
      List.of(
          new Rewording(
              "undefined field '(.*)'",
              match ->
                  "there is no field "
                      + match.group(1)
                      + "; an actor has "
                      + String.join(", ", RuleLanguage.actorFields())
                      + ", and the viewer has "
                      + String.join(", ", RuleLanguage.viewerFields())),
          new Rewording(
              "undeclared reference to '(.*)' \\(in container.*",
              match ->
                  match.group(1)
                      + " is not known; an expression sees "
                      + String.join(", ", RuleLanguage.variables())
                      + ", and a text goes in single quotes"),
          new Rewording(
              "found no matching overload for '[_@]?(.*?)_?' applied to '(.*?)' \\(candidates.*",
              match ->
                  match.group(1).replace("_", " ")
                      + " does not work on the types "
                      + match.group(2)),
          new Rewording(
              "(?:token recognition error at:|mismatched input|extraneous input) '(and(?=')|or(?=')|not(?=')|=(?!=)|&(?!&)|\\|(?!\\|)).*",
              match -> "write " + OPERATORS.get(match.group(1)) + " in place of " + match.group(1)),
          new Rewording(
              "token recognition error at: '['\"].*",
              match -> "this text is not closed, or has a wrong escape"),
          new Rewording(
              "token recognition error at: '[‘’“”].*",
              match -> "a text goes in straight single quotes"),
          new Rewording(
              "token recognition error at: '(.).*",
              match ->
                  "the character U+%04X cannot be here".formatted(match.group(1).codePointAt(0))),
          new Rewording("missing '(.*)' at .*", match -> "expected " + match.group(1)),
          new Rewording(".* input '(.*)?<EOF>'.*", match -> "the expression ends too soon"),
          new Rewording(
              "(?:mismatched|extraneous|no viable alternative at) input '(.*?)'(?: expecting .*)?",
              match -> "did not expect " + match.group(1)),
          new Rewording(
              ".*recursion limit exceeded.*", match -> "the expression is nested too deeply"));

  private PlainErrors() {}

  static String of(String message) {
    for (Rewording known : KNOWN) {
      Matcher match = known.pattern.matcher(message);
      if (match.matches()) {
        return known.text.apply(match);
      }
    }
    return message;
  }
}
