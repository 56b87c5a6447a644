package repscope.lesson;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.io.file.TextFile;
import repscope.io.scene.EmbeddedValue;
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

  public static Lesson read(Path file) throws BadInputException {
    return read(file.toString(), TextFile.read(file));
  }

  public static Lesson read(String fileName, byte[] bytes) throws BadInputException {
    return EmbeddedValue.read(
        fileName,
        bytes,
        "a lesson",
        f -> {
          EmbeddedValue version = f.get("version");
          if (version.count(1, Integer.MAX_VALUE, VERSION) > VERSION) {
            version.fault(
                "this RepScope reads lessons of version "
                    + VERSION
                    + "; open it with a newer RepScope");
          }
          return new Lesson(
              fileName,
              f.need("lesson").name(),
              f.get("summary").text(),
              f.get("minutes").count(1, 600, 5),
              f.get("core").flag(false),
              f.need("scene").scene(),
              nonEmptyList(f.need("steps"), in -> in.object("a step", LessonReader::step)),
              f.get("unreal").orNull(in -> in.object("\"unreal\"", LessonReader::unreal)));
        });
  }

  private static LessonStep step(EmbeddedValue.Members f) {
    int start = f.get("start").count(0, MAX_TICKS, 10);
    EmbeddedValue predict = f.get("predict");
    EmbeddedValue act = f.get("act");
    if (predict.isGiven() == act.isGiven()) {
      f.fault("a step needs either \"predict\" or \"act\"");
    }
    Exercise exercise =
        predict.isGiven()
            ? predict.object("a prediction", p -> prediction(p, start))
            : act.object("an action", LessonReader::action);
    JsonNode graph = f.get("graph").orNull(in -> checked(in, EmbeddedValue::graph));
    return new LessonStep(
        f.line(),
        f.need("say").text(),
        f.need("point").name(),
        f.get("actor").orNull(EmbeddedValue::actor),
        f.get("client").orNull(EmbeddedValue::client),
        start,
        graph,
        f.get("script").list(MAX_ENTRIES, in -> checked(in, EmbeddedValue::step)),
        exercise,
        f.get("because").text());
  }

  private static Exercise prediction(EmbeddedValue.Members f, int start) {
    LessonMeasure measure = measure(f);
    List<String> readings = measure.what().readings();
    EmbeddedValue given = f.get("choices");
    List<String> choices =
        given.list(
            20,
            in ->
                readings.isEmpty()
                    ? (in.json().isNumber() || in.json().isBoolean()
                        ? in.json().asText()
                        : in.text())
                    : Objects.requireNonNullElse(in.oneOf("choice", readings), ""));
    if (given.json().isArray()
        && (choices.size() < 2
            || choices.stream().map(Names::key).distinct().count() < choices.size())) {
      given.fault("\"choices\" needs two or more answers, all different");
    }
    return new Exercise.Prediction(
        f.need("ask").text(),
        measure,
        f.need("tick").count(start + 1, MAX_TICKS + 1, start + 1),
        given.isGiven() ? choices : readings);
  }

  private static Exercise action(EmbeddedValue.Members f) {
    Exercise.Action action =
        new Exercise.Action(
            f.need("ask").text(),
            f.get("trial").list(MAX_ENTRIES, EmbeddedValue::step),
            f.get("expect").list(MAX_ENTRIES, EmbeddedValue::expectation),
            f.get("limits").list(MAX_ENTRIES, in -> in.object("a limit", LessonReader::limit)),
            f.need("how").text(),
            nonEmptyList(f.need("solution"), EmbeddedValue::command));
    if (action.ticks() == 0) {
      f.fault("an action needs \"expect\" or \"limits\"");
    } else if (action.ticks() > MAX_TICKS) {
      f.fault("an action is checked for at most " + Names.figure(MAX_TICKS) + " ticks");
    } else if (action.trial().stream().anyMatch(step -> step.tick() > action.ticks())) {
      f.fault("the trial goes on after tick " + action.ticks() + ", the last that is checked");
    }
    return action;
  }

  private static Exercise.Limit limit(EmbeddedValue.Members f) {
    LessonMeasure measure = measure(f);
    if (!measure.what().isCount()) {
      f.fault("a limit needs a count, and \"" + EnumCodes.of(measure.what()) + "\" is not one");
    }
    EmbeddedValue least = f.get("atLeast");
    EmbeddedValue most = f.get("atMost");
    if (!least.isGiven() && !most.isGiven()) {
      f.fault("a limit needs \"atLeast\" or \"atMost\"");
    }
    int atLeast = least.count(0, Integer.MAX_VALUE, 0);
    return new Exercise.Limit(
        measure,
        f.need("tick").count(1, MAX_TICKS, 1),
        atLeast,
        most.count(atLeast, Integer.MAX_VALUE, Integer.MAX_VALUE));
  }

  private static LessonMeasure measure(EmbeddedValue.Members f) {
    EmbeddedValue kind = f.need("what");
    LessonMeasure.What what = kind.word("measure", LessonMeasure.What.NODE_GATHERS);
    if (!EnumCodes.of(what).equalsIgnoreCase(kind.json().asText())) {
      // The kind is unknown, so any of these may be right.
      Stream.of("client", "actor", "subobject", "property", "rpc").forEach(f::get);
    }
    boolean value = what == LessonMeasure.What.VALUE;
    return new LessonMeasure(
        what,
        what.needsClient() ? f.need("client").client() : "",
        what.needsActor() ? f.need("actor").actor() : "",
        value ? f.get("subobject").orNull(EmbeddedValue::subobject) : null,
        value
            ? f.need("property").property()
            : what == LessonMeasure.What.RPC ? f.need("rpc").rpc() : "");
  }

  private static Lesson.InUnreal unreal(EmbeddedValue.Members f) {
    return new Lesson.InUnreal(
        f.get("say").text(),
        f.get("classes").list(MAX_ENTRIES, EmbeddedValue::text),
        f.get("functions").list(MAX_ENTRIES, EmbeddedValue::text),
        f.get("settings").list(MAX_ENTRIES, EmbeddedValue::text),
        String.join(
            "\n",
            f.get("code")
                .list(
                    MAX_ENTRIES, in -> in.json().isTextual() ? in.json().textValue() : in.text())));
  }

  private static <T> List<T> nonEmptyList(EmbeddedValue list, Function<EmbeddedValue, T> read) {
    if (list.json().isArray() && list.json().isEmpty()) {
      list.fault("this list needs at least one entry");
    }
    return list.list(MAX_ENTRIES, read);
  }

  private static JsonNode checked(EmbeddedValue in, Consumer<EmbeddedValue> check) {
    check.accept(in);
    return in.json();
  }
}
