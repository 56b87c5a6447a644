package repscope.ui.panels.packets;

import java.util.HexFormat;
import java.util.Locale;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import repscope.ui.controls.CanvasPane;
import repscope.ui.controls.Controls;
import repscope.ui.controls.Input;
import repscope.ui.controls.Palette;
import repscope.ui.controls.Palette.Ink;
import repscope.ui.controls.Pen;
import repscope.ui.controls.UiText;

/** A packet's bytes in hexadecimal and as characters, with one range highlighted. */
final class HexView extends CanvasPane {
  private static final double LINE = 1.5;
  private static final double GUTTER = 2.9;
  private static final double HEX = 1.55;
  private static final double CHARACTER = 0.65;

  private final ScrollBar bar;
  private byte[] bytes = new byte[0];
  private int from;
  private int length;

  HexView(Palette palette, ScrollBar bar) {
    super(palette);
    this.bar = bar;
    setId("packet-bytes");
    focusTraversableProperty().bind(bar.visibleProperty());
    setOnKeyPressed(this::key);
    bar.setUnitIncrement(1);
    bar.valueProperty().addListener((p, was, now) -> repaint());
    setOnScroll(event -> Input.scrollBy(bar, -Math.signum(event.getDeltaY())));
  }

  /** Shows the bytes, highlights {@code count} of them from {@code start}, and scrolls to those. */
  void show(byte[] packet, int start, int count) {
    bytes = packet;
    from = Math.min(start, packet.length);
    length = Math.min(count, packet.length - from);
    String lit = HexFormat.ofDelimiter(" ").formatHex(bytes, from, from + length);
    setAccessibleText(
        UiText.count(bytes.length, "byte") + (length == 0 ? "" : "; highlighted: " + lit));
    fitBar();
    int line = from / perLine();
    if (line < bar.getValue() || line >= bar.getValue() + visibleLines()) {
      bar.setValue(Math.min(bar.getMax(), line));
    }
    repaint();
  }

  @Override
  protected void paint(GraphicsContext g, double width, double height) {
    Pen pen = new Pen(g, palette);
    fitBar();
    double em = palette.em();
    int perLine = perLine();
    int first = (int) Math.round(Math.min(bar.getValue(), bar.getMax())) * perLine;
    g.setFont(Font.font("Monospaced", em));
    g.setTextAlign(TextAlignment.CENTER);
    for (int i = first; i < Math.min(bytes.length, first + (visibleLines() + 1) * perLine); i++) {
      int column = i % perLine;
      int line = (i - first) / perLine;
      double top = (0.2 + line * LINE) * em;
      double y = top + LINE * em / 2;
      double hexX = (GUTTER + column * HEX) * em;
      double characterX = (GUTTER + perLine * HEX + 0.6 + column * CHARACTER) * em;
      boolean lit = i >= from && i < from + length;
      if (column == 0) {
        pen.text(Ink.MUTED, String.format(Locale.ROOT, "%4d", i), (GUTTER - 0.4) * em / 2, y);
      }
      if (lit) {
        double tall = LINE * em - 2;
        pen.box(Ink.ACCENT, Math.floor(hexX), top + 1, Math.ceil(HEX * em) + 1, tall);
        pen.box(Ink.ACCENT, Math.floor(characterX), top + 1, Math.ceil(CHARACTER * em) + 1, tall);
      }
      Ink ink = lit ? Ink.SURFACE : Ink.TEXT;
      String character = bytes[i] > ' ' && bytes[i] < 127 ? Character.toString(bytes[i]) : "·";
      pen.text(ink, HexFormat.of().toHexDigits(bytes[i]), hexX + HEX * em / 2, y);
      pen.text(ink, character, characterX + CHARACTER * em / 2, y);
    }
  }

  private void key(KeyEvent event) {
    int lines =
        switch (event.getCode()) {
          case UP -> -1;
          case DOWN -> 1;
          case PAGE_UP -> -visibleLines();
          case PAGE_DOWN -> visibleLines();
          default -> 0;
        };
    if (lines != 0) {
      Input.scrollBy(bar, lines);
      event.consume();
    }
  }

  private int perLine() {
    return Math.max(1, (int) ((getWidth() / palette.em() - GUTTER - 0.8) / (HEX + CHARACTER) / 4))
        * 4;
  }

  private int visibleLines() {
    return Math.max(1, (int) (getHeight() / palette.em() / LINE));
  }

  private void fitBar() {
    int lines = (bytes.length + perLine() - 1) / perLine();
    Controls.fitScrollBar(bar, lines - visibleLines(), visibleLines(), lines);
  }
}
