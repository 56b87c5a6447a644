/**
 * The window. {@link Features} lists its parts, and each part reaches the rest through the {@link
 * repscope.ui.shell.Workbench}.
 *
 * <h2>Adding a panel</h2>
 *
 * <ol>
 *   <li>Write a {@link repscope.ui.shell.Panel} in its own package under {@code panels}. Its layout
 *       goes in {@code fxml/}, and the layout names its stylesheet in {@code styles/}.
 *   <li>Add {@code Feature.panel(id, title, MyPanel::new)} to {@link Features}.
 *   <li>Add the id to the areas of {@code shell.Layout}, or it becomes the last tab in Debug.
 * </ol>
 *
 * <p>The panel is built when it is first shown, which may be at any tick. If it has menu entries,
 * named regions or state that must see every tick, give it a static {@code install(Workbench)} that
 * sets those up and calls {@code addPanel}, and list that method instead. Menu entries reach the
 * panel through the returned {@link repscope.ui.shell.PanelHandle}.
 *
 * <p>The run may be a log, whose frames lack some {@link repscope.frame.FrameData}. A panel then
 * says "not in the log". A panel or menu entry that needs a simulation is listed in {@link
 * repscope.ui.shell.SimulationOnlyFeature}, and uses {@code session().observeSimulation}.
 *
 * <h2>Threads</h2>
 *
 * <p>Only the simulation thread uses the simulation. A panel changes it with {@code
 * session().submit(command)}, and reads it in one of these ways:
 *
 * <ul>
 *   <li>{@code query(node, read, show)}: {@code read} makes an immutable value on the simulation
 *       thread, at most once per frame while the node is showing, and again when the selection
 *       changes. {@code show} gets it on the window's thread unless it equals the last. Frames may
 *       be skipped, and a slow query runs less often. {@code read} may call {@code
 *       selection().actor()} and {@code client()}; a panel keeps its other inputs in volatile
 *       fields, and calls {@code FrameQuery.refresh()} when they change.
 *   <li>{@code session().observe(observer)}: every tick, on the simulation thread. It may call
 *       {@code session().pause()}.
 *   <li>{@code session().ask(question, then)}: once. Background work uses {@code await} instead.
 * </ul>
 *
 * <p>All other work that is too slow for the window's thread goes through {@code tasks()}, which
 * provides progress and cancellation. A failure on any of these threads is shown in the window.
 *
 * <h2>What else a feature can add</h2>
 *
 * <ul>
 *   <li>{@code layout()}: an inspector section, a banner, and toolbar and status controls.
 *   <li>{@code menus()}: entries with shortcuts. Help lists them automatically.
 *   <li>{@code maps()}: a layer over the maps; following and revealing an actor.
 *   <li>{@code openers()}: a kind of file, recognised by content or extension.
 *   <li>{@code documents()}: the open scene; loading another.
 *   <li>{@code notices()} and {@code dialogs()}: errors, notices, questions and forms.
 *   <li>{@code regions()}: named parts of the window, to point at or to take a picture of.
 * </ul>
 *
 * <p>{@link repscope.ui.map.MapView} needs no simulation, and {@link
 * repscope.ui.controls.CanvasPane} is the base of any panel that draws itself. Tests extend {@code
 * WindowFixture}, which opens the real window on a scene, paused, and steps it.
 */
@NullMarked
package repscope.ui;

import org.jspecify.annotations.NullMarked;
