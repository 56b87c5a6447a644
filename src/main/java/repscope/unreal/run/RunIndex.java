package repscope.unreal.run;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import repscope.model.classes.ActorClass;
import repscope.model.classes.ClassDef;
import repscope.model.classes.ClassSettings;
import repscope.model.classes.ClassTable;
import repscope.model.graph.GraphDef;
import repscope.model.scene.Crowds;
import repscope.model.scene.Scene;
import repscope.model.scene.SceneView;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.unreal.log.LogSnapshot;
import repscope.unreal.log.ReadProgress;
import repscope.util.Names;

/**
 * One run's frames: their ticks, and where to read them again. It keeps no text but that of a few
 * recent blocks. Safe on any thread.
 */
final class RunIndex {
  /** A block of frames is about this long, and is read as a whole. */
  private static final int BLOCK_BYTES = 32 << 10;

  private static final int BLOCKS_KEPT = 4;
  static final int SCENE_VERSION = 2;
  static final GraphDef NO_GRAPH = new GraphDef(null, List.of(), List.of(), true);
  final String name;
  final RunCast cast;
  private final FrameReader reader;
  private final IntArrayList ticks = new IntArrayList();
  private final LongArrayList offsets = new LongArrayList();
  private final List<FrameReader.Start> blockStarts = new ArrayList<>();

  /** The position in {@link #ticks} of each block's first frame. */
  private final IntArrayList blockFirsts = new IntArrayList();

  private final Map<Integer, List<FrameRecord>> blocks = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<List<Object>, ActorClass> types = new ConcurrentHashMap<>();
  private LogSnapshot file;
  private long lastOffset = -1;
  private boolean counted;
  private @Nullable Scene scene;

  RunIndex(String name, FrameReader reader, LogSnapshot file) {
    this.name = name;
    this.reader = reader;
    this.file = file;
    cast = new RunCast(reader instanceof TraceFrameReader);
  }

  /** Whether the frame is the next of this run, or its latest once more. */
  synchronized boolean takes(FrameRecord frame, FrameReader.Start start) {
    return start.position().offset() == lastOffset
        ? frame.tick == tick(size() - 1)
        : frame.tick > tick(size() - 1);
  }

  synchronized void add(FrameRecord frame, FrameReader.Start start, LogSnapshot from) {
    long offset = start.position().offset();
    if (offset != lastOffset) {
      if (blockStarts.isEmpty()
          || offset - blockStarts.get(blockStarts.size() - 1).position().offset() >= BLOCK_BYTES) {
        blockStarts.add(start);
        blockFirsts.add(ticks.size());
      }
      ticks.add(frame.tick);
      offsets.add(offset);
    }
    lastOffset = offset;
    file = from;
    counted |= frame.counted;
    blocks.remove(blockStarts.size() - 1);
    synchronized (cast) {
      cast.note(frame, size() < 2 ? -1 : tick(size() - 2));
    }
  }

  synchronized long firstLine() {
    return blockStarts.get(0).position().line();
  }

  synchronized int size() {
    return ticks.size();
  }

  synchronized int tick(int position) {
    return ticks.getInt(position);
  }

  synchronized boolean hasCountedFrames() {
    return counted;
  }

  /** The position of the last frame at or before the tick, or -1. */
  synchronized int floor(int tick) {
    return ChangeLog.floor(ticks, tick);
  }

  /** Reads a frame again. If the file no longer has it, the record says nothing. */
  synchronized FrameRecord record(int position) {
    int block = ChangeLog.floor(blockFirsts, position);
    List<FrameRecord> frames = blocks.computeIfAbsent(block, this::read);
    if (blocks.size() > BLOCKS_KEPT) {
      blocks.remove(blocks.keySet().iterator().next());
    }
    int at = position - blockFirsts.getInt(block);
    return at < frames.size() && frames.get(at).tick == tick(position)
        ? frames.get(at)
        : new FrameRecord(tick(position));
  }

  private List<FrameRecord> read(int block) {
    int count =
        (block + 1 < blockFirsts.size() ? blockFirsts.getInt(block + 1) : size())
            - blockFirsts.getInt(block);
    List<FrameRecord> frames = new ArrayList<>();
    // An interrupt would close the file, and the block would be kept as if it were empty.
    boolean interrupted = Thread.interrupted();
    try {
      if (file.isIntact()) {
        reader.read(
            file,
            blockStarts.get(block),
            ReadProgress.NONE,
            (frame, start, open) -> frames.add(frame) && frames.size() < count);
      }
    } catch (ClosedByInterruptException e) {
      interrupted = Thread.interrupted();
      return read(block);
    } catch (IOException e) { // The next refresh of the file reports this.
      return List.of();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    return frames;
  }

  /**
   * A class with the logged settings. Without them it has no cull distance, so that none is drawn.
   */
  ActorClass type(String className, FrameRecord.@Nullable Settings logged) {
    FrameRecord.Settings settings =
        Objects.requireNonNullElse(logged, new FrameRecord.Settings(0, 1, 0));
    return types.computeIfAbsent(
        List.of(className, settings),
        key ->
            requireNonNull(
                new ClassTable(List.of(classDef(className, settings)), Scene.DEFAULT_TICK_RATE)
                    .find(className)));
  }

  private static ClassDef classDef(String className, FrameRecord.Settings settings) {
    return new ClassDef(
        className,
        null,
        ClassSettings.ofCullDistance(settings.cullDistance())
            .with(
                ClassSettings.UPDATE_HZ,
                (double) Scene.DEFAULT_TICK_RATE / Math.max(1, settings.period()))
            .with(ClassSettings.CHANNEL_TIMEOUT, settings.channelTimeout())
            .with(ClassSettings.ALWAYS_RELEVANT, false)
            .with(ClassSettings.ONLY_RELEVANT_TO_OWNER, false),
        List.of(),
        null);
  }

  /**
   * A scene that only names the run's classes, clients and actors. It is the same object until one
   * is added.
   */
  Scene scene() {
    synchronized (cast) {
      if (scene == null
          || scene.actors().size() != cast.actors.size()
          || scene.clients().size() != cast.clients.size()) {
        Map<String, ClassDef> classes = new LinkedHashMap<>();
        List<ActorDef> actors = new ArrayList<>();
        for (ActorTrack actor : cast.actors) {
          String className = Objects.requireNonNullElse(actor.className, "Actor");
          classes.computeIfAbsent(
              Names.key(className),
              key -> new ClassDef(className, null, ClassSettings.NONE, List.of(), null));
          actors.add(ActorDef.of(actor.name, className, Vec.ZERO));
        }
        scene =
            new Scene(
                SCENE_VERSION,
                name,
                "",
                "",
                SceneView.NONE,
                1,
                Scene.DEFAULT_TICK_RATE,
                NO_GRAPH,
                List.of(),
                List.copyOf(classes.values()),
                List.of(),
                cast.clients.stream().map(client -> ClientDef.of(client.name, null, null)).toList(),
                List.copyOf(actors),
                Crowds.NONE,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                null);
      }
      return scene;
    }
  }

  synchronized long offset(int position) {
    return offsets.getLong(position);
  }
}
