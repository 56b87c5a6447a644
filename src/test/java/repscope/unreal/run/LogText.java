package repscope.unreal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import repscope.io.file.BadInputException;
import repscope.model.value.Vec;
import repscope.unreal.log.LogSource;
import repscope.unreal.log.ReadProgress;

/** Writes the dumps of a log in Unreal's shape. */
public final class LogText {
  private LogText() {}

  /**
   * One frame of {@code PrintAll} for connection {@code index}, of three. Its pawn and controller
   * pass, and so do the rows with a score.
   */
  static String frame(int frame, int index, String held, String... rows) {
    StringBuilder text =
        new StringBuilder(
            "====\nReplication Frame " + frame + "\n====\nReplicationGraphNode_ActorList_0\n");
    text.append("  World [" + held.split(" ", -1).length + " Actors] " + held + " \n");
    for (int i = 0; i < 3; i++) {
      text.append(
          "Connection: NULL\n  ReplicationGraphNode_AlwaysRelevant_ForConnection_%d\n    World [2 Actors] PlayerController_%d Hero_%d \n"
              .formatted(i, i, i));
    }
    return text + rows(index, rows);
  }

  /** The rows alone, as {@code PrioritizedLists.Print} logs them. */
  static String rows(int index, String... rows) {
    List<String> skipped = Stream.of(rows).filter(row -> !row.contains("FramesLastRep")).toList();
    List<String> passed =
        new ArrayList<>(List.of(own("Hero_" + index), own("PlayerController_" + index)));
    Stream.of(rows).filter(row -> row.contains("FramesLastRep")).forEach(passed::add);
    return "["
        + skipped.size()
        + " Skipped Actors]\n"
        + String.join("", skipped)
        + "["
        + passed.size()
        + " Passed Actors]\n"
        + String.join("", passed);
  }

  static String own(String actor) {
    return row(
        actor,
        "-340282346638528859811704183484516925440.0000 (Dist: 1.00 | 0.00)  (FramesLastRep: 1 | 0.95)");
  }

  static String passed(String actor) {
    return row(actor, "0.8500 (Dist: 330.00 | 0.00)          (FramesLastRep: 1 | 0.85)");
  }

  static String culled(String actor, int distance) {
    return row(actor, "Dist Culled " + distance + ".00");
  }

  static String row(String actor, String rest) {
    return "%-40s %s\n".formatted(actor, rest);
  }

  static String infoBanner(int frame) {
    return "====\nPrinting All Actor Info. Replication Frame: " + frame + ". MatchString: \n====\n";
  }

  static String global(String actor, Vec at, String settings) {
    return String.format(
        Locale.ROOT,
        "GlobalInfo for /Game/M.M:PersistentLevel.%s\n  LastPreReplicationFrame: 1. ForceNetUpdateFrame: 0. WorldLocation: X=%.3f Y=%.3f Z=%.3f. bWantsToBeDormant 0. LastFlushNetDormancyFrame: 0\n  Settings: %s\n",
        actor,
        at.x(),
        at.y(),
        at.z(),
        settings);
  }

  /** An actor's state on a connection. With no controller, it has no channel. */
  static String link(
      String actor, String controller, boolean closing, int lastSent, int closes, boolean dormant) {
    String path = "/Game/M.M:PersistentLevel." + actor;
    String channel =
        controller.isEmpty()
            ? "None"
            : "[UActorChannel] Actor: Thing_C %s, Role: 3, RemoteRole: 1 [UChannel] ChIndex: 5, Closing: %d [UNetConnection] Name: IpConnection_0, IsServer: YES, PC: %s, Owner: %s"
                .formatted(path, closing ? 1 : 0, controller, controller);
    return "ConnectionInfo for %s\n  Channel: %s\n  CullDistSq: 225000000.00 (15000.00)\n  NextReplicationFrameNum: 1. ReplicationPeriodFrame: 1. LastRepFrameNum: %d. ActorChannelCloseFrameNum: %d. IsDormantOnConnection: %d. TearOff: 0\n"
        .formatted(path, channel, lastSent, closes, dormant ? 1 : 0);
  }

  /** Connection 2 is sent the pistol up to frame 1,203, and from 1,204 it is culled. */
  public static String pistol(int from, int to) {
    return IntStream.rangeClosed(from, to)
        .mapToObj(
            frame ->
                frame(
                    frame,
                    2,
                    "Pistol_0",
                    frame < 1204
                        ? passed("Pistol_0")
                        : culled("Pistol_0", 15020 + 10 * (frame - 1204))))
        .collect(Collectors.joining());
  }

  static RunFile open(String name, String text) throws BadInputException {
    return RunFile.open(LogSource.of(name, text), ReadProgress.NONE);
  }

  static LoggedRun run(String text) throws BadInputException {
    return open("server.log", text).requireRun();
  }
}
