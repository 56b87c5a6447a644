package repscope.ui.panels.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.KnownNames;
import repscope.frame.Frame;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.graph.NodeDef;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;
import repscope.replication.registry.GraphPresets;
import repscope.ui.summary.GraphTagUse;

/**
 * The values that fit a command's field, in the current state of the run.
 *
 * @param actor the one that the line has named so far, if any
 */
record ArgumentValues(Frame frame, @Nullable Actor actor, CommandSyntax syntax) {

  Stream<String> of(String key) {
    Field<?> field = syntax.declarations().get(key);
    if (field == null) {
      return ofConsoleField(key);
    }
    FieldType<?> type = field.type().element();
    return switch (type.kind()) {
      case NAME -> names(type.role());
      case FLAG -> Stream.of("true", "false");
      case GRAPH -> GraphPresets.NAMES.stream();
      case OBJECT -> CommandSyntax.isViewers(field) ? names(NameRole.ACTOR) : Stream.empty();
      default -> type.words().stream();
    };
  }

  /** The fields of Unreal's commands and of the console's own. */
  private Stream<String> ofConsoleField(String key) {
    return switch (key) {
      case "actor", "match" -> names(NameRole.ACTOR);
      case "client", "connection" -> names(NameRole.CLIENT);
      case "class" -> names(NameRole.CLASS);
      case "property" -> names(NameRole.PROPERTY);
      case "rpc" -> names(NameRole.RPC);
      case "style" -> Stream.of("class", "nclass", "num");
      case "command" -> CommandSyntax.verbs();
      default -> Stream.empty();
    };
  }

  private Stream<String> names(NameRole role) {
    WorldView world = frame.world();
    return switch (role) {
      case ACTOR -> world.actors().stream().map(Actor::name);
      case CLIENT -> world.players().all().stream().map(Player::name);
      case OWNER -> Stream.concat(names(NameRole.CLIENT), names(NameRole.ACTOR));
      case TEAM ->
          Stream.concat(
                  world.players().all().stream().map(Player::team),
                  world.actors().stream().map(each -> each.def().team()))
              .filter(Objects::nonNull);
      case ANY_NODE -> frame.graphDef().allNodes().stream().map(NodeDef::name);
      case CLASS -> world.classes().all().stream().map(ActorClass::name);
      case TAG -> tags().sorted().map(GameplayTag::name);
      case ABILITY -> frame.scene().abilities().stream().map(AbilityDef::name);
      case KEY ->
          frame.scene().abilities().stream().flatMap(ability -> Stream.ofNullable(ability.key()));
      case SUBOBJECT ->
          Stream.ofNullable(actor).flatMap(own -> own.subobjects().stream()).map(Subobject::name);
      case PROPERTY, CHANGED_PROPERTY ->
          Stream.ofNullable(actor).flatMap(ArgumentValues::properties);
      case LEVEL -> world.actors().stream().flatMap(each -> Stream.ofNullable(each.def().level()));
      case NET_GROUP ->
          Stream.concat(
              world.players().all().stream().flatMap(player -> player.netGroups().stream()),
              world.actors().stream()
                  .flatMap(each -> each.subobjects().stream())
                  .flatMap(part -> part.netGroups().stream()));
      case RPC -> new KnownNames(frame).rpcs().stream();
      default -> Stream.empty();
    };
  }

  private static Stream<String> properties(Actor actor) {
    List<String> paths = new ArrayList<>();
    actor.properties().forEach(property -> paths.add(property.name()));
    for (Subobject part : actor.subobjects()) {
      part.properties().forEach(property -> paths.add(part.name() + "/" + property.name()));
    }
    return paths.stream();
  }

  private Stream<GameplayTag> tags() {
    String verb = syntax.verb();
    List<AbilityDef> abilities = frame.scene().abilities();
    GraphTagUse use = GraphTagUse.of(frame.graphDef());
    if (verb.equals("removeTag") && actor != null) {
      return actor.tags().tags().stream();
    }
    if (verb.equals("activate")) {
      return (actor == null ? abilities : frame.abilities().of(actor))
          .stream().flatMap(ability -> ability.activationTags().stream());
    }
    if (verb.equals("message")) {
      return abilities.stream()
          .flatMap(ability -> ability.effects().stream())
          .flatMap(effect -> Stream.ofNullable(effect.message()));
    }
    List<GameplayTag> all = new ArrayList<>(frame.scene().tags());
    frame.world().taggedActors().forEach(each -> all.addAll(each.tags().tags()));
    all.addAll(use.hideTags());
    all.addAll(use.revealTags());
    for (AbilityDef each : abilities) {
      Stream.of(each.ownedTags(), each.requiredTags(), each.blockedTags()).forEach(all::addAll);
    }
    return all.stream();
  }
}
