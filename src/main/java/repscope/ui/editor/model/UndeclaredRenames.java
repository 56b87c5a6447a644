package repscope.ui.editor.model;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import repscope.io.json.JsonTrees;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameRewriter;
import repscope.ui.editor.names.NameUsage;
import repscope.util.CommandException;
import repscope.util.Names;

/** Renames a tag, a team or a level, none of which has a declaration, wherever it is used. */
final class UndeclaredRenames {
  private UndeclaredRenames() {}

  /** Throws a {@link CommandException} unless the text differs from the cell's in just one name. */
  static EditResult everywhere(SceneDraft draft, FormCell cell, String text) {
    List<String> was = names(cell, cell.text());
    List<String> now = names(cell, text);
    int[] changed =
        IntStream.range(0, was.size() == now.size() ? was.size() : 0)
            .filter(i -> !was.get(i).equals(now.get(i)))
            .toArray();
    if (changed.length != 1 || was.get(changed[0]).isEmpty() || now.get(changed[0]).isEmpty()) {
      throw new CommandException("To rename everywhere, change just one name in the field.");
    }
    String from = was.get(changed[0]);
    String to = now.get(changed[0]);
    JsonNode json =
        NameRewriter.rewrite(
            draft.view(),
            use ->
                use.ref() == cell.field().ref() && covers(from, use)
                    ? to + use.name().substring(from.length())
                    : use.name());
    // A preset that does not use the name stays a preset.
    boolean sameGraph = JsonTrees.same(json.path("graph"), draft.view().path("graph"));
    return new EditResult(
        sameGraph ? JsonTrees.with(json, "/graph", draft.json().get("graph")) : json,
        cell.pointer());
  }

  private static List<String> names(FormCell cell, String text) {
    return cell.field().kind() == FormField.Kind.NAMES
        ? FormValueText.names(text)
        : List.of(text.strip());
  }

  /** A tag takes the tags below it along, since a rule that names it matches them too. */
  private static boolean covers(String name, NameUsage use) {
    return Names.same(name, use.name())
        || (use.ref() == NameKind.TAG
            && use.name().regionMatches(true, 0, name + ".", 0, name.length() + 1));
  }
}
