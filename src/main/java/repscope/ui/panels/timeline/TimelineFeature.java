package repscope.ui.panels.timeline;

import repscope.ui.recording.CrashRecovery;
import repscope.ui.recording.RecordingFiles;
import repscope.ui.recording.TakeBar;
import repscope.ui.recording.UndoRedo;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Workbench;

/**
 * Going back in time. The session holds the recording; this feature shows it and moves through it.
 */
public final class TimelineFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    TimelineNavigator navigator = new TimelineNavigator(workbench);
    TakeBar takes = new TakeBar(workbench);
    LaneLoader lanes = new LaneLoader(workbench);
    workbench.addPanel(
        "timeline", "Timeline", bench -> new TimelinePanel(bench, navigator, lanes, takes));
    new UndoRedo(workbench);
    new TrailLayer(workbench);
    new CrashRecovery(workbench, new RecordingFiles(workbench));
  }
}
