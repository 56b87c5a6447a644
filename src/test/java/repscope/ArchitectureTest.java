package repscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasModifiers.Predicates.modifier;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import repscope.model.ability.AbilitySystem;
import repscope.model.world.ActorState;
import repscope.model.world.PlayerRegistry;
import repscope.model.world.World;
import repscope.replication.ReplicationSystem;
import repscope.replication.graph.GraphNode;
import repscope.replication.graph.NodeType;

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

  /** The code that shows or explains a run. It must work on any source of frames. */
  private static final DescribedPredicate<JavaClass> READERS =
      resideInAnyPackage(
          "repscope.ui.panels..",
          "repscope.ui.map",
          "repscope.ui.summary",
          "repscope.ui.toolbar",
          "repscope.analysis.why",
          "repscope.analysis.fixes",
          "repscope.analysis.lanes",
          "repscope.analysis.breakpoints",
          "repscope.analysis.audit",
          "repscope.io.report");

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
    for (String layer : List.of("net", "replication", "analysis", "io", "unreal")) {
      slices().matching("repscope." + layer + ".(**)").should().beFreeOfCycles().check(SOURCE);
    }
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
        // It only unpacks a property that is held as JSON text.
        .and()
        .doNotHaveSimpleName("PropertyValues")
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
        .resideInAPackage("repscope.net.client")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("repscope.model.world", "repscope.net.link")
        .check(SOURCE);
  }

  @Test
  void panelsAndAnalysesReadFramesAndNeverTheSimulation() {
    noClasses()
        .that(READERS)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "repscope.sim..",
            "repscope.net..",
            "repscope.replication",
            "repscope.replication.channel",
            "repscope.replication.gather")
        .check(SOURCE);
  }

  @Test
  void readersOfFramesChangeNothing() {
    noClasses()
        .that(READERS)
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(World.class, PlayerRegistry.class, AbilitySystem.class)
        .orShould()
        .callMethodWhere(
            target(owner(assignableTo(ActorState.class)))
                .and(target(nameMatching("set|add|removeSubobject|configure"))))
        .check(SOURCE);
  }

  @Test
  void onlyTheRegistryNamesANodeTypeOrASystemFromOutsideItsPackage() {
    DescribedPredicate<JavaClass> concrete =
        assignableTo(GraphNode.class)
            .or(assignableTo(NodeType.class))
            .or(assignableTo(ReplicationSystem.class))
            .and(not(modifier(JavaModifier.ABSTRACT)));
    List<JavaClass> all = SOURCE.stream().filter(concrete).toList();
    assertThat(all)
        .extracting(JavaClass::getSimpleName)
        .contains("GridNode", "GridNodeType", "TeamNode", "LegacyDriver", "ReplicationGraph");
    for (JavaClass type : all) {
      noClasses()
          .that()
          .resideOutsideOfPackages(type.getPackageName(), "repscope.replication.registry")
          .should()
          .dependOnClassesThat()
          .haveFullyQualifiedName(type.getName())
          .check(SOURCE);
    }
  }

  @Test
  void noTwoClassesShareASimpleName() {
    assertThat(
            SOURCE.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }
}
