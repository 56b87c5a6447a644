package repscope.ui;

import java.util.ArrayList;
import java.util.List;
import repscope.ui.editor.EditorFeature;
import repscope.ui.export.ExportFeature;
import repscope.ui.menus.AddRemoveFeature;
import repscope.ui.menus.FileMenuFeature;
import repscope.ui.menus.HelpMenuFeature;
import repscope.ui.menus.ViewMenuFeature;
import repscope.ui.panels.abilities.AbilitiesFeature;
import repscope.ui.panels.breakpoints.BreakpointsFeature;
import repscope.ui.panels.clients.ClientViewsFeature;
import repscope.ui.panels.compare.CompareFeature;
import repscope.ui.panels.console.ConsoleFeature;
import repscope.ui.panels.cost.CostFeature;
import repscope.ui.panels.diagram.DiagramFeature;
import repscope.ui.panels.gathered.GatheredFeature;
import repscope.ui.panels.inspector.InspectorFeature;
import repscope.ui.panels.inspector.InspectorSectionsFeature;
import repscope.ui.panels.leaks.LeaksFeature;
import repscope.ui.panels.lessons.LessonsFeature;
import repscope.ui.panels.log.LogFeature;
import repscope.ui.panels.matrix.MatrixFeature;
import repscope.ui.panels.packets.PacketsFeature;
import repscope.ui.panels.problems.ProblemsFeature;
import repscope.ui.panels.servermap.ServerMapFeature;
import repscope.ui.panels.stages.StagesFeature;
import repscope.ui.panels.timeline.TimelineFeature;
import repscope.ui.panels.tree.GraphTreeFeature;
import repscope.ui.panels.why.WhyFeature;
import repscope.ui.shell.Feature;
import repscope.ui.toolbar.StatusFeature;
import repscope.ui.toolbar.ToolbarFeature;

/** Every feature of the window, in the order of installing. */
public final class Features {
  private Features() {}

  /** Fresh features for one window. */
  public static List<Feature> all() {
    List<Feature> features = new ArrayList<>();
    features.add(new FileMenuFeature());
    features.add(new ToolbarFeature());
    features.add(new StatusFeature());
    features.add(new GraphTreeFeature());
    features.add(new ServerMapFeature());
    features.add(new ClientViewsFeature());
    features.add(new InspectorFeature());
    features.add(new WhyFeature());
    features.add(new MatrixFeature());
    features.add(new GatheredFeature());
    features.add(new TimelineFeature());
    features.add(new PacketsFeature());
    features.add(new CostFeature());
    features.add(new ProblemsFeature());
    features.add(new LeaksFeature());
    features.add(new AbilitiesFeature());
    features.add(new InspectorSectionsFeature());
    features.add(new BreakpointsFeature());
    features.add(new ConsoleFeature());
    features.add(new CompareFeature());
    features.add(new DiagramFeature());
    features.add(new StagesFeature());
    features.add(new AddRemoveFeature());
    features.add(new LogFeature());
    features.add(new EditorFeature());
    features.add(new LessonsFeature());
    features.add(new ExportFeature());
    features.add(new ViewMenuFeature());
    features.add(new HelpMenuFeature());
    return features;
  }
}
