package repscope.ui.panels.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.analysis.audit.Leak;
import repscope.analysis.audit.LeakAudit;
import repscope.io.scene.SampleScenes;
import repscope.model.scene.Scene;
import repscope.sim.replay.Playback;

class AuditViewTest {
  @Test
  void aGrowingLeakKeepsItsKeyAndLeaksComeBeforeNotes() {
    Scene scene = SampleScenes.find("smoke").load().scene();
    AuditView early = AuditView.of(LeakAudit.of(Playback.of(scene), 40));
    AuditView late = AuditView.of(LeakAudit.of(Playback.of(scene), 60));
    assertThat(late.rows()).extracting(Leak::isNote).containsExactly(false, true);
    assertThat(AuditView.key(late.rows().get(0))).isEqualTo(AuditView.key(early.rows().get(0)));
    assertThat(late.summary()).startsWith("1 leak and 1 note");
  }
}
