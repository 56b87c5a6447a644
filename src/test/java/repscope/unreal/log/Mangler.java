package repscope.unreal.log;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Damages a file in seeded ways, for fuzzing. */
public final class Mangler {
  private static final List<String> SPLINTERS =
      List.of(
          "[",
          "]",
          "(",
          ")",
          "\"",
          "\\",
          ":",
          " ",
          "\n",
          "\t",
          "-",
          "=",
          ",",
          "\0",
          "...",
          "99999999999999999999",
          " Actors]",
          "Connection: ",
          "Child: ",
          "-->",
          "nan",
          "1e999",
          "世界",
          "/");

  private Mangler() {}

  public static byte[] mangle(String text, Random random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    for (int edits = 1 + random.nextInt(25); edits > 0; edits--) {
      int at = random.nextInt(lines.size());
      String line = lines.get(at);
      int column = random.nextInt(line.length() + 1);
      switch (random.nextInt(6)) {
        case 0 -> lines.set(at, "");
        case 1 -> lines.add(random.nextInt(lines.size()), line);
        case 2 -> lines.set(at, line.substring(0, column));
        case 3 -> lines.set(at, line.substring(column));
        default ->
            lines.set(
                at,
                line.substring(0, column)
                    + SPLINTERS.get(random.nextInt(SPLINTERS.size()))
                    + line.substring(column));
      }
    }
    byte[] bytes =
        String.join("\n", lines)
            .getBytes(random.nextInt(4) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8);
    for (int flips = random.nextInt(4); flips > 0; flips--) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    return bytes;
  }
}
