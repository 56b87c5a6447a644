package repscope.replication.graph.nodes;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.model.command.Command;
import repscope.model.format.FormatLimits;
import repscope.model.format.NameRole;
import repscope.model.graph.NodeDef;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Property;
import repscope.replication.graph.GraphRemedies;
import repscope.replication.rule.ExpressionNames;
import repscope.replication.rule.ExpressionText;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleExpression;
import repscope.replication.rule.RuleInputs;

/** Changes to what a rule reads, or to the rule itself. Trials find those that work. */
final class RuleRemedies {
  private static final int MOST_PROPERTIES = 4;

  private final GraphRemedies remedies;
  private final NodeDef node;
  private final RemedyList list;
  private final Actor actor;
  private final @Nullable Actor pawn;
  private final String when;
  private final RuleInputs inputs;

  RuleRemedies(GraphRemedies remedies, NodeDef node) {
    this.remedies = remedies;
    this.node = node;
    list = remedies.list();
    actor = remedies.actor();
    pawn = list.player().pawn() == Actor.NONE ? null : list.world().actor(list.player().pawn());
    when = node.get(RuleNodeType.WHEN);
    inputs = new Rule(when, "").inputs();
  }

  /** For an actor that passes, but is not among the nearest. */
  void admit() {
    for (int more : new int[] {1, 2, 4, 8, 16, 64}) {
      int count = Math.min(FormatLimits.ACTORS, node.get(RuleNodeType.NEAREST) + more);
      setNearest("Raise nearest on " + node.name() + " to " + count, count);
    }
    setNearest("Set nearest on " + node.name() + " to 0, which is all", 0);
    approach();
  }

  /** For an actor that fails the condition. */
  void pass() {
    removeTags(actor, inputs.actorTags());
    addTags(actor, inputs.actorTags(), Size.DESIGN);
    if (pawn != null) {
      addTags(pawn, inputs.pawnTags(), Size.CLIENT);
      removeTags(pawn, inputs.pawnTags());
    }
    changeProperties(true);
    if (inputs.readsOfViewer("team")) {
      joinTeams();
    }
    if (inputs.reads("owned")) {
      own();
    }
    if (inputs.reads("distance") || inputs.reads("inSight") || inputs.readsOfViewer("zone")) {
      approach();
    }
    rewrite(
        "Let " + actor.name() + " pass the condition of ",
        "actor.name == " + ExpressionText.quote(actor.name()) + " || ");
    // Every class extends Actor, so that exception would switch the rule off.
    if (actor.type().lineage().size() > 1) {
      rewrite(
          "Let every " + actor.type().name() + " pass the condition of ",
          "actor.isA(" + ExpressionText.quote(actor.type().name()) + ") || ");
    }
  }

  /** For an actor that the client should not have. */
  void withhold() {
    remedies.switchOff(node, RuleNodeType.IGNORE_CULL);
    addTags(actor, inputs.actorTags(), Size.DESIGN);
    if (pawn != null) {
      removeTags(pawn, inputs.pawnTags());
    }
    changeProperties(false);
    if (inputs.reads("owned")) {
      list.disown(actor);
    }
    if (inputs.readsOfViewer("team")) {
      list.leaveTeamOf(actor);
    }
    for (int count = node.get(RuleNodeType.NEAREST), fewer = 1; fewer < count; fewer *= 2) {
      setNearest("Lower nearest on " + node.name() + " to " + (count - fewer), count - fewer);
    }
    rewrite(
        "Keep " + actor.name() + " from " + list.player().name() + " in the condition of ",
        "(actor.name != %s || viewer.name != %s) && "
            .formatted(
                ExpressionText.quote(actor.name()), ExpressionText.quote(list.player().name())));
  }

  private void setNearest(String description, int count) {
    list.add(
        Remedy.of(Size.SETTING, description, remedies.set(node, RuleNodeType.NEAREST, count))
            .inFamily("nearest")
            .lasting(count == 0 ? Durability.LAST_RESORT : Durability.WITHIN_RANGE));
  }

  private void addTags(Actor to, List<String> named, Size size) {
    RuleNodeType.tags(named).stream()
        .filter(tag -> to.tags().tags().stream().noneMatch(held -> held.matches(tag)))
        .forEach(
            tag ->
                list.add(
                    size,
                    "Give " + to.name() + " the tag " + tag,
                    new Command.AddTag(to.name(), tag)));
  }

  private void removeTags(Actor from, List<String> named) {
    from.tags().tags().stream()
        .filter(tag -> RuleNodeType.tags(named).stream().anyMatch(tag::matches))
        .forEach(tag -> list.removeTag(from, tag));
  }

  /** Flips the flags that the condition names, and can make the actor and the pawn agree. */
  private void changeProperties(boolean agree) {
    ExpressionNames names = ExpressionNames.of(when, RuleExpression.Kind.CONDITION);
    List<Actor> holders =
        pawn == null || !inputs.readsOfViewer("pawn") ? List.of(actor) : List.of(actor, pawn);
    Stream.ofNullable(names)
        .flatMap(found -> found.uses().stream())
        .filter(use -> use.role() == NameRole.PROPERTY)
        .map(ExpressionNames.Use::name)
        .distinct()
        .limit(MOST_PROPERTIES)
        .forEach(
            name -> {
              for (Actor holder : holders) {
                Value own = valueOf(holder, name);
                Stream<Value> flipped =
                    own instanceof Value.Bool flag
                        ? Stream.of(new Value.Bool(!flag.value()))
                        : Stream.empty();
                Stream<Value> others =
                    holders.stream()
                        .filter(other -> agree)
                        .flatMap(other -> Stream.ofNullable(valueOf(other, name)));
                Stream.concat(flipped, others)
                    .filter(value -> !value.equals(own))
                    .forEach(
                        value ->
                            list.add(
                                Size.ACTOR,
                                "Set " + name + " of " + holder.name() + " to " + value.show(),
                                new Command.SetProperty(holder.name(), null, name, value)));
              }
            });
  }

  private static @Nullable Value valueOf(Actor holder, String name) {
    return holder.properties().stream()
        .filter(property -> property.name().equals(name))
        .map(Property::value)
        .findFirst()
        .orElse(null);
  }

  private void joinTeams() {
    Player player = list.player();
    String own = actor.def().team();
    if (own == null && actor.connection() != Actor.NONE) {
      list.joinTeams(actor);
      return;
    }
    if (player.team() != null) {
      list.add(
          Size.CLIENT,
          "Put " + actor.name() + " in team " + player.team(),
          RemedyList.setActor(actor, "team", player.team()));
    }
    if (own != null) {
      list.add(
          Size.CLIENT,
          "Move " + player.name() + " to team " + own,
          new Command.SetTeam(player.name(), own));
    }
  }

  /**
   * Most rules start with {@code owned ||} to spare a client's own actors, and are about something
   * else.
   */
  private void own() {
    if (Stream.of("actor", "viewer", "distance", "inSight").noneMatch(inputs::reads)) {
      list.giveOwnership(actor);
    } else if (actor.connection() == Actor.NONE) {
      String client = list.player().name();
      list.add(
          Remedy.of(
                  Size.DESIGN,
                  "Make " + client + " the owner of " + actor.name(),
                  new Command.SetOwner(actor.name(), client))
              .lasting(Durability.LAST_RESORT));
    }
  }

  /** Tries ever nearer places for the viewer. */
  private void approach() {
    for (double share : new double[] {1, 0.25, 0}) {
      list.views().approach(actor, share * list.distanceTo(actor));
    }
  }

  /** Puts an exception before the condition. */
  private void rewrite(String description, String exception) {
    String text =
        exception + "(" + (when.isBlank() ? "true" : when) + (when.contains("//") ? "\n)" : ")");
    if (RuleExpression.isValid(text, RuleExpression.Kind.CONDITION)) {
      list.add(
          Remedy.of(
                  Size.DESIGN,
                  description + node.name(),
                  remedies.set(node, RuleNodeType.WHEN, text))
              .lasting(Durability.LAST_RESORT));
    }
  }
}
