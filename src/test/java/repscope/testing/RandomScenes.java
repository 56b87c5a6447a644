package repscope.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.graph.GraphDef;
import repscope.model.graph.NodeDef;
import repscope.model.graph.RouteDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.InitialSpawns;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.tags.GameplayTag;
import repscope.model.value.PropertyDef;
import repscope.model.value.ReplicationCondition;
import repscope.model.value.RpcKind;
import repscope.model.value.Value;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;
import repscope.model.world.SubobjectDef;
import repscope.model.world.ViewerDef;

/**
 * Small random scenes: both versions, and every node type, command and action, on links with up to
 * 30% loss.
 *
 * <p>Each value of {@code Secret} (owner only) is used once, {@code Count} only rises, and scripted
 * RPCs are numbered in the order of calling, so that a test can tell where anything came from.
 */
public final class RandomScenes {
  /** The script's last tick. */
  public static final int LAST_STEP = 70;

  private static final int LATE_JOIN = 9;
  private static final List<String> PARTS = List.of("Potion", "Key", "Map");

  private static final List<String> GROUPS = List.of("Party", "Guild");

  private final Dice dice;

  /** For what single actors have of their own. */
  private final Dice own;

  private final int version;
  private final List<String> clients = new ArrayList<>();
  private final List<String> actors = new ArrayList<>();
  private int serial;

  private RandomScenes(long seed) {
    dice = new Dice(seed);
    own = new Dice(~seed);
    version = dice.any(1, 2, 2);
  }

  public static Scene scene(long seed) {
    return new RandomScenes(seed).build(seed);
  }

  /** The scene, with steps added after its script that stop all change and then mend every link. */
  public static Scene calmed(Scene scene) {
    InitialSpawns spawns = InitialSpawns.of(scene);
    List<ScriptStep> script = new ArrayList<>(scene.script());
    List<String> names =
        Stream.concat(
                spawns.actors().stream(),
                scene.script().stream()
                    .map(ScriptStep::command)
                    .filter(Command.Spawn.class::isInstance)
                    .map(command -> ((Command.Spawn) command).actor()))
            .map(ActorDef::name)
            .distinct()
            .toList();
    // An ending ability may grant and start others, so lists are emptied a few times over.
    for (int tick = LAST_STEP + 1; tick <= LAST_STEP + 3; tick++) {
      for (String name : names) {
        script.add(new ScriptStep(tick, new Command.Move(name, null, Vec.ZERO, null)));
        for (String ability : RandomAbilities.NAMES) {
          script.add(new ScriptStep(tick, new Command.SetAbilities(name, List.of())));
          script.add(new ScriptStep(tick, new Command.EndAbility(name, ability)));
        }
      }
    }
    for (ClientDef client : spawns.clients()) {
      script.add(
          new ScriptStep(
              LAST_STEP + 10,
              Command.SetClient.of(client.name(), "link", new LinkDef(60, 90, 0, 0.2, 0))));
      script.add(
          new ScriptStep(
              LAST_STEP + 50, Command.SetClient.of(client.name(), "link", LinkDef.PERFECT)));
    }
    return scene.withScript(script, List.of());
  }

  private Scene build(long seed) {

    List<ActorDef> actorDefs = new ArrayList<>();
    for (int i = dice.between(2, 3); i > 0; i--) {
      clients.add("C" + i);
      actorDefs.add(actor("Pawn" + i, "Hero", false, true));
    }
    for (int i = dice.between(2, 7); i > 0; i--) {
      actorDefs.add(actor("Thing" + i, className(), true, true));
    }
    List<ClientDef> clientDefs = clients.stream().map(this::client).toList();
    List<ScriptStep> script = new ArrayList<>();
    for (int tick = 1; tick <= LAST_STEP; tick++) {
      // At most one step a tick touches ownership, so that a tick's two ends tell who was the
      // owner.
      boolean ownershipFree = tick != LATE_JOIN;
      for (int left = dice.any(0, 0, 1, 1, 2, 4); left > 0; left--) {
        boolean ownership = ownershipFree && dice.chance(0.2);
        ownershipFree &= !ownership;
        script.add(new ScriptStep(tick, ownership ? ownershipCommand() : command()));
      }
      if (own.chance(0.2)) {
        script.add(new ScriptStep(tick, setActor()));
      }
    }
    GraphDef graph = RandomGraphs.one(dice, version);
    addReroutes(graph, script);
    return new Scene(
        version,
        "Random " + seed,
        "",
        "",
        SceneView.NONE,
        seed,
        Scene.DEFAULT_TICK_RATE,
        graph,
        List.of(),
        classes(),
        RandomAbilities.all(dice),
        clientDefs,
        actorDefs,
        Crowds.NONE,
        RandomRules.WALLS,
        RandomRules.ZONES,
        script,
        List.of(),
        null);
  }

  private ClientDef client(String name) {
    ViewerDef first = viewer(0.15);
    return new ClientDef(
        name,
        team(),
        "Pawn" + name.substring(1),
        first.viewTarget(),
        first.viewAt(),
        first.viewYaw(),
        splitScreen(0.2),
        dice.chance(0.15) ? LATE_JOIN : 0,
        dice.some(0.5, List.of("Cave")),
        dice.some(0.4, GROUPS),
        link());
  }

  /** A viewer that states each of its fields with this chance. */
  private ViewerDef viewer(double share) {
    return new ViewerDef(
        dice.maybe(share, dice.of(actors)),
        dice.maybe(share, dice.place()),
        dice.maybe(share, dice.below(8) * 45.0));
  }

  private List<ViewerDef> splitScreen(double share) {
    return dice.some(share, List.of(viewer(0.6), viewer(0.6)));
  }

  private List<ClassDef> classes() {
    List<PropertyDef> properties =
        List.of(
            number("Health", 100, null),
            number("Count", 0, null),
            number("Secret", 0, ReplicationCondition.OWNER_ONLY),
            number("Aim", 5, ReplicationCondition.SKIP_OWNER),
            number("Skin", 1, ReplicationCondition.INITIAL_ONLY));
    return List.of(
        new ClassDef(
            "Hero",
            "Character",
            dice.any(ClassSettings.NONE, ClassSettings.of(ClassSettings.FAST_SHARED, true)),
            properties,
            RandomAbilities.NAMES),
        new ClassDef(
            "Prop",
            null,
            ClassSettings.of(ClassSettings.CULL_DISTANCE, dice.any(0.0, 6000.0, 15000.0))
                .with(ClassSettings.UPDATE_HZ, dice.any(100.0, 10.0, 3.0))
                .with(ClassSettings.DISTANCE_PRIORITY, dice.any(0.0, 1.0, 1.0))
                .with(ClassSettings.CHANNEL_TIMEOUT, dice.any(0, 1, 4, 4))
                .with(ClassSettings.STARVATION_PRIORITY, dice.any(0.0, 1.0, 1.0))
                .with(ClassSettings.NET_PRIORITY, dice.any(0.5, 1.0, 4.0))
                .with(ClassSettings.FAST_SHARED, dice.chance(0.4))
                .with(ClassSettings.MULTICAST_OPENS_CHANNEL, dice.chance(0.8))
                .with(ClassSettings.USE_OWNER_RELEVANCY, dice.chance(0.1)),
            properties,
            null),
        new ClassDef(
            "Bag",
            null,
            ClassSettings.of(ClassSettings.ONLY_RELEVANT_TO_OWNER, true),
            properties,
            null),
        new ClassDef("Board", "GameState", ClassSettings.NONE, properties, null));
  }

  private static PropertyDef number(String name, double value, ReplicationCondition condition) {
    return new PropertyDef(name, new Value.Num(value), condition);
  }

  private String className() {
    return dice.any("Prop", "Prop", "Prop", "Bag", "Board", "Hero");
  }

  private String team() {
    return dice.any("Red", "Red", "Blue", null);
  }

  private LinkDef link() {
    return dice.chance(0.2)
        ? LinkDef.PERFECT
        : new LinkDef(
            dice.any(0, 30, 100, 200),
            dice.any(0, 0, 40, 150),
            dice.any(0.0, 0.1, 0.3, 0.3),
            dice.any(0.0, 0.0, 0.3),
            dice.any(0, 0, 0, 900, 4000));
  }

  /** An actor that refers only to those before it, so that there is no cycle. */
  private ActorDef actor(String name, String className, boolean tied, boolean initial) {
    boolean placed = dice.chance(tied && initial ? 0.35 : 0.1);
    boolean inMap = placed && initial;
    String owner = !tied ? null : dice.maybe(0.5, dice.of(dice.chance(0.5) ? clients : actors));
    ActorDef def =
        new ActorDef(
            name,
            className,
            dice.place(),
            dice.chance(0.4) ? dice.velocity() : Vec.ZERO,
            null,
            null,
            owner,
            dice.some(0.1, RandomAbilities.STATES),
            dice.chance(0.25),
            placed,
            inMap ? dice.any(null, null, true, false) : null,
            inMap && dice.chance(0.25),
            dice.maybe(0.15, "Cave"),
            tied ? dice.maybe(0.15, dice.of(actors)) : null,
            null,
            0,
            List.of(number("Secret", ++serial, null)),
            dice.some(name.equals("Pawn1") ? 1 : 0.25, PARTS).stream().map(this::part).toList(),
            null,
            own.maybe(0.15, ownTeam()),
            own.maybe(0.15, cullDistance()),
            own.maybe(0.15, updateHz()),
            own.chance(0.4));
    actors.add(name);
    return def;
  }

  private SubobjectDef part(String name) {
    return new SubobjectDef(
        name,
        null,
        dice.maybe(0.5, "Items"),
        dice.chance(0.9),
        dice.chance(0.9),
        dice.chance(0.9),
        dice.some(0.2, GROUPS),
        List.of(
            number("Count", 0, null), number("Secret", ++serial, ReplicationCondition.OWNER_ONLY)));
  }

  private Command ownershipCommand() {
    String actor = dice.of(actors);
    String client = dice.of(clients);
    return switch (dice.below(13)) {
      case 0, 1, 2 ->
          new Command.SetOwner(
              actor, dice.maybe(0.85, dice.of(dice.chance(0.7) ? clients : actors)));
      case 3 -> new Command.Leave(client);
      case 4, 5, 6 -> new Command.Join(client);
      case 7, 10 -> new Command.Destroy(actor);
      case 8 -> new Command.Spawn(actor("New" + ++serial, className(), true, false));
      case 9 -> Command.SetClient.of(client, "pawn", new Command.To<>(actor));
      default ->
          new Command.SetProperty(
              actor, dice.maybe(0.2, dice.of(PARTS)), "Secret", new Value.Num(++serial));
    };
  }

  private Command command() {
    String actor = dice.of(actors);
    String client = dice.of(clients);
    String part = dice.of(PARTS);
    return switch (dice.below(26)) {
      case 0 -> new Command.AddTag(actor, dice.of(RandomAbilities.STATES));
      case 1 -> new Command.RemoveTag(actor, dice.of(RandomAbilities.STATES));
      case 2, 3 ->
          new Command.Activate(
              "Pawn" + dice.between(1, clients.size()), dice.of(RandomAbilities.ACTIVATIONS));
      case 4 -> new Command.Press(client, Integer.toString(dice.below(4)));
      case 5 -> new Command.SetTeam(client, team());
      case 6 -> new Command.Move(actor, dice.place(), dice.maybe(0.3, dice.velocity()), null);
      case 7 -> dice.any(new Command.Flush(actor), new Command.ForceUpdate(actor));
      case 8, 9 -> new Command.SetDormant(actor, dice.chance(0.6));
      case 10, 11, 12 ->
          new Command.SetProperty(actor, dice.maybe(0.25, part), "Count", new Value.Num(++serial));
      case 13 ->
          new Command.SetProperty(
              actor,
              null,
              dice.any("Aim", "Skin", "Note"),
              dice.any(
                  new Value.Bool(true),
                  new Value.Num(++serial / 8.0),
                  new Value.Text(("é" + serial).repeat(dice.any(1, 700)))));
      case 14, 15, 16, 17 -> rpc(actor, client);
      case 18 -> new Command.AddSubobject(actor, part(part));
      case 19 ->
          dice.any(
              new Command.RemoveSubobject(actor, part),
              new Command.CopySubobject(actor, part, "Copy" + ++serial, dice.chance(0.5)));
      case 20 ->
          new Command.SetSubobject(
              actor, part, null, dice.chance(0.6), null, dice.maybe(0.4, dice.some(0.4, GROUPS)));
      case 21 ->
          new Command.SetClient(
              client,
              null,
              null,
              dice.maybe(0.2, new Command.To<>(dice.maybe(0.5, dice.place()))),
              null,
              null,
              dice.some(0.5, List.of("Cave")),
              null,
              dice.maybe(0.5, link()));
      case 22 ->
          dice.any(
              new Command.EndAbility(actor, dice.of(RandomAbilities.NAMES)),
              new Command.Message(actor, GameplayTag.of("Event.Ping")));
      case 23 ->
          dice.any(
              Command.SetClient.of(client, "viewTarget", new Command.To<>(dice.maybe(0.7, actor))),
              Command.SetClient.of(
                  client, "viewYaw", new Command.To<>(dice.maybe(0.7, dice.below(8) * 45.0))),
              Command.SetClient.of(client, "splitScreen", splitScreen(0.5)));
      case 24 ->
          dice.chance(0.4)
              ? new Command.TearOff(actor)
              : Command.SetClient.of(client, "netGroups", dice.some(0.4, GROUPS));
      default ->
          dice.chance(0.5)
              ? new Command.SetGraph(RandomGraphs.one(dice, version))
              : new Command.SetClass("Prop", ClassSettings.ofCullDistance(dice.any(4000, 20000)));
    };
  }

  private Command setActor() {
    String actor = own.of(actors);
    String parent = own.of(actors);
    return switch (own.below(7)) {
      case 0 -> set(actor, "team", ownTeam());
      case 1 -> set(actor, "cullDistance", cullDistance());
      case 2 -> set(actor, "updateHz", updateHz());
      case 3 -> set(actor, "level", "Cave");
      case 4 -> Command.SetActor.of(actor, "alsoRouted", own.chance(0.6));
      default -> set(actor, "dependsOn", parent.equals(actor) ? null : parent);
    };
  }

  private Command set(String actor, String key, Object value) {
    return Command.SetActor.of(actor, key, new Command.To<>(own.maybe(0.7, value)));
  }

  /** Reroutes to nodes of the graph that runs at the time. */
  private void addReroutes(GraphDef first, List<ScriptStep> script) {
    GraphDef graph = first;
    for (int i = 0; i < script.size(); i++) {
      ScriptStep step = script.get(i);
      if (step.command() instanceof Command.SetGraph set) {
        graph = set.graph();
      }
      if (own.chance(0.04)) {
        List<String> nodes = graph.allNodes().stream().map(NodeDef::name).toList();
        script.add(
            ++i,
            new ScriptStep(
                step.tick(),
                new Command.Reroute(
                    own.of(actors),
                    own.maybe(0.8, own.some(0.35, nodes)),
                    own.any(RouteDef.Mode.values()))));
      }
    }
  }

  private String ownTeam() {
    return own.any("Red", "Blue", "Green");
  }

  private Double cullDistance() {
    return own.any(0.0, 3000.0, 25000.0, 40000.0);
  }

  private Double updateHz() {
    return own.any(100.0, 10.0, 2.0);
  }

  private Command rpc(String actor, String client) {
    RpcKind kind = dice.any(RpcKind.values());
    boolean reliable = dice.chance(0.75);
    return new Command.Rpc(
        actor,
        dice.maybe(0.15, dice.of(PARTS)),
        (reliable ? "Reliable" : "Unreliable") + ++serial,
        kind,
        reliable,
        kind == RpcKind.SERVER ? client : null);
  }
}
