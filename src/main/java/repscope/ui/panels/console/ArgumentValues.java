package repscope.ui.panels.console;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.analysis.why.KnownNames;
import repscope.model.ability.AbilityDef;
import repscope.model.classes.ActorClass;
import repscope.model.tags.GameplayTag;
import repscope.model.value.RpcKind;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.model.world.Subobject;
import repscope.model.world.World;
import repscope.replication.graph.nodes.TagFilterNode;
import repscope.replication.registry.GraphPresets;
import repscope.sim.Simulation;
import repscope.util.EnumCodes;

/** The values that fit a command's field, in the run as it stands. */
final class ArgumentValues {
  private final Simulation sim;
  private final @Nullable Actor actor;
  private final String verb;

  /** {@code actor} is the one that the line has named so far, if any. */
  ArgumentValues(Simulation sim, @Nullable Actor actor, String verb) {
    this.sim = sim;
    this.actor = actor;
    this.verb = verb;
  }

  Stream<String> of(String field) {
    World world = sim.world();
    Stream<Actor> own = Stream.ofNullable(actor);
    Stream<String> clients = world.players().all().stream().map(Player::name);
    return switch (field) {
      case "actor", "pawn", "dependsOn", "follows", "match" ->
          world.actors().stream().map(Actor::name);
      case "client", "connection" -> clients;
      case "owner" -> Stream.concat(clients, of("actor"));
      case "team" ->
          world.players().all().stream().flatMap(player -> Stream.ofNullable(player.team()));
      case "class" -> world.classes().all().stream().map(ActorClass::name);
      case "tag", "tags" -> tags().sorted().map(GameplayTag::name);
      case "ability", "abilities" -> sim.scene().abilities().stream().map(AbilityDef::name);
      case "key" ->
          sim.scene().abilities().stream().flatMap(ability -> Stream.ofNullable(ability.key()));
      case "subobject" -> own.flatMap(each -> each.subobjects().stream()).map(Subobject::name);
      case "property" ->
          own.flatMap(
              each ->
                  Stream.concat(
                      each.properties().stream().map(Property::name),
                      each.subobjects().stream()
                          .flatMap(
                              part ->
                                  part.properties().stream()
                                      .map(property -> part.name() + "/" + property.name()))));
      case "level", "levels" ->
          world.actors().stream().flatMap(each -> Stream.ofNullable(each.def().level()));
      case "rpc", "name" ->
          verb.equals("rpc") || verb.equals("why")
              ? new KnownNames(sim).rpcs().stream()
              : Stream.empty();
      case "kind" -> Stream.of(RpcKind.values()).map(EnumCodes::of);
      case "graph" -> GraphPresets.NAMES.stream();
      case "style" -> Stream.of("class", "nclass", "num");
      case "command" -> CommandSyntax.ALL.stream().map(CommandSyntax::verb);
      case "dormant",
          "placed",
          "reliable",
          "public",
          "networked",
          "registered",
          "routesRpcs",
          "multicastOpensChannel",
          "alwaysRelevant",
          "onlyRelevantToOwner",
          "useOwnerRelevancy" ->
          Stream.of("true", "false");
      default -> Stream.empty();
    };
  }

  private Stream<GameplayTag> tags() {
    List<AbilityDef> abilities = sim.scene().abilities();
    if (verb.equals("removeTag") && actor != null) {
      return actor.tags().tags().stream();
    }
    if (verb.equals("activate")) {
      return (actor == null ? abilities : sim.abilities().of(actor))
          .stream().flatMap(ability -> ability.activationTags().stream());
    }
    if (verb.equals("message")) {
      return abilities.stream()
          .flatMap(ability -> ability.effects().stream())
          .flatMap(effect -> Stream.ofNullable(effect.message()));
    }
    return Stream.of(
            sim.scene().tags().stream(),
            Arrays.stream(sim.world().tagged().toArray())
                .mapToObj(sim.world()::actor)
                .flatMap(each -> each.tags().tags().stream()),
            sim.graphDef().allNodes().stream()
                .flatMap(
                    node ->
                        Stream.concat(
                            node.get(TagFilterNode.HIDE_TAGS).stream(),
                            node.get(TagFilterNode.REVEAL_TAGS).stream())),
            abilities.stream()
                .flatMap(
                    ability ->
                        Stream.of(
                                ability.ownedTags(), ability.requiredTags(), ability.blockedTags())
                            .flatMap(List::stream)))
        .flatMap(tags -> tags);
  }
}
