package repscope.ui.panels.breakpoints;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import repscope.analysis.breakpoints.Breakpoint;
import repscope.analysis.breakpoints.BreakpointEvaluator;
import repscope.analysis.breakpoints.TickEvent;
import repscope.model.tags.GameplayTag;
import repscope.ui.session.Session;
import repscope.ui.shell.SceneDocuments;
import repscope.ui.shell.Workbench;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * The open scene's breakpoints. They are armed whether or not their panel is built, and the
 * settings remember them for each scene.
 */
final class SceneBreakpoints {
  private static final String SEPARATOR = "\t";

  private final Workbench workbench;
  private final BreakpointMonitor monitor;

  /** Each breakpoint, and whether it is on. */
  private final Map<Breakpoint, Boolean> all = new LinkedHashMap<>();

  private final Map<Breakpoint, String> latestHits = new HashMap<>();
  private Runnable listener = () -> {};
  private @Nullable String key;
  private int serial = -1;

  SceneBreakpoints(Workbench workbench) {
    this.workbench = workbench;
    Session session = workbench.session();
    monitor = new BreakpointMonitor(session, hits -> Platform.runLater(() -> showHits(hits)));
    session.observe(monitor);
    session.onLoad(scene -> latestHits.clear());
    workbench.documents().currentProperty().addListener((p, was, now) -> follow(now));
  }

  void setOnChange(Runnable next) {
    listener = next;
  }

  List<Breakpoint> list() {
    return List.copyOf(all.keySet());
  }

  boolean isOn(Breakpoint breakpoint) {
    return all.getOrDefault(breakpoint, false);
  }

  /** The breakpoint's latest hit in this run, or an empty string. */
  String latestHit(Breakpoint breakpoint) {
    return latestHits.getOrDefault(breakpoint, "");
  }

  /** Adds the breakpoint, or switches it on or off. */
  void put(Breakpoint breakpoint, boolean on) {
    all.put(breakpoint, on);
    changed();
  }

  void remove(List<Breakpoint> gone) {
    gone.forEach(all::remove);
    gone.forEach(latestHits::remove);
    changed();
  }

  /**
   * Another scene brings its own breakpoints. One that was renamed or saved to a new file keeps
   * these.
   */
  private void follow(SceneDocuments.Open open) {
    Path file = open.origin();
    key =
        "breakpoints."
            + (file == null ? "scene." + open.name() : "file." + file.toAbsolutePath().normalize());
    if (open.serial() != serial) {
      serial = open.serial();
      all.clear();
      workbench.settings().get(key, "").lines().forEach(this::read);
    }
    changed();
  }

  private void changed() {
    if (key != null) {
      if (all.isEmpty()) {
        workbench.settings().remove(key);
      } else {
        workbench
            .settings()
            .put(key, all.keySet().stream().map(this::line).collect(Collectors.joining("\n")));
      }
      monitor.arm(all.keySet().stream().filter(this::isOn).toList());
    }
    listener.run();
  }

  private String line(Breakpoint breakpoint) {
    GameplayTag tag = breakpoint.tag();
    return String.join(
        SEPARATOR,
        EnumCodes.of(breakpoint.kind()),
        String.valueOf(isOn(breakpoint)),
        Objects.toString(breakpoint.client(), ""),
        Objects.toString(breakpoint.actor(), ""),
        tag == null ? "" : tag.name());
  }

  /** A damaged line is left out. */
  private void read(String line) {
    String[] parts = line.split(SEPARATOR, -1);
    if (parts.length != 5 || (!parts[4].isEmpty() && GameplayTag.flaw(parts[4]) != null)) {
      return;
    }
    for (Breakpoint.Kind kind : Breakpoint.Kind.values()) {
      if (EnumCodes.of(kind).equals(parts[0])) {
        all.put(
            new Breakpoint(
                kind,
                parts[2].isEmpty() ? null : parts[2],
                parts[3].isEmpty() ? null : parts[3],
                parts[4].isEmpty() ? null : GameplayTag.of(parts[4])),
            Boolean.parseBoolean(parts[1]));
      }
    }
  }

  private void showHits(List<BreakpointEvaluator.Hit> hits) {
    String tick = workbench.session().simulatedProperty().get() ? "tick " : "frame ";
    hits.forEach(
        hit ->
            latestHits.put(
                hit.breakpoint(),
                StringUtils.capitalize(tick) + hit.first().tick() + ": " + message(hit)));
    listener.run();
    TickEvent first = hits.get(0).first();
    workbench
        .notices()
        .info("Paused at a breakpoint in " + tick + first.tick() + ". " + message(hits.get(0)));
    workbench.selection().select(first.actor(), first.client());
  }

  private static String message(BreakpointEvaluator.Hit hit) {
    return hit.first().message()
        + (hit.count() == 1 ? "" : " And " + Names.figure(hit.count() - 1) + " more in that tick.");
  }
}
