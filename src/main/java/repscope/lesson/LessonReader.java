package repscope.lesson;

import static repscope.model.scene.ExpectationShapes.EXPECTATION;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.io.file.BadInputException;
import repscope.io.scene.FieldValues;
import repscope.io.scene.ObjectReader;
import repscope.io.scene.SceneDocument;
import repscope.io.scene.SceneReader;
import repscope.io.scene.ValueReader;
import repscope.lesson.LessonMeasure.What;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.command.ScriptStep;
import repscope.model.format.NameRole;
import repscope.model.scene.Expectation;
import repscope.util.EnumCodes;
import repscope.util.Names;

/** Reads lesson files. A bad file gets one error: its first fault. */
public final class LessonReader {
  private static final int VERSION = 1;
  private static final int MAX_ENTRIES = 200;

  /** The limit is low because the learner waits while these ticks run. */
  static final int MAX_TICKS = 3_000;

  /** A drag in the window is one command for each tick. */
  private static final int MAX_SCRIPT = 10_000;

  /** Each of these entries costs one run of the scene. */
  private static final int MAX_RUNS = 20;

  private static final Pattern SCENE_FILE = Pattern.compile("(?is).*\\.jsonc?");

  private static final Pattern LESSON_START =
      Pattern.compile(
          "\\A[^{]*+\\{[^{]*?\"lesson\"\\s*:|\"steps\"\\s*:\\s*\\[[^{]*+\\{[^{]*?\"say\"\\s*:",
          Pattern.CASE_INSENSITIVE);

  private final String fileName;
  private @Nullable SceneDocument sceneFile;

  /** The fault that makes the rest of the file meaningless, if there is one. */
  private @Nullable BadInputException fatal;

  private LessonReader(String fileName) {
    this.fileName = fileName;
  }

  /** Whether the start of a file is a lesson's and not a scene's. */
  public static boolean recognises(String head) {
    return LESSON_START.matcher(head).find();
  }

  /** Reads a lesson. A scene file that it names is looked for beside {@code fileName}. */
  public static Lesson read(String fileName, byte[] bytes) throws BadInputException {
    LessonReader reader = new LessonReader(fileName);
    try {
      return SceneReader.readEmbedding(fileName, bytes, "a lesson", reader::lesson);
    } catch (BadInputException e) {
      throw new BadInputException(
          Objects.requireNonNullElse(reader.fatal, e).faults().subList(0, 1));
    }
  }

  private Lesson lesson(ObjectReader f) {
    ValueReader version = f.get("version");
    if (version.count(1, Integer.MAX_VALUE, VERSION) > VERSION) {
      stop(
          version,
          "this RepScope reads lessons of version " + VERSION + "; open it with a newer RepScope");
    }
    return new Lesson(
        fileName,
        f.need("lesson").name(),
        text(f.get("summary")),
        f.get("minutes").count(1, 600, 5),
        f.get("core").flag(false),
        scene(f.need("scene")),
        nonEmptyList(f.need("steps"), in -> in.object("a step", LessonReader::step)),
        f.get("unreal").orNull(in -> in.object("\"unreal\"", LessonReader::unreal)));
  }

  private JsonNode scene(ValueReader in) {
    String name = in.json().asText();
    if (!in.json().isTextual() || !SCENE_FILE.matcher(name).matches()) {
      return FieldValues.scene(in);
    }
    if (sceneFile == null && fatal == null) {
      readSceneFile(in, name);
    }
    if (sceneFile == null) {
      in.fault("the scene cannot be read");
      return in.json();
    }
    return FieldValues.scene(in, sceneFile);
  }

  private void readSceneFile(ValueReader in, String name) {
    if (!name.matches("[^/\\\\:*?\"<>|\\p{Cntrl}]+")) {
      stop(in, "a scene file must be beside the lesson; give its name with no folder");
      return;
    }
    try {
      Path file = Path.of(fileName).resolveSibling(name);
      if (Files.isRegularFile(file)) {
        sceneFile = SceneReader.read(file);
      } else {
        stop(in, "there is no scene file \"" + name + "\" beside the lesson");
      }
    } catch (InvalidPathException e) {
      stop(in, "\"" + name + "\" cannot be a file name on this system");
    } catch (BadInputException e) {
      fatal = e;
    }
  }

  private void stop(ValueReader in, String cause) {
    in.fault(cause);
    if (fatal == null) {
      fatal = new BadInputException(fileName, in.place().line(), cause);
    }
  }

  private static LessonStep step(ObjectReader f) {
    int start = f.get("start").count(0, MAX_TICKS, 10);
    ValueReader predict = f.get("predict");
    ValueReader act = f.get("act");
    ValueReader because = f.get("because");
    if (predict.isGiven() && act.isGiven()) {
      f.fault("a step has \"predict\" or \"act\", not both");
    }
    Exercise exercise =
        predict.isGiven()
            ? predict.object("a prediction", p -> prediction(p, start))
            : act.orNull(in -> in.object("an action", LessonReader::action));
    JsonNode graph = f.get("graph").orNull(in -> checked(in, FieldValues::graph));
    return new LessonStep(
        f.line(),
        text(f.need("say")),
        view(f),
        f.get("actor").orNull(in -> in.name(NameRole.ACTOR)),
        f.get("client").orNull(in -> in.name(NameRole.CLIENT)),
        start,
        graph,
        f.get("script")
            .list(MAX_SCRIPT, in -> checked(in, step -> step.object(CommandShapes.STEP))),
        exercise,
        text(because),
        claims(f));
  }

  private static LessonStep.View view(ObjectReader f) {
    String layout =
        f.get("layout")
            .orNull(in -> Objects.requireNonNullElse(in.oneOf("layout", LessonStep.LAYOUTS), ""));
    String panel = f.get("panel").orNull(in -> Names.key(in.name()));
    String point = f.get("point").orNull(in -> Names.key(in.name()));
    ValueReader fill = f.get("fill");
    if (fill.flag(false) && panel == null) {
      fill.fault("\"fill\" needs a \"panel\"");
    }
    return new LessonStep.View(
        layout,
        panel,
        fill.flag(false),
        point != null ? point : Objects.requireNonNullElse(panel, "map"));
  }

  private static List<Claim> claims(ObjectReader f) {
    return f.get("claims").list(MAX_RUNS, in -> in.object("a claim", LessonReader::claim));
  }

  private static Claim claim(ObjectReader f) {
    LessonMeasure measure = measure(f);
    return new Claim(
        f.line(),
        measure,
        f.need("tick").count(1, MAX_TICKS, 1),
        choice(f.need("is"), List.copyOf(measure.what().labels().keySet())));
  }

  private static Exercise.WrongAnswer wrongAnswer(
      ObjectReader f, List<String> choices, int showTick, Set<String> seen) {
    String answer = f.get("answer").orNull(in -> choice(in, List.of()));
    if (answer != null
        && !choices.isEmpty()
        && choices.stream().noneMatch(choice -> ExerciseGrader.agree(choice, answer))) {
      f.fault("\"" + answer + "\" is not among the choices");
    } else if (!seen.add(answer == null ? "" : Names.key(answer))) {
      f.fault(
          answer == null
              ? "only one wrong answer can leave out \"answer\""
              : "the wrong answer \"" + answer + "\" is listed twice");
    }
    return new Exercise.WrongAnswer(
        f.line(),
        answer,
        text(f.need("tempting")),
        text(f.need("really")),
        f.get("tick").count(0, MAX_TICKS + 1, showTick));
  }

  private static Exercise.WrongSolution wrongSolution(ObjectReader f) {
    return new Exercise.WrongSolution(
        f.line(),
        text(f.need("how")),
        commands(f.need("commands")),
        text(f.need("really")),
        claims(f));
  }

  private static List<Command> commands(ValueReader list) {
    return nonEmptyList(list, in -> (Command) in.object(CommandShapes.COMMAND));
  }

  private static Exercise prediction(ObjectReader f, int start) {
    LessonMeasure measure = measure(f);
    List<String> readings = List.copyOf(measure.what().labels().keySet());
    ValueReader given = f.get("choices");
    List<String> choices = given.list(20, in -> choice(in, readings));
    if (given.json().isArray()
        && (choices.size() < 2
            || choices.stream().map(Names::key).distinct().count() < choices.size())) {
      given.fault("\"choices\" needs two or more answers, all different");
    }
    int tick = f.need("tick").count(start + 1, MAX_TICKS + 1, start + 1);
    int showTick = f.get("showTick").count(0, MAX_TICKS + 1, tick);
    List<String> offered = given.isGiven() ? choices : readings;
    Set<String> seen = new HashSet<>();
    return new Exercise.Prediction(
        text(f.need("ask")),
        measure,
        tick,
        offered,
        showTick,
        f.get("wrong")
            .list(
                MAX_ENTRIES,
                in -> in.object("a wrong answer", w -> wrongAnswer(w, offered, showTick, seen))));
  }

  private static String choice(ValueReader in, List<String> readings) {
    if (!readings.isEmpty()) {
      return Objects.requireNonNullElse(in.oneOf("choice", readings), "");
    }
    return in.json().isNumber() || in.json().isBoolean() ? in.json().asText() : text(in);
  }

  private static Exercise action(ObjectReader f) {
    Exercise.Action action =
        new Exercise.Action(
            text(f.need("ask")),
            f.get("trial").list(MAX_ENTRIES, in -> (ScriptStep) in.object(CommandShapes.STEP)),
            f.get("expect").list(MAX_ENTRIES, in -> (Expectation) in.object(EXPECTATION)),
            f.get("limits").list(MAX_ENTRIES, in -> in.object("a limit", LessonReader::limit)),
            text(f.need("how")),
            commands(f.need("solution")),
            f.get("wrong")
                .list(MAX_RUNS, in -> in.object("a wrong solution", LessonReader::wrongSolution)));
    if (action.ticks() == 0) {
      f.fault("an action needs \"expect\" or \"limits\"");
    } else if (action.ticks() > MAX_TICKS) {
      f.fault("an action is checked for at most " + Names.figure(MAX_TICKS) + " ticks");
    } else if (action.trial().stream().anyMatch(step -> step.tick() > action.ticks())) {
      f.fault("the trial goes on after tick " + action.ticks() + ", the last that is checked");
    }
    return action;
  }

  private static Exercise.Limit limit(ObjectReader f) {
    LessonMeasure measure = measure(f);
    if (!measure.what().isCount()) {
      f.fault("a limit needs a count, and \"" + EnumCodes.of(measure.what()) + "\" is not one");
    }
    ValueReader least = f.get("atLeast");
    ValueReader most = f.get("atMost");
    if (!least.isGiven() && !most.isGiven()) {
      f.fault("a limit needs \"atLeast\" or \"atMost\"");
    }
    int atLeast = least.count(0, Integer.MAX_VALUE, 0);
    int tick = f.need("tick").count(1, MAX_TICKS, 1);
    int atMost = most.count(atLeast, Integer.MAX_VALUE, Integer.MAX_VALUE);
    return new Exercise.Limit(measure, tick, atLeast, atMost);
  }

  private static LessonMeasure measure(ObjectReader f) {
    ValueReader kind = f.need("what");
    What what = (What) kind.constant("measure", What.NODE_GATHERS);
    if (!EnumCodes.of(what).equalsIgnoreCase(kind.json().asText())) {
      // The kind is unknown, so any of these may be right.
      Stream.of("client", "actor", "subobject", "property", "rpc").forEach(f::get);
    }
    boolean value = what == What.VALUE;
    return new LessonMeasure(
        what,
        what.needsClient() ? f.need("client").name(NameRole.CLIENT) : "",
        what.needsActor() ? f.need("actor").name(NameRole.ACTOR) : "",
        value ? f.get("subobject").orNull(in -> in.name(NameRole.SUBOBJECT)) : null,
        value
            ? f.need("property").name(NameRole.PROPERTY)
            : what == What.RPC ? f.need("rpc").rpc() : "");
  }

  private static Lesson.InUnreal unreal(ObjectReader f) {
    return new Lesson.InUnreal(
        text(f.get("say")),
        f.get("classes").list(MAX_ENTRIES, LessonReader::text),
        f.get("functions").list(MAX_ENTRIES, LessonReader::text),
        f.get("settings").list(MAX_ENTRIES, LessonReader::text),
        String.join("\n", f.get("code").list(MAX_ENTRIES, LessonReader::codeLine)));
  }

  private static <T> List<T> nonEmptyList(ValueReader list, Function<ValueReader, T> read) {
    if (list.json().isArray() && list.json().isEmpty()) {
      list.fault("this list needs at least one entry");
    }
    return list.list(MAX_ENTRIES, read);
  }

  private static JsonNode checked(ValueReader in, Consumer<ValueReader> check) {
    check.accept(in);
    return in.json();
  }

  /** A line of code, which may be blank. */
  private static String codeLine(ValueReader in) {
    return in.json().isTextual() ? in.json().textValue() : in.text("");
  }

  /** Text that is not blank, or the empty text if it is left out. */
  private static String text(ValueReader in) {
    if (in.json().isTextual() && in.json().textValue().isBlank()) {
      in.fault(in.label() + " is empty");
    }
    return in.text("");
  }
}
