package dogwatch;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.InstanceofCheck;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.styles.Palette;
import dogwatch.styles.Tone;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules for the packages inside the modules. {@link ArchitectureTest} runs them with its own, so that the classes are read once. */
class StructureRules {
    private static final int MOST_FILES = 35;

    @ArchTest
    static final ArchRule NO_PACKAGE_IS_IN_A_CYCLE = slices().matching("dogwatch.(**)")
            .should()
            .beFreeOfCycles()
            // Plug-ins use Look, Tone and Art where they are, and Look draws art that is tinted with a tone.
            .ignoreDependency(resideInAPackage("dogwatch.styles.art"), belongToAnyOf(Tone.class, Palette.class))
            .because("packages in a cycle can only be understood, tested and changed all at once");

    @ArchTest
    static final ArchRule DATA_NEVER_DEPENDS_ON_RULES = noClasses()
            .that()
            .resideInAnyPackage("dogwatch.sim.scenario..", "dogwatch.sim.ship.model..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("dogwatch.sim.ship", "dogwatch.sim.ship.rules..", "dogwatch.sim.crew..")
            .because("files, the network and the screens use the data without running the ship");

    @ArchTest
    static final ArchRule A_SCENARIO_KNOWS_NO_SHIP = noClasses()
            .that()
            .resideInAPackage("dogwatch.sim.scenario..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("dogwatch.sim.ship..")
            .because("a scenario is read and checked before there is a ship");

    @ArchTest
    static final ArchRule DISPATCH_COVERS_EVERY_CASE = methods()
            .that()
            .areAnnotatedWith(Exhaustive.class)
            // The compiler copies the annotation to the bridge of a generic method, which only calls the real one.
            .and()
            .doNotHaveModifier(JavaModifier.BRIDGE)
            .should(new ArchCondition<>("test for every case of the sealed type") {
                @Override
                public void check(JavaMethod method, ConditionEvents events) {
                    Exhaustive mark = method.getAnnotationOfType(Exhaustive.class);
                    List<String> tested = Stream.concat(
                                    method.getInstanceofChecks().stream()
                                            .map(InstanceofCheck::getRawType)
                                            .map(JavaClass::getName),
                                    Stream.of(mark.otherwise()).map(Class::getName))
                            .toList();
                    for (Class<?> variant : mark.value().getPermittedSubclasses()) {
                        events.add(new SimpleConditionEvent(
                                method,
                                tested.contains(variant.getName()),
                                method.getFullName() + " does not handle " + variant.getSimpleName()));
                    }
                }
            })
            .because("a case that is left out must fail the build, and not a watch");

    @ArchTest
    static void noPackageIsTooLargeToTakeInAtAGlance(JavaClasses classes) {
        Map<String, Long> files = classes.stream()
                .filter(JavaClass::isTopLevelClass)
                .filter(type -> !generated(type))
                .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
        assertThat(files)
                .allSatisfy((name, count) ->
                        assertThat(count).as("files in " + name).isLessThanOrEqualTo(MOST_FILES));
    }

    private static boolean generated(JavaClass type) {
        return type.getPackage().containsClassWithFullyQualifiedName(type.getName() + "$With");
    }
}
