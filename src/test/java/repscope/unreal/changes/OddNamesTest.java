package repscope.unreal.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import repscope.io.file.BadInputException;
import repscope.io.scene.SceneReader;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.SubobjectDef;
import repscope.util.Names;

/** A name from a scene never becomes code, a comment's end, another command or another ini line. */
class OddNamesTest {
  private static final List<String> PIECES =
      List.of(
          "\"",
          "'",
          "\n",
          "\r",
          "*/",
          "/*",
          "//",
          "\\",
          "??/",
          " ",
          "é",
          "敵",
          "😀",
          "\u2028",
          "%s",
          "%",
          ";",
          "|",
          ")",
          ",",
          "=",
          "[",
          "#",
          "\0",
          "7",
          "_",
          "a",
          "B",
          "class",
          "new",
          "this",
          "nullptr",
          "TEXT",
          "Actor",
          "ActorInfo",
          "Info",
          "FVector",
          "DORM_Awake",
          "GetWorld",
          "Connections",
          "Server");
  private static final int NAMES = 12;
  private static final Pattern TOKEN =
      Pattern.compile("//.*|\"(?:[^\"\\\\]|\\\\.)*\"|(?:->|\\.|::)\\w+|\\w+|\\S");
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:([0-7]{3})|u(\\w{4})|U(\\w{8})|(.))");

  @Test
  void namesStayNames() throws BadInputException {
    List<String> plain = IntStream.range(0, NAMES).mapToObj(i -> "plain " + i).toList();
    List<String> expected = shape(translate(plain).cpp());
    for (int seed = 1; seed <= 300; seed++) {
      List<String> names = names(new Random(seed));
      UnrealSteps steps = translate(names);
      String what = "seed " + seed;
      assertThat(steps.cpp())
          .as(what)
          .allMatch(
              line ->
                  line.matches("[ -~]*")
                      && !line.endsWith("\\")
                      && !line.contains("*/")
                      && !line.contains("/*")
                      && !line.contains("??"));
      assertThat(shape(steps.cpp())).as(what).isEqualTo(expected);
      assertThat(steps.console())
          .as(what)
          .allMatch(line -> line.matches("Net\\.RepGraph\\.\\w+ [\\p{L}\\p{N}_]+ \\d+"));
      assertThat(steps.ini())
          .as(what)
          .allMatch(
              line ->
                  line.matches(
                      "; [ -~]*|\\[[\\w/.]+]|[\\w.]+=-?\\d+|\\+\\w+=\\((\\w+=(\"[\\p{L}\\p{N}_/. -]*\"|\\w+),?)+\\)"));
      List<String> texts = literals(steps.cpp());
      assertThat(texts).as(what).contains(className(names), names.get(8), names.get(9));
      assertThat(names.subList(1, 6))
          .as(what)
          .allMatch(
              name ->
                  texts.contains(name)
                      || String.join(" ", steps.cpp())
                          .toLowerCase(Locale.ROOT)
                          .contains(name.toLowerCase(Locale.ROOT)));
    }
  }

  private static List<String> names(Random random) {
    Map<String, String> names = new LinkedHashMap<>();
    while (names.size() < NAMES) {
      String name =
          random
              .ints(1 + random.nextInt(3), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      names.putIfAbsent(Names.key(name), name);
    }
    return List.copyOf(names.values());
  }

  /** It starts with a small letter, so that it is never written as a native class. */
  private static String className(List<String> names) {
    return "k" + names.get(0);
  }

  private static UnrealSteps translate(List<String> names) throws BadInputException {
    String type = className(names);
    String parent = names.get(1);
    String child = names.get(2);
    String client = names.get(3);
    String node = names.get(4);
    String part = names.get(5);
    GameplayTag tag =
        GameplayTag.of(GameplayTag.flaw(names.get(10)) == null ? names.get(10) : "Plain");
    Scene before =
        SceneReader.read(
                "empty.json",
                "{\"version\": 2, \"actors\": [{\"name\": \"A\"}]}"
                    .getBytes(StandardCharsets.UTF_8))
            .scene()
            .withClasses(List.of(new ClassDef(type, null, ClassSettings.NONE, List.of(), null)));
    before = (Scene) Scene.SHAPE.with(before, "clients", List.of(ClientDef.of(client, null, null)));
    before =
        (Scene) Scene.SHAPE.with(before, "actors", List.of(ActorDef.of(parent, type, Vec.ZERO)));
    GraphDef graph = before.graph();
    NodeDef filter = new NodeDef(node, "tagFilter", Map.of("hideTags", List.of(tag)), List.of());
    String text =
        names
            .get(9)
            .codePoints()
            .mapToObj("\\U%08x"::formatted)
            .collect(Collectors.joining("", "'", "'"));
    NodeDef rule =
        new NodeDef(
            "TheRule",
            "rule",
            Map.of(
                "when",
                "actor.team == %s || actor.hasTag(%s) || string(%s) == ''"
                    .formatted(text, text, text)),
            List.of());

    graph =
        graph
            .with("nodes", Stream.concat(graph.nodes().stream(), Stream.of(filter, rule)).toList())
            .with(
                "routes",
                List.of(
                    new RouteDef(type, null, List.of("Grid"), RouteDef.Mode.STATIC),
                    new RouteDef(null, null, List.of(node), RouteDef.Mode.DYNAMIC)));
    List<Command> commands =
        List.of(
            new Command.SetClass(
                type, ClassSettings.ofCullDistance(20000).with(ClassSettings.UPDATE_HZ, 5.0)),
            new Command.SetGraph(graph),
            new Command.Spawn(ActorDef.of(child, type, Vec.ZERO)),
            Command.SetActor.of(child, "dependsOn", new Command.To<>(parent)),
            Command.SetActor.of(parent, "cullDistance", new Command.To<>(5.0)),
            new Command.Reroute(parent, List.of(node), RouteDef.Mode.DYNAMIC),
            new Command.SetOwner(child, client),
            new Command.SetDormant(child, false),
            new Command.AddTag(child, tag),
            new Command.AddSubobject(
                child,
                new SubobjectDef(
                    part, null, null, true, true, false, List.of(names.get(8)), List.of())),
            new Command.SetProperty(
                child, part, names.get(6) + "Value", new Value.Text(names.get(9))),
            new Command.Rpc(child, null, names.get(7) + "Call", RpcKind.SERVER, true, client),
            new Command.EndAbility(child, names.get(11)),
            Command.SetClient.of(client, "levels", List.of(names.get(11))),
            Command.SetClient.of(client, "viewTarget", new Command.To<>(parent)));
    Scene after =
        before.withScript(
            commands.stream().map(command -> new ScriptStep(1, command)).toList(), List.of());
    return UnrealSteps.of(
        UnrealChanges.between(before, (Scene) Scene.SHAPE.with(after, "tags", List.of(tag))));
  }

  /**
   * The code's tokens, with each variable as the place of its first use, and no comments or texts.
   */
  private static List<String> shape(List<String> lines) {
    List<String> tokens =
        lines.stream()
            .flatMap(line -> TOKEN.matcher(line).results())
            .map(MatchResult::group)
            .filter(token -> !token.startsWith("//"))
            .toList();
    Map<String, Integer> first = new HashMap<>();
    return tokens.stream()
        .map(
            token ->
                token.length() > 1 && token.startsWith("\"")
                    ? "text"
                    : token.matches("(->|\\.|::)\\w+")
                        ? "member"
                        : token.matches("b?[A-Z]\\w*")
                            ? "#" + first.computeIfAbsent(token, key -> first.size())
                            : token)
        .toList();
  }

  /** The values of all string literals, also those in comments. */
  private static List<String> literals(List<String> lines) {
    return lines.stream()
        .flatMap(line -> TOKEN.matcher(line.replaceFirst("^//", "")).results())
        .map(MatchResult::group)
        .filter(token -> token.length() > 1 && token.startsWith("\""))
        .map(
            token ->
                ESCAPE
                    .matcher(token.substring(1, token.length() - 1))
                    .replaceAll(escape -> Matcher.quoteReplacement(unescape(escape))))
        .toList();
  }

  private static String unescape(MatchResult escape) {
    if (escape.group(4) != null) {
      return escape.group(4);
    }
    return Character.toString(
        escape.group(1) != null
            ? Integer.parseInt(escape.group(1), 8)
            : Integer.parseInt(escape.group().substring(2), 16));
  }
}
