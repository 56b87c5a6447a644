package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;
import static org.apache.commons.lang3.StringUtils.capitalize;
import static repscope.ui.editor.model.EditorSection.describe;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.io.json.JsonTrees;
import repscope.model.scene.Scene;
import repscope.ui.controls.UiText;
import repscope.ui.editor.names.NameKind;
import repscope.ui.editor.names.NameRewriter;
import repscope.util.CommandException;

/** The draft, its history, and the current item. Listeners are told of every change. */
public final class EditorModel {
  private static final int MAX_UNDO = 1000;

  /** An edit: the draft and the current item before and after it. */
  private record Edit(
      String label, SceneDraft before, String itemBefore, SceneDraft after, String itemAfter) {}

  private final Deque<Edit> done = new ArrayDeque<>();
  private final Deque<Edit> undone = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private SceneDraft draft = SceneDraft.blank();

  /** The draft that the running scene was made from. */
  private SceneDraft running = draft;

  private @Nullable Scene scene;
  private List<DraftValidation.Flaw> flaws = List.of();
  private EditorSection section = EditorSection.SCENE;
  private @Nullable String item = "";
  private String search = "";
  private String refusal = "";

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public SceneDraft draft() {
    return draft;
  }

  /** Whether the running scene lacks some edit, as it does while there are faults. */
  public boolean isAhead() {
    return !draft.equals(running);
  }

  /** Whether this same scene object was made from a draft. An equal scene does not count. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isSourceOf(Scene loaded) {
    return scene == loaded;
  }

  public List<DraftValidation.Flaw> flaws() {
    return flaws;
  }

  /** Why the last typed text was refused, or what it could not do; or empty. */
  public String refusal() {
    return refusal;
  }

  public EditorSection section() {
    return section;
  }

  /** The pointer of the current item; null when the section is empty. */
  public @Nullable String item() {
    return item;
  }

  public String search() {
    return search;
  }

  /**
   * Adopts the scene that is running. One that differs only in its script, as when the run's
   * commands were added, keeps the history and any edits that have faults; any other scene clears
   * the history.
   */
  public void adopt(JsonNode json, Scene meaning) {
    scene = meaning;
    if (!JsonTrees.same(json, running.json())) {
      SceneDraft next = new SceneDraft(json);
      JsonNode script = json.get("script");
      if (JsonTrees.same(next.set("/script", null).json(), running.set("/script", null).json())) {
        SceneDraft merged = isAhead() ? new SceneDraft(draft.set("/script", script).json()) : next;
        record("keeping the run's changes", merged, Objects.requireNonNullElse(item, ""));
      } else {
        done.clear();
        undone.clear();
        flaws = List.of();
        draft = next;
      }
      running = next;
    }
    open(section);
  }

  /** Applies the result of validating a draft. Returns false if that draft is out of date. */
  public boolean accept(DraftValidation review) {
    if (!review.draft().equals(draft)) {
      return false;
    }
    flaws = review.flaws();
    if (review.document() != null) {
      running = draft;
      scene = review.document().scene();
    }
    changed();
    return true;
  }

  /** Shows a section, and its first item unless the current item is in it. */
  public void open(EditorSection next) {
    search = next == section ? search : "";
    section = next;
    List<EditorItem> items = items();
    if (indexIn(items) < 0) {
      item = items.isEmpty() ? null : items.get(0).pointer();
    }
    refusal = "";
    changed();
  }

  /** Shows the form that holds a place. */
  public void show(String pointer) {
    item = EditorSection.itemOf(pointer);
    if (indexIn(items()) < 0) {
      search = "";
    }
    open(EditorSection.of(pointer));
  }

  public void find(String text) {
    search = text;
    open(section);
  }

  /** The section's items that match the search. */
  public List<EditorItem> items() {
    String wanted = search.strip();
    List<EditorItem> all = new EditorItems(draft).of(section, isAhead() ? null : scene);
    return all.stream()
        .filter(
            entry ->
                UiText.contains(entry.title(), wanted) || UiText.contains(entry.detail(), wanted))
        .toList();
  }

  /** The index of the current item among these, or -1. */
  public int indexIn(List<EditorItem> items) {
    return items.stream().map(EditorItem::pointer).toList().indexOf(item);
  }

  public List<FormLine> form() {
    return item == null ? List.of() : FormLines.of(draft, item);
  }

  /** The item's kind and name. */
  /** What to say in place of an empty list. */
  public String invitation() {
    return section == EditorSection.ROUTES && draft.hasIris()
        ? "Iris has no routes. Each class has a filter, under Iris."
        : section.invitation();
  }

  public String heading() {
    return item == null ? "" : capitalize(describe(draft, item));
  }

  public String note() {
    return item == null ? "" : FieldNotes.on(draft, item, isAhead() ? null : scene);
  }

  /** The default that applies while the cell is empty. */
  public String fallback(FormCell cell) {
    return FieldNotes.fallback(cell, scene);
  }

  public void enter(FormCell cell, String text) {
    if (!text.equals(cell.text())) {
      attempt(
          "changing " + describe(draft, cell.pointer()), () -> FieldEdits.enter(draft, cell, text));
      if (cell.field().declares()) {
        warnOfExpressions(cell);
      }
    }
  }

  /** Takes the text as a new name for the cell's tag, team, level or net group, in all its uses. */
  public void renameEverywhere(FormCell cell, String text) {
    attempt("renaming everywhere", () -> FieldEdits.renameEverywhere(draft, cell, text));
    warnOfExpressions(cell);
  }

  private void attempt(String label, Supplier<EditResult> change) {
    try {
      apply(label, change.get());
    } catch (CommandException e) {
      refuse(e);
    }
  }

  private void refuse(CommandException cause) {
    refusal = String.valueOf(cause.getMessage());
    changed();
  }

  /** What can be added to the section. */
  public List<String> additions() {
    return List.copyOf(new NewItems(draft).of(section).keySet());
  }

  public void add(String addition) {
    added(requireNonNull(new NewItems(draft).of(section).get(addition), addition).get());
  }

  public void add(FormLine line) {
    try {
      added(new NewItems(draft).to(line.pointer(), requireNonNull(line.addable())));
    } catch (CommandException e) {
      refuse(e);
    }
  }

  public boolean canCopy() {
    return canRemove() && !"/crowds/churn".equals(item);
  }

  public void copy() {
    added(new NewItems(draft).copy(requireNonNull(item)));
  }

  public boolean canRemove() {
    return item != null
        && !item.isEmpty()
        && !item.equals("/graph")
        && !draft.at(item).isMissingNode();
  }

  /** Removes a part, whatever refers to it; see {@link SceneDraft#usersOf}. */
  public void remove(String pointer) {
    JsonNode json = draft.set(pointer, null).json();
    String list = JsonTrees.parent(pointer);
    // If the last entry is removed, the one above it becomes current.
    boolean last = draft.at(list).isArray() && json.at(pointer).isMissingNode();
    int above = last ? JsonTrees.index(pointer) - 1 : -1;
    String next = above < 0 ? pointer : list + "/" + above;
    apply("removing " + describe(draft, pointer), new EditResult(json, next));
  }

  public boolean canMove(@Nullable String pointer, ItemMove move) {
    return pointer != null && move.isPossible(draft, pointer);
  }

  public void move(String pointer, ItemMove move) {
    if (canMove(pointer, move)) {
      apply("moving " + describe(draft, pointer), move.apply(draft, pointer));
    }
  }

  /** What undoing would take back, such as "removing route 2". */
  public Optional<String> undoable() {
    return Optional.ofNullable(done.peek()).map(Edit::label);
  }

  public Optional<String> redoable() {
    return Optional.ofNullable(undone.peek()).map(Edit::label);
  }

  public void undo() {
    Edit edit = done.poll();
    if (edit != null) {
      undone.push(edit);
      restore(edit.before(), edit.itemBefore());
    }
  }

  public void redo() {
    Edit edit = undone.poll();
    if (edit != null) {
      done.push(edit);
      restore(edit.after(), edit.itemAfter());
    }
  }

  private void restore(SceneDraft version, String pointer) {
    draft = version;
    if (!isAhead()) {
      flaws = List.of();
    }
    show(pointer);
  }

  private void added(EditResult change) {
    apply("adding " + describe(new SceneDraft(change.json()), change.pointer()), change);
  }

  private void apply(String label, EditResult change) {
    if (!JsonTrees.same(change.json(), draft.json())) {
      record(label, new SceneDraft(change.json()), change.pointer());
    }
    show(change.pointer());
  }

  private void record(String label, SceneDraft next, String pointer) {
    done.push(new Edit(label, draft, Objects.requireNonNullElse(item, pointer), next, pointer));
    if (done.size() > MAX_UNDO) {
      done.removeLast();
    }
    undone.clear();
    draft = next;
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }

  /** After a renaming, names the expressions that it may have missed. */
  private void warnOfExpressions(FormCell renamed) {
    NameKind kind = renamed.field().ref();
    List<String> unsure =
        kind == null || !refusal.isEmpty() ? List.of() : NameRewriter.unsure(draft.json(), kind);
    if (!unsure.isEmpty()) {
      refusal =
          "Renamed, but check "
              + describe(draft, unsure.get(0))
              + (unsure.size() > 1 ? " and " + (unsure.size() - 1) + " more" : "")
              + ": renaming cannot follow a name that an expression works out, or an expression with a fault.";
      changed();
    }
  }

  /** The walls or zones of the current section, by their pointers. */
  public Map<String, Outline> outlines() {
    Map<String, Outline> all = new LinkedHashMap<>();
    boolean walls = section == EditorSection.WALLS;
    String list = walls ? "/walls" : "/zones";
    JsonNode entries = draft.at(list);
    for (int i = 0; section.isDrawn() && i < entries.size(); i++) {
      Outline outline = Outline.read(walls, walls ? entries.path(i) : entries.path(i).path("area"));
      if (outline != null) {
        all.put(list + "/" + i, outline);
      }
    }
    return all;
  }

  /** Gives the wall or zone at the pointer this outline, or with null, adds one. */
  public void draw(@Nullable String pointer, Outline outline) {
    if (pointer == null) {
      added(new NewItems(draft).drawn(outline));
    } else {
      apply(
          "moving " + describe(draft, pointer),
          draft.set(outline.isWall() ? pointer : pointer + "/area", outline.json()));
    }
  }
}
