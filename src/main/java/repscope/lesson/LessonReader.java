package repscope.lesson;

import static repscope.model.scene.ExpectationShapes.EXPECTATION;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.io.scene.FieldValues;
import repscope.io.scene.ObjectReader;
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

/** Reads lesson files, and reports all the faults of a file at once. */
public final class LessonReader {
  private static final int VERSION = 1;
  private static final int MAX_ENTRIES = 200;

  /** The limit is low because the learner waits while these ticks run. */
  private static final int MAX_TICKS = 3_000;

  private static final Pattern LESSON_START =
      Pattern.compile(
          "\\A[^{]*+\\{[^{]*?\"lesson\"\\s*:|\"steps\"\\s*:\\s*\\[[^{]*+\\{[^{]*?\"say\"\\s*:",
          Pattern.CASE_INSENSITIVE);

  private LessonReader() {}

  /** Whether the start of a file is a lesson's and not a scene's. */
  public static boolean recognises(String head) {
    return LESSON_START.matcher(head).find();
  }

  public static Lesson read(String fileName, byte[] bytes) throws BadInputException {
    return SceneReader.readEmbedding(fileName, bytes, "a lesson", f -> lesson(fileName, f));
  }

  private static Lesson lesson(String fileName, ObjectReader f) {
    ValueReader version = f.get("version");
    if (version.count(1, Integer.MAX_VALUE, VERSION) > VERSION) {
      version.fault(
          "this RepScope reads lessons of version " + VERSION + "; open it with a newer RepScope");
    }
    return new Lesson(
        fileName,
        f.need("lesson").name(),
        text(f.get("summary")),
        f.get("minutes").count(1, 600, 5),
        f.get("core").flag(false),
        FieldValues.scene(f.need("scene")),
        nonEmptyList(f.need("steps"), in -> in.object("a step", LessonReader::step)),
        f.get("unreal").orNull(in -> in.object("\"unreal\"", LessonReader::unreal)));
  }

  private static LessonStep step(ObjectReader f) {
    int start = f.get("start").count(0, MAX_TICKS, 10);
    ValueReader predict = f.get("predict");
    ValueReader act = f.get("act");
    if (predict.isGiven() == act.isGiven()) {
      f.fault("a step needs either \"predict\" or \"act\"");
    }
    Exercise exercise =
        predict.isGiven()
            ? predict.object("a prediction", p -> prediction(p, start))
            : act.object("an action", LessonReader::action);
    JsonNode graph = f.get("graph").orNull(in -> checked(in, FieldValues::graph));
    return new LessonStep(
        f.line(),
        text(f.need("say")),
        f.need("point").name(),
        f.get("actor").orNull(in -> in.name(NameRole.ACTOR)),
        f.get("client").orNull(in -> in.name(NameRole.CLIENT)),
        start,
        graph,
        f.get("script")
            .list(MAX_ENTRIES, in -> checked(in, step -> step.object(CommandShapes.STEP))),
        exercise,
        text(f.get("because")));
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
    return new Exercise.Prediction(
        text(f.need("ask")),
        measure,
        f.need("tick").count(start + 1, MAX_TICKS + 1, start + 1),
        given.isGiven() ? choices : readings);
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
            nonEmptyList(f.need("solution"), in -> (Command) in.object(CommandShapes.COMMAND)));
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
