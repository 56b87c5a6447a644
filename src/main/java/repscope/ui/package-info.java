/**
 * The window. Each panel is a {@link repscope.ui.shell.Feature} in a sub-package of its own, with
 * its layout in {@code fxml/}, its style in {@code styles/} and one line in {@link Features}. It
 * reaches the rest through the {@link repscope.ui.shell.Workbench}.
 *
 * <h2>Threads</h2>
 *
 * <p>Only the simulation thread touches the simulation. A panel changes it by {@code
 * session().submit(command)}, and reads it in one of four ways:
 *
 * <ul>
 *   <li>{@code probe(node, read, show)}: {@code read} makes an immutable value on the simulation
 *       thread, at most once a frame while the node is showing, and again when the selection
 *       changes. {@code show} gets it on the window's thread unless it equals the last. Frames may
 *       be skipped, and a slow probe is asked less often. {@code read} may call {@code
 *       selection().actor()} and {@code client()}; a panel keeps its other inputs in volatile
 *       fields, and calls {@code Probe.refresh()} when they change.
 *   <li>{@code session().observe(observer)}: every tick, on the simulation thread. It may call
 *       {@code session().pause()}.
 *   <li>{@code session().ask(question, then)}: once.
 *   <li>{@code tasks().onCopy(title, work, done)}: long work on a copy, with progress and cancel.
 * </ul>
 *
 * <h2>What a feature can add</h2>
 *
 * <ul>
 *   <li>{@code layout()}: a bottom tab, a right-hand panel, an inspector section, a side panel,
 *       toolbar and status controls, or another workspace in place of the scene's.
 *   <li>{@code menus()}: entries with shortcuts. Help lists them by itself.
 *   <li>{@code maps()}: a layer over the maps; following and centring.
 *   <li>{@code openers()}: a kind of file, known by content or extension.
 *   <li>{@code documents()}: the open scene; loading another.
 *   <li>{@code notices()} and {@code dialogs()}: errors, notices, questions and forms.
 *   <li>{@code regions()}: named parts of the window, to point at or to take a picture of.
 *   <li>{@code addStylesheet(name)}, {@code palette()}, {@code settings()} and {@code onClose}.
 * </ul>
 *
 * <p>{@link repscope.ui.panels.tree.NodeTree} and {@link repscope.ui.map.MapView} need no
 * simulation, and {@link repscope.ui.controls.CanvasPane} is the base of any panel that draws
 * itself. Tests extend {@code WindowFixture}, which opens the real window on a scene, paused, and
 * steps it.
 */
@NullMarked
package repscope.ui;

import org.jspecify.annotations.NullMarked;
