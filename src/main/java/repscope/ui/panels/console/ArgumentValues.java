package repscope.ui.panels.console;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.KnownNames;
import repscope.frame.Frame;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.format.Field;
import repscope.model.format.FieldType;
import repscope.model.format.NameRole;
import repscope.model.tags.GameplayTag;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.WorldView;
import repscope.replication.registry.GraphPresets;
import repscope.ui.summary.GraphTagUse;

/** The values that fit a command's field, in the current state of the run. */
final class ArgumentValues {
  private final Frame frame;
  private final @Nullable Actor actor;
  private final CommandSyntax syntax;

  /** {@code actor} is the one that the line has named so far, if any. */
  ArgumentValues(Frame frame, @Nullable Actor actor, CommandSyntax syntax) {
    this.frame = frame;
    this.actor = actor;
    this.syntax = syntax;
  }

  Stream<String> of(String key) {
    Field<?> field = syntax.declaration(key);
    if (field == null) {
      return ofConsoleField(key);
    }
    FieldType<?> type = field.type().element();
    return switch (type.kind()) {
      case NAME -> names(type.role());
      case FLAG -> Stream.of("true", "false");
      case GRAPH -> GraphPresets.NAMES.stream();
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
      case "command" -> CommandSyntax.ALL.stream().map(CommandSyntax::verb);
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
          world.players().all().stream().flatMap(player -> Stream.ofNullable(player.team()));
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
      case RPC -> new KnownNames(frame).rpcs().stream();
      default -> Stream.empty();
    };
  }

  private static Stream<String> properties(Actor actor) {
    return Stream.concat(
        actor.properties().stream().map(Property::name),
        actor.subobjects().stream()
            .flatMap(
                part ->
                    part.properties().stream()
                        .map(property -> part.name() + "/" + property.name())));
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
    return Stream.of(
            frame.scene().tags().stream(),
            frame.world().taggedActors().stream().flatMap(each -> each.tags().tags().stream()),
            Stream.concat(use.hideTags().stream(), use.revealTags().stream()),
            abilities.stream()
                .flatMap(
                    ability ->
                        Stream.of(
                                ability.ownedTags(), ability.requiredTags(), ability.blockedTags())
                            .flatMap(List::stream)))
        .flatMap(tags -> tags);
  }
}
