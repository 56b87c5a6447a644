package repscope.ui;

import java.util.ArrayList;
import java.util.List;
import repscope.ui.abilities.AbilitiesFeature;
import repscope.ui.breakpoints.BreakpointsFeature;
import repscope.ui.cast.CastFeature;
import repscope.ui.clients.ClientViewsFeature;
import repscope.ui.compare.CompareFeature;
import repscope.ui.console.ConsoleFeature;
import repscope.ui.cost.CostFeature;
import repscope.ui.detail.DetailFeature;
import repscope.ui.diagram.DiagramFeature;
import repscope.ui.editor.EditorFeature;
import repscope.ui.export.ExportFeature;
import repscope.ui.files.FilesFeature;
import repscope.ui.gathered.GatheredFeature;
import repscope.ui.help.HelpFeature;
import repscope.ui.inspector.InspectorFeature;
import repscope.ui.leaks.LeaksFeature;
import repscope.ui.lessons.LessonsFeature;
import repscope.ui.log.LogFeature;
import repscope.ui.map.ServerMapFeature;
import repscope.ui.matrix.MatrixFeature;
import repscope.ui.packets.PacketsFeature;
import repscope.ui.problems.ProblemsFeature;
import repscope.ui.shell.Feature;
import repscope.ui.stages.StagesFeature;
import repscope.ui.status.StatusFeature;
import repscope.ui.timeline.TimelineFeature;
import repscope.ui.toolbar.ToolbarFeature;
import repscope.ui.tree.GraphFeature;
import repscope.ui.view.ViewFeature;
import repscope.ui.why.WhyFeature;

/** Every feature of the window, in the order of installing. */
public final class Features {
  private Features() {}

  /** Fresh features for one window. */
  public static List<Feature> all() {
    List<Feature> features = new ArrayList<>();
    features.add(new FilesFeature());
    features.add(new ToolbarFeature());
    features.add(new StatusFeature());
    features.add(new GraphFeature());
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
    features.add(new DetailFeature());
    features.add(new BreakpointsFeature());
    features.add(new ConsoleFeature());
    features.add(new CompareFeature());
    features.add(new DiagramFeature());
    features.add(new StagesFeature());
    features.add(new CastFeature());
    features.add(new LogFeature());
    features.add(new EditorFeature());
    features.add(new LessonsFeature());
    features.add(new ExportFeature());
    features.add(new ViewFeature());
    features.add(new HelpFeature());
    return features;
  }
}
