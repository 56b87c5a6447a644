package repscope.ui.detail;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import repscope.sim.Simulation;
import repscope.ui.live.Subjects;
import repscope.ui.session.Selection;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.world.Actor;
import repscope.world.Names;

/** Installs the inspector's sections for the selected actor, a client and the running graph. */
public final class DetailFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("detail");
    Selection selection = workbench.selection();
    new Fold(workbench, "properties", true)
        .install(
            "Properties",
            100,
            ofActor(
                selection,
                (simulation, actor) ->
                    new Fold.Source(
                        counted("Properties", actor.properties().size()),
                        () -> PropertiesSection.read(simulation, actor, selection.client()))));
    new Fold(workbench, "replication", true)
        .install(
            "Replication",
            110,
            ofActor(
                selection,
                (simulation, actor) ->
                    new Fold.Source(
                        "Replication", () -> ReplicationSection.read(simulation, actor))));
    new Fold(workbench, "subobjects", true)
        .install(
            "Subobjects",
            120,
            ofActor(
                selection,
                (simulation, actor) ->
                    new Fold.Source(
                        counted("Subobjects", actor.subobjects().size()),
                        () -> SubobjectsSection.read(simulation, actor, selection.client()))));
    new Fold(workbench, "class-settings", false)
        .install(
            "Class settings",
            130,
            ofActor(
                selection,
                (simulation, actor) ->
                    new Fold.Source(
                        "Class " + actor.type().name(), () -> new ClassSection(actor.type()))));

    Fold client = new Fold(workbench, "client-settings", false);
    client.install(
        "Link and view",
        140,
        simulation ->
            Optional.ofNullable(Subjects.client(simulation, selection.get()))
                .map(
                    player ->
                        new Fold.Source(
                            "Link and view of " + player.name(),
                            () -> ClientSection.read(simulation, player))));
    Fold graph = new Fold(workbench, "graph-settings", false);
    graph.install(
        "Nodes and routes",
        150,
        simulation ->
            Optional.of(
                new Fold.Source(
                    "Nodes and routes", () -> new GraphSection(simulation.graphDef()))));
    workbench
        .menus()
        .add(Menus.Name.EDIT, 850, "Link and view of the client", null, client::reveal);
    workbench.menus().add(Menus.Name.EDIT, 851, "Nodes and routes of the run", null, graph::reveal);
  }

  private static Function<Simulation, Optional<Fold.Source>> ofActor(
      Selection selection, BiFunction<Simulation, Actor, Fold.Source> source) {
    return simulation ->
        Optional.ofNullable(Subjects.actor(simulation, selection.get()))
            .map(actor -> source.apply(simulation, actor));
  }

  private static String counted(String title, int count) {
    return count == 0 ? title : title + " (" + Names.figure(count) + ")";
  }
}
