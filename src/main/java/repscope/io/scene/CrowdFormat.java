package repscope.io.scene;

import repscope.model.scene.Crowds;

/** The generators of clients and actors. The names that they will make are declared here. */
final class CrowdFormat {
  private CrowdFormat() {}

  static Crowds read(ValueReader in) {
    return in.object(
        "\"crowds\"",
        f ->
            new Crowds(
                f.get("clients")
                    .list(crowd -> crowd.object("a crowd of clients", CrowdFormat::clients)),
                f.get("actors")
                    .list(crowd -> crowd.object("a crowd of actors", CrowdFormat::actors)),
                f.get("churn")
                    .orNull(
                        churn ->
                            churn.object(
                                "\"churn\"",
                                c ->
                                    new Crowds.Churn(
                                        c.scope().properties.read(c.need("property")),
                                        c.need("perSecond").number(0, 1, 0))))));
  }

  private static Crowds.OfClients clients(ObjectReader f) {
    SceneSymbols scope = f.scope();
    Crowds.OfClients crowd =
        new Crowds.OfClients(
            f.need("name").pathName(),
            f.need("count").count(0, SceneLimits.CLIENTS, 0),
            ActorFormat.className(f.get("pawnClass"), "Character"),
            ValueFormat.area(f.need("area")),
            ValueFormat.speed(f.get("speed")),
            f.get("teamSize").count(0, SceneLimits.CLIENTS, 0),
            ClientFormat.link(f.get("link")));
    if (scope.admit(f.get("count"), crowd.count(), crowd.count())) {
      declare(f.get("name"), scope.clients, crowd.name(), crowd.count(), "");
      declare(f.get("name"), scope.actors, crowd.name(), crowd.count(), "Pawn");
      for (int team = 0; crowd.teamSize() > 0 && team * crowd.teamSize() < crowd.count(); team++) {
        scope.teams.add(crowd.name() + "Team" + (team + 1));
      }
    }
    return crowd;
  }

  private static Crowds.OfActors actors(ObjectReader f) {
    Crowds.OfActors crowd =
        new Crowds.OfActors(
            f.need("name").pathName(),
            f.need("count").count(0, SceneLimits.ACTORS, 0),
            ActorFormat.className(f.get("class"), "Actor"),
            ValueFormat.area(f.need("area")),
            ValueFormat.speed(f.get("speed")),
            f.get("dormant").number(0, 1, 0),
            f.get("placed").flag(false));
    if (f.scope().admit(f.get("count"), 0, crowd.count())) {
      declare(f.get("name"), f.scope().actors, crowd.name(), crowd.count(), "");
    }
    return crowd;
  }

  /** Stops at the first name that is taken, so that two crowds of one name make one error. */
  private static void declare(
      ValueReader in, DeclaredNames kind, String stem, int count, String ending) {
    if (stem.isEmpty()) {
      return;
    }
    String flaw = SceneLimits.nameFlaw(stem + count + ending);
    if (flaw != null) {
      in.fault(FaultCollector.quote(stem + count + ending) + " cannot be a name: " + flaw);
      return;
    }
    for (int n = 1; n <= count; n++) {
      if (!in.scope().declare(kind, stem + n + ending, in)) {
        return;
      }
    }
  }

  static ObjectWriter write(Crowds crowds) {
    Crowds.Churn churn = crowds.churn();
    return new ObjectWriter()
        .each(
            "clients",
            crowds.clients(),
            c ->
                new ObjectWriter()
                    .put("name", c.name())
                    .put("count", c.count())
                    .put("pawnClass", c.pawnClass(), "Character")
                    .put("area", c.area())
                    .put("speed", c.speed(), 0)
                    .put("teamSize", c.teamSize(), 0)
                    .some("link", ClientFormat.writeLink(c.link())))
        .each(
            "actors",
            crowds.actors(),
            c ->
                new ObjectWriter()
                    .put("name", c.name())
                    .put("count", c.count())
                    .put("class", c.className(), "Actor")
                    .put("area", c.area())
                    .put("speed", c.speed(), 0)
                    .put("dormant", c.dormant(), 0)
                    .put("placed", c.placed(), false))
        .put(
            "churn",
            churn == null
                ? null
                : new ObjectWriter()
                    .put("property", churn.property())
                    .put("perSecond", churn.perSecond()));
  }
}
