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
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import repscope.ui.Launcher;

/** Starts real processes, from a jar whose program reports on itself in place of a window. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class RelaunchTest {
  private static final String WRITES = "-XX:ArchiveClassesAtExit=";
  private static final String READS = "-XX:SharedArchiveFile=";

  @TempDir static Path jars;
  @TempDir Path home;

  /** Prints its process, options and arguments. {@code -Dend} is its exit status, or "never". */
  static final class Guest {
    private Guest() {}

    public static void main(String[] args) throws InterruptedException {
      OptionalInt elsewhere = Relaunch.run(args);
      if (elsewhere.isPresent()) {
        System.exit(elsewhere.getAsInt());
      }
      if (!Boolean.getBoolean("unseen")) {
        Launcher.markShown();
      }
      System.out.println(ProcessHandle.current().pid());
      System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments());
      System.out.println(List.of(args));
      if ("never".equals(System.getProperty("end"))) {
        Thread.sleep(100_000);
      }
      System.exit(Integer.getInteger("end", 0));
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
  }

  @BeforeAll
  static void buildJar() throws IOException {
    assumeTrue(System.getProperty("java.vm.info").contains("sharing"), "this Java has no archive");
    Path manifest =
        Files.writeString(
            jars.resolve("manifest"),
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.contains("javafx-base"))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(joining("\n  ", "Class-Path: ", "\n")));
    String guest = Guest.class.getName();
    int status =
        ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(
                System.out,
                System.err,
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

    Files.setLastModifiedTime(jar(), FileTime.fromMillis(86_400_000));
    assertThat(start(List.of()).ended(0).options()).contains(WRITES);
    assertThat(onlyArchive()).isNotEqualTo(first);
  }

  @Test
  void theFileTheOptionsAndTheExitStatusPassThrough() throws Exception {
    String file = Files.writeString(home.resolve("my \"own\" $scene.json"), "{}").toString();
    Start start = start(List.of("-Xmx200m", "-Dend=2"), file).ended(2);
    assertThat(start.isInPlace()).isFalse();
    assertThat(start.options()).contains("-Xmx200m");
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
    assertThat(start(List.of("-Dend=134")).ended(134).options()).contains(READS);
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

  private Path onlyArchive() throws IOException {
    try (Stream<Path> files = Files.list(home.resolve("start"))) {
      List<Path> all = files.toList();
      assertThat(all).hasSize(1);
      return all.get(0);
    }
  }

  private Start start(List<String> options, String... args) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("-Drepscope.home=" + home);
    command.addAll(options);
    command.addAll(List.of("-jar", jar().toString()));
    command.addAll(List.of(args));
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    builder.environment().clear();
    // Nothing opens it.
    builder.environment().put("DISPLAY", "none");
    Process process = builder.start();
    BufferedReader out = process.inputReader(UTF_8);
    return new Start(process, Long.parseLong(out.readLine()), out.readLine(), out.readLine());
  }
}
