package repscope.ui.panels.inspector;

import static java.util.Objects.requireNonNull;

import repscope.frame.Phrase;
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
    new CollapsibleSection(workbench, "destroyed", "Destroyed actor", 90, true)
        .follow(
            DestroyedSection::find,
            actor -> "Destroyed in tick " + actor.destroyedAt(),
            DestroyedSection::read);

    new CollapsibleSection(workbench, "properties", "Properties", 100, true)
        .follow(
            SelectedObjects::actor,
            actor -> counted("Properties", actor.properties().size()),
            (frame, actor) -> PropertiesSection.read(frame, actor, null, selection.client()));
    new CollapsibleSection(workbench, "replication", "Replication", 110, true)
        .follow(
            SelectedObjects::actor,
            actor -> "Replication",
            (frame, actor) ->
                ReplicationSection.read(
                    frame, actor, SelectedObjects.client(frame, selection.get())));
    new CollapsibleSection(workbench, "subobjects", "Subobjects", 120, true)
        .follow(
            SelectedObjects::actor,
            actor -> counted("Subobjects", actor.subobjects().size()),
            (frame, actor) -> SubobjectsSection.read(frame, actor, selection.client()));
    new CollapsibleSection(workbench, "own-settings", "Own settings", 125, false)
        .followTitled(
            SelectedObjects::actor,
            (frame, actor) -> frame.say(Phrase.OWN_SETTINGS),
            OwnSettingsSection::read);
    new CollapsibleSection(workbench, "class-settings", "Class settings", 130, false)
        .follow(
            SelectedObjects::actor,
            actor -> "Class " + actor.type().name(),
            (frame, actor) ->
                new ClassSection(
                    requireNonNull(frame.world().classes().find(actor.type().name()))));
    CollapsibleSection client =
        new CollapsibleSection(workbench, "client-settings", "Link and view", 140, false);
    client.follow(
        SelectedObjects::client,
        player -> "Link and view of " + player.name(),
        ClientSection::read);
    CollapsibleSection graph =
        new CollapsibleSection(workbench, "graph-settings", "Nodes and routes", 150, false);
    graph.followTitled(
        (frame, picked) -> frame.graphDef(),
        (frame, def) -> frame.say(Phrase.SETTINGS),
        (frame, def) -> GraphSection.read(frame));
    Menus menus = workbench.menus();
    menus.add(Menus.Name.EDIT, 850, "Link and view of the client", null, client::reveal);
    menus.add(Menus.Name.EDIT, 851, "Nodes and routes of the run", null, graph::reveal);
  }

  private static String counted(String title, int count) {
    return count == 0 ? title : title + " (" + Names.figure(count) + ")";
  }
}
