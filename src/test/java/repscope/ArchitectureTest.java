package repscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.model.world.Actor;
import repscope.model.world.Player;
import repscope.model.world.World;
import repscope.net.client.ClientWorld;
import repscope.net.client.Replica;
import repscope.replication.NetConnection;
import repscope.replication.NetDriver;
import repscope.replication.ReplicationSystem;

class ArchitectureTest {
  /** Each package may depend only on those before it. */
  private static final List<String> ORDER =
      List.of(
          "util",
          "model",
          "frame",
          "net",
          "replication",
          "sim",
          "analysis",
          "io",
          "unreal",
          "lesson",
          "ui",
          "cli");

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("repscope");
  private static final String[] ENGINE = packages(0, ORDER.indexOf("io"));

  private static String[] packages(int from, int to) {
    return ORDER.subList(from, to).stream()
        .map(name -> "repscope." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void everyPackageHasItsPlaceInTheOrder() {
    noClasses()
        .that()
        .resideOutsideOfPackage("repscope")
        .should()
        .resideOutsideOfPackages(packages(0, ORDER.size()))
        .check(SOURCE);
  }

  @Test
  void eachPackageDependsOnlyOnThoseBeforeIt() {
    for (int i = 1; i < ORDER.size(); i++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(0, i))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(i, i + 1))
          .check(SOURCE);
    }
    slices().matching("repscope.(*)..").should().beFreeOfCycles().check(SOURCE);
  }

  @Test
  void onlyTheWindowKnowsJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("repscope.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(SOURCE);
  }

  @Test
  void theEngineKnowsNothingOfFilesTheClockOrUnseededChance() {
    noClasses()
        .that()
        .resideInAnyPackage(ENGINE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.io..", "java.nio.file..", "java.time..", "java.net..", "com.fasterxml..")
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .orShould()
        .dependOnClassesThat()
        .areAssignableTo(Random.class)
        .check(SOURCE);
  }

  @Test
  void aClientCannotReachTheServer() {
    noClasses()
        .that()
        .belongToAnyOf(ClientWorld.class, Replica.class)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(
            World.class,
            Actor.class,
            Player.class,
            NetConnection.class,
            NetDriver.class,
            ReplicationSystem.class)
        .check(SOURCE);
  }
}
