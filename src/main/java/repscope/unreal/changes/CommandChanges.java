package repscope.unreal.changes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.io.scene.SceneWriter;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.CommandShapes;
import repscope.model.format.Field;
import repscope.model.format.Shape;
import repscope.model.value.RpcKind;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.model.world.SubobjectDef;
import repscope.replication.registry.GraphPresets;
import repscope.util.EnumCodes;

/** Translates commands, one after the other. */
record CommandChanges(GameSetup setup, ChangeList out) {
  static final Map<Class<?>, BiConsumer<CommandChanges, Command>> COMMANDS =
      Map.ofEntries(
          on(Command.SetClass.class, CommandChanges::setClass),
          on(Command.SetGraph.class, CommandChanges::setGraph),
          on(Command.Spawn.class, CommandChanges::spawn),
          call(Command.Destroy.class, "Destroy"),
          call(Command.TearOff.class, "TearOff"),
          call(Command.Flush.class, "FlushNetDormancy"),
          call(Command.ForceUpdate.class, "ForceNetUpdate"),
          on(Command.Move.class, CommandChanges::actorFields),
          on(Command.SetActor.class, CommandChanges::actorFields),
          on(Command.Reroute.class, (it, c) -> RouteChanges.reroute(it.begin(c), it.setup, c)),
          on(Command.SetOwner.class, CommandChanges::actorFields),
          on(Command.SetDormant.class, CommandChanges::actorFields),
          on(Command.SetAbilities.class, CommandChanges::actorFields),
          on(Command.SetProperty.class, CommandChanges::setProperty),
          on(Command.Rpc.class, CommandChanges::rpc),
          on(
              Command.AddTag.class,
              (it, c) -> ActorChanges.tag(it.begin(c), c.actor(), c.tag(), true)),
          on(
              Command.RemoveTag.class,
              (it, c) -> ActorChanges.tag(it.begin(c), c.actor(), c.tag(), false)),
          on(Command.Activate.class, CommandChanges::activate),
          on(Command.Message.class, CommandChanges::message),
          on(Command.EndAbility.class, CommandChanges::endAbility),
          on(Command.AddSubobject.class, CommandChanges::addSubobject),
          on(
              Command.RemoveSubobject.class,
              (it, c) -> SubobjectChanges.remove(it.begin(c), c.actor(), c.subobject())),
          on(Command.CopySubobject.class, CommandChanges::copySubobject),
          on(Command.SetSubobject.class, CommandChanges::setSubobject),
          on(Command.SetClient.class, CommandChanges::clientFields),
          on(Command.SetTeam.class, CommandChanges::clientFields),
          on(Command.AddClient.class, CommandChanges::addClient),
          none(Command.RemoveClient.class, ClientChanges.PLAYERS),
          none(Command.Join.class, ClientChanges.PLAYERS),
          none(Command.Leave.class, ClientChanges.PLAYERS),
          none(Command.Press.class, "a key press is the player's input"));

  private static <C extends Command> Map.Entry<Class<?>, BiConsumer<CommandChanges, Command>> on(
      Class<C> type, BiConsumer<CommandChanges, C> translation) {
    return Map.entry(type, (changes, command) -> translation.accept(changes, type.cast(command)));
  }

  private static <C extends Command & Command.OnActor>
      Map.Entry<Class<?>, BiConsumer<CommandChanges, Command>> call(
          Class<C> type, String function) {
    return on(
        type,
        (it, command) -> {
          ChangeBuilder change = it.begin(command);
          change.cpp("%s->%s();", change.actor(command.actor()), function);
        });
  }

  private static Map.Entry<Class<?>, BiConsumer<CommandChanges, Command>> none(
      Class<? extends Command> type, String reason) {
    return Map.entry(type, (it, command) -> it.begin(command).none(reason));
  }

  /** Adds at least one change. */
  void translate(Command command) {
    int size = out.size();
    Objects.requireNonNull(COMMANDS.get(command.getClass())).accept(this, command);
    if (out.size() == size) {
      begin(command).none(ChangeBuilder.NO_EFFECT);
    }
  }

  /** The command in a few words. */
  static String describe(Command command) {
    ObjectNode json = SceneWriter.json(command);
    json.remove("do");
    return command.verb()
        + " "
        + json.properties().stream()
            .map(field -> field.getKey() + " " + ChangeList.show(field.getValue()))
            .collect(Collectors.joining(", "));
  }

  private ChangeBuilder begin(Command command) {
    return out.add(describe(command));
  }

  private void setClass(Command.SetClass c) {
    GameSetup before = setup.snapshot();
    setup.classes = setup.classes.with(c.className(), c.settings());
    ClassChanges changes = new ClassChanges(before, setup, out);
    changes.run();
    changes.withoutEffect(c.className(), ClassSettings.NONE, c.settings());
  }

  private void setGraph(Command.SetGraph c) {
    GameSetup before = setup.snapshot();
    setup.graph = GraphPresets.resolve(c.graph(), setup.scene);
    setup.classes = setup.classes.underGraph(setup.graph.classSettings());
    new GraphChanges(before, setup, out).run();
    new ClassChanges(before, setup, out).run();
  }

  private void spawn(Command.Spawn c) {
    setup.put(c.actor());
    ActorChanges.spawn(begin(c), setup, c.actor());
  }

  private void addClient(Command.AddClient c) {
    setup.put(c.client());
    ClientChanges.add(begin(c), c.client());
  }

  /** The values that a command sets, by their keys. Its other fields say what it acts on. */
  private static Map<String, @Nullable Object> values(Command command) {
    Shape shape = Shape.matching(CommandShapes.ALL, command);
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Field<?> field : shape.fields()) {
      Object value = shape.get(command, field.key());
      if (value != null || field.isRequired()) {
        values.put(field.key(), value instanceof Command.To<?> to ? to.value() : value);
      }
    }
    values.keySet().removeAll(Set.of("actor", "client", "subobject"));
    return values;
  }

  private static Object with(Shape shape, Object object, Map<String, @Nullable Object> values) {
    Object changed = object;
    for (Map.Entry<String, @Nullable Object> value : values.entrySet()) {
      changed = shape.with(changed, value.getKey(), value.getValue());
    }
    return changed;
  }

  private <C extends Command & Command.OnActor> void actorFields(C c) {
    Map<String, @Nullable Object> values = values(c);
    ActorDef before = setup.actor(c.actor());
    ActorDef after = (ActorDef) with(ActorDef.SHAPE, before, values);
    setup.put(after);
    values.keySet().forEach(new ActorChanges(begin(c), setup, before, after)::field);
  }

  private <C extends Command & Command.OnClient> void clientFields(C c) {
    Map<String, @Nullable Object> values = values(c);
    ClientDef before = setup.client(c.client());
    ClientDef after = (ClientDef) with(ClientDef.SHAPE, before, values);
    setup.put(after);
    values.keySet().forEach(new ClientChanges(begin(c), before, after)::field);
  }

  private void addSubobject(Command.AddSubobject c) {
    setup.put(c.actor(), c.subobject());
    SubobjectChanges.add(begin(c), c.actor(), c.subobject());
  }

  private void setSubobject(Command.SetSubobject c) {
    Map<String, @Nullable Object> values = values(c);
    SubobjectDef before = setup.subobject(c.actor(), c.subobject());
    SubobjectDef after = (SubobjectDef) with(SubobjectDef.SHAPE, before, values);
    setup.put(c.actor(), after);
    values.keySet().forEach(new SubobjectChanges(begin(c), c.actor(), before, after)::field);
  }

  private void copySubobject(Command.CopySubobject c) {
    ChangeBuilder change = begin(c);
    String copy = change.subobject(c.name());
    change.cpp(
        "UObject* %s = DuplicateObject(%s, %s);",
        copy, change.subobject(c.subobject()), change.actor(c.actor()));
    if (c.isPublic()) {
      change.cpp(
          "%s->SetFlags(RF_Public);\n%s->AddReplicatedSubObject(%s);",
          copy, change.actor(c.actor()), copy);
    }
  }

  private static String holder(ChangeBuilder change, String actor, @Nullable String subobject) {
    return subobject == null ? change.actor(actor) : change.subobject(subobject);
  }

  private void setProperty(Command.SetProperty c) {
    ChangeBuilder change = begin(c);
    ActorChanges.assign(change, holder(change, c.actor(), c.subobject()), c.property(), c.value());
  }

  private void rpc(Command.Rpc c) {
    ChangeBuilder change = begin(c);
    String kind =
        c.kind() == RpcKind.MULTICAST
            ? "NetMulticast"
            : StringUtils.capitalize(EnumCodes.of(c.kind()));
    change.cpp(
        "// In the class:\nUFUNCTION(%s, %s) void %s();",
        kind, c.reliable() ? "Reliable" : "Unreliable", change.member(c.name()));
    change.cpp(
        "// On the %s:\n%s->%s();",
        c.kind() == RpcKind.SERVER ? "owning client" : "server",
        holder(change, c.actor(), c.subobject()),
        change.member(c.name()));
  }

  private void activate(Command.Activate c) {
    ChangeBuilder change = begin(c);
    change.cpp(
        "%s->TryActivateAbilitiesByTag(FGameplayTagContainer(%s));",
        ActorChanges.abilitySystem(change, c.actor()), CppText.tag(c.tag()));
  }

  private void message(Command.Message c) {
    ChangeBuilder change = begin(c);
    change.cpp(
        "UAbilitySystemBlueprintLibrary::SendGameplayEventToActor(%s, %s, FGameplayEventData());",
        change.actor(c.actor()), CppText.tag(c.tag()));
  }

  private void endAbility(Command.EndAbility c) {
    ChangeBuilder change = begin(c);
    change.cpp(
        "// YOUR GAME: put in the name of the ability's class.\n%s->CancelAbility(FindFirstObject<UClass>(%s)->GetDefaultObject<UGameplayAbility>());",
        ActorChanges.abilitySystem(change, c.actor()), CppText.text(c.ability()));
  }
}
