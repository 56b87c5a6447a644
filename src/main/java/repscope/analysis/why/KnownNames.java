package repscope.analysis.why;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import repscope.frame.Frame;
import repscope.frame.FrameData;
import repscope.frame.connection.RpcEvent;
import repscope.model.ability.AbilityAction;
import repscope.model.ability.AbilityDef;
import repscope.model.command.Command;
import repscope.model.command.ScriptStep;

/**
 * The names that a run has or may have later. They tell "not spawned yet" from a typing mistake.
 */
public final class KnownNames {
  private final Set<String> clients = new LinkedHashSet<>();
  private final Set<String> actors = new LinkedHashSet<>();
  private final Set<String> spawned = new LinkedHashSet<>();
  private final Set<String> rpcs = new LinkedHashSet<>();

  public KnownNames(Frame frame) {
    frame.world().players().all().forEach(player -> clients.add(player.name()));
    IntStream.range(0, frame.world().idLimit())
        .forEach(id -> actors.add(frame.world().actor(id).name()));
    // A log's scene names the clients and actors of its later frames too.
    if (!frame.has(FrameData.DECISIONS)) {
      frame.scene().clients().forEach(client -> clients.add(client.name()));
      frame.scene().actors().forEach(actor -> actors.add(actor.name()));
    }
    frame.recentRpcs().forEach(event -> rpcs.add(event.name()));
    for (ScriptStep step : frame.scene().script()) {
      if (step.command() instanceof Command.AddClient add) {
        clients.add(add.client().name());
      } else if (step.command() instanceof Command.Spawn spawn) {
        actors.add(spawn.actor().name());
      } else if (step.command() instanceof Command.Rpc rpc) {
        rpcs.add(rpc.name());
      } else if (step.command() instanceof Command.Press) {
        rpcs.add(RpcEvent.KEY_PRESS);
      }
    }
    for (AbilityDef ability : frame.scene().abilities()) {
      ability.allSpawns().forEach(spawn -> spawned.add(spawn.name()));
      ability.actions(AbilityAction.Rpc.class).forEach(rpc -> rpcs.add(rpc.name()));
    }
    actors.addAll(spawned);
  }

  public List<String> clients() {
    return List.copyOf(clients);
  }

  public List<String> actors() {
    return List.copyOf(actors);
  }

  public List<String> rpcs() {
    return List.copyOf(rpcs);
  }

  public boolean isClient(String name) {
    return clients.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** An actor that an ability spawns may have a number added, as in {@code Smoke_2}. */
  public boolean isActor(String name) {
    return actors.stream().anyMatch(name::equalsIgnoreCase)
        || spawned.stream().anyMatch(name.replaceFirst("_\\d+$", "")::equalsIgnoreCase);
  }
}
