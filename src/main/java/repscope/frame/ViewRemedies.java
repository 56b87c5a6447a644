package repscope.frame;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import repscope.frame.advice.Remedy;
import repscope.frame.advice.Remedy.Durability;
import repscope.frame.advice.Remedy.Size;
import repscope.frame.connection.ConnectionView;
import repscope.frame.decision.FigureText;
import repscope.model.command.Command;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.ViewerDef;
import repscope.model.world.Viewpoint;
import repscope.util.Names;

/** Proposes changes to where a client views from. */
public record ViewRemedies(RemedyList list, ConnectionView connection) {
  /**
   * Has the client view from its pawn, or from something that it owns, if that is in range of the
   * actor.
   */
  void viewFromNear(Actor actor) {
    Player player = connection.player();
    if (player.pawn() != Actor.NONE && isNear(list.world().actor(player.pawn()), actor)) {
      viewFromPawn();
      return;
    }
    Comparator<Actor> best =
        Comparator.<Actor, Boolean>comparing(each -> !isCamera(each))
            .thenComparingDouble(each -> each.at().distance(actor.at()));
    list.world().actors().stream()
        .filter(
            each ->
                each.connection() == player.index()
                    && isNear(each, actor)
                    && canBeViewedFrom(each, actor))
        .min(best)
        .ifPresent(
            target ->
                list.add(
                    Remedy.of(
                            Size.CLIENT,
                            "Make " + target.name() + " the view target of " + player.name(),
                            view(0, target.name(), null))
                        // Anything else that the client owns only happens to be there.
                        .lasting(isCamera(target) ? Durability.ANYWHERE : Durability.UNTIL_MOVED)));
  }

  /** Has the client's own viewer return to the pawn, if it is somewhere else. */
  public void viewFromPawn() {
    Player player = connection.player();
    if (player.pawn() != Actor.NONE
        && (player.viewAt() != null || connection.viewpoints().get(0).target() != player.pawn())) {
      list.add(
          Size.CLIENT,
          "Let " + player.name() + " view from its pawn " + player.pawnName() + " again",
          view(0, null, null));
    }
  }

  /** Ends each view from the actor itself. */
  public void stopViewingFrom(Actor actor) {
    List<Viewpoint> viewers = connection.viewpoints();
    Command[] commands =
        IntStream.range(0, viewers.size())
            .filter(
                index ->
                    viewers.get(index).target() == actor.id()
                        && actor.id() != connection.player().pawn())
            .mapToObj(index -> view(index, null, connection.player().viewers().get(index).viewAt()))
            .toArray(Command[]::new);
    if (commands.length > 0) {
      list.add(
          Size.CLIENT,
          "Stop " + connection.name() + " from viewing from " + actor.name(),
          commands);
    }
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
    ViewerDef def = connection.player().viewers().get(index);
    String moved;
    Command command;
    if (def.viewAt() == null && viewer.target() != Actor.NONE) {
      moved = list.world().actor(viewer.target()).name();
      command = new Command.Move(moved, near, null, null);
    } else {
      moved = (index == 0 ? "the camera" : "camera " + (index + 1)) + " of " + connection.name();
      command = view(index, def.viewTarget(), near);
    }
    list.add(
        Remedy.of(Size.PLACE, "Move " + moved + " to " + FigureText.place(near), command)
            .inFamily("approach"));
  }

  /** The command that gives one viewer this target and camera. It states only what changes. */
  private Command view(int index, @Nullable String target, @Nullable Vec at) {
    List<ViewerDef> viewers = new ArrayList<>(connection.player().viewers());
    ViewerDef old = viewers.set(index, new ViewerDef(target, at, viewers.get(index).viewYaw()));
    if (index > 0) {
      return Command.SetClient.of(
          connection.name(), "splitScreen", List.copyOf(viewers.subList(1, viewers.size())));
    }
    return new Command.SetClient(
        connection.name(),
        null,
        Objects.equals(target, old.viewTarget()) ? null : new Command.To<>(target),
        Objects.equals(at, old.viewAt()) ? null : new Command.To<>(at),
        null,
        null,
        null,
        null,
        null);
  }

  private static boolean isNear(Actor viewer, Actor actor) {
    return actor.type().cullDistance() > 0 && actor.isWithinCullDistance(viewer.at());
  }

  private static boolean isCamera(Actor actor) {
    return actor.type().isA("Pawn")
        || actor.type().lineage().stream().anyMatch(name -> Names.key(name).contains("camera"));
  }

  private static boolean canBeViewedFrom(Actor target, Actor actor) {
    return isCamera(target)
        || (target.id() != actor.id()
            && !target.type().controller()
            && !target.type().isA("Info")
            && target.def().lifespanTicks() == 0
            && target.def().follows() == null);
  }
}
