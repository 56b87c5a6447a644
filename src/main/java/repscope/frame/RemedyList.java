package repscope.frame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.FigureText;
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
import repscope.model.world.ViewerDef;
import repscope.model.world.Viewpoint;
import repscope.model.world.WorldView;
import repscope.util.Names;

/** Collects remedies for one connection, and makes those that every replication system needs. */
public final class RemedyList {
  /** A cull distance that fills more cells is not a small change, and could exhaust the heap. */
  private static final int MOST_CELL_ENTRIES = 2_000_000;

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

  /** The smallest change first. */
  public List<Remedy> sorted() {
    return remedies.stream().distinct().sorted(Comparator.comparingInt(Remedy::rank)).toList();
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

  /** Puts the client in one team with the actor's owner, unless they are already. */
  public void joinTeams(Actor actor) {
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

  /** Raises the actor's cull distance to cover this distance, or moves the viewer closer. */
  public void bringInRange(Actor actor, double distance) {
    ActorClass type = actor.type();
    if (!type.alwaysRelevant() && !type.onlyRelevantToOwner()) {
      for (double cull : new double[] {roundUp(distance), roundUp(distance * 1.5)}) {
        if (cull > type.cullDistance() && cull <= Vec.LIMIT && fits(actor, cull)) {
          add(
              Remedy.of(
                      Size.SETTING,
                      "Raise the cull distance of the class "
                          + type.name()
                          + " to "
                          + Names.figure(cull),
                      new Command.SetClass(type.name(), ClassSettings.ofCullDistance(cull)))
                  .inFamily("cull " + type.name()));
        }
      }
    }
    approach(actor, type.cullDistance());
  }

  /** Whether the grids could hold the actor's whole class at this cull distance. */
  private boolean fits(Actor actor, double cull) {
    long members =
        world().actors().stream().filter(other -> other.type().isA(actor.type().name())).count();
    return frame.replication().grids().stream()
        .allMatch(
            grid ->
                grid.blockOf(actor) == null
                    || (double) members
                            * grid.geometry().blockAround(actor.x(), actor.y(), cull).cells()
                        <= MOST_CELL_ENTRIES);
  }

  /** Brings the nearest viewer to half of this range from the actor. */
  public void approach(Actor actor, double range) {
    Vec to = actor.at();
    Viewpoint viewer = connection.nearestViewer(to);
    Vec from = viewer.at();
    double share = range / 2 / Math.max(1, from.distance(to));
    if (share >= 1) {
      return;
    }
    Vec near =
        new Vec(
            Math.rint(to.x() + (from.x() - to.x()) * share) + 0.0,
            Math.rint(to.y() + (from.y() - to.y()) * share) + 0.0,
            Math.rint(to.z() + (from.z() - to.z()) * share) + 0.0);
    int index = connection.viewpoints().indexOf(viewer);
    List<ViewerDef> viewers = new ArrayList<>(player().viewers());
    ViewerDef def = viewers.get(index);
    String moved;
    Command command;
    if (def.viewAt() == null && viewer.target() != Actor.NONE) {
      moved = world().actor(viewer.target()).name();
      command = new Command.Move(moved, near, null, null);
    } else if (index == 0) {
      moved = "the camera of " + player().name();
      command = Command.SetClient.of(player().name(), "viewAt", new Command.To<>(near));
    } else {
      viewers.set(index, new ViewerDef(def.viewTarget(), near, def.viewYaw()));
      moved = "camera " + (index + 1) + " of " + player().name();
      command =
          Command.SetClient.of(
              player().name(), "splitScreen", List.copyOf(viewers.subList(1, viewers.size())));
    }
    add(
        Remedy.of(Size.PLACE, "Move " + moved + " to " + FigureText.place(near), command)
            .inFamily("approach"));
  }

  /** The next round figure above the distance. */
  public static double roundUp(double distance) {
    return Math.floor(distance / 500) * 500 + 500;
  }
}
