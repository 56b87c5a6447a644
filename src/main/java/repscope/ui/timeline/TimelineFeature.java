package repscope.ui.timeline;

import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Going back in time. The session holds the recording; this shows it and steers it. */
public final class TimelineFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("timeline");
    Travel travel = new Travel(workbench);
    travel.install();
    TakeBar takes = new TakeBar(workbench);
    takes.install();
    new TimelinePanel(workbench, travel).install(takes);
    new Undo(workbench).install();
    new Trails(workbench).install();
    RecordingFiles files = new RecordingFiles(workbench);
    files.install();
    new Recovery(workbench, files).install();
  }
}
