package repscope.ui.editor.model;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.io.file.JsonText;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.model.scene.Scene;

/** An editor with no window, whose drafts are read as soon as they are made. */
final class Editing {
  final EditorModel model = new EditorModel();

  Editing() {
    check();
  }

  Editing(SceneDocument document) {
    model.adopt(document.json(), document.scene());
  }

  static Editing sample(String id) {
    return new Editing(requireNonNull(SampleScenes.find(id)).load());
  }

  static Editing of(String json) throws BadInputException {
    return new Editing(
        SceneReader.read("test.json", json.replace('\'', '"').getBytes(StandardCharsets.UTF_8)));
  }

  Stream<FormCell> cells() {
    return model.form().stream().flatMap(line -> line.cells().stream());
  }

  FormCell cell(String pointer) {
    model.show(pointer);
    return cells().filter(cell -> cell.pointer().equals(pointer)).findFirst().orElseThrow();
  }

  Editing type(String pointer, String text) {
    model.enter(cell(pointer), text);
    return this;
  }

  Editing add(EditorSection section, String what) {
    model.open(section);
    model.add(what);
    return this;
  }

  Editing addTo(String pointer) {
    model.show(pointer);
    model.add(
        model.form().stream()
            .filter(line -> line.pointer().equals(pointer))
            .findFirst()
            .orElseThrow());
    return this;
  }

  DraftValidation check() {
    DraftValidation review = DraftValidation.of(model.draft(), "test.json", false);
    model.accept(review);
    return review;
  }

  Scene scene() {
    DraftValidation review = check();
    assertThat(review.flaws()).isEmpty();
    return requireNonNull(review.document()).scene();
  }

  String at(String pointer) {
    return JsonText.compact(model.draft().json().at(pointer)).replace('"', '\'');
  }
}
