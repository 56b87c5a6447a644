package repscope.ui.editor.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import repscope.model.format.NameRole;
import repscope.replication.rule.ExpressionNames;
import repscope.replication.rule.ExpressionText;
import repscope.replication.rule.ExpressionText.Token;
import repscope.replication.rule.RuleLanguage;
import repscope.ui.controls.UiText;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameUsages;

/**
 * What can finish the word or the quoted name that is being typed in an expression.
 *
 * @param start where the text begins that a choice replaces
 */
public record ExpressionCompletion(int start, List<String> choices) {
  private static final List<String> OTHER_WORDS =
      List.of("has(", "int(", "double(", "string(", "true", "false");
  private static final List<String> LIST_METHODS = List.of("size()", "exists(", "all(");
  private static final List<String> TEXT_METHODS = List.of("startsWith(", "endsWith(", "contains(");
  private static final Pattern PATH =
      Pattern.compile("(?:^|[^\\w.])((?:actor|viewer)(?:\\.\\w+)*)\\.$");
  private static final Pattern FIELD =
      Pattern.compile("(actor|pawn|viewer)\\.(\\w+)(?:==|!=|\\(|\\[| in\\[(?:'',)*)$");

  /** The text is what stands before the caret. */
  static ExpressionCompletion of(String text, NameUsages names) {
    List<Token> tokens = new ArrayList<>(ExpressionText.tokens(text));
    Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
    if (last != null
        && last.end() == text.length()
        && (last.isComment()
            || (last.isQuoted()
                && last.text().length() > 1
                && last.text().endsWith(last.text().substring(0, 1))))) {
      return new ExpressionCompletion(text.length(), List.of());
    }
    Token typed =
        last != null && last.end() == text.length() && (last.isWord() || last.isQuoted())
            ? tokens.remove(tokens.size() - 1)
            : new Token("", text.length());
    String before =
        tokens.stream()
            .filter(token -> !token.isComment())
            .map(token -> token.isQuoted() ? "''" : token.is("in") ? " in" : token.text())
            .collect(Collectors.joining())
            .replace(" inactor", " in actor")
            .replace(" inviewer", " in viewer");
    String part = typed.isQuoted() ? typed.text().substring(1) : typed.text();
    Stream<String> values =
        typed.isWord()
            ? Stream.empty()
            : values(before, names)
                .filter(name -> UiText.contains(name, part))
                .map(ExpressionText::quote);
    Stream<String> words =
        typed.isQuoted()
            ? Stream.empty()
            : words(before, names)
                .filter(
                    word ->
                        word.regionMatches(true, 0, part, 0, part.length()) && !word.equals(part));
    return new ExpressionCompletion(typed.start(), Stream.concat(values, words).toList());
  }

  /** The scene's names that fit the field or the test before them. */
  private static Stream<String> values(String before, NameUsages names) {
    Matcher field = FIELD.matcher(before);
    NameRole role =
        !field.find()
            ? null
            : switch (field.group(2)) {
              case "hasTag" -> NameRole.TAG;
              case "isA" -> NameRole.CLASS;
              default ->
                  ExpressionNames.roleOfField(field.group(2), field.group(1).equals("viewer"));
            };
    NameKind kind = role == null ? null : NameKind.of(role);
    return kind == null ? Stream.empty() : names.offered(kind, "").stream();
  }

  private static Stream<String> words(String before, NameUsages names) {
    if (!before.endsWith(".")) {
      boolean afterValue = !before.endsWith(" in") && before.matches("(?s).*[\\w')\\]}]");
      return afterValue
          ? Stream.empty()
          : Stream.concat(RuleLanguage.variables().stream(), OTHER_WORDS.stream());
    }
    Matcher path = PATH.matcher(before);
    return switch (path.find() ? path.group(1).replace("viewer.pawn", "actor") : "") {
      case "viewer" -> RuleLanguage.viewerFields().stream();
      case "actor" ->
          Stream.concat(RuleLanguage.actorFields().stream(), Stream.of("hasTag(", "isA("));
      case "actor.props" ->
          names.offered(NameKind.PROPERTY, "").stream().filter(ExpressionText::isWord);
      case "actor.tags", "viewer.levels" -> LIST_METHODS.stream();
      case "", "actor.dormant" -> Stream.empty();
      default ->
          Stream.concat(
              TEXT_METHODS.stream(),
              path.group(1).contains(".props.") ? LIST_METHODS.stream() : Stream.empty());
    };
  }
}
