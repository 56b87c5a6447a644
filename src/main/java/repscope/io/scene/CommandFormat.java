package repscope.io.scene;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.tags.GameplayTag;
import repscope.model.value.RpcKind;

/** Commands, and the steps of a script. */
final class CommandFormat {
  static final TaggedRecords<Command> KINDS = new TaggedRecords<>("command", new Command.Flush(""));

  static {
    tagsAndAbilities();
    clients();
    actors();
    subobjects();
    KINDS.add(
        "setGraph",
        Command.SetGraph.class,
        f -> new Command.SetGraph(GraphFormat.read(f.need("graph"))),
        c -> new ObjectWriter().put("graph", GraphFormat.write(c.graph())));
    KINDS.add(
        "setClass",
        Command.SetClass.class,
        f -> new Command.SetClass(f.scope().classes.read(f.need("class")), ClassFormat.settings(f)),
        c -> new ObjectWriter().put("class", c.className()).with(ClassFormat.write(c.settings())));
  }

  private CommandFormat() {}

  static ScriptStep step(ValueReader in) {
    return in.object("a step", f -> new ScriptStep(f.need("tick").ticks(1), KINDS.read(f)));
  }

  static ObjectWriter write(ScriptStep step) {
    return new ObjectWriter().put("tick", step.tick()).with(KINDS.write(step.command()));
  }

  private static void tagsAndAbilities() {
    byTag(
        "addTag",
        Command.AddTag.class,
        Command.AddTag::new,
        c -> ofActor(c.actor()).put("tag", c.tag()));
    byTag(
        "removeTag",
        Command.RemoveTag.class,
        Command.RemoveTag::new,
        c -> ofActor(c.actor()).put("tag", c.tag()));
    byTag(
        "activate",
        Command.Activate.class,
        Command.Activate::new,
        c -> ofActor(c.actor()).put("tag", c.tag()));
    byTag(
        "message",
        Command.Message.class,
        Command.Message::new,
        c -> ofActor(c.actor()).put("tag", c.tag()));
    KINDS.add(
        "press",
        Command.Press.class,
        f -> new Command.Press(client(f), f.scope().key(f.need("key"))),
        c -> ofClient(c.client()).put("key", c.key()));
    KINDS.add(
        "endAbility",
        Command.EndAbility.class,
        f -> new Command.EndAbility(actor(f), f.scope().abilities.read(f.need("ability"))),
        c -> ofActor(c.actor()).put("ability", c.ability()));
    KINDS.add(
        "setAbilities",
        Command.SetAbilities.class,
        f -> new Command.SetAbilities(actor(f), f.scope().abilityList(f.need("abilities"))),
        c -> ofActor(c.actor()).put("abilities", c.abilities()));
  }

  private static void clients() {
    KINDS.add(
        "setTeam",
        Command.SetTeam.class,
        f -> new Command.SetTeam(client(f), f.needOrNull("team").orNull(f.scope()::team)),
        c -> ofClient(c.client()).putOrNull("team", c.team()));
    KINDS.add(
        "join", Command.Join.class, f -> new Command.Join(client(f)), c -> ofClient(c.client()));
    KINDS.add(
        "leave", Command.Leave.class, f -> new Command.Leave(client(f)), c -> ofClient(c.client()));
    KINDS.add(
        "addClient",
        Command.AddClient.class,
        f -> new Command.AddClient(ClientFormat.added(f)),
        c -> ClientFormat.write(c.client()));
    KINDS.add(
        "removeClient",
        Command.RemoveClient.class,
        f -> new Command.RemoveClient(client(f)),
        c -> ofClient(c.client()));
    KINDS.add(
        "setClient",
        Command.SetClient.class,
        f ->
            new Command.SetClient(
                client(f),
                change(f, "pawn", f.scope()::actor),
                change(f, "viewAt", ValueFormat::vec),
                f.get("levels").orNull(in -> in.list(f.scope()::level)),
                f.get("link").orNull(ClientFormat::link)),
        CommandFormat::writeSetClient);
  }

  private static void actors() {
    KINDS.add(
        "move",
        Command.Move.class,
        CommandFormat::move,
        c ->
            ofActor(c.actor())
                .put("at", c.at())
                .put("velocity", c.velocity())
                .put("patrol", ActorFormat.writePatrol(c.patrol())));
    KINDS.add(
        "spawn",
        Command.Spawn.class,
        f -> new Command.Spawn(ActorFormat.spawned(f)),
        c -> ActorFormat.write(c.actor()));
    KINDS.add(
        "destroy",
        Command.Destroy.class,
        f -> new Command.Destroy(unlinked(f)),
        c -> ofActor(c.actor()));
    KINDS.add(
        "flush", Command.Flush.class, f -> new Command.Flush(actor(f)), c -> ofActor(c.actor()));
    KINDS.add(
        "forceUpdate",
        Command.ForceUpdate.class,
        f -> new Command.ForceUpdate(actor(f)),
        c -> ofActor(c.actor()));
    KINDS.add(
        "set",
        Command.SetProperty.class,
        f ->
            new Command.SetProperty(
                actor(f),
                f.get("subobject").orNull(f.scope()::subobject),
                f.scope().changedProperty(f.need("property")),
                ValueFormat.value(f.need("value"))),
        c ->
            ofActor(c.actor())
                .put("subobject", c.subobject())
                .put("property", c.property())
                .put("value", c.value()));
    KINDS.add(
        "setOwner",
        Command.SetOwner.class,
        f -> new Command.SetOwner(unlinked(f), f.needOrNull("owner").orNull(f.scope()::owner)),
        c -> ofActor(c.actor()).putOrNull("owner", c.owner()));
    KINDS.add(
        "setDormant",
        Command.SetDormant.class,
        f -> new Command.SetDormant(actor(f), f.need("dormant").flag(true)),
        c -> ofActor(c.actor()).put("dormant", c.dormant()));
    KINDS.add(
        "rpc",
        Command.Rpc.class,
        f ->
            new Command.Rpc(
                actor(f),
                f.get("subobject").orNull(f.scope()::subobject),
                f.scope().rpcs.unify(f.need("name").name()),
                f.need("kind").word("kind of RPC", RpcKind.MULTICAST),
                f.get("reliable").flag(true),
                f.get("client").orNull(f.scope()::client)),
        c ->
            ofActor(c.actor())
                .put("subobject", c.subobject())
                .put("name", c.name())
                .put("kind", c.kind())
                .put("reliable", c.reliable(), true)
                .put("client", c.client()));
  }

  private static void subobjects() {
    KINDS.add(
        "addSubobject",
        Command.AddSubobject.class,
        f -> new Command.AddSubobject(actor(f), ActorFormat.subobject(f.need("subobject"))),
        c -> ofActor(c.actor()).put("subobject", ActorFormat.writeSubobject(c.subobject())));
    KINDS.add(
        "removeSubobject",
        Command.RemoveSubobject.class,
        f -> new Command.RemoveSubobject(actor(f), subobject(f)),
        c -> ofActor(c.actor()).put("subobject", c.subobject()));
    KINDS.add(
        "copySubobject",
        Command.CopySubobject.class,
        f ->
            new Command.CopySubobject(
                actor(f),
                subobject(f),
                f.scope().subobjects.addNumbered(f.need("name").pathName()),
                f.get("public").flag(false)),
        c ->
            ofActor(c.actor())
                .put("subobject", c.subobject())
                .put("name", c.name())
                .put("public", c.isPublic(), false));
    KINDS.add(
        "setSubobject",
        Command.SetSubobject.class,
        f ->
            new Command.SetSubobject(
                actor(f),
                subobject(f),
                ClassFormat.flag(f, "networked"),
                ClassFormat.flag(f, "registered"),
                ClassFormat.flag(f, "routesRpcs")),
        c ->
            ofActor(c.actor())
                .put("subobject", c.subobject())
                .put("networked", c.networked())
                .put("registered", c.registered())
                .put("routesRpcs", c.routesRpcs()));
  }

  private static <C extends Command> void byTag(
      String word,
      Class<C> type,
      BiFunction<String, GameplayTag, C> make,
      Function<C, ObjectWriter> write) {
    KINDS.add(word, type, f -> make.apply(actor(f), f.scope().tag(f.need("tag"))), write);
  }

  private static Command.Move move(ObjectReader f) {
    Command.Move move =
        new Command.Move(
            actor(f),
            f.get("at").orNull(ValueFormat::vec),
            f.get("velocity").orNull(ValueFormat::vec),
            f.get("patrol").orNull(ActorFormat::patrol));
    if (move.at() == null && move.velocity() == null && move.patrol() == null) {
      f.fault("the command move needs \"at\", \"velocity\" or \"patrol\"");
    } else if (move.velocity() != null && move.patrol() != null) {
      f.fault("an actor moves by \"velocity\" or by \"patrol\", not both");
    }
    return move;
  }

  /** Tells a field that is left out, and so kept, from one that is null, and so cleared. */
  private static <T> Command.@Nullable To<T> change(
      ObjectReader f, String name, Function<ValueReader, T> read) {
    T value = f.get(name).orNull(read);
    return f.has(name) ? new Command.To<>(value) : null;
  }

  private static ObjectWriter writeSetClient(Command.SetClient c) {
    ObjectWriter out = ofClient(c.client());
    if (c.pawn() != null) {
      out.putOrNull("pawn", c.pawn().value());
    }
    if (c.viewAt() != null) {
      out.putOrNull("viewAt", c.viewAt().value());
    }
    return out.put("levels", c.levels())
        .put("link", c.link() == null ? null : ClientFormat.writeLink(c.link()));
  }

  /** The actor of a command that may break its links to others. */
  private static String unlinked(ObjectReader f) {
    String actor = actor(f);
    Stream.of(f.scope().owners, f.scope().dependencies, f.scope().leaders)
        .forEach(chains -> chains.mayChange(actor));
    return actor;
  }

  private static String actor(ObjectReader f) {
    return f.scope().actor(f.need("actor"));
  }

  private static String client(ObjectReader f) {
    return f.scope().client(f.need("client"));
  }

  private static String subobject(ObjectReader f) {
    return f.scope().subobject(f.need("subobject"));
  }

  private static ObjectWriter ofActor(String actor) {
    return new ObjectWriter().put("actor", actor);
  }

  private static ObjectWriter ofClient(String client) {
    return new ObjectWriter().put("client", client);
  }
}
