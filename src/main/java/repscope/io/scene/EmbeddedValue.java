package repscope.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.json.FaultCollector;
import repscope.io.json.JsonSource;
import repscope.io.json.LocatedJson;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.NameRole;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Expectation;
import repscope.model.scene.ExpectationShapes;

/**
 * One value in a file that holds a scene among other things, such as a lesson. Its commands and
 * names are checked against that scene, and its faults have the same text and places as a scene's.
 * A wrong value adds a fault and gives a placeholder.
 */
public final class EmbeddedValue {
  /** The fields of an object. Those that its reader asks for are the valid ones. */
  public static final class Members {
    private final ObjectReader fields;

    private Members(ObjectReader fields) {
      this.fields = fields;
    }

    public EmbeddedValue get(String name) {
      return new EmbeddedValue(fields.get(name));
    }

    public EmbeddedValue need(String name) {
      return new EmbeddedValue(fields.need(name));
    }

    public int line() {
      return fields.line();
    }

    public void fault(String cause) {
      fields.fault(cause);
    }
  }

  private final ValueReader in;

  private EmbeddedValue(ValueReader in) {
    this.in = in;
  }

  /** Reads a file's top object, twice, so that a name may be used above its declaration. */
  public static <T> T read(String fileName, byte[] bytes, String what, Function<Members, T> read)
      throws BadInputException {
    FaultCollector faults = new FaultCollector(fileName);
    String text = TextFile.decode(fileName, bytes);
    if (text.isBlank()) {
      throw new BadInputException(fileName, 1, "the file is empty; it should hold " + what);
    }
    LocatedJson root = JsonSource.parse(fileName, text, faults);
    if (!root.value().isObject()) {
      faults.add(root, what + " must be an object in { }");
      faults.check();
    }
    SceneSymbols scope = new SceneSymbols();
    new EmbeddedValue(new ValueReader(root, what, FaultCollector.ignored(), scope))
        .object(what, read);
    scope.complete();
    T result = new EmbeddedValue(new ValueReader(root, what, faults, scope)).object(what, read);
    scope.reportCycles();
    faults.check();
    return result;
  }

  public boolean isGiven() {
    return in.isGiven();
  }

  public JsonNode json() {
    return in.json();
  }

  public void fault(String cause) {
    in.fault(cause);
  }

  public boolean flag(boolean fallback) {
    return in.flag(fallback);
  }

  public int count(int min, int max, int fallback) {
    return in.count(min, max, fallback);
  }

  /** Text that is not blank, or the empty text if it is left out. */
  public String text() {
    if (in.json().isTextual() && in.json().textValue().isBlank()) {
      in.fault(in.label() + " is empty");
    }
    return in.text("");
  }

  public String name() {
    return in.name();
  }

  public <E extends Enum<E>> E word(String what, E fallback) {
    return fallback.getDeclaringClass().cast(in.constant(what, fallback));
  }

  public @Nullable String oneOf(String what, Collection<String> words) {
    return in.oneOf(what, words);
  }

  public <T> List<T> list(int most, Function<EmbeddedValue, T> read) {
    return in.list(most, entry -> read.apply(new EmbeddedValue(entry)));
  }

  public <T> T object(String what, Function<Members, T> read) {
    return in.object(what, fields -> read.apply(new Members(fields)));
  }

  public <T> @Nullable T orNull(Function<EmbeddedValue, T> read) {
    return isGiven() ? read.apply(this) : null;
  }

  /** A scene written out, or a sample's id. Either way it returns the scene's JSON. */
  public JsonNode scene() {
    ValueReader source = in;
    if (in.json().isTextual()) {
      String id =
          in.oneOf("sample", SampleScenes.all().stream().map(SampleScenes.Sample::id).toList());
      if (id == null) {
        return in.json();
      }
      source =
          new ValueReader(SampleScenes.parse(id), "a sample", FaultCollector.ignored(), in.scope());
    }
    source.object("a scene", fields -> SceneRules.scene(fields, ""));
    return source.json();
  }

  public GraphDef graph() {
    return FieldValues.graph(in);
  }

  public Command command() {
    return (Command) ShapeReader.read(CommandShapes.COMMAND, in);
  }

  public ScriptStep step() {
    return (ScriptStep) ShapeReader.read(CommandShapes.STEP, in);
  }

  public Expectation expectation() {
    return (Expectation) ShapeReader.read(ExpectationShapes.EXPECTATION, in);
  }

  public String actor() {
    return in.scope().actor(in, in.name());
  }

  public String client() {
    return (String) in.scope().read(NameRole.CLIENT, in);
  }

  public String subobject() {
    return in.scope().subobjects.read(in);
  }

  public String property() {
    return in.scope().properties.read(in);
  }

  public String rpc() {
    return in.scope().rpcs.read(in);
  }
}
