package repscope.io.report;

import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.io.file.AtomicFile;

/**
 * Builds one HTML file that has no script and loads nothing. Every argument is plain text, and is
 * escaped.
 */
public final class HtmlPage {
  private static final String STYLE =
      """
      :root { color-scheme: light dark; --text: #1f2328; --muted: #59636e; --line: #d1d9e0;
        --ground: #fff; --wash: #f6f8fa; --accent: #6f42c1; --good: #12805c; --bad: #b24c00; }
      @media screen and (prefers-color-scheme: dark) { :root { --text: #e6edf3; --muted: #9aa4af;
        --line: #3d444d; --ground: #0d1117; --wash: #161b22; --accent: #b392f0; --good: #3fcf9a;
        --bad: #e3a63b; } }
      body { max-width: 56em; margin: 0 auto; padding: 1em; font: 16px/1.45 system-ui, sans-serif;
        color: var(--text); background: var(--ground); overflow-wrap: anywhere; }
      h1 { font-size: 1.6em; line-height: 1.2; }
      h2 { margin-top: 1.6em; font-size: 1.25em; border-bottom: 1px solid var(--line); }
      h3 { margin-bottom: 0.3em; font-size: 1em; }
      ul { padding-left: 1.2em; }
      .verdict { padding: 0.1em 1em; background: var(--wash); border-left: 4px solid var(--bad); }
      .verdict.good { border-color: var(--good); }
      .verdict strong { font-size: 1.2em; }
      .note, figcaption span { color: var(--muted); font-size: 0.9em; }
      .scrolls { overflow-x: auto; margin: 1em 0; }
      table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
      th, td { padding: 0.3em 0.4em; border-bottom: 1px solid var(--line); text-align: right; }
      th, td.short { overflow-wrap: normal; }
      tr > :first-child { min-width: 7em; padding-left: 0; text-align: left; }
      @media (max-width: 30em) { table { font-size: 0.82em; } }
      pre { margin: 0.2em 0 0.8em; padding: 0.6em; background: var(--wash); font-size: 0.85em;
        white-space: pre-wrap; }
      .figures { display: grid; gap: 1.2em 2em;
        grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr)); }
      figure { margin: 0; break-inside: avoid; }
      svg { display: block; width: 100%; font-size: 13px; }
      text { fill: var(--muted); }
      .grid { stroke: var(--line); }
      .limit { stroke: var(--bad); stroke-dasharray: 5 4; }
      .path { stroke: var(--accent); stroke-width: 1.5; fill: none; }
      .pass { fill: var(--good); }
      .fail { stroke: var(--bad); stroke-width: 1.3; }
      .ring { stroke: var(--text); stroke-width: 1.5; fill: none; }
      .name { fill: var(--text); font-weight: bold; stroke: var(--ground); stroke-width: 3;
        paint-order: stroke; }
      .before { fill: var(--muted); }
      .after { fill: var(--accent); }
      """;

  /** A longer word may be broken, so that a long name cannot widen the table. */
  private static final int SHORT_WORD = 14;

  /** A plot with its title, and a sentence on how to read it. */
  public record Figure(String title, String note, SvgPlot plot) {}

  private final String title;
  private final StringBuilder body = new StringBuilder();

  public HtmlPage(String title) {
    this.title = title;
    body.append(element("h1", title));
  }

  public void heading(String text) {
    body.append(element("h2", text));
  }

  public void subheading(String text) {
    body.append(element("h3", text));
  }

  public void paragraph(String text) {
    body.append(element("p", text));
  }

  /** A paragraph in small grey type. */
  public void note(String text) {
    body.append("<p class=\"note\">").append(escape(text)).append("</p>\n");
  }

  /** The answer, in a box whose colour says whether it is good news. */
  public void verdict(boolean good, String headline, List<String> sentences) {
    body.append(good ? "<div class=\"verdict good\">" : "<div class=\"verdict\">");
    body.append("<p>").append(element("strong", headline)).append("</p>");
    sentences.forEach(this::paragraph);
    body.append("</div>\n");
  }

  public void list(List<String> items) {
    body.append("<ul>\n");
    items.forEach(item -> body.append(element("li", item)));
    body.append("</ul>\n");
  }

  /** The first column names the row, and the others are aligned as figures. */
  public void table(List<String> headings, List<List<String>> rows) {
    body.append("<div class=\"scrolls\"><table>\n<thead><tr>");
    headings.forEach(text -> body.append(element("th", text)));
    body.append("</tr></thead>\n");
    for (List<String> row : rows) {
      body.append("<tr>");
      for (String cell : row) {
        body.append(
                Stream.of(StringUtils.split(cell)).allMatch(word -> word.length() <= SHORT_WORD)
                    ? "<td class=\"short\">"
                    : "<td>")
            .append(escape(cell))
            .append("</td>");
      }
      body.append("</tr>\n");
    }
    body.append("</table></div>\n");
  }

  /** Lines to copy. */
  public void code(String label, List<String> lines) {
    body.append("<div class=\"note\">").append(escape(label)).append("</div>");
    body.append(element("pre", String.join("\n", lines)));
  }

  /** Plots, side by side where there is room. */
  public void figures(List<Figure> figures) {
    body.append("<div class=\"figures\">\n");
    for (Figure figure : figures) {
      body.append("<figure><figcaption>")
          .append(element("b", figure.title))
          .append("<br>")
          .append(element("span", figure.note))
          .append("</figcaption>")
          .append(figure.plot.svg(figure.title))
          .append("</figure>\n");
    }
    body.append("</div>\n");
  }

  public String html() {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        """
        + element("title", title)
        + "<style>\n"
        + STYLE
        + "</style>\n</head>\n<body>\n"
        + body
        + "</body>\n</html>\n";
  }

  /** Writes the page atomically. */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, html().getBytes(StandardCharsets.UTF_8));
  }

  static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }

  private static String element(String tag, String text) {
    return "<" + tag + ">" + escape(text) + "</" + tag + ">\n";
  }
}
