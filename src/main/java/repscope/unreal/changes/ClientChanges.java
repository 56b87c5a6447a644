package repscope.unreal.changes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import repscope.model.world.ClientDef;
import repscope.model.world.LinkDef;

/** Translates a change to the fields of one client. */
record ClientChanges(ChangeBuilder change, ClientDef before, ClientDef after) {
  static final String PLAYERS = "players connect and leave by themselves";

  /** By the key of the client's field. */
  static final Map<String, Consumer<ClientChanges>> FIELDS =
      Map.ofEntries(
          none("name", "letter case does not matter in a name"),
          none("team", ActorChanges.TEAMS),
          Map.entry("pawn", ClientChanges::pawn),
          Map.entry("viewTarget", ClientChanges::viewTarget),
          none(
              "viewAt",
              "the player moves the camera, and the client reports its place to the server"),
          none(
              "viewYaw",
              "the player turns the camera, and the client reports its direction to the server"),
          none("splitScreen", "the client's own local players make the split screen"),
          none("joinTick", PLAYERS),
          Map.entry("levels", ClientChanges::levels),
          Map.entry("netGroups", ClientChanges::netGroups),
          Map.entry("link", ClientChanges::link));

  private static Map.Entry<String, Consumer<ClientChanges>> none(String key, String reason) {
    return Map.entry(key, it -> it.change.none(reason));
  }

  void field(String key) {
    Objects.requireNonNull(FIELDS.get(key), key).accept(this);
  }

  static void add(ChangeBuilder change, ClientDef client) {
    change.none(PLAYERS);
    ClientDef bare = ClientDef.of(client.name(), null, null);
    ActorChanges.differences(ClientDef.SHAPE, bare, client)
        .forEach(new ClientChanges(change, bare, client)::field);
  }

  private String controller() {
    return change.controller(after.name());
  }

  private void pawn() {
    change.cpp(
        "%s->%s;",
        controller(),
        after.pawn() == null
            ? "UnPossess()"
            : "Possess(Cast<APawn>(" + change.actor(after.pawn()) + "))");
  }

  private void viewTarget() {
    change.cpp(
        "%s->SetViewTarget(%s);",
        controller(),
        after.viewTarget() == null
            ? controller() + "->GetPawn()"
            : change.actor(after.viewTarget()));
  }

  private void levels() {
    String where =
        "// On the machine of the client " + CppText.quoted(after.name()) + ":\nUGameplayStatics::";
    missing(before.levels(), after.levels())
        .forEach(
            level ->
                change.cpp(
                    "%sUnloadStreamLevel(this, %s, FLatentActionInfo(), true);",
                    where, CppText.name(level)));
    missing(after.levels(), before.levels())
        .forEach(
            level ->
                change.cpp(
                    "%sLoadStreamLevel(this, %s, true, true, FLatentActionInfo());",
                    where, CppText.name(level)));
  }

  private void netGroups() {
    missing(before.netGroups(), after.netGroups())
        .forEach(
            group ->
                change.cpp(
                    "%s->RemoveFromNetConditionGroup(%s);", controller(), CppText.name(group)));
    missing(after.netGroups(), before.netGroups())
        .forEach(
            group ->
                change.cpp(
                    "%s->IncludeInNetConditionGroup(%s);", controller(), CppText.name(group)));
  }

  private static Stream<String> missing(List<String> names, List<String> from) {
    return names.stream().filter(name -> from.stream().noneMatch(name::equalsIgnoreCase));
  }

  private void link() {
    LinkDef old = before.link();
    LinkDef link = after.link();
    if (old.latencyMs() != link.latencyMs()) {
      emulate("PktLag", link.latencyMs());
    }
    if (old.loss() != link.loss()) {
      emulate("PktLoss", link.loss() * 100);
    }
    if (old.jitterMs() != link.jitterMs() || old.reorder() != link.reorder()) {
      change.none("Unreal's emulation has other rules for jitter and reordering");
    }
    if (old.bytesPerSecond() != link.bytesPerSecond()) {
      bandwidth(link.bytesPerSecond());
    }
  }

  private void emulate(String setting, double value) {
    change
        .console("NetEmulation." + setting, Long.toString(Math.round(value)))
        .note(
            "NetEmulation takes whole numbers, and acts on all that one machine sends, to every connection. It cannot improve a real network.");
  }

  private void bandwidth(double bytesPerSecond) {
    long rate =
        bytesPerSecond == 0
            ? 100_000_000
            : Math.min(Integer.MAX_VALUE, (long) Math.ceil(bytesPerSecond));
    change.cpp("%s->GetNetConnection()->CurrentNetSpeed = %s;", controller(), rate);
    change.ini(
        GraphChanges.ENGINE_INI + ". This is for every client.",
        GraphChanges.NET_DRIVER,
        "MaxClientRate=" + rate,
        "MaxInternetClientRate=" + rate);
    change.ini(
        "The rate that clients ask for, in the same file",
        "/Script/Engine.Player",
        "ConfiguredInternetSpeed=" + rate,
        "ConfiguredLanSpeed=" + rate);
    if (bytesPerSecond == 0) {
      change.note("Unreal always has a bandwidth limit, so these lines set a very high one.");
    }
  }
}
