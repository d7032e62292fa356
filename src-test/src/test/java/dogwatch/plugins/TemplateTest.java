package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dogwatch.app.plugins.Plugins;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.lang.reflect.Member;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.jar.JarFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The template keeps to the guide's list of classes, the list is true, and the game is a fair one. */
class TemplateTest {
    private static final Pattern ROW = Pattern.compile("\\| `((?:dogwatch|com)\\.[a-z.]+)` \\| (.*) \\|");
    private static final Pattern NAME = Pattern.compile("`([\\w.]+)`");
    private static final List<String> FREE = List.of("java.", "javafx.", "org.example.");
    private static final int RUNS = 40;

    @TempDir
    static Path data;

    private static Path jar;

    @BeforeAll
    static void build() {
        jar = Jars.template(data.resolve("plugins/ice-run.jar"));
    }

    /** Classes, and members as {@code package.Class.member}. */
    private static List<String> promised() throws IOException {
        return Files.readAllLines(Path.of("../docs/plugins.md")).stream()
                .map(ROW::matcher)
                .filter(Matcher::matches)
                .flatMap(row -> NAME.matcher(row.group(2)).results().map(name -> row.group(1) + "." + name.group(1)))
                .toList();
    }

    private static String outermost(JavaClass type) {
        return type.getBaseComponentType().getName().replaceAll("\\$.*", "");
    }

    private static boolean free(JavaClass type) {
        return type.getBaseComponentType().isPrimitive() || FREE.stream().anyMatch(outermost(type)::startsWith);
    }

    private static boolean allowed(JavaAccess<?> access, List<String> promised) {
        String owner = outermost(access.getTargetOwner());
        if (owner.equals(KeyControl.class.getName())) {
            return access instanceof JavaFieldAccess;
        }
        return free(access.getTargetOwner())
                || promised.contains(owner)
                || promised.contains(owner + "." + access.getName());
    }

    @Test
    void itUsesOnlyWhatTheGuideLists() throws IOException {
        List<String> promised = promised();
        JavaClasses classes;
        try (JarFile file = new JarFile(jar.toFile())) {
            classes = new ClassFileImporter().importJar(file);
        }
        assertThat(classes.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency.getTargetClass())
                        .filter(type -> !free(type))
                        .map(TemplateTest::outermost)
                        .distinct())
                .contains(Game.class.getName())
                .allMatch(type -> promised.stream().anyMatch(entry -> (entry + ".").startsWith(type + ".")));
        assertThat(classes.stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> !allowed(access, promised))
                        .map(JavaAccess::getDescription))
                .isEmpty();
    }

    @Test
    void allThatTheGuideListsIsPublic() throws IOException {
        assertThat(promised()).isNotEmpty().allSatisfy(entry -> {
            Matcher parts = Pattern.compile("([a-z.]+[A-Z]\\w*)(?:\\.(\\w+))?").matcher(entry);
            assertThat(parts.matches()).isTrue();
            Class<?> type = Class.forName(parts.group(1), false, getClass().getClassLoader());
            assertThat(type).isPublic();
            if (parts.group(2) != null) {
                assertThat(Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                                .map(Member::getName))
                        .contains(parts.group(2));
            }
        });
    }

    @Test
    void skillAndDifficultyMatter() {
        Game<?, ?, ?> game = Plugins.ofJar(jar).added().get(0);
        BiFunction<Skill, Integer, Double> wins = (skill, level) ->
                Simulation.of(level, List.of(), skill, RUNS).run(game).rate(Outcome.SUCCESS);
        assertThat(wins.apply(Skill.IDLE, 1)).isZero();
        assertThat(wins.apply(Skill.RANDOM, 1)).isZero();
        assertThat(wins.apply(Skill.NOVICE, 1)).isGreaterThanOrEqualTo(0.8);
        assertThat(wins.apply(Skill.NOVICE, 5)).isLessThanOrEqualTo(0.5);
        assertThat(wins.apply(Skill.EXPERT, 5)).isGreaterThanOrEqualTo(0.9);
    }
}
