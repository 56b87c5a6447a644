package repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import repscope.Main;
import repscope.ui.Launcher;

/** Starts real processes, from a jar whose program reports on itself in place of a window. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RelaunchTest {
  private static final String WRITES = "-XX:ArchiveClassesAtExit=";
  private static final String READS = "-XX:SharedArchiveFile=";

  @TempDir static Path jars;
  @TempDir Path home;

  /**
   * Prints its process, options and arguments. {@code -Dend} is its exit status, "crash" or
   * "never".
   */
  static final class Guest {
    private Guest() {}

    public static void main(String[] args) {
      System.exit(Relaunch.run(args, () -> report(args)));
    }

    private static int report(String[] args) {
      if (!Boolean.getBoolean("unseen")) {
        Launcher.markShown();
      }
      System.out.println(ProcessHandle.current().pid());
      System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments());
      System.out.println(List.of(args));
      System.err.print(System.getProperty("say", ""));
      String end = System.getProperty("end", "0");
      while (end.equals("never")) {
        LockSupport.park();
      }
      if (end.equals("crash")) {
        Runtime.getRuntime().halt(134);
      }
      return Integer.parseInt(end);
    }
  }

  private record Start(Process process, long worker, String options, String args) {
    boolean isInPlace() {
      return worker == process.pid();
    }

    Start ended(int status) throws InterruptedException {
      assertThat(process.waitFor()).isEqualTo(status);
      return this;
    }

    String errors() throws IOException {
      return new String(process.getErrorStream().readAllBytes(), UTF_8);
    }
  }

  @BeforeAll
  static void buildJar() throws IOException {
    assumeTrue(System.getProperty("java.vm.info").contains("sharing"), "this Java has no archive");
    Path manifest =
        Files.writeString(
            jars.resolve("manifest"),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.endsWith(".jar"))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(joining("\n  ", "Class-Path: ", "\n")));
    String guest = Guest.class.getName();
    int status =
        jarTool(
            "cfme",
            jar().toString(),
            manifest.toString(),
            guest,
            "-C",
            "target/classes",
            ".",
            "-C",
            "target/test-classes",
            guest.replace('.', '/') + ".class");
    assertThat(status).isZero();
  }

  @Test
  void theFirstStartWritesAnArchiveThatLaterStartsUseUntilTheJarChanges() throws Exception {
    assertThat(start(List.of()).ended(0).options()).contains(WRITES);
    Path first = onlyArchive();
    // With -Xshare:on, Java refuses to start on an archive that it cannot use.
    assertThat(start(List.of("-Xshare:on", READS + first)).ended(0).isInPlace()).isTrue();
    assertThat(start(List.of()).ended(0).options())
        .contains(READS + first)
        .contains(Files.readAllLines(Path.of("packaging/window.options")));
    assertThat(onlyArchive()).isEqualTo(first);

    for (int day = 1; day <= 2; day++) {
      Files.setLastModifiedTime(jar(), FileTime.from(day, TimeUnit.DAYS));
      assertThat(start(List.of()).ended(0).options()).contains(WRITES);
    }
    assertThat(files()).hasSize(2).doesNotContain(first);
  }

  @Test
  void theRealProgramLeavesAnArchiveOfItsWindow() throws Exception {
    Path real = Files.copy(jar(), home.resolve("real.jar"));
    assertThat(jarTool("ufe", real.toString(), Main.class.getName())).isZero();
    Process window =
        java(
                List.of(
                    "-Dglass.platform=Monocle",
                    "-Dmonocle.platform=Headless",
                    "-Dprism.order=sw",
                    "-Djavafx.pulseLogger=true",
                    "-Djavafx.pulseLogger.threshold=0"),
                real)
            .redirectErrorStream(true)
            .start();
    try {
      assertThat(
              window
                  .inputReader(UTF_8)
                  .lines()
                  .filter(line -> line.startsWith("PULSE"))
                  .findFirst())
          .isPresent();
    } finally {
      window.destroy();
      window.waitFor();
    }
    assertThat(onlyArchive()).hasExtension("jsa");
  }

  @Test
  void anArchiveThatWasCutShortIsPassedOver() throws Exception {
    start(List.of()).ended(0);
    damage(bytes -> Arrays.copyOf(bytes, bytes.length / 2));
    assertThat(start(List.of()).ended(0).options()).contains(WRITES);
    assertThat(start(List.of()).ended(0).options()).contains(READS);
  }

  @Test
  void anArchiveThatJavaRefusesIsDropped() throws Exception {
    start(List.of()).ended(0);
    damage(bytes -> new byte[bytes.length]);
    assertThat(start(List.of()).ended(0).options()).contains(READS);
    assertThat(files()).isEmpty();
  }

  @Test
  void anArchiveThatCannotBeWrittenLeavesTheStatusAndTheOutputAlone() throws Exception {
    ProcessBuilder limited = java(List.of(), jar());
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 100; exec \"$@\"", "sh"));
    Start start = start(limited).ended(0);
    assertThat(start.process().inputReader(UTF_8).lines()).isEmpty();
    assertThat(start.errors())
        .startsWith("repscope: the next start will be slower: Java could not write");
    assertThat(files()).isEmpty();
  }

  @Test
  void whatAKilledStartLeftIsClearedAway() throws Exception {
    Path left = Files.createFile(Files.createDirectory(home.resolve("start")).resolve("1.draft"));
    Files.setLastModifiedTime(left, FileTime.from(1, TimeUnit.DAYS));
    start(List.of()).ended(0);
    assertThat(onlyArchive()).hasExtension("jsa");
  }

  @Test
  void theFileTheOptionsAndTheExitStatusPassThrough() throws Exception {
    String file = Files.writeString(home.resolve("my \"own\" $scene.json"), "{}").toString();
    Start start = start(List.of("-Xmx200m", "-Dend=2", "-Dsay=Oh dear"), file).ended(2);
    assertThat(start.isInPlace()).isFalse();
    assertThat(start.options()).contains("-Xmx200m");
    assertThat(start.errors()).isEqualTo("Oh dear");
    assertThat(start.args()).isEqualTo("[" + file + "]");
  }

  @Test
  void aStartThatNeverShowedTheWindowLeavesNoArchive() throws Exception {
    assertThat(start(List.of("-Dunseen=true", "-Dend=2")).ended(2).options()).contains(WRITES);
    assertThat(home.resolve("start")).isEmptyDirectory();
  }

  @Test
  void aCrashDropsTheArchive() throws Exception {
    start(List.of()).ended(0);
    assertThat(start(List.of("-Dend=crash")).ended(134).options()).contains(READS);
    assertThat(home.resolve("start")).isEmptyDirectory();
  }

  @Test
  void endingTheFirstProcessEndsTheSecondAndKeepsItsArchive() throws Exception {
    Start start = start(List.of("-Dend=never"));
    start.process().toHandle().destroy();
    start.ended(143);
    assertThat(ProcessHandle.of(start.worker())).isEmpty();
    assertThat(onlyArchive()).isNotEmptyFile();
  }

  @Test
  void killingTheFirstProcessEndsTheSecond() throws Exception {
    Start start = start(List.of("-Dend=never"));
    // An orphan that has ended may stay listed, so this waits for its output to close.
    Process reader =
        new ProcessBuilder("cat", "/proc/" + start.worker() + "/fd/1")
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    assertThat(reader.waitFor(200, TimeUnit.MILLISECONDS)).isFalse();
    start.process().toHandle().destroyForcibly();
    assertThat(reader.waitFor(60, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void commandsAndTunedOrUnwillingStartsStayInPlace() throws Exception {
    assertThat(start(List.of(), "run", "pom.xml").ended(0).isInPlace()).isTrue();
    assertThat(start(List.of(), "missing.json").ended(0).isInPlace()).isTrue();
    assertThat(start(List.of("-XX:+UseSerialGC")).ended(0).isInPlace()).isTrue();
    assertThat(start(List.of("-Drepscope.relaunch=false")).ended(0).isInPlace()).isTrue();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void aFolderThatCannotHoldAnArchiveCostsOnlySpeed() throws Exception {
    for (Path folder : List.of(Files.createFile(home.resolve("a-file")), home.resolve("a:b"))) {
      assertThat(start(List.of("-Drepscope.home=" + folder)).ended(0).isInPlace()).isTrue();
    }
  }

  @Test
  void aLinkToAFolderThatCannotHoldAnArchiveCostsOnlySpeed() throws Exception {
    Path link =
        Files.createSymbolicLink(home.resolve("link"), Files.createDirectory(home.resolve("a:b")));
    for (int i = 0; i < 2; i++) {
      assertThat(start(List.of("-Drepscope.home=" + link)).ended(0).isInPlace()).isTrue();
    }
  }

  @Test
  void optionsThatBelongToOneProcessAreNotPassedOn() {
    assertThat(Relaunch.canPassOn(List.of("-Dprism.order=sw", "-Xmx4g"))).isTrue();
    assertThat(
            List.of(
                "-agentlib:jdwp=transport=dt_socket",
                "-Dcom.sun.management.jmxremote",
                "-Dfile.encoding=ISO-8859-1",
                "-Xms8g"))
        .noneMatch(option -> Relaunch.canPassOn(List.of(option)));
  }

  private static Path jar() {
    return jars.resolve("a guest.jar");
  }

  private static int jarTool(String... args) {
    return ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, args);
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("start"))) {
      return files.toList();
    }
  }

  private Path onlyArchive() throws IOException {
    assertThat(files()).hasSize(1);
    return files().get(0);
  }

  private void damage(UnaryOperator<byte[]> change) throws IOException {
    Path archive = onlyArchive();
    byte[] bytes = Files.readAllBytes(archive);
    Files.delete(archive);
    Files.write(archive, change.apply(bytes));
  }

  private Start start(List<String> options, String... args) throws IOException {
    return start(java(options, jar(), args));
  }

  private static Start start(ProcessBuilder builder) throws IOException {
    Process process = builder.start();
    BufferedReader out = process.inputReader(UTF_8);
    return new Start(process, Long.parseLong(out.readLine()), out.readLine(), out.readLine());
  }

  private ProcessBuilder java(List<String> options, Path jar, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Drepscope.home=" + home);
    command.addAll(options);
    command.addAll(List.of("-jar", jar.toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    // Nothing opens it.
    builder.environment().put("DISPLAY", "none");
    return builder;
  }
}
