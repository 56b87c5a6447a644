package repscope.replication.iris;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import repscope.frame.advice.LintCode;
import repscope.frame.decision.FigureText;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;
import repscope.model.format.NameRole;
import repscope.model.graph.GraphDef;
import repscope.model.graph.IrisDef;
import repscope.model.graph.IrisDef.Filter;
import repscope.model.graph.IrisDef.Prioritizer;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.RpcKind;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.ViewerDef;
import repscope.replication.channel.ChannelTable;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintClient;
import repscope.replication.lint.LintReport;
import repscope.replication.lint.SceneDryRun;
import repscope.replication.lint.SceneNames;
import repscope.replication.rule.ExpressionNames;
import repscope.replication.rule.RuleExpression;
import repscope.replication.rule.RuleInputs;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * The traps of Iris. Conditions are judged on the scene's start, because a dry run does not follow
 * all that they read.
 */
final class IrisChecks {
  /**
   * A longer wait for priority is seen as a stutter. It is the wait at the default sphere's outer
   * radius.
   */
  private static final int LONGEST_SMOOTH_WAIT = 5;

  /** Bounds the pairs of an actor and a client that each check tries. */
  private static final int MOST_PAIRS = 20_000;

  private final IrisDef settings;
  private final IrisEdits edits;
  private final FilterGroups groups;
  private final SceneDryRun played;
  private final SceneDryRun start;
  private final LintReport report;
  private final List<NetViewer> viewers;

  IrisChecks(GraphDef def, SceneDryRun played, LintReport report) {
    edits = new IrisEdits(def);
    settings = edits.settings();
    groups = new FilterGroups(settings);
    this.played = played;
    this.report = report;
    start = new SceneDryRun(played.scene);
    viewers =
        start.world.players().all().stream()
            .map(player -> new NetViewer(player, new ChannelTable(), start.world))
            .toList();
  }

  void run() {
    played.actors.forEach(this::filter);
    names(true);
    names(false);
    int most = MOST_PAIRS / Math.max(1, viewers.size());
    Map<String, Integer> seen = new HashMap<>();
    // A crowd gets a share of the pairs, so that it leaves some for the actors after it.
    List<LintActor> tried =
        start.actors.stream()
            .filter(member -> seen.merge(member.pointer, 1, Integer::sum) <= Math.max(1, most / 10))
            .limit(most)
            .map(member -> played.actors.get(member.actor.id()))
            .toList();
    for (LintActor member : tried) {
      for (NetViewer viewer : viewers) {
        Actor actor = start.world.actor(member.actor.id());
        failures(member, actor, viewer);
        if (actor.connection() != viewer.player().index() && !isExcluded(actor, viewer)) {
          stutter(member, actor, viewer);
          vanishing(member, actor, viewer);
          hysteresis(member, actor, viewer);
        }
      }
    }
    SceneDryRun running = new SceneDryRun(played.scene);
    running.play((step, pointer) -> rpc(running, step, pointer));
    tried.stream().filter(member -> member.actor.def().placed()).forEach(this::placedSecret);
  }

  private void filter(LintActor member) {
    ActorClass type = member.type();
    Filter filter = settings.filterOf(type);
    boolean alone = member.actor.def().dependsOn() == null;
    if (filter == Filter.OWNER && member.client == null) {
      report.noOwner(member, "it has the owner filter");
    } else if (filter == Filter.NOT_ROUTED
        && alone
        && settings.inclusions().isEmpty()
        && !isEverGiven(member)) {
      report
          .about(LintCode.NOT_ROUTED, member.actor, "", member.pointer)
          .says(
              "%s reaches no client: its filter is notRouted, there is no inclusion, and it depends on no actor.",
              member.name())
          .advises("Give the class %s the spatial filter, or add an inclusion.", type.name())
          .by(() -> edits.filter(type, Filter.SPATIAL));
    } else if (filter == Filter.SPATIAL
        && type.cullDistance() == 0
        && alone
        && settings.inclusions().isEmpty()) {
      report
          .about(
              LintCode.ZERO_CULL_UNDER_IRIS,
              member.actor,
              "",
              played.pointers.cullDistance(member, member.pointer))
          .says(
              "%s has a cull distance of 0, so the spatial filter allows it only for a viewer at that very spot.",
              member.name())
          .advises("Give the class %s the filter none, or give it a cull distance.", type.name())
          .by(() -> edits.filter(type, Filter.NONE));
    } else if (filter == Filter.NONE
        && type.useOwnerRelevancy()
        && !type.alwaysRelevant()
        && settings.exclusions().isEmpty()
        && settings.classes().stream()
            .noneMatch(entry -> entry.filter() != null && type.isA(entry.className()))) {
      report
          .about(
              LintCode.OWNER_RELEVANCY_IGNORED,
              member.actor,
              "",
              played.pointers.setting(type, ClassSettings.USE_OWNER_RELEVANCY, member.pointer))
          .says(
              "%s has useOwnerRelevancy, which Iris does not follow. It has no filter, and goes to every client at any distance.",
              member.name())
          .advises(
              "Give the class %s the spatial filter, or make it notRouted and let each actor depend on its owner.",
              type.name())
          .by(() -> edits.filter(type, Filter.SPATIAL));
    }
  }

  /** Whether a step says what the actor depends on. */
  private boolean isEverGiven(LintActor member) {
    return commands()
        .anyMatch(
            command ->
                command instanceof Command.SetActor set
                    && set.dependsOn() != null
                    && Names.same(set.actor(), member.name()));
  }

  /**
   * A switch can give any tag, and an unknown actor may be one that gets a number when it spawns.
   */
  private void names(boolean excludes) {
    SceneNames names = new SceneNames(played);
    List<IrisDef.Group> list = edits.groups(excludes);
    for (int i = 0; i < list.size(); i++) {
      IrisDef.Group group = list.get(i);
      ExpressionNames found = ExpressionNames.of(group.when(), RuleExpression.Kind.CONDITION);
      String place = "/graph/iris/" + IrisEdits.key(excludes) + "/" + i + "/when";
      for (ExpressionNames.Use use :
          found == null ? List.<ExpressionNames.Use>of() : found.uses()) {
        if (use.role() == NameRole.TAG || names.of(use.role()).contains(use.name())) {
          continue;
        }
        String spelt =
            names.of(use.role()).stream()
                .filter(name -> Names.same(name, use.name()))
                .findFirst()
                .orElse(null);
        String noun = use.role() == NameRole.NEW_ZONE ? "zone" : EnumCodes.of(use.role());
        String said = "\"when\" of " + group.name() + " names the " + noun + " " + use.name();
        if (spelt != null && use.exact()) {
          report.add(
              LintCode.RULE_NAME_UNKNOWN,
              place,
              said + ", but the scene spells it " + spelt + ", and letter case counts here.",
              "Write " + spelt + ".");
        } else if (spelt == null && use.role() != NameRole.ACTOR) {
          report.add(
              LintCode.RULE_NAME_UNKNOWN,
              place,
              said + ", which the scene never has.",
              "Correct the name, or add the " + noun + ".");
        }
      }
    }
  }

  private void failures(LintActor member, Actor actor, NetViewer viewer) {
    for (boolean excludes : new boolean[] {true, false}) {
      List<FilterGroups.Group> list = excludes ? groups.exclusions : groups.inclusions;
      for (int i = 0; i < list.size(); i++) {
        String failure =
            list.get(i)
                .rule()
                .judge(actor, viewer.player(), viewer.viewpoints(), start.world)
                .failure();
        if (failure != null && played.scene.script().stream().noneMatch(step -> step.tick() <= 1)) {
          report
              .about(
                  LintCode.RULE_FAILS,
                  member.actor,
                  list.get(i).name() + failure,
                  "/graph/iris/" + IrisEdits.key(excludes) + "/" + i + "/when")
              .says(
                  "%s %s %s for %s at the start, as %s.",
                  list.get(i).name(),
                  excludes ? "excludes" : "does not include",
                  member.name(),
                  viewer.player().name(),
                  failure)
              .advises(
                  failure.endsWith("does not exist")
                      ? "Test for it first with has(…), or declare what is missing."
                      : "Guard that part of the expression with a condition.");
        }
      }
    }
  }

  private void stutter(LintActor member, Actor actor, NetViewer viewer) {
    ActorClass type = actor.type();
    Prioritizer prioritizer = settings.prioritizerOf(type);
    if (!member.roams()
        || member.staysDormant()
        || actor.def().dependsOn() != null
        || viewer.isViewTarget(actor.id())
        || prioritizer == Prioritizer.STATIC
        || prioritizer == Prioritizer.COUNT_LIMITER) {
      return;
    }
    Filter filter = settings.filterOf(type);
    boolean included = filter != Filter.OWNER && groups.includes(actor, viewer, start.world);
    for (Vec place : member.placesSoFar().toList()) {
      int wait =
          Priorities.ticksToFill(
              Priorities.of(prioritizer, settings.sphere(), actor, place, viewer));
      boolean allowed =
          filter == Filter.NONE
              || (filter == Filter.SPATIAL && flatDistance(viewer, place) <= type.cullDistance());
      if ((allowed || included)
          && wait
              > Math.max(LONGEST_SMOOTH_WAIT, Snapshots.periodOf(type, played.scene.tickRate()))) {
        report
            .about(LintCode.FAR_STUTTER, member.actor, "", member.pointer)
            .says(
                "%s moves, and can be in the scope of %s%s at %s away. There it waits %s for priority before each send, even on an idle link.",
                member.name(),
                viewer.player().name(),
                allowed ? "" : ", by an inclusion,",
                Names.figure(viewer.nearest(place).at().distance(place)),
                wait == Priorities.LONGEST_WAIT ? "for ever" : FigureText.ticks(wait))
            .advises(
                "Give the class %s the static prioritiser, or raise the priority of far actors.",
                type.name())
            .by(() -> edits.prioritizer(type, Prioritizer.STATIC));
        return;
      }
    }
  }

  private void vanishing(LintActor member, Actor actor, NetViewer viewer) {
    ActorClass type = actor.type();
    if (!actor.def().dormant()
        || member.wakes
        || actor.def().placed()
        || actor.def().dependsOn() != null
        || settings.filterOf(type) != Filter.SPATIAL
        || !viewer.isSingle()
        || groups.includes(actor, viewer, start.world)) {
      return;
    }
    DoubleSummaryStatistics distances =
        played.players.get(viewer.player().index()).allViewers.stream()
            .flatMap(
                each ->
                    places(
                        played,
                        viewer.player(),
                        each,
                        target ->
                            Stream.concat(
                                target.placesSoFar(),
                                target.placesAt(lastTick(), played.scene.tickRate()).stream())))
            .mapToDouble(place -> flat(place, actor.at()))
            .summaryStatistics();
    if (distances.getMin() <= type.cullDistance() && distances.getMax() > type.cullDistance()) {
      report
          .about(LintCode.DORMANT_VANISHES, member.actor, "", member.pointer + "/dormant")
          .says(
              "%s is dormant, and %s can go from within its cull distance of %s to %s away. Iris then destroys the client's copy, which a graph would leave.",
              member.name(),
              viewer.player().name(),
              Names.figure(type.cullDistance()),
              Names.figure(distances.getMax()))
          .advises("Give the class %s the filter none, or place the actor in the map.", type.name())
          .by(() -> edits.filter(type, Filter.NONE));
    }
  }

  /** A velocity is followed for ten seconds, or to the last step. */
  private int lastTick() {
    return Math.max(
        10 * played.scene.tickRate(),
        played.scene.script().stream().mapToInt(ScriptStep::tick).max().orElse(0));
  }

  private void hysteresis(LintActor member, Actor actor, NetViewer viewer) {
    if (settings.hysteresis() == 0 || settings.filterOf(actor.type()) != Filter.NOT_ROUTED) {
      return;
    }
    for (FilterGroups.Group group : groups.inclusions) {
      if (group.passes(actor, viewer, start.world) && canChange(group.rule().inputs())) {
        report
            .about(
                LintCode.HYSTERESIS_LEAK,
                member.actor,
                "",
                "/graph/iris/inclusions/" + groups.inclusions.indexOf(group))
            .says(
                "If the inclusion %s stops holding %s for %s, hysteresis keeps it in scope, with all its updates, for %s more.",
                group.name(),
                member.name(),
                viewer.player().name(),
                FigureText.ticks(settings.hysteresis()))
            .advises(
                "Set the hysteresis to 0, or hide the actor with an exclusion, which acts at once.")
            .by(() -> edits.set("hysteresis", 0));
        return;
      }
    }
  }

  /** Whether anything in the scene may change what a condition reads. */
  private boolean canChange(RuleInputs inputs) {
    boolean abilities = !played.scene.abilities().isEmpty();
    return Stream.of("distance", "inSight", "tick").anyMatch(inputs::reads)
        || inputs.readsOfViewer("zone")
        || inputs.readsOfActor("zone")
        || (!(inputs.actorTags().isEmpty() && inputs.pawnTags().isEmpty())
            && (abilities
                || commands()
                    .anyMatch(
                        each ->
                            each instanceof Command.AddTag || each instanceof Command.RemoveTag)))
        || ((inputs.readsOfViewer("team") || inputs.readsOfActor("team"))
            && commands()
                .anyMatch(
                    each ->
                        each instanceof Command.SetTeam
                            || each instanceof Command.SetOwner
                            || (each instanceof Command.SetActor set && set.team() != null)))
        || (inputs.reads("owned") && commands().anyMatch(Command.SetOwner.class::isInstance))
        || ((inputs.readsOfActor("props") || inputs.readsOfViewer("pawn"))
            && (abilities || commands().anyMatch(Command.SetProperty.class::isInstance)));
  }

  /** It gives the actor every tag that it can get, so it is the last check. */
  private void placedSecret(LintActor member) {
    Actor actor = start.world.actor(member.actor.id());
    for (boolean tagged : new boolean[] {false, true}) {
      if (tagged) {
        start.world.setTags(
            actor, actor.tags().withAll(member.possibleTags(), GameplayTagContainer.LOOSE));
      }
      for (NetViewer viewer : viewers) {
        // A client that never had a copy has none to keep.
        if ((member.isInMap() || (tagged && !actor.def().tags().containsAll(member.possibleTags())))
            && isExcluded(actor, viewer)) {
          report
              .about(LintCode.HIDDEN_NEVER_CLOSES, member.actor, "", member.pointer + "/placed")
              .says(
                  "The exclusion %s can hide %s from %s, but it is placed in the map. A client that has it keeps it, with its last state.",
                  groups.excluding(actor, viewer, start.world).orElseThrow().name(),
                  member.name(),
                  viewer.player().name())
              .advises("Spawn it instead of placing it.");
          return;
        }
      }
    }
  }

  private void rpc(SceneDryRun running, ScriptStep step, String pointer) {
    if (!(step.command() instanceof Command.Rpc call)
        || !call.reliable()
        || call.kind() == RpcKind.SERVER) {
      return;
    }
    Actor actor = running.world.living(call.actor());
    if (actor == null
        || actor.tornOff()
        || actor.def().dependsOn() != null
        || settings.filterOf(actor.type()) != Filter.SPATIAL
        || groups.inclusions.stream().anyMatch(group -> canChange(group.rule().inputs()))) {
      return;
    }
    int rate = running.scene.tickRate();
    int earliest = step.tick() - settings.framesBeforeCulling() - settings.hysteresis();
    // After a recent move, it may still be in scope.
    if (running.scene.script().stream()
        .anyMatch(
            other ->
                other.tick() > earliest
                    && other.tick() <= step.tick()
                    && (other.command() instanceof Command.Move
                        || other.command() instanceof Command.SetClient))) {
      return;
    }
    Function<LintActor, Stream<Vec>> lately =
        each ->
            Stream.of(Math.max(0, earliest), step.tick())
                .flatMap(tick -> each.placesAt(tick, rate).stream());
    for (LintClient client : running.players) {
      Player player = client.player;
      double nearest =
          client.viewers.stream()
              .flatMap(viewer -> places(running, player, viewer, lately))
              .flatMapToDouble(
                  from -> lately.apply(running.lintActor(actor)).mapToDouble(to -> flat(from, to)))
              .min()
              .orElse(0);
      if (player.connected()
          && nearest > actor.type().cullDistance()
          && (call.kind() == RpcKind.MULTICAST || actor.connection() == player.index())
          && !groups.includes(
              actor, new NetViewer(player, new ChannelTable(), running.world), running.world)) {
        report
            .about(LintCode.RPC_OUT_OF_SCOPE, actor, call.name(), pointer)
            .says(
                "The reliable RPC %s is called on %s in tick %s, when %s can be %s away, beyond its cull distance of %s. Iris drops a call on an actor that is out of scope.",
                call.name(),
                actor.name(),
                step.tick(),
                player.name(),
                Names.figure(nearest),
                Names.figure(actor.type().cullDistance()))
            .advises(
                "Give the class %s the filter none, or replicate a property instead.",
                actor.type().name())
            .by(() -> edits.filter(actor.type(), Filter.NONE));
        return;
      }
    }
  }

  private static Stream<Vec> places(
      SceneDryRun run, Player player, ViewerDef viewer, Function<LintActor, Stream<Vec>> ofTarget) {
    if (viewer.viewAt() != null) {
      return Stream.of(viewer.viewAt());
    }
    Actor target = viewer.viewTarget() == null ? null : run.world.living(viewer.viewTarget());
    int id = target != null ? target.id() : player.pawn();
    return id == Actor.NONE ? Stream.of(Vec.ZERO) : ofTarget.apply(run.actors.get(id));
  }

  private boolean isExcluded(Actor actor, NetViewer viewer) {
    return groups.excluding(actor, viewer, start.world).isPresent();
  }

  private Stream<Command> commands() {
    return played.scene.script().stream().map(ScriptStep::command);
  }

  private static double flatDistance(NetViewer viewer, Vec place) {
    return viewer.viewpoints().stream()
        .mapToDouble(each -> each.flatDistance(place))
        .min()
        .orElseThrow();
  }

  private static double flat(Vec from, Vec to) {
    return StrictMath.hypot(from.x() - to.x(), from.y() - to.y());
  }
}
