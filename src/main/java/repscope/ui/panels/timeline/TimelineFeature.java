package repscope.ui.panels.timeline;

import repscope.ui.recording.CrashRecovery;
import repscope.ui.recording.RecordingFiles;
import repscope.ui.recording.TakeBar;
import repscope.ui.recording.UndoRedo;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/** Going back in time. The session holds the recording; this shows it and steers it. */
public final class TimelineFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("timeline");
    TimelineNavigator navigator = new TimelineNavigator(workbench);
    navigator.install();
    TakeBar takes = new TakeBar(workbench);
    takes.install();
    new TimelinePanel(workbench, navigator).install(takes);
    new UndoRedo(workbench).install();
    new TrailLayer(workbench).install();
    RecordingFiles files = new RecordingFiles(workbench);
    files.install();
    new CrashRecovery(workbench, files).install();
  }
}
