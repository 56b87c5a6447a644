package repscope.replication.iris;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import repscope.frame.RemedyList;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.Property;
import repscope.replication.rule.ExpressionText;
import repscope.replication.rule.Rule;
import repscope.replication.rule.RuleExpression;
import repscope.replication.rule.RuleInputs;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * Changes that may bring an actor into a scope, take it out, or end its wait. Trials find those
 * that work.
 */
record IrisRemedies(IrisSystem iris, RemedyList list, Actor actor) {
  /** How many of the actors that it depends on get remedies too. */
  private static final int MOST_PARENTS = 4;

  /** For an actor that is out of scope, or is about to be. */
  void admit(double distance) {
    Actor at = actor;
    for (int i = 0; i <= MOST_PARENTS; i++) {
      new IrisRemedies(iris, list, at).admitItself(i == 0 ? distance : list.distanceTo(at));
      if (at.relations().parent() == Actor.NONE) {
        break;
      }
      at = iris.world.actor(at.relations().parent());
    }
  }

  /** For an actor that the client should not have. */
  void remove(double distance) {
    Filter filter = iris.objects.filter(actor.id());
    ScopeEntry entry = iris.entry(list.player(), actor);
    if (filter == null || entry == null || !entry.isInScope()) {
      return;
    }
    if (filter == Filter.OWNER) {
      list.disown(actor);
    } else if (filter == Filter.SPATIAL) {
      list.putOutOfRange(actor, distance);
    } else if (filter == Filter.NONE) {
      setFilter(Filter.SPATIAL, Durability.ANYWHERE);
    }
    if (filter != Filter.OWNER
        && actor.connection() != Actor.NONE
        && actor.connection() != list.player().index()) {
      setFilter(Filter.OWNER, filter == Filter.NONE ? Durability.ANYWHERE : Durability.LAST_RESORT);
    }
    if (entry.via == ScopeEntry.DEPENDENT) {
      list.add(
          Size.ACTOR,
          "End the dependence of " + actor.name() + " on " + actor.def().dependsOn(),
          RemedyList.setActor(actor, "dependsOn", null));
    } else if (entry.via == ScopeEntry.HYSTERESIS) {
      list.add(Size.SETTING, "Set the hysteresis to 0", edits().set("hysteresis", 0));
    } else if (entry.via >= ScopeEntry.FIRST_INCLUSION) {
      changeInputs(iris.settings.inclusions().get(entry.via - ScopeEntry.FIRST_INCLUSION), false);
    }
    iris.settings.exclusions().forEach(group -> addTags(actor, inputsOf(group).actorTags()));
    if (iris.settings.exclusions().size() < IrisDef.MOST_GROUPS) {
      lastResort(
          "Add an exclusion that keeps " + actor.name() + " from " + list.player().name(),
          edits()
              .addGroup(
                  true,
                  "Withheld",
                  isActor() + " && viewer.name == " + ExpressionText.quote(list.player().name())));
    }
  }

  /** For an actor whose changes wait for its poll. */
  void pollSooner() {
    double rate = iris.world.tickRate();
    if (Snapshots.periodOf(actor.type(), iris.world.tickRate()) > 1) {
      list.add(
          Size.ACTOR, "Force an update of " + actor.name(), new Command.ForceUpdate(actor.name()));
      list.add(
          Size.ACTOR,
          "Raise the updateHz of " + actor.name() + " alone to " + Names.figure(rate),
          RemedyList.setActor(actor, "updateHz", rate));
      if (actor.def().updateHz() == null) {
        list.add(
            RemedyList.setClass(
                actor,
                "Raise the updateHz of the class %s to " + Names.figure(rate),
                ClassSettings.UPDATE_HZ,
                rate));
      }
    }
  }

  /** For an actor that waits for priority. Each change gives it at least 1 in each tick. */
  void fillSooner() {
    Prioritizer prioritizer = iris.objects.prioritizer(actor.id());
    makeStatic(Math.max(1, actor.type().netPriority()));
    IrisDef.Sphere sphere = iris.settings.sphere();
    if (prioritizer == Prioritizer.SPHERE || prioritizer == Prioritizer.OWNER_BOOST) {
      double distance = list.distanceTo(actor);
      if (distance > sphere.outerRadius()) {
        lastResort("Raise the sphere's outsidePriority to 1", edits().sphere("outsidePriority", 1));
      } else if (sphere.innerPriority() >= 1) {
        double radius = Math.min(sphere.outerRadius(), RemedyList.roundUp(distance));
        list.add(
            Remedy.of(
                    Size.SETTING,
                    "Raise the sphere's innerRadius to " + Names.figure(radius),
                    edits().sphere("innerRadius", radius))
                .lasting(Durability.WITHIN_RANGE));
      }
    }
  }

  /** For an actor that is starved. */
  void rankHigher() {
    for (double priority :
        new double[] {
          Math.max(1, actor.type().netPriority()),
          10 * Math.max(1, Math.min(100, actor.type().netPriority()))
        }) {
      makeStatic(priority);
    }
  }

  private void makeStatic(double priority) {
    ActorClass type = actor.type();
    List<Command> commands = new ArrayList<>();
    List<String> gifts = new ArrayList<>();
    if (iris.objects.prioritizer(actor.id()) != Prioritizer.STATIC) {
      commands.add(edits().prioritizer(type, Prioritizer.STATIC));
      gifts.add("the static prioritiser");
    }
    if (priority > type.netPriority()) {
      commands.add(
          new Command.SetClass(
              type.name(), ClassSettings.of(ClassSettings.NET_PRIORITY, priority)));
      gifts.add("a netPriority of " + Names.figure(priority));
    }
    if (!commands.isEmpty()) {
      list.add(
          Remedy.of(
                  Size.SETTING,
                  "Give the class " + type.name() + " " + String.join(" and ", gifts),
                  commands.toArray(Command[]::new))
              .inFamily("priority")
              .lasting(type.lineage().size() > 1 ? Durability.ANYWHERE : Durability.LAST_RESORT));
    }
  }

  private void admitItself(double distance) {
    Filter filter = iris.objects.filter(actor.id());
    ScopeEntry entry = iris.entry(list.player(), actor);
    if (filter == null
        || !list.player().hasLevelOf(actor)
        || (entry != null && entry.isInScope() && !entry.isLingering(iris.world.tick()))) {
      return;
    }
    if (filter == Filter.OWNER && actor.connection() != list.player().index()) {
      list.giveOwnership(actor);
      setFilter(Filter.NONE, Durability.LAST_RESORT);
      return;
    }
    FilterGroups.Group holder =
        iris.groups.excluding(actor, iris.viewerOf(list.player()), iris.world).orElse(null);
    if (holder != null) {
      IrisDef.Group group = iris.settings.exclusions().get(iris.groups.exclusions.indexOf(holder));
      changeInputs(group, true);
      String spared =
          "actor.name != "
              + ExpressionText.quote(actor.name())
              + " && ("
              + group.when()
              + (group.when().contains("//") ? "\n)" : ")");
      if (RuleExpression.isValid(spared, RuleExpression.Kind.CONDITION)) {
        lastResort(
            "Take " + actor.name() + " out of the exclusion " + group.name(),
            edits().condition(true, group, spared));
      }
      return;
    }
    iris.settings.inclusions().forEach(group -> changeInputs(group, true));
    if (filter == Filter.SPATIAL) {
      if (iris.objects.place(actor.id()).distance(actor.at()) >= 1) {
        list.add(Size.ACTOR, "Flush " + actor.name(), new Command.Flush(actor.name()));
      }
      list.bringInRange(actor, distance);
    } else {
      setFilter(Filter.SPATIAL, Durability.LAST_RESORT);
    }
    setFilter(
        Filter.NONE,
        actor.dormant() && filter == Filter.SPATIAL && actor.type().lineage().size() > 1
            ? Durability.ANYWHERE
            : Durability.LAST_RESORT);
  }

  /** Changes to what a group's condition reads. */
  private void changeInputs(IrisDef.Group group, boolean admit) {
    RuleInputs inputs = inputsOf(group);
    List<Actor> pawn =
        list.player().pawn() == Actor.NONE
            ? List.of()
            : List.of(iris.world.actor(list.player().pawn()));
    removeTags(actor, inputs.actorTags());
    addTags(actor, inputs.actorTags());
    pawn.forEach(
        each -> {
          removeTags(each, inputs.pawnTags());
          addTags(each, inputs.pawnTags());
        });
    for (Property property : actor.properties()) {
      if (property.value() instanceof Value.Bool flag && group.when().contains(property.name())) {
        list.add(
            Size.ACTOR,
            "Set " + property.name() + " of " + actor.name() + " to " + !flag.value(),
            new Command.SetProperty(
                actor.name(), null, property.name(), new Value.Bool(!flag.value())));
      }
    }
    if (inputs.readsOfViewer("team")) {
      if (admit) {
        list.joinTeams(actor);
      } else {
        list.leaveTeamOf(actor);
      }
    }
    if (inputs.reads("owned") && !admit) {
      list.disown(actor);
    } else if (inputs.reads("owned") && actor.connection() == Actor.NONE) {
      lastResort(
          "Make " + list.player().name() + " the owner of " + actor.name(),
          new Command.SetOwner(actor.name(), list.player().name()));
    }
    if (admit
        && (inputs.reads("distance") || inputs.reads("inSight") || inputs.readsOfViewer("zone"))) {
      for (double share : new double[] {1, 0.25, 0}) {
        list.views().approach(actor, share * list.distanceTo(actor));
      }
    }
  }

  private void addTags(Actor to, List<String> named) {
    tags(named)
        .filter(tag -> !to.tags().has(tag))
        .forEach(
            tag ->
                list.add(
                    Size.DESIGN,
                    "Give " + to.name() + " the tag " + tag,
                    new Command.AddTag(to.name(), tag)));
  }

  private void removeTags(Actor from, List<String> named) {
    from.tags().tags().stream()
        .filter(tag -> tags(named).anyMatch(tag::matches))
        .forEach(tag -> list.removeTag(from, tag));
  }

  private static Stream<GameplayTag> tags(List<String> names) {
    return names.stream().filter(name -> GameplayTag.flaw(name) == null).map(GameplayTag::of);
  }

  private static RuleInputs inputsOf(IrisDef.Group group) {
    return new Rule(group.when(), "").inputs();
  }

  private void setFilter(Filter filter, Durability durability) {
    String description =
        "Give the class " + actor.type().name() + " the filter " + EnumCodes.of(filter);
    // A change to Actor concerns every class.
    list.add(
        Remedy.of(Size.SETTING, description, edits().filter(actor.type(), filter))
            .inFamily("filter " + actor.type().name())
            .lasting(actor.type().lineage().size() > 1 ? durability : Durability.LAST_RESORT));
  }

  private void lastResort(String description, Command command) {
    list.add(Remedy.of(Size.DESIGN, description, command).lasting(Durability.LAST_RESORT));
  }

  private String isActor() {
    return "actor.name == " + ExpressionText.quote(actor.name());
  }

  private IrisEdits edits() {
    return new IrisEdits(iris.def());
  }
}
