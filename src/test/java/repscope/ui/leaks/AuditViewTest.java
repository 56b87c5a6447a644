package repscope.ui.leaks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import repscope.explain.audit.Audit;
import repscope.explain.audit.Leak;
import repscope.scene.Samples;
import repscope.sim.Scene;

class AuditViewTest {
  @Test
  void aGrowingLeakKeepsItsKeyAndLeaksComeBeforeNotes() {
    Scene scene = Samples.find("smoke").load().scene();
    AuditView early = AuditView.of(Audit.of(scene, 40));
    AuditView late = AuditView.of(Audit.of(scene, 60));
    assertThat(late.rows()).extracting(Leak::isNote).containsExactly(false, true);
    assertThat(AuditView.key(late.rows().get(0))).isEqualTo(AuditView.key(early.rows().get(0)));
    assertThat(late.summary()).startsWith("1 leak and 1 note");
  }
}
