package repscope.ui;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Timer;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.concurrent.Worker;
import org.junit.jupiter.api.Test;

/**
 * The window has one plain thread, the simulation's. All other background work uses one facility.
 */
class ThreadRulesTest {
  private static final JavaClasses WINDOW =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("repscope.ui");

  private static final String FACILITY = "repscope\\.ui\\.shell\\.BackgroundTasks?(\\$.*)?";

  @Test
  void onlyTheSimulationAndTheFacilityCreateThreads() {
    noClasses()
        .that()
        .haveNameNotMatching(FACILITY)
        .and()
        .doNotHaveSimpleName("SimulationThread")
        .should()
        .callConstructorWhere(target(owner(assignableTo(Thread.class))))
        .check(WINDOW);
  }

  @Test
  void onlyTheFacilityUsesExecutorsTimersAndJavaFxWorkers() {
    noClasses()
        .that()
        .haveNameNotMatching(FACILITY)
        .should()
        .dependOnClassesThat(
            assignableTo(ExecutorService.class).or(belongToAnyOf(Executors.class, Timer.class)))
        .orShould()
        .callConstructorWhere(target(owner(assignableTo(Worker.class))))
        .orShould()
        .callMethodWhere(
            target(
                nameMatching(
                    ".*Async|orTimeout|completeOnTimeout|delayedExecutor|parallel|parallelStream")))
        .check(WINDOW);
  }
}
