package repscope.bench;

import static java.util.Objects.requireNonNull;

import com.sun.javafx.tk.RenderJob;
import com.sun.javafx.tk.Toolkit;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.stage.Stage;
import repscope.io.scene.SampleScenes;
import repscope.io.scene.SceneDocument;
import repscope.model.value.Area;
import repscope.ui.Features;
import repscope.ui.map.ActorMarkers;
import repscope.ui.map.MapCamera;
import repscope.ui.map.MapView;
import repscope.ui.shell.Layout;
import repscope.ui.shell.PanelArrangement;
import repscope.ui.shell.WindowSettings;
import repscope.ui.shell.Workbench;

/**
 * Measures the real window on a running scene: frame intervals while the server map zooms and pans,
 * and the time from a click to its answer. Run it with {@code scripts/frame-times.sh}.
 */
public final class FrameTimes {
  private static final int WARM_UP_SECONDS = 10;

  /** One flight goes from the whole world to a close look and back. */
  private static final int FLIGHT_SECONDS = 6;

  private static final double DEEPEST_ZOOM = 24;
  private static final int CLICKS = 40;
  private static final int WARM_UP_CLICKS = 8;

  private final Workbench workbench;
  private final MapView map;
  private final AtomicInteger ticks = new AtomicInteger();
  private final Random random = new Random(1);

  // Only the window's thread touches these.
  private final DoubleArrayList intervals = new DoubleArrayList();
  private long lastPainted;
  private Runnable afterPaint = () -> {};

  private FrameTimes(Path home) {
    WindowSettings settings = new WindowSettings(home);
    settings.put("width", 1280);
    settings.put("height", 720);
    workbench = Workbench.build(new Stage(), settings, Features.all());
    workbench.show();
    map = (MapView) workbench.stage().getScene().lookup("#server-map");
    workbench.session().observe((simulation, live) -> ticks.incrementAndGet());
    workbench
        .maps()
        .addLayer(
            surface -> {
              if (surface.client() == null) {
                painted();
              }
            });
  }

  /** Takes a folder for the window's settings, and the name of a sample. */
  public static void main(String[] args) {
    int status = 1;
    try {
      Platform.startup(() -> {});
      SceneDocument sample =
          requireNonNull(SampleScenes.find(args[1]), "no sample is called " + args[1]).load();
      onWindow(() -> new FrameTimes(Path.of(args[0]))).measure(sample);
      status = 0;
    } catch (RuntimeException e) {
      System.err.println("The benchmark failed: " + e);
    } finally {
      System.exit(status);
    }
  }

  private void measure(SceneDocument sample) {
    await(
        done ->
            workbench
                .documents()
                .load(
                    sample,
                    null,
                    () -> {
                      workbench.session().runningProperty().set(true);
                      workbench.session().whenSettled(done);
                    }));
    double whole = onWindow(() -> map.camera().scale());
    say(
        "%s, 1280x720, prism.order=%s, %d cores",
        sample.scene().name(),
        System.getProperty("prism.order"),
        Runtime.getRuntime().availableProcessors());
    fly(whole, WARM_UP_SECONDS / 2);
    clicks(WARM_UP_CLICKS);
    fly(whole, WARM_UP_SECONDS / 2);
    PanelArrangement arrangement = workbench.layout().arrangement();
    for (Layout layout : Layout.values()) {
      say("%s, with the last click's selection", layout.title());
      await(
          done -> {
            arrangement.use(layout);
            arrangement.show("map");
            workbench.session().whenSettled(() -> whenPainted(done));
          });
      // The layout's panels have just been built.
      fly(whole, 2);
      clicks(WARM_UP_CLICKS);
      say(" Just after the click, while earlier ticks are replayed for it");
      flight(whole, FLIGHT_SECONDS, sample);
      fly(whole, FLIGHT_SECONDS);
      say(" From %d s after the click", 2 * FLIGHT_SECONDS);
      flight(whole, FLIGHT_SECONDS, sample);
      spread("Click to answer", clicks(CLICKS));
    }
    say("The map filling the window");
    await(
        done -> {
          arrangement.use(Layout.WATCH);
          arrangement.fill("map");
          map.fit();
          whenPainted(done);
        });
    flight(onWindow(() -> map.camera().scale()), FLIGHT_SECONDS, sample);
    String notice = onWindow(() -> workbench.notices().text());
    if (!notice.isEmpty()) {
      say("The window said: %s", notice);
    }
    // A window that still paints while the JVM exits would print a stack trace.
    await(
        done -> {
          Platform.setImplicitExit(false);
          workbench.stage().close();
          done.run();
        });
  }

  private void flight(double whole, int length, SceneDocument sample) {
    int firstTick = ticks.get();
    double[] before = cpuMillis();
    double[] frames = fly(whole, length);
    double[] after = cpuMillis();
    double seconds = Arrays.stream(frames).sum() / 1000;
    int ran = ticks.get() - firstTick;
    say(
        "  Frames a second     %.1f, zooming and panning for %.0f s",
        frames.length / seconds, seconds);
    spread("Frame interval", frames);
    say(
        "  CPU time a frame    %.1f ms on the window's thread, %.1f ms rendering",
        (after[0] - before[0]) / frames.length, (after[1] - before[1]) / frames.length);
    say("  Ticks a second      %.1f of %d", ran / seconds, sample.scene().tickRate());
    say(
        "  CPU time a tick     %.1f ms on the simulation's thread, the panels' questions included",
        (after[2] - before[2]) / Math.max(1, ran));
  }

  /**
   * A pulse cannot end before the last frame is rendered, so these intervals hold the rendering
   * too.
   */
  private void painted() {
    long now = System.nanoTime();
    intervals.add((now - lastPainted) / 1e6);
    lastPainted = now;
    afterPaint.run();
  }

  /** Zooms and pans at every pulse, and returns the milliseconds between paintings. */
  private double[] fly(double wholeScale, int seconds) {
    await(
        done -> {
          Area world = map.snapshot().extent().orElseThrow();
          long start = System.nanoTime();
          intervals.clear();
          lastPainted = start;
          new AnimationTimer() {
            @Override
            public void handle(long pulse) {
              double elapsed = (System.nanoTime() - start) / 1e9;
              double turn = 2 * Math.PI * elapsed / FLIGHT_SECONDS;
              MapCamera camera = map.camera();
              camera.zoom(
                  wholeScale * Math.pow(DEEPEST_ZOOM, (1 - Math.cos(turn)) / 2) / camera.scale(),
                  0,
                  0);
              camera.centreOn(
                  world.minX() + (world.maxX() - world.minX()) * (0.5 + 0.15 * Math.sin(turn)),
                  world.minY() + (world.maxY() - world.minY()) * (0.5 + 0.1 * Math.sin(2 * turn)));
              map.repaint();
              if (elapsed >= seconds) {
                stop();
                done.run();
              }
            }
          }.start();
        });
    return onWindow(intervals::toDoubleArray);
  }

  /**
   * Clicks actors on the map. Each time runs until every panel has its answer and the frame that
   * shows it is rendered.
   */
  private double[] clicks(int count) {
    double[] times = new double[count];
    for (int i = 0; i < count; i++) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100 + random.nextInt(50)));
      Point2D at = onWindow(this::somewhereToClick);
      long start = System.nanoTime();
      await(
          done -> {
            Event.fireEvent(map, mouse(MouseEvent.MOUSE_PRESSED, at));
            Event.fireEvent(map, mouse(MouseEvent.MOUSE_RELEASED, at));
            workbench.session().whenSettled(() -> whenPainted(() -> whenOnScreen(done)));
          });
      times[i] = (System.nanoTime() - start) / 1e6;
    }
    return times;
  }

  private void whenPainted(Runnable action) {
    afterPaint =
        () -> {
          afterPaint = () -> {};
          Platform.runLater(action);
        };
    map.repaint();
  }

  private Point2D somewhereToClick() {
    ActorMarkers markers = map.snapshot().markers();
    MapCamera camera = map.camera();
    int[] seen =
        IntStream.range(0, markers.size())
            .filter(
                i ->
                    markers.hasPlace(i)
                        && camera.sees(camera.x(markers.x(i)), camera.y(markers.y(i)), -30))
            .toArray();
    int i = seen[random.nextInt(seen.length)];
    return map.localToScene(camera.x(markers.x(i)), camera.y(markers.y(i)));
  }

  private MouseEvent mouse(EventType<MouseEvent> type, Point2D at) {
    return new MouseEvent(
        type,
        at.getX(),
        at.getY(),
        0,
        0,
        MouseButton.PRIMARY,
        1,
        false,
        false,
        false,
        false,
        type.equals(MouseEvent.MOUSE_PRESSED),
        false,
        false,
        false,
        false,
        true,
        new PickResult(map, at.getX(), at.getY()));
  }

  /** Of the window's thread, the renderer and the simulation's thread. */
  private static double[] cpuMillis() {
    return Stream.of("JavaFX Application Thread", "QuantumRenderer", "simulation")
        .mapToDouble(
            name ->
                Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> thread.getName().startsWith(name))
                        .mapToLong(
                            thread ->
                                ManagementFactory.getThreadMXBean()
                                    .getThreadCpuTime(thread.getId()))
                        .sum()
                    / 1e6)
        .toArray();
  }

  private static void spread(String what, double[] millis) {
    double[] sorted = Arrays.stream(millis).sorted().toArray();
    say(
        "  %-19s median %.1f ms, 95th percentile %.1f ms, worst %.1f ms",
        what,
        sorted[sorted.length / 2],
        sorted[(int) Math.ceil(sorted.length * 0.95) - 1],
        sorted[sorted.length - 1]);
  }

  private static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  private static <T> T onWindow(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater)
        .orTimeout(60, TimeUnit.SECONDS)
        .join();
  }

  /** Starts work on the window's thread, and waits until it calls back. */
  private static void await(Consumer<Runnable> work) {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Platform.runLater(() -> work.accept(() -> done.complete(true)));
    done.orTimeout(60, TimeUnit.SECONDS).join();
  }

  /**
   * The renderer does its jobs in order, and posts a frame's pixels to the window before it ends.
   */
  private static void whenOnScreen(Runnable action) {
    var unused = Toolkit.getToolkit().addRenderJob(new RenderJob(() -> Platform.runLater(action)));
  }
}
