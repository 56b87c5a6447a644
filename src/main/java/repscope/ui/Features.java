package repscope.ui;

import java.util.List;
import repscope.ui.controls.LongLists;
import repscope.ui.editor.EditorPanel;
import repscope.ui.export.ExportFeature;
import repscope.ui.menus.AddRemoveFeature;
import repscope.ui.menus.FileMenuFeature;
import repscope.ui.menus.HelpMenuFeature;
import repscope.ui.menus.LayoutFeature;
import repscope.ui.menus.ViewMenuFeature;
import repscope.ui.panels.abilities.AbilitiesPanel;
import repscope.ui.panels.breakpoints.BreakpointsPanel;
import repscope.ui.panels.budget.BudgetPanel;
import repscope.ui.panels.changes.ChangesPanel;
import repscope.ui.panels.clients.ClientViewsPanel;
import repscope.ui.panels.compare.ComparePanel;
import repscope.ui.panels.console.ConsolePanel;
import repscope.ui.panels.convert.ConvertPanel;
import repscope.ui.panels.cost.CostPanel;
import repscope.ui.panels.diagram.DiagramPanel;
import repscope.ui.panels.gathered.GatheredPanel;
import repscope.ui.panels.inspector.InspectorPanel;
import repscope.ui.panels.inspector.InspectorSectionsFeature;
import repscope.ui.panels.leaks.LeaksPanel;
import repscope.ui.panels.lessons.LessonsPanel;
import repscope.ui.panels.log.LogFeature;
import repscope.ui.panels.matrix.MatrixPanel;
import repscope.ui.panels.packets.PacketsPanel;
import repscope.ui.panels.problems.ProblemsPanel;
import repscope.ui.panels.servermap.ServerMapPanel;
import repscope.ui.panels.stages.StagesPanel;
import repscope.ui.panels.subobjects.SubobjectsPanel;
import repscope.ui.panels.timeline.TimelinePanel;
import repscope.ui.panels.tree.GraphTreePanel;
import repscope.ui.panels.why.WhyPanel;
import repscope.ui.shell.Feature;
import repscope.ui.shell.SceneViewFeature;
import repscope.ui.shell.SimulationOnlyFeature;
import repscope.ui.toolbar.BaselineRun;
import repscope.ui.toolbar.FindField;
import repscope.ui.toolbar.HintLine;
import repscope.ui.toolbar.PlaybackControls;
import repscope.ui.toolbar.SceneChoosers;
import repscope.ui.toolbar.StatusFeature;

/** Every feature of the window, in the order of installation. */
public final class Features {
  private Features() {}

  /** New features for one window. */
  public static List<Feature> all() {
    BaselineRun baseline = new BaselineRun();
    return List.of(
        new FileMenuFeature(),
        new SceneViewFeature(),
        new SimulationOnlyFeature(),
        workbench -> workbench.addStylesheet("toolbar"),
        workbench -> workbench.layout().onEachWindow(LongLists::fitIn),
        SceneChoosers::new,
        PlaybackControls::new,
        FindField::new,
        HintLine::new,
        new StatusFeature(baseline),
        GraphTreePanel::install,
        workbench -> ServerMapPanel.install(workbench, baseline),
        Feature.panel("clients", "Client views", ClientViewsPanel::new),
        InspectorPanel::install,
        WhyPanel::install,
        Feature.panel("matrix", "Who has what", MatrixPanel::new),
        Feature.panel("gathered", "Gathered", GatheredPanel::new),
        TimelinePanel::install,
        PacketsPanel::install,
        CostPanel::install,
        ProblemsPanel::install,
        Feature.panel("changes", "Changes", ChangesPanel::new),
        LeaksPanel::install,
        Feature.panel("subobject-table", "Subobjects", SubobjectsPanel::new),
        Feature.panel("abilities", "Abilities", AbilitiesPanel::new),
        new InspectorSectionsFeature(),
        BreakpointsPanel::install,
        ConsolePanel::install,
        ComparePanel::install,
        BudgetPanel::install,
        ConvertPanel::install,
        DiagramPanel::install,
        StagesPanel::install,
        AddRemoveFeature::new,
        LogFeature::new,
        EditorPanel::install,
        LessonsPanel::install,
        ExportFeature::new,
        new ViewMenuFeature(),
        LayoutFeature::new,
        new HelpMenuFeature());
  }
}
