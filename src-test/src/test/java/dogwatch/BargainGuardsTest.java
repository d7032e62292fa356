package dogwatch;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dogwatch.sim.games.bargain.model.DealId;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("bargain")
class BargainGuardsTest {
    private static final JavaClasses BARGAIN = new ClassFileImporter()
            .withImportOption(new ArchitectureTest.WithoutTests())
            .importPackages("dogwatch.sim.games.bargain");

    @Test
    void theRulesArePureAndDeterministic() {
        ArchitectureTest.RULES_ARE_PLAIN_JAVA.check(BARGAIN);
        ArchitectureTest.RULES_ARE_DETERMINISTIC.check(BARGAIN);
    }

    @Test
    void combatNamesNoDeal() {
        noClasses()
                .that()
                .resideInAPackage("..bargain.rules")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..bargain.deals")
                .orShould()
                .accessFieldWhere(describe(
                        "it is a deal's id", access -> access.getTargetOwner().isEquivalentTo(DealId.class)))
                .because("deals are hooks")
                .check(BARGAIN);
    }

    @Test
    void botsAndGuidesKnowOnlyTheView() {
        noClasses()
                .that()
                .resideInAnyPackage("..bargain.bots", "..bargain.guide", "..bargain.model")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..bargain.rules", "..bargain.deals")
                .because("they must see only what a player sees")
                .check(BARGAIN);
    }
}
