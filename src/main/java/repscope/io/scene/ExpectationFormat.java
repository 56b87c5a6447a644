package repscope.io.scene;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import repscope.model.scene.Expectation;

/** Expectations of a client, of an actor, and of a tick's cost. */
final class ExpectationFormat {
  private static final String[] CLIENT_CHECKS = {
    "has", "lacks", "rpcs", "noRpcs", "values", "sent"
  };

  private ExpectationFormat() {}

  static Expectation read(ValueReader in) {
    return in.object(
        "an expectation",
        f -> {
          int tick = f.need("tick").ticks(1);
          int until = f.get("until").ticks(tick);
          if (f.has("client") || f.hasAny(CLIENT_CHECKS)) {
            return ofClient(f, tick, until);
          }
          if (f.hasAny("actor", "running")) {
            f.describeAs("an actor's expectation");
            return new Expectation.OfActor(
                tick,
                until,
                f.line(),
                f.scope().actor(f.need("actor")),
                f.need("running").list(f.scope().abilities::read));
          }
          return ofCost(f, tick, until);
        });
  }

  private static Expectation ofClient(ObjectReader f, int tick, int until) {
    SceneSymbols scope = f.scope();
    f.describeAs("a client's expectation");
    if (!f.hasAny(CLIENT_CHECKS)) {
      f.fault(
          "this expectation checks nothing; give it one of " + String.join(", ", CLIENT_CHECKS));
    }
    return new Expectation.OfClient(
        tick,
        until,
        f.line(),
        scope.client(f.need("client")),
        actors(f.get("has")),
        actors(f.get("lacks")),
        f.get("rpcs").list(in -> scope.rpcs.spell(in.name())),
        f.get("noRpcs").list(in -> scope.rpcs.resolveUnlessFar(in, in.name())),
        f.get("values").table(SceneLimits.ACTORS, ExpectationFormat::value),
        f.get("sent").orNull(ExpectationFormat::actors));
  }

  private static List<String> actors(ValueReader in) {
    return in.list(SceneLimits.ACTORS, in.scope()::actor);
  }

  private static Expectation.ExpectedValue value(ValueReader key, ValueReader value) {
    SceneSymbols scope = key.scope();
    List<String> path = List.of(key.text("").split("/", -1));
    if (path.size() < 2 || path.size() > 3 || path.contains("")) {
      key.mustBe("Actor/Property or Actor/Subobject/Property");
      return new Expectation.ExpectedValue("", null, "", null);
    }
    String property = path.get(path.size() - 1);
    return new Expectation.ExpectedValue(
        scope.actor(key, path.get(0)),
        path.size() == 3 ? scope.subobjects.resolve(key, path.get(1)) : null,
        value.isGiven()
            ? scope.properties.spell(property)
            : scope.properties.resolveUnlessFar(key, property),
        value.orNull(ValueFormat::value));
  }

  private static Expectation ofCost(ObjectReader f, int tick, int until) {
    ValueReader cost = f.get("cost");
    if (!cost.isGiven()) {
      f.fault("an expectation needs \"client\", \"actor\" or \"cost\"");
      // Any of these may be what an unknown field was meant to be.
      Stream.concat(Stream.of("client", "actor", "running"), Stream.of(CLIENT_CHECKS))
          .forEach(f::get);
    } else if (cost.json().isObject() && cost.json().isEmpty()) {
      cost.fault(
          "this expectation checks nothing; give it one of relevancyChecks, nodeGathers, actorsConsidered");
    }
    return cost.object(
        "\"cost\"",
        c ->
            new Expectation.OfCost(
                tick,
                until,
                f.line(),
                counter(c, "relevancyChecks"),
                counter(c, "nodeGathers"),
                counter(c, "actorsConsidered")));
  }

  private static @Nullable Long counter(ObjectReader f, String name) {
    return f.get(name).orNull(in -> in.whole(0, Long.MAX_VALUE, 0));
  }

  static ObjectWriter write(Expectation expectation) {
    ObjectWriter out =
        new ObjectWriter()
            .put("tick", expectation.tick())
            .put("until", expectation.until(), expectation.tick());
    if (expectation instanceof Expectation.OfActor e) {
      return out.put("actor", e.actor()).put("running", e.running());
    }
    if (expectation instanceof Expectation.OfCost e) {
      return out.put(
          "cost",
          new ObjectWriter()
              .put("relevancyChecks", e.relevancyChecks())
              .put("nodeGathers", e.nodeGathers())
              .put("actorsConsidered", e.actorsConsidered()));
    }
    Expectation.OfClient e = (Expectation.OfClient) expectation;
    ObjectWriter values = new ObjectWriter();
    e.values()
        .forEach(
            v ->
                values.putOrNull(
                    v.actor()
                        + "/"
                        + (v.subobject() == null ? "" : v.subobject() + "/")
                        + v.property(),
                    v.value()));
    ObjectWriter checks =
        new ObjectWriter()
            .some("has", e.has())
            .some("lacks", e.lacks())
            .some("rpcs", e.rpcs())
            .some("noRpcs", e.noRpcs())
            .some("values", values)
            .put("sent", e.sent());
    return out.put("client", e.client())
        .with(checks.json().isEmpty() ? checks.put("has", List.of()) : checks);
  }
}
