package repscope.ui;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The systems whose JavaFX libraries are in the jar, which its manifest lists. */
public final class JarSystems {
  private JarSystems() {}

  /** Why this jar cannot open a window here and what to do, or null if it can. */
  public static @Nullable String obstacle() {
    String listed = listed();
    return listed == null
        ? null
        : obstacle(listed, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
  }

  /** Each system is given as its {@code os.name}, a space and its {@code os.arch}. */
  static @Nullable String obstacle(String listed, String running) {
    List<String> held = Stream.of(listed.split(", ", -1)).map(JarSystems::title).toList();
    String needed = title(running);
    if (held.contains(needed)) {
      return null;
    }
    String advice =
        needed.matches("(Windows|Linux|macOS) on x86-64|(Linux|macOS) on Arm")
            ? "Run \"mvn -Pthis-system -DskipTests package\" here to build a jar for it"
            : "JavaFX is not published for it, so use a Java for one of those systems";
    return "this Java is for %s, and this jar holds JavaFX only for %s.%n%s"
        .formatted(needed, String.join(", ", held), advice);
  }

  private static String title(String system) {
    String name = StringUtils.substringBefore(system, ' ');
    String arch = StringUtils.substringAfterLast(system, ' ');
    String processor =
        switch (arch) {
          case "amd64", "x86_64" -> "x86-64";
          case "aarch64" -> "Arm";
          case "x86", "i386" -> "32-bit x86";
          case "arm" -> "32-bit Arm";
          default -> arch;
        };
    return (name.equals("Mac") ? "macOS" : name) + " on " + processor;
  }

  /** Null if the classes are not in a jar, because Maven has then picked this system's JavaFX. */
  private static @Nullable String listed() {
    URL self = requireNonNull(JarSystems.class.getResource("JarSystems.class"));
    try {
      return self.openConnection() instanceof JarURLConnection jar
          ? jar.getMainAttributes().getValue("JavaFX-Systems")
          : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
