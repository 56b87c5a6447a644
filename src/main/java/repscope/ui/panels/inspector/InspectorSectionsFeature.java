package repscope.ui.panels.inspector;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import repscope.frame.Frame;
import repscope.model.world.Actor;
import repscope.ui.panels.inspector.sheet.CollapsibleSection;
import repscope.ui.session.SelectedObjects;
import repscope.ui.session.Selection;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Installs the inspector's sections for the selected actor, a client and the running graph. */
public final class InspectorSectionsFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("detail");
    Selection selection = workbench.selection();
    new CollapsibleSection(workbench, "properties", true)
        .install(
            "Properties",
            100,
            ofActor(
                selection,
                (frame, actor) ->
                    new CollapsibleSection.Source(
                        counted("Properties", actor.properties().size()),
                        () -> PropertiesSection.read(frame, actor, selection.client()))));
    new CollapsibleSection(workbench, "replication", true)
        .install(
            "Replication",
            110,
            ofActor(
                selection,
                (frame, actor) ->
                    new CollapsibleSection.Source(
                        "Replication", () -> ReplicationSection.read(frame, actor))));
    new CollapsibleSection(workbench, "subobjects", true)
        .install(
            "Subobjects",
            120,
            ofActor(
                selection,
                (frame, actor) ->
                    new CollapsibleSection.Source(
                        counted("Subobjects", actor.subobjects().size()),
                        () -> SubobjectsSection.read(frame, actor, selection.client()))));
    new CollapsibleSection(workbench, "class-settings", false)
        .install(
            "Class settings",
            130,
            ofActor(
                selection,
                (frame, actor) ->
                    new CollapsibleSection.Source(
                        "Class " + actor.type().name(), () -> new ClassSection(actor.type()))));

    CollapsibleSection client = new CollapsibleSection(workbench, "client-settings", false);
    client.install(
        "Link and view",
        140,
        frame ->
            Optional.ofNullable(SelectedObjects.client(frame, selection.get()))
                .map(
                    player ->
                        new CollapsibleSection.Source(
                            "Link and view of " + player.name(),
                            () -> ClientSection.read(frame, player))));
    CollapsibleSection graph = new CollapsibleSection(workbench, "graph-settings", false);
    graph.install(
        "Nodes and routes",
        150,
        frame ->
            Optional.of(
                new CollapsibleSection.Source(
                    "Nodes and routes", () -> new GraphSection(frame.graphDef()))));
    workbench
        .menus()
        .add(Menus.Name.EDIT, 850, "Link and view of the client", null, client::reveal);
    workbench.menus().add(Menus.Name.EDIT, 851, "Nodes and routes of the run", null, graph::reveal);
  }

  private static Function<Frame, Optional<CollapsibleSection.Source>> ofActor(
      Selection selection, BiFunction<Frame, Actor, CollapsibleSection.Source> source) {
    return frame ->
        Optional.ofNullable(SelectedObjects.actor(frame, selection.get()))
            .map(actor -> source.apply(frame, actor));
  }

  private static String counted(String title, int count) {
    return count == 0 ? title : title + " (" + Names.figure(count) + ")";
  }
}
