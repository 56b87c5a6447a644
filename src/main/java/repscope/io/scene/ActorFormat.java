package repscope.io.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Patrol;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.SubobjectDef;
import repscope.util.Names;

/** Actors, their patrols and their subobjects. */
final class ActorFormat {
  private ActorFormat() {}

  /** Reads an actor that the scene starts with. */
  static ActorDef listed(ObjectReader f) {
    ValueReader in = f.need("name");
    String name = in.pathName();
    f.scope().declare(f.scope().actors, name, in);
    return read(name, f, true);
  }

  static ActorDef spawned(ObjectReader f) {
    SceneSymbols scope = f.scope();
    return read(scope.declareLater(scope.actors, scope.clients, f.need("name")), f, false);
  }

  private static ActorDef read(String name, ObjectReader f, boolean atStart) {
    SceneSymbols scope = f.scope();
    Patrol patrol = f.get("patrol").orNull(ActorFormat::patrol);
    ActorDef actor =
        new ActorDef(
            name,
            className(f.get("class"), "Actor"),
            patrol != null && !f.get("at").isGiven() ? start(patrol) : ValueFormat.vec(f.get("at")),
            ValueFormat.vec(f.get("velocity")),
            patrol,
            f.get("bounds").orNull(ValueFormat::area),
            f.get("owner").orNull(scope::owner),
            scope.tagList(f.get("tags")),
            f.get("dormant").flag(false),
            f.get("placed").flag(false),
            f.get("level").orNull(scope::level),
            f.get("dependsOn").orNull(scope::actor),
            f.get("follows").orNull(scope::actor),
            f.get("lifespanTicks").ticks(0),
            ValueFormat.properties(f.get("properties")),
            subobjects(f.get("subobjects")),
            f.get("abilities").orNull(scope::abilityList));
    if (patrol != null && !actor.velocity().isZero()) {
      f.fault("an actor moves by \"velocity\" or by \"patrol\", not both");
    }
    scope.owners.link(name, actor.owner(), f.get("owner"), atStart);
    scope.dependencies.link(name, actor.dependsOn(), f.get("dependsOn"), atStart);
    scope.leaders.link(name, actor.follows(), f.get("follows"), atStart);
    return actor;
  }

  static String className(ValueReader in, String fallback) {
    return in.isGiven() ? in.scope().classes.read(in) : fallback;
  }

  /** Where an actor stands if it is given no place. */
  private static Vec start(@Nullable Patrol patrol) {
    return patrol == null || patrol.points().isEmpty() ? Vec.ZERO : patrol.points().get(0);
  }

  static Patrol patrol(ValueReader in) {
    return in.object(
        "a patrol",
        f -> {
          ValueReader points = f.need("points");
          if (points.json().isArray() && points.json().isEmpty()) {
            points.fault("a patrol needs at least one point");
          }
          return new Patrol(points.list(ValueFormat::vec), ValueFormat.speed(f.need("speed")));
        });
  }

  private static List<SubobjectDef> subobjects(ValueReader in) {
    if (!in.isGiven()) {
      return List.of();
    }
    Map<String, LocatedJson> seen = new HashMap<>();
    return in.list(
        entry -> {
          SubobjectDef subobject = subobject(entry);
          LocatedJson first = seen.putIfAbsent(Names.key(subobject.name()), entry.place());
          if (first != null && !subobject.name().isEmpty()) {
            entry.fault(ValueReader.duplicate(subobject.name(), first));
          }
          return subobject;
        });
  }

  static SubobjectDef subobject(ValueReader in) {
    return in.object(
        "a subobject",
        f -> {
          if (f.get("field").isGiven() && f.get("array").isGiven()) {
            f.fault("a subobject is in a \"field\" or in an \"array\", not both");
          }
          return new SubobjectDef(
              f.scope().subobjects.addNumbered(f.need("name").pathName()),
              f.get("field").orNull(ValueReader::name),
              f.get("array").orNull(ValueReader::name),
              f.get("networked").flag(true),
              f.get("registered").flag(true),
              f.get("routesRpcs").flag(true),
              ValueFormat.properties(f.get("properties")));
        });
  }

  static ObjectWriter write(ActorDef a) {
    return new ObjectWriter()
        .put("name", a.name())
        .put("class", a.className(), "Actor")
        .put("at", a.at(), start(a.patrol()))
        .put("velocity", a.velocity(), Vec.ZERO)
        .put("patrol", writePatrol(a.patrol()))
        .put("bounds", a.bounds())
        .put("owner", a.owner())
        .some("tags", a.tags())
        .put("dormant", a.dormant(), false)
        .put("placed", a.placed(), false)
        .put("level", a.level())
        .put("dependsOn", a.dependsOn())
        .put("follows", a.follows())
        .put("lifespanTicks", a.lifespanTicks(), 0)
        .some("properties", ValueFormat.writeProperties(a.properties()))
        .each("subobjects", a.subobjects(), ActorFormat::writeSubobject)
        .put("abilities", a.abilities());
  }

  static @Nullable ObjectWriter writePatrol(@Nullable Patrol patrol) {
    return patrol == null
        ? null
        : new ObjectWriter().put("points", patrol.points()).put("speed", patrol.speed());
  }

  static ObjectWriter writeSubobject(SubobjectDef s) {
    return new ObjectWriter()
        .put("name", s.name())
        .put("field", s.field())
        .put("array", s.array())
        .put("networked", s.networked(), true)
        .put("registered", s.registered(), true)
        .put("routesRpcs", s.routesRpcs(), true)
        .some("properties", ValueFormat.writeProperties(s.properties()));
  }
}
