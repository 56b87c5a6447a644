package repscope.frame;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.model.ability.AbilityInstance;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassSettings;
import repscope.model.command.Command;
import repscope.model.format.Field;
import repscope.model.tags.GameplayTag;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Collects remedies for one connection, and makes those that every replication system needs. */
public final class RemedyList {
  /** A cull distance that fills more cells is not a small change, and could exhaust the heap. */
  private static final int MOST_CELL_ENTRIES = 2_000_000;

  /** One actor's own cull distance leaves this much room for it to move. */
  private static final double MARGIN = 1.25;

  /** To change a whole class's cull distance by more than this factor is a last resort. */
  private static final double MODEST_FACTOR = 2;

  private final Frame frame;
  private final ConnectionView connection;
  private final List<Remedy> remedies = new ArrayList<>();

  public RemedyList(Frame frame, ConnectionView connection) {
    this.frame = frame;
    this.connection = connection;
  }

  public WorldView world() {
    return frame.world();
  }

  /** The client that the remedies are for. */
  public Player player() {
    return connection.player();
  }

  /** The true distance from the nearest viewer to the actor. */
  public double distanceTo(Actor actor) {
    return connection.nearestViewer(actor.at()).at().distance(actor.at());
  }

  public List<Viewpoint> viewpoints() {
    return connection.viewpoints();
  }

  /**
   * A change to one setting of the actor's class. The class's name replaces {@code %s} in the
   * description.
   */
  public static <T> Remedy setClass(Actor actor, String description, Field<T> setting, T value) {
    String name = actor.type().name();
    Command command = new Command.SetClass(name, ClassSettings.of(setting, value));
    return Remedy.of(Size.SETTING, description.replace("%s", name), command);
  }

  /** The command that gives one actor a value of its own, or clears it for null. */
  public static Command setActor(Actor actor, String key, @Nullable Object value) {
    return Command.SetActor.of(actor.name(), key, new Command.To<>(value));
  }

  /** The remedies that concern the actors that travel with this one. */
  public CompanionRemedies companions(Actor actor) {
    return new CompanionRemedies(this, frame, connection, actor);
  }

  /** The remedies that change where the client views from. */
  public ViewRemedies views() {
    return new ViewRemedies(this, connection);
  }

  /** In the order in which to try them. */
  public List<Remedy> sorted() {
    return remedies.stream().distinct().sorted(Remedy.TRIAL_ORDER).toList();
  }

  public void add(Remedy remedy) {
    remedies.add(remedy);
  }

  public void add(Size size, String description, Command... commands) {
    add(Remedy.of(size, description, commands));
  }

  public void wake(Actor actor) {
    add(Size.ACTOR, "Wake " + actor.name(), new Command.SetDormant(actor.name(), false));
  }

  /** Makes the client the actor's owner, unless it is already. */
  public void giveOwnership(Actor actor) {
    if (actor.connection() != player().index()) {
      add(
          Size.CLIENT,
          "Make " + connection.name() + " the owner of " + actor.name(),
          new Command.SetOwner(actor.name(), connection.name()));
    }
  }

  /** Takes the owner from an actor that the client owns, unless it is the client's pawn. */
  public void disown(Actor actor) {
    if (actor.connection() == player().index()
        && actor.id() != player().pawn()
        && actor.ownerName() != null) {
      add(
          Size.ACTOR,
          "Clear the owner of " + actor.name(),
          new Command.SetOwner(actor.name(), null));
    }
  }

  /** Takes the client out of its team, if that is the team of an actor that it does not own. */
  public void leaveTeamOf(Actor actor) {
    if (actor.connection() != player().index() && player().isOnSideOf(actor)) {
      add(
          Size.DESIGN,
          "Take " + player().name() + " out of team " + player().team(),
          new Command.SetTeam(player().name(), null));
    }
  }

  /** Puts the client in one team with the actor's owner, unless they are already. */
  public void joinTeams(Actor actor) {
    String ownTeam = actor.def().team();
    if (ownTeam != null) {
      joinOwnTeam(actor, ownTeam);
      return;
    }
    if (actor.connection() == Actor.NONE || player().teammates().contains(actor.connection())) {
      return;
    }
    Player owner = world().players().get(actor.connection());
    if (owner.team() != null) {
      add(
          Size.CLIENT,
          "Move " + player().name() + " to team " + owner.team(),
          new Command.SetTeam(player().name(), owner.team()));
    }
    if (player().team() != null) {
      add(
          Size.CLIENT,
          "Move " + owner.name() + " to team " + player().team(),
          new Command.SetTeam(owner.name(), player().team()));
    }
    if (owner.team() == null && player().team() == null) {
      String team =
          Names.unused(
              "Allies",
              name ->
                  world().players().all().stream()
                      .anyMatch(other -> Names.same(other.team(), name)));
      add(
          Size.CLIENT,
          "Put " + player().name() + " and " + owner.name() + " in one team",
          new Command.SetTeam(player().name(), team),
          new Command.SetTeam(owner.name(), team));
    }
  }

  /** Removes a tag from each source that holds it, since a tag stays while any source does. */
  public void removeTag(Actor actor, GameplayTag tag) {
    Set<Command> commands = new LinkedHashSet<>();
    Set<String> abilities = new LinkedHashSet<>();
    for (GameplayTagContainer.Hold hold : actor.tags().holds()) {
      AbilityInstance source = frame.abilities().source(hold.source());
      if (hold.tag().equals(tag) && source == null) {
        commands.add(new Command.RemoveTag(actor.name(), tag));
      } else if (hold.tag().equals(tag) && source != null) {
        abilities.add(source.def().name());
        commands.add(new Command.EndAbility(actor.name(), source.def().name()));
      }
    }
    String ending = String.join(" and ", abilities);
    add(
        Size.ACTOR,
        abilities.isEmpty()
            ? "Remove " + tag + " from " + actor.name()
            : commands.size() > abilities.size()
                ? "Remove " + tag + " from " + actor.name() + " and end " + ending
                : "End the ability " + ending + " on " + actor.name(),
        commands.toArray(Command[]::new));
  }

  /** Raises a cull distance to cover this distance, or brings a viewer closer. */
  public void bringInRange(Actor actor, double distance) {
    ActorClass type = actor.type();
    if (!type.alwaysRelevant() && !type.onlyRelevantToOwner()) {
      companions(actor).matchLongerRange();
      double own = roundUp(distance * MARGIN);
      if (own > type.cullDistance() && fits(actor, 1, own)) {
        add(ownCull("Raise", actor, own));
      }
      long members = members(type);
      for (double cull : new double[] {roundUp(distance), roundUp(distance * 1.5)}) {
        if (cull > type.cullDistance()
            && actor.def().cullDistance() == null
            && fits(actor, members, cull)) {
          add(classCull("Raise", actor, cull));
        }
      }
    }
    if (!companions(actor).isLeftBehind()) {
      views().viewFromNear(actor);
    }
    views().approach(actor, type.cullDistance());
  }

  /**
   * Lowers a cull distance to less than this distance, or ends a view from somewhere else than the
   * pawn.
   */
  public void putOutOfRange(Actor actor, double distance) {
    views().viewFromPawn();
    companions(actor).matchShorterRange();
    double cull = Math.floor(distance / MARGIN / 100) * 100;
    if (cull > 0
        && !actor.type().alwaysRelevant()
        && (actor.type().cullDistance() == 0 || cull < actor.type().cullDistance())) {
      add(ownCull("Lower", actor, cull));
      if (actor.def().cullDistance() == null) {
        add(classCull("Lower", actor, cull));
      }
    }
  }

  /** How many living actors a change to the class concerns. */
  public long members(ActorClass type) {
    return world().actors().stream().filter(other -> other.type().isA(type.name())).count();
  }

  private static Remedy ownCull(String verb, Actor actor, double cull) {
    return Remedy.of(
            Size.ACTOR,
            verb + " the cull distance of " + actor.name() + " alone to " + Names.figure(cull),
            setActor(actor, "cullDistance", cull))
        .inFamily("own cull " + actor.name())
        .lasting(Durability.WITHIN_RANGE);
  }

  private static Remedy classCull(String verb, Actor actor, double cull) {
    double old = actor.type().cullDistance();
    boolean modest = cull <= old * MODEST_FACTOR && cull >= old / MODEST_FACTOR;
    return setClass(
            actor,
            verb + " the cull distance of the class %s to " + Names.figure(cull),
            ClassSettings.CULL_DISTANCE,
            cull)
        .inFamily("cull " + actor.type().name())
        .lasting(modest ? Durability.WITHIN_RANGE : Durability.LAST_RESORT);
  }

  /** Whether the grids could hold this many actors like this one at this cull distance. */
  boolean fits(Actor actor, long members, double cull) {
    return cull <= Vec.LIMIT
        && frame.replication().grids().stream()
            .allMatch(
                grid ->
                    grid.blockOf(actor) == null
                        || (double) members
                                * grid.geometry().blockAround(actor.x(), actor.y(), cull).cells()
                            <= MOST_CELL_ENTRIES);
  }

  /** The next round figure above the distance. */
  public static double roundUp(double distance) {
    return Math.floor(distance / 500) * 500 + 500;
  }

  private void joinOwnTeam(Actor actor, String team) {
    if (player().isOnSideOf(actor)) {
      return;
    }
    if (player().team() != null) {
      add(
          Size.CLIENT,
          "Move " + actor.name() + " to team " + player().team(),
          Command.SetActor.of(actor.name(), "team", new Command.To<>(player().team())));
    }
    add(
        Size.CLIENT,
        "Move " + player().name() + " to team " + team,
        new Command.SetTeam(player().name(), team));
  }
}
