package sbm.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass.Predicates;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Holds the modules and packages to docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("sbm");

    @Test
    void modulesUseOnlyThoseBelowThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("sbm.core..")
                .layer("ising")
                .definedBy("sbm.ising..")
                .layer("largedev")
                .definedBy("sbm.largedev..")
                .layer("estimation")
                .definedBy("sbm.estimation..")
                .layer("cli")
                .definedBy("sbm.cli..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("ising")
                .mayOnlyAccessLayers("core")
                .whereLayer("largedev")
                .mayOnlyAccessLayers("core")
                .whereLayer("estimation")
                .mayOnlyAccessLayers("core", "ising")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("sbm.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theDistributionUsesNoOtherPackageOfItsModule() {
        noClasses()
                .that()
                .resideInAPackage("sbm.largedev.distribution")
                .should()
                .dependOnClassesThat(Predicates.resideInAPackage("sbm.largedev..")
                        .and(Predicates.resideOutsideOfPackage("sbm.largedev.distribution")))
                .check(PRODUCT);
    }

    @Test
    void theSamplerKnowsNothingOfGraphs() {
        noClasses()
                .that()
                .resideInAPackage("sbm.largedev.sampler..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sbm.core.graph..", "sbm.core.model..", "sbm.core.structure..")
                .check(PRODUCT);
    }

    @Test
    void librariesUseNeitherTheParserNorGraphics() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sbm.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.jfree..", "de.erichseifert..", "java.awt..")
                .check(PRODUCT);
    }

    @Test
    void onlyMainTouchesTheStandardStreams() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Main.class)
                .should(ACCESS_STANDARD_STREAMS)
                .check(PRODUCT);
    }
}
