package repscope.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import repscope.frame.decision.Presence;
import repscope.frame.decision.Reason;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneFiles;
import repscope.io.scene.SceneReader;
import repscope.model.format.FormatLimits;
import repscope.model.world.Problem;
import repscope.sim.Simulation;
import repscope.util.EnumCodes;

class PlayingTheCourseTest {
  static Stream<Named<Lesson>> lessons() {
    return Course.bundled().stream().map(lesson -> Named.of(lesson.file(), lesson));
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyStepCanBeSolvedAndNoneSolvesItself(Lesson lesson) throws BadInputException {
    LessonChecks.verify(lesson);
    for (LessonStep step : lesson.steps()) {
      if (step.exercise() instanceof Exercise.Action action) {
        Simulation sim = new Simulation(lesson.sceneOf(step).scene());
        for (int tick : new int[] {0, step.start() + 1, step.start() + 7, 400}) {
          sim.runTo(tick);
          assertThat(ExerciseGrader.faults(sim.copy(), List.of(), step.start(), action))
              .as("waiting until tick %d: %s", tick, action.ask())
              .isNotEmpty();
          if (tick > 0) {
            assertThat(ExerciseGrader.faults(sim.copy(), action.solution(), step.start(), action))
                .as("solving at tick %d: %s", tick, action.ask())
                .isEmpty();
          }
        }
      }
    }
    assertThat(requireNonNull(lesson.unreal()))
        .satisfies(
            notes ->
                assertThat(List.of(notes.classes(), notes.functions(), notes.settings()))
                    .noneMatch(List::isEmpty));
  }

  /** The explanations are written for these answers, so a change in the engine must show here. */
  @ParameterizedTest
  @CsvSource({
    "legacy-loop, 2000 3000 36",
    "nodes-and-routes, has notRouted lacks",
    "grid-and-cull, yes 17",
    "recorded-places, distanceCulled has yes",
    "owners, otherOwner has has",
    "teams, otherTeam distanceCulled",
    "hiding, stale has yes",
    "pace, 5 10 starved",
    "dormancy, dormant 100 dormant",
    "subobjects-and-rpcs, none no no",
    "abilities, has none Hook",
    "own-node, hiddenByRule has 17",
    "broken-cart, otherCell",
    "broken-gate, shut",
    "broken-late-join, awaitingOwner",
    "broken-cloak, has",
    "broken-flags, notItsTurn"
  })
  void theSimulationGivesTheAnswersThatTheLessonsExplain(String id, String expected)
      throws BadInputException {
    Lesson lesson = lesson(id);
    List<String> answers = new ArrayList<>();
    for (LessonStep step : lesson.steps()) {
      if (step.exercise() instanceof Exercise.Prediction prediction) {
        String answer =
            ExerciseGrader.answer(lesson.sceneOf(step).scene(), step.start(), prediction);
        answers.add(answer);
        assertThat(
                prediction.choices().stream()
                    .filter(choice -> ExerciseGrader.agree(choice, answer)))
            .hasSize(prediction.choices().isEmpty() ? 0 : 1);
        assertThat(ExerciseGrader.agree(answer + "1", answer)).isFalse();
      }
    }
    assertThat(String.join(" ", answers)).isEqualTo(expected);
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyWrongAnswerIsExplainedInWords(Lesson lesson) throws BadInputException {
    for (LessonStep step : lesson.steps()) {
      if (step.exercise() instanceof Exercise.Prediction prediction) {
        String answer =
            ExerciseGrader.answer(lesson.sceneOf(step).scene(), step.start(), prediction);
        List<String> wrong =
            prediction.choices().stream()
                .filter(choice -> !ExerciseGrader.agree(choice, answer))
                .toList();
        if (wrong.isEmpty()) {
          assertThat(prediction.explanationOf("123456")).as(prediction.ask()).isPresent();
        } else {
          assertThat(prediction.wrong())
              .extracting(Exercise.WrongAnswer::answer)
              .as(prediction.ask())
              .containsExactlyInAnyOrderElementsOf(wrong);
        }
        for (Exercise.WrongAnswer each : prediction.wrong()) {
          assertInWords(each.tempting());
          assertInWords(each.really());
        }
        prediction.choices().forEach(choice -> assertInWords(prediction.measure().wording(choice)));
      }
      assertInWords(step.say() + " " + step.because());
    }
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void everyActionHasWrongSolutionsAndEachFailsWheneverItIsTried(Lesson lesson)
      throws BadInputException {
    for (LessonStep step : lesson.steps()) {
      if (step.exercise() instanceof Exercise.Action action) {
        assertThat(action.wrong()).as(action.ask()).isNotEmpty();
        Simulation sim = new Simulation(lesson.sceneOf(step).scene());
        for (int tick : new int[] {step.start(), step.start() + 7, 100}) {
          sim.runTo(tick);
          for (Exercise.WrongSolution wrong : action.wrong()) {
            assertThat(ExerciseGrader.faults(sim.copy(), wrong.commands(), step.start(), action))
                .as("in tick %d: %s", tick, wrong.how())
                .isNotEmpty()
                .allSatisfy(PlayingTheCourseTest::assertInWords);
            assertThat(wrong.claims()).as(wrong.how()).isNotEmpty();
            assertThat(ExerciseGrader.recognise(action, wrong.commands())).contains(wrong);
            assertInWords(wrong.really());
          }
        }
        assertThat(ExerciseGrader.recognise(action, action.solution())).isEmpty();
      }
    }
  }

  /** Codes of one word, such as "sent", are plain English too. */
  private static void assertInWords(String text) {
    Stream<String> codes =
        Stream.of(Reason.values(), Presence.values(), Problem.Code.values())
            .flatMap(Stream::of)
            .map(EnumCodes::of);
    assertThat(text)
        .isNotBlank()
        .doesNotContain(codes.filter(code -> !code.matches("[a-z]+")).toList());
  }

  @Test
  void theCorePathFitsAnHour() {
    assertThat(Course.bundled().stream().filter(Lesson::core).mapToInt(Lesson::minutes).sum())
        .isBetween(45, 60);
  }

  @Test
  void anyRealMendIsAccepted() throws BadInputException {
    assertThat(mend("recorded-places", 3, "{'do':'setGraph','graph':'basic'}")).isEmpty();
    assertThat(mend("broken-gate", "{'do':'setDormant','actor':'Gate','dormant':false}")).isEmpty();
    assertThat(mend("broken-flags", "{'do':'setClass','class':'Flag','channelTimeout':20}"))
        .isEmpty();
    assertThat(mend("broken-flags", "{'do':'setGraph','graph':'basic'}")).isEmpty();
    assertThat(mend("broken-cloak", "{'do':'setGraph','graph':'invisibility'}")).isEmpty();
  }

  @Test
  void hidingTheSymptomIsNoMend() throws BadInputException {
    assertThat(mend("recorded-places", 3, "{'do':'setClass','class':'Character','cullDistance':0}"))
        .isNotEmpty();
    assertThat(
            mend(
                "nodes-and-routes",
                2,
                "{'do':'setGraph','graph':{'nodes':[{'name':'Everyone','type':'actorList'}],'routes':[{'to':['Everyone']}]}}"))
        .contains("Red should lack FarMedkit, but has it (it is sent)");
    assertThat(mend("broken-cloak", "{'do':'destroy','actor':'Rogue'}")).isNotEmpty();
    assertThat(mend("broken-cloak", "{'do':'move','actor':'Guard','at':[90000,0]}")).isNotEmpty();
    assertThat(mend("broken-cart", "{'do':'move','actor':'Rogue','at':[45000,0]}")).isNotEmpty();
    assertThat(mend("broken-cart", "{'do':'setClass','class':'Prop','cullDistance':200000}"))
        .containsExactly("Red should lack Well, but has it (it is sent)");
  }

  @Test
  void numbersMayBeWrittenInAnyUsualWay() {
    assertThat(List.of("3000", " 3,000 ", "3 000", "3000.0"))
        .allMatch(given -> ExerciseGrader.agree(given, "3000"));
    assertThat(List.of("", "300", "30,00", "3000 or 2000"))
        .noneMatch(given -> ExerciseGrader.agree(given, "3000"));
  }

  private static List<String> mend(String id, String command) throws BadInputException {
    return mend(id, 1, command);
  }

  private static List<String> mend(String id, int index, String command) throws BadInputException {
    Lesson lesson = lesson(id);
    LessonStep step = lesson.steps().get(index);
    Simulation sim = new Simulation(lesson.sceneOf(step).scene());
    sim.runTo(step.start());
    return ExerciseGrader.faults(
        sim,
        List.of(SceneReader.command("test", 0, command.replace('\'', '"'))),
        step.start(),
        (Exercise.Action) step.exercise());
  }

  private static Lesson lesson(String id) {
    return Course.bundled().stream()
        .filter(lesson -> lesson.file().equals(id + ".json"))
        .findFirst()
        .orElseThrow();
  }

  /** People copy these graphs into games, whose maps are larger than a cull distance. */
  @Test
  void onlyTheLessonAboutTheOriginDependsOnIt() throws Exception {
    List<String> changed = new ArrayList<>();
    for (Lesson lesson : Course.bundled()) {
      Lesson moved =
          LessonReader.read(
              lesson.file(), SceneFiles.farFromTheOrigin(Path.of("lessons", lesson.file())));
      assertThat(lesson.scene().path("version").asInt()).isEqualTo(FormatLimits.VERSION);
      if (answers(moved).equals(answers(lesson))) {
        LessonChecks.verify(withoutClaims(moved));
      } else {
        changed.add(lesson.file());
      }
    }
    assertThat(changed).containsExactly("recorded-places.json");
  }

  /**
   * What a step's explanation says beyond its own answer: the answers after one edit of the
   * lesson's text.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "dormancy | 'cellSize':100000 | 'cellSize':10000 | dormant 100 lacks",
        "legacy-loop | 'count':189 | 'count':50189 | 502000 753000 36",
        "dormancy | 'cellSize':100000 | 'cellSize':100000,'trickle':false | dormant 100 lacks",
        "subobjects-and-rpcs | 'reliable':false | 'reliable':true | none no yes",
        "nodes-and-routes | {'class':'Pawn','to':['Grid']}, | `` | has notRouted has",
        "recorded-places | 'actor':'Guard','choices':['sent' | 'actor':'Well','choices':['sent' | sent has yes"
      })
  void theExplanationsHoldForTheCasesThatTheyMention(
      String id, String before, String after, String expected) throws Exception {
    String text =
        new ObjectMapper()
            .readTree(Path.of("lessons", id + ".json").toFile())
            .toString()
            .replace(before.replace('\'', '"'), after.replace('\'', '"'));
    assertThat(
            String.join(" ", answers(LessonReader.read(id, text.getBytes(StandardCharsets.UTF_8)))))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"hiding, 4, Blue, Rogue, 21", "recorded-places, 2, Red, Guard, 11"})
  void aMulticastShowsItsActorForEightTicks(
      String id, int step, String client, String actor, int call) throws BadInputException {
    Lesson lesson = lesson(id);
    Simulation sim = new Simulation(lesson.sceneOf(lesson.steps().get(step)).scene());
    List<Integer> held = new ArrayList<>();
    while (sim.tick() < call + 30) {
      sim.step();
      if (sim.presence(client, actor) != Presence.LACKS) {
        held.add(sim.tick());
      }
    }
    assertThat(held).hasSize(8).startsWith(call).endsWith(call + 7);
  }

  private static List<String> answers(Lesson lesson) throws BadInputException {
    List<String> answers = new ArrayList<>();
    for (LessonStep step : lesson.steps()) {
      if (step.exercise() instanceof Exercise.Prediction prediction) {
        answers.add(ExerciseGrader.answer(lesson.sceneOf(step).scene(), step.start(), prediction));
      }
    }
    return answers;
  }

  /** Claims give exact figures, which depend on where the cells' edges are. */
  private static Lesson withoutClaims(Lesson lesson) {
    List<LessonStep> steps =
        lesson.steps().stream()
            .map(
                s ->
                    new LessonStep(
                        s.line(),
                        s.say(),
                        s.view(),
                        s.actor(),
                        s.client(),
                        s.start(),
                        s.graph(),
                        s.script(),
                        s.exercise() instanceof Exercise.Action a
                            ? new Exercise.Action(
                                a.ask(),
                                a.trial(),
                                a.expect(),
                                a.limits(),
                                a.how(),
                                a.solution(),
                                a.wrong().stream()
                                    .map(
                                        w ->
                                            new Exercise.WrongSolution(
                                                w.line(),
                                                w.how(),
                                                w.commands(),
                                                w.really(),
                                                List.of()))
                                    .toList())
                            : s.exercise(),
                        s.because(),
                        List.of()))
            .toList();
    return new Lesson(lesson.file(), lesson.title(), "", 1, false, lesson.scene(), steps, null);
  }
}
