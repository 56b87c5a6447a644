package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import repscope.sim.Scene;
import repscope.ui.kit.Words;
import repscope.world.Refusal;

/** The draft, its history, and the item on show. Listeners hear of every change. */
public final class EditorModel {
  private static final int MAX_UNDO = 1000;

  /** An edit: the draft and the item on show before and after it. */
  private record Edit(
      String label, Draft before, String itemBefore, Draft after, String itemAfter) {}

  private final Deque<Edit> done = new ArrayDeque<>();
  private final Deque<Edit> undone = new ArrayDeque<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private Draft draft = Draft.blank();

  /** The draft that the running scene was made from. */
  private Draft running = draft;

  private @Nullable Scene scene;
  private List<Review.Flaw> flaws = List.of();
  private Section section = Section.SCENE;
  private @Nullable String item = "";
  private String search = "";
  private String refusal = "";

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Draft draft() {
    return draft;
  }

  /** Whether the running scene lacks some edit, as it does while there are faults. */
  public boolean isAhead() {
    return !draft.equals(running);
  }

  /** Whether this very scene was made from a draft, as one that only equals it need not be. */
  @SuppressWarnings("ReferenceEquality")
  public boolean isSourceOf(Scene loaded) {
    return scene == loaded;
  }

  public List<Review.Flaw> flaws() {
    return flaws;
  }

  /** Why the last thing typed was not taken, or nothing. */
  public String refusal() {
    return refusal;
  }

  public Section section() {
    return section;
  }

  /** The pointer of the item on show; null when the section is empty. */
  public @Nullable String item() {
    return item;
  }

  public String search() {
    return search;
  }

  /**
   * Takes in the scene that is running. One that differs only in its script, as when the run's
   * commands were added, keeps the history and any edits that have faults; another starts afresh.
   */
  public void adopt(JsonNode json, Scene meaning) {
    scene = meaning;
    if (!Trees.same(json, running.json())) {
      Draft next = new Draft(json);
      if (Trees.same(
          Trees.with(json, "/script", null), Trees.with(running.json(), "/script", null))) {
        Draft merged =
            isAhead() ? new Draft(Trees.with(draft.json(), "/script", json.get("script"))) : next;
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

  /** Takes the reader's word on a draft, and says whether that is still the present one. */
  public boolean accept(Review review) {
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

  /** Shows a section, and its first item unless one of its items is on show. */
  public void open(Section next) {
    search = next == section ? search : "";
    section = next;
    List<Item> items = items();
    if (items.stream().noneMatch(entry -> entry.pointer().equals(item))) {
      item = items.isEmpty() ? null : items.get(0).pointer();
    }
    refusal = "";
    changed();
  }

  /** Shows the form that holds a place. */
  public void show(String pointer) {
    item = Section.itemOf(pointer);
    if (items().stream().noneMatch(entry -> entry.pointer().equals(item))) {
      search = "";
    }
    open(Section.of(pointer));
  }

  public void find(String text) {
    search = text;
    open(section);
  }

  /** The section's items that match the search. */
  public List<Item> items() {
    String wanted = search.strip();
    return Items.of(draft, section, isAhead() ? null : scene).stream()
        .filter(
            entry ->
                Words.contains(entry.title(), wanted) || Words.contains(entry.detail(), wanted))
        .toList();
  }

  public List<FormLine> form() {
    return item == null ? List.of() : FormLines.of(draft, item);
  }

  /** The item's name and kind, and for some a line of help or of what follows from it. */
  public String heading() {
    return item == null ? "" : Section.capital(Section.describe(draft, item));
  }

  public String note() {
    return item == null ? "" : Notes.on(draft, item, isAhead() ? null : scene);
  }

  /** What holds while the cell is left empty. */
  public String fallback(Cell cell) {
    return Notes.fallback(cell, scene);
  }

  public void enter(Cell cell, String text) {
    if (!text.equals(cell.text())) {
      attempt(
          "changing " + Section.describe(draft, cell.pointer()),
          () -> FieldEdits.enter(draft, cell, text));
    }
  }

  /** Takes the text as a new name for the cell's tag, team or level, in all its uses. */
  public void renameEverywhere(Cell cell, String text) {
    attempt("renaming everywhere", () -> Renames.everywhere(draft, cell, text));
  }

  private void attempt(String label, Supplier<Change> change) {
    try {
      apply(label, change.get());
    } catch (Refusal e) {
      refusal = String.valueOf(e.getMessage());
      changed();
    }
  }

  /** What can be added to the section. */
  public List<String> additions() {
    return List.copyOf(Additions.of(section).keySet());
  }

  public void add(String addition) {
    added(requireNonNull(Additions.of(section).get(addition), addition).apply(draft));
  }

  public void add(FormLine line) {
    added(Additions.to(draft, line.pointer(), requireNonNull(line.addable())));
  }

  public boolean canCopy() {
    return canRemove() && !"/crowds/churn".equals(item);
  }

  public void copy() {
    added(Additions.copy(draft, requireNonNull(item)));
  }

  public boolean canRemove() {
    return item != null
        && !item.isEmpty()
        && !item.equals("/graph")
        && !draft.view().at(item).isMissingNode();
  }

  /** Removes a part, whatever refers to it; see {@link Draft#usersOf}. */
  public void remove(String pointer) {
    JsonNode json = Trees.with(draft.base(pointer), pointer, null);
    // The neighbour above takes the place of a last entry.
    boolean last =
        draft.view().at(Trees.parent(pointer)).isArray()
            && json.at(pointer).isMissingNode()
            && Trees.index(pointer) > 0;
    apply(
        "removing " + Section.describe(draft, pointer),
        new Change(
            json, last ? Trees.parent(pointer) + "/" + (Trees.index(pointer) - 1) : pointer));
  }

  public boolean canMove(@Nullable String pointer, Move move) {
    return pointer != null && move.isPossible(draft, pointer);
  }

  public void move(String pointer, Move move) {
    if (canMove(pointer, move)) {
      apply("moving " + Section.describe(draft, pointer), move.apply(draft, pointer));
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

  private void restore(Draft version, String pointer) {
    draft = version;
    if (!isAhead()) {
      flaws = List.of();
    }
    show(pointer);
  }

  private void added(Change change) {
    apply("adding " + Section.describe(new Draft(change.json()), change.pointer()), change);
  }

  private void apply(String label, Change change) {
    if (!Trees.same(change.json(), draft.json())) {
      record(label, new Draft(change.json()), change.pointer());
    }
    show(change.pointer());
  }

  private void record(String label, Draft next, String pointer) {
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
}
