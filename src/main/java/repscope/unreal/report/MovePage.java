package repscope.unreal.report;

import java.util.List;
import repscope.analysis.convert.Conversion;
import repscope.analysis.convert.MoveEffects;
import repscope.analysis.quality.Quality;
import repscope.io.report.HtmlPage;
import repscope.io.report.MoveReport;
import repscope.model.scene.Scene;
import repscope.unreal.changes.UnrealChanges;

/** What a move to Iris changes, as a page for someone who did not run it. */
public final class MovePage {
  private static final String BEFORE = "now";
  private static final String AFTER = "Iris";

  private MovePage() {}

  public static HtmlPage of(Conversion conversion, MoveEffects effects) {
    Scene scene = conversion.before();
    HtmlPage page = new HtmlPage("Moving to Iris: " + scene.name());
    page.verdict(
        MoveReport.isHarmless(effects),
        MoveReport.headline(effects),
        List.of(
            ReportSections.describe(scene)
                + " RepScope translated that to the nearest Iris set-up, and ran both."));
    page.heading("What changes");
    List<MoveReport.Section> sections = MoveReport.sections(conversion, effects);
    for (MoveReport.Section section : sections) {
      if (!section.lines().isEmpty()) {
        page.subheading(section.title());
        page.list(section.lines());
      }
    }
    page.note(MoveReport.nothingFound(sections));
    Quality was = effects.before().quality();
    Quality now = effects.after().quality();
    page.heading("Before and after");
    ReportSections.classes(page, BEFORE, AFTER, was, now);
    ReportSections.worstClient(page, BEFORE, AFTER, was, now);
    ReportSections.assumptions(
        page,
        scene,
        effects.ticks(),
        List.of(was, now),
        List.of(
            "The rules of Iris are for about Unreal 5.8. None was run against an engine.",
            "An actor counts as gained or lost only if the runs differ in it for more than half a second."));
    page.heading("In Unreal");
    ReportSections.changes(page, UnrealChanges.toIris(conversion.before(), conversion.after()));
    return page;
  }
}
