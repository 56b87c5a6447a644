package repscope.sim;

import java.util.List;
import java.util.Objects;
import repscope.model.command.Command;
import repscope.model.tags.GameplayTagContainer;
import repscope.model.value.PropertyDef;
import repscope.model.value.Vec;
import repscope.model.world.Actor;
import repscope.model.world.Subobject;
import repscope.model.world.SubobjectDef;
import repscope.model.world.SubobjectProblems;
import repscope.model.world.World;
import repscope.replication.NetDriver;
import repscope.util.CommandException;

/** The commands that change one actor or its subobjects. */
final class ActorCommands {
  private final World world;
  private final NetDriver server;

  ActorCommands(World world, NetDriver server) {
    this.world = world;
    this.server = server;
  }

  void addTag(Command.AddTag c) {
    Actor actor = world.require(c.actor());
    world.setTags(actor, actor.tags().with(c.tag(), GameplayTagContainer.LOOSE));
  }

  void removeTag(Command.RemoveTag c) {
    Actor actor = world.require(c.actor());
    world.setTags(actor, actor.tags().without(c.tag(), GameplayTagContainer.LOOSE));
  }

  void flush(Command.Flush c) {
    server.flush(world.require(c.actor()));
  }

  void forceUpdate(Command.ForceUpdate c) {
    Actor actor = world.require(c.actor());
    world.forceUpdate(actor);
    server.flush(actor);
  }

  void setOwner(Command.SetOwner c) {
    world.setOwner(world.require(c.actor()), c.owner());
  }

  void setActor(Command.SetActor c) {
    Actor actor = world.require(c.actor());
    server.redefine(actor, c.applyTo(actor.def()));
  }

  void reroute(Command.Reroute c) {
    server.reroute(world.require(c.actor()), c.route());
  }

  void setProperty(Command.SetProperty c) {
    Actor actor = world.require(c.actor());
    if (c.subobject() == null) {
      actor.set(c.property(), c.value());
    } else {
      actor.set(item(actor, c.subobject()), c.property(), c.value());
    }
  }

  void addSubobject(Command.AddSubobject c) {
    Actor actor = world.require(c.actor());
    SubobjectProblems.check(world, actor, actor.add(c.subobject(), Subobject.Origin.ITEM));
  }

  void removeSubobject(Command.RemoveSubobject c) {
    Actor actor = world.require(c.actor());
    actor.removeSubobject(item(actor, c.subobject()).id());
  }

  void copySubobject(Command.CopySubobject c) {
    Actor actor = world.require(c.actor());
    SubobjectProblems.check(
        world,
        actor,
        actor.add(
            copyOf(item(actor, c.subobject()), c.name()),
            c.isPublic() ? Subobject.Origin.ITEM : Subobject.Origin.PLAIN_COPY));
  }

  void setSubobject(Command.SetSubobject c) {
    Actor actor = world.require(c.actor());
    Subobject part = item(actor, c.subobject());
    SubobjectProblems.check(
        world,
        actor,
        actor.configure(part, c.networked(), c.registered(), c.routesRpcs(), c.netGroups()));
  }

  void move(Command.Move c) {
    Actor actor = world.require(c.actor());
    if (c.at() != null) {
      world.place(actor, c.at());
    }
    if (c.velocity() != null || c.patrol() != null) {
      world.setCourse(actor, Objects.requireNonNullElse(c.velocity(), Vec.ZERO), c.patrol());
    }
  }

  void setDormant(Command.SetDormant c) {
    Actor actor = world.require(c.actor());
    boolean dormant = c.dormant();
    if (actor.dormant() != dormant) {
      world.setDormant(actor, dormant);
      server.system().dormancyChanged(actor);
      server.flush(actor);
    }
  }

  /** Finds a subobject that commands may change. The subobject of a running ability is refused. */
  private static Subobject item(Actor actor, String name) {
    Subobject part = actor.requireSubobject(name);
    if (part.origin() == Subobject.Origin.ABILITY) {
      throw new CommandException(
          part.name() + " is a running ability, which only endAbility can change");
    }
    return part;
  }

  private static SubobjectDef copyOf(Subobject original, String name) {
    List<PropertyDef> properties =
        original.properties().stream()
            .map(
                property -> new PropertyDef(property.name(), property.base(), property.condition()))
            .toList();
    return new SubobjectDef(
        name,
        null,
        original.inArray() ? original.holder() : null,
        original.networked(),
        original.registered(),
        original.routesRpcs(),
        original.netGroups(),
        properties);
  }
}
