package dogwatch;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.junit.ArchTests;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.Timer;
import java.util.UUID;
import javafx.scene.input.KeyCode;

@AnalyzeClasses(packages = "dogwatch", importOptions = ArchitectureTest.WithoutTests.class)
class ArchitectureTest {
    private static final String CONTRACT = "dogwatch.sim.contract..";
    private static final String STYLES = "dogwatch.styles..";
    private static final List<String> UNSTABLE_MATH = List.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "pow", "exp", "expm1", "log",
            "log10", "log1p", "hypot", "cbrt", "random");
    private static final List<String> HASH_COLLECTORS =
            List.of("toSet", "toMap", "groupingBy", "toUnmodifiableSet", "toUnmodifiableMap");

    static final class WithoutTests implements ImportOption {
        @Override
        public boolean includes(Location location) {
            return !location.contains("test-classes");
        }
    }

    @ArchTest
    static final ArchTests INSIDE_THE_MODULES = ArchTests.in(StructureRules.class);

    @ArchTest
    static final ArchRule RULES_ARE_PLAIN_JAVA = classes()
            .that()
            .resideInAPackage("dogwatch.sim..")
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(
                    "dogwatch.sim..",
                    "java.lang",
                    "java.lang.annotation",
                    "java.lang.invoke",
                    "java.lang.reflect",
                    "java.lang.runtime",
                    "java.util",
                    "java.util.concurrent",
                    "java.util.function",
                    "java.util.stream",
                    "org.jspecify..")
            .because("the same inputs must give the same result, so rules have no clock, I/O or library");

    @ArchTest
    static final ArchRule RULES_ARE_DETERMINISTIC = noClasses()
            .that()
            .resideInAPackage("dogwatch.sim..")
            .should()
            .dependOnClassesThat()
            .belongToAnyOf(
                    Random.class,
                    SplittableRandom.class,
                    UUID.class,
                    Thread.class,
                    System.class,
                    Timer.class,
                    Date.class,
                    HashMap.class,
                    HashSet.class,
                    IdentityHashMap.class)
            .orShould()
            .callMethodWhere(describe("the result differs between JVMs or runs", ArchitectureTest::unstable))
            .because("a recording must replay on any JVM");

    @ArchTest
    static final ArchRule RULES_START_NO_THREADS = noClasses()
            .that()
            .resideInAPackage("dogwatch.sim..")
            .and()
            .resideOutsideOfPackage("dogwatch.sim.port")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("java.util.concurrent")
            .because("only the port, which the host implements, answers later");

    @ArchTest
    static final ArchRule THE_CONTRACT_STANDS_ALONE = classes()
            .that()
            .resideInAPackage(CONTRACT)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(CONTRACT, "java..", "org.jspecify..")
            .because("every module may use it");

    @ArchTest
    static final ArchRule GAMES_ARE_STRANGERS = slices().matching("dogwatch.*.games.(*)..")
            .should()
            .notDependOnEachOther()
            .because("what two games share belongs in the engine or the board kit");

    @ArchTest
    static final ArchRule NOTHING_NAMES_A_GAME = noClasses()
            .that()
            .resideOutsideOfPackage("dogwatch.*.games..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("dogwatch.*.games..")
            .because("built-in games come through the same door as any other, and the ship knows only a type key");

    @ArchTest
    static final ArchRule GAMES_DO_NOT_REACH_THE_SHIP = noClasses()
            .that()
            .resideInAnyPackage("dogwatch.sim.engine..", "dogwatch.sim.games..", "dogwatch.fx..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("dogwatch.sim.ship..", "dogwatch.viewmodels..", "dogwatch.stations..", "dogwatch.app..")
            .because("a game changes the ship only through its result");

    @ArchTest
    static final ArchRule STYLES_KNOW_ONLY_THE_CONTRACT = noClasses()
            .that()
            .resideInAPackage(STYLES)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "dogwatch.sim.engine..",
                    "dogwatch.sim.ship..",
                    "dogwatch.viewmodels..",
                    "dogwatch.stations..",
                    "dogwatch.fx..",
                    "dogwatch.app..")
            .because("every screen stands on them");

    @ArchTest
    static final ArchRule PANELS_SEE_ONLY_THE_PORT = noClasses()
            .that()
            .resideInAnyPackage("dogwatch.stations..", "dogwatch.viewmodels..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("dogwatch.sim.engine..", "dogwatch.fx..", "dogwatch.app..")
            .because("the ship behind a panel may be on another machine");

    @ArchTest
    static final ArchRule HEADLESS_CODE_LOADS_NO_JAVAFX = noClasses()
            .that()
            .resideInAnyPackage(
                    "dogwatch.app.host..",
                    "dogwatch.app.store..",
                    "dogwatch.app.format..",
                    "dogwatch.app.cli..",
                    "dogwatch.app.tools.bench",
                    "dogwatch.app.http..",
                    "dogwatch.app.page..",
                    "dogwatch.viewmodels..",
                    "dogwatch.styles.text..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("javafx..", "org.controlsfx..", "dogwatch.fx..")
            .because("it must run where there is no display");

    @ArchTest
    static final ArchRule HEADLESS_CODE_NEEDS_NO_STATIONS = noClasses()
            .that()
            .resideInAnyPackage(
                    "dogwatch.app.host..",
                    "dogwatch.app.store..",
                    "dogwatch.app.format..",
                    "dogwatch.app.cli..",
                    "dogwatch.app.http..",
                    "dogwatch.app.page..",
                    "dogwatch.viewmodels..",
                    "dogwatch.app.plugins..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("dogwatch.stations..")
            .because("that module holds screens only, and the ship and its words lie below it");

    @ArchTest
    static final ArchRule PLUGINS_LOAD_WITHOUT_JAVAFX = noClasses()
            .that()
            .resideInAPackage("dogwatch.app.plugins..")
            .and()
            .haveNameNotMatching(".*\\.(PlayableGames|JarViews)(\\$.*)?")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("javafx..", "org.controlsfx..", "dogwatch.fx..")
            .because("every command loads the plug-ins' rules, and only a window their views");

    @ArchTest
    static final ArchRule FXGL_STAYS_BEHIND_THE_BOARD = noClasses()
            .that()
            .resideOutsideOfPackages("dogwatch.fx.board..", "dogwatch.fx.instruments..", "dogwatch.fx.games..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("com.almasb..")
            .because("only the pieces on a board are entities, and one adapter handles the engine");

    @ArchTest
    static final ArchRule ONLY_THE_BINDINGS_NAME_KEYS = noClasses()
            .that()
            .resideOutsideOfPackage("dogwatch.styles.input..")
            .should()
            .accessFieldWhere(describe(
                    "the field is a key", access -> access.getTargetOwner().isEquivalentTo(KeyCode.class)))
            .because("a key must be rebindable in one place");

    @ArchTest
    static final ArchRule NOTHING_FOLLOWS_THE_MACHINES_LANGUAGE = noClasses()
            .that()
            .resideOutsideOfPackage("dogwatch.styles.text..")
            .should()
            .callMethodWhere(describe("it uses the default locale", ArchitectureTest::usesDefaultLocale))
            .because("in Turkish the capital of i is not I, and in Arabic %d does not print 0 to 9");

    @ArchTest
    static final ArchRule SCREENS_DO_NOT_QUERY = noClasses()
            .that()
            .resideOutsideOfPackages("dogwatch.app.store..", "dogwatch.app.host..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.jdbi..", "org.h2..", "java.sql..")
            .because("only the host's thread touches the database, and the FX thread never waits on it");

    private static boolean usesDefaultLocale(JavaMethodCall call) {
        boolean givenALocale =
                call.getTarget().getRawParameterTypes().stream().anyMatch(type -> type.isEquivalentTo(Locale.class));
        return switch (call.getTargetOwner().getName()) {
            case "java.util.Locale" -> call.getName().equals("getDefault");
            case "java.lang.String", "java.io.PrintWriter", "java.io.PrintStream" ->
                !givenALocale
                        && List.of("toLowerCase", "toUpperCase", "format", "formatted", "printf")
                                .contains(call.getName());
            default -> false;
        };
    }

    private static boolean unstable(JavaMethodCall call) {
        String method = call.getName();
        return switch (call.getTargetOwner().getName()) {
            case "java.lang.Math" -> UNSTABLE_MATH.contains(method);
            case "java.util.Set", "java.util.Map" ->
                List.of("of", "ofEntries", "copyOf").contains(method);
            case "java.util.stream.Collectors" -> HASH_COLLECTORS.contains(method);
            default -> method.startsWith("parallel");
        };
    }
}
