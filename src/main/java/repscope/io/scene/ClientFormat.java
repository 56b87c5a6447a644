package repscope.io.scene;

import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;

/** Clients and their links. */
final class ClientFormat {
  private static final double MOST_DELAY_MS = 60_000;
  private static final double MOST_BYTES_PER_SECOND = 1e12;

  private ClientFormat() {}

  /** Reads a client that the scene starts with. */
  static ClientDef listed(ObjectReader f) {
    ValueReader in = f.need("name");
    String name = in.pathName();
    f.scope().declare(f.scope().clients, name, in);
    return read(name, f);
  }

  static ClientDef added(ObjectReader f) {
    SceneSymbols scope = f.scope();
    return read(scope.declareLater(scope.clients, scope.actors, f.need("name")), f);
  }

  private static ClientDef read(String name, ObjectReader f) {
    SceneSymbols scope = f.scope();
    return new ClientDef(
        name,
        f.get("team").orNull(scope::team),
        f.get("pawn").orNull(scope::actor),
        f.get("viewAt").orNull(ValueFormat::vec),
        f.get("joinTick").ticks(0),
        f.get("levels").list(scope::level),
        link(f.get("link")));
  }

  static LinkDef link(ValueReader in) {
    return in.object(
        "a link",
        f ->
            new LinkDef(
                f.get("latencyMs").number(0, MOST_DELAY_MS, 0),
                f.get("jitterMs").number(0, MOST_DELAY_MS, 0),
                f.get("loss").number(0, 1, 0),
                f.get("reorder").number(0, 1, 0),
                f.get("bytesPerSecond").number(0, MOST_BYTES_PER_SECOND, 0)));
  }

  static ObjectWriter write(ClientDef c) {
    return new ObjectWriter()
        .put("name", c.name())
        .put("team", c.team())
        .put("pawn", c.pawn())
        .put("viewAt", c.viewAt())
        .put("joinTick", c.joinTick(), 0)
        .some("levels", c.levels())
        .some("link", writeLink(c.link()));
  }

  static ObjectWriter writeLink(LinkDef link) {
    return new ObjectWriter()
        .put("latencyMs", link.latencyMs(), 0)
        .put("jitterMs", link.jitterMs(), 0)
        .put("loss", link.loss(), 0)
        .put("reorder", link.reorder(), 0)
        .put("bytesPerSecond", link.bytesPerSecond(), 0);
  }
}
