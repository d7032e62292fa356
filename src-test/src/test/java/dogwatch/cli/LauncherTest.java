package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell launcher, in a copy of the project's layout, on a path that holds only stand-ins for the tools it calls. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final List<String> REAL_TOOLS = List.of(
            "dirname", "readlink", "find", "cksum", "sort", "cat", "sed", "rm", "uname", "head", "mkdir", "touch");

    @TempDir
    Path folder;

    private Path project;
    private Path bin;
    private Map<String, String> environment = Map.of("DISPLAY", ":0");

    @BeforeEach
    void layOut() throws IOException {
        project = Files.createDirectories(folder.resolve("my project"));
        bin = Files.createDirectories(folder.resolve("bin"));
        Files.copy(Path.of("../dogwatch"), project.resolve("dogwatch"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createDirectories(project.resolve("docs"));
        for (String file : List.of("pom.xml", "README.md", "CHANGELOG.md", "docs/page.md")) {
            Files.writeString(project.resolve(file), "");
        }
        for (String module : List.of("sim", "styles", "stations", "minigames-fx", "app")) {
            Files.writeString(
                    Files.createDirectories(project.resolve(module + "/src/main"))
                            .resolve("Source.java"),
                    module);
            Files.writeString(project.resolve(module + "/pom.xml"), "");
        }
        Files.copy(Path.of("../app/src/main/launcher.sh"), project.resolve("app/src/main/launcher.sh"));
        for (String tool : REAL_TOOLS) {
            Path real = Stream.of(System.getenv("PATH").split(":"))
                    .map(place -> Path.of(place, tool))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow();
            standIn(tool, "exec " + real + " \"$@\"");
        }
        standIn("apt-get", "");
        standIn("java", "for argument; do echo \"[$argument]\"; done");
        standIn("javac", "echo javac 17.0.1");
        standIn("mvn", "echo \"$*\" >> builds; mkdir -p app/target/quick; touch app/target/quick/dogwatch.jar");
        standIn("ldconfig", "echo libgtk-3.so.0 libXtst.so.6");
        standIn("fc-list", "echo DejaVu");
    }

    private void standIn(String tool, String script) throws IOException {
        assertThat(Files.writeString(bin.resolve(tool), "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Run launch(Path launcher, String... args) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(args))
                        .toList())
                .directory(bin.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        builder.environment().put("PATH", bin.toString());
        return Child.finish(builder, folder);
    }

    private Run launch() throws Exception {
        return launch(project.resolve("dogwatch"));
    }

    private List<String> buildsAfterLaunch() throws Exception {
        assertThat(launch().exit()).isZero();
        return Files.readAllLines(project.resolve("builds"));
    }

    @Test
    void buildsTheApplicationWithoutTestsAndOnlyWhenItsSourcesChange() throws Exception {
        assertThat(buildsAfterLaunch()).singleElement().asString().contains("-Dmaven.test.skip=true", "-pl app");
        Files.writeString(
                Files.createDirectories(project.resolve("sim/src/test")).resolve("Test.java"), "");
        assertThat(buildsAfterLaunch()).hasSize(1);
        Files.writeString(project.resolve("sim/src/main/Source.java"), "changed");
        assertThat(buildsAfterLaunch()).hasSize(2);
        Files.delete(project.resolve("app/src/main/Source.java"));
        assertThat(buildsAfterLaunch()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "CHANGELOG.md", "docs/page.md", "docs/new.png"})
    void aChangeOfTheDocsRebuildsTheManual(String file) throws Exception {
        assertThat(buildsAfterLaunch()).hasSize(1);
        Files.writeString(project.resolve(file), "changed");
        assertThat(buildsAfterLaunch()).hasSize(2);
    }

    @Test
    void worksThroughALinkAndPassesArgumentsWhole() throws Exception {
        Path link = Files.createSymbolicLink(folder.resolve("play"), Path.of("my project/dogwatch"));
        assertThat(launch(link, "replay", "a b.jsonl").out())
                .endsWith("[" + project.resolve("app/target/quick/dogwatch.jar") + "]\n[replay]\n[a b.jsonl]\n");
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        standIn("mvn", "echo broken; exit 1");
        assertThat(List.of(launch(), launch())).allSatisfy(run -> {
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("broken", "the build failed");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java     |                     | sudo apt-get install default-jdk
            javac    |                     | sudo apt-get install default-jdk
            javac    | echo javac 11.0.2   | version 17 or later
            mvn      |                     | sudo apt-get install maven
            ldconfig | echo libc.so.6      | sudo apt-get install libgtk-3-0
            fc-list  | true                | sudo apt-get install fontconfig fonts-dejavu-core
            """)
    void namesTheInstallCommandForWhatIsMissing(String tool, String script, String message) throws Exception {
        if (script == null) {
            Files.delete(bin.resolve(tool));
        } else {
            standIn(tool, script);
        }
        launch().assertRefused(1, message);
    }

    @Test
    void aCommandWithNoWindowNeedsNoGtk() throws Exception {
        standIn("ldconfig", "echo libc.so.6");
        assertThat(launch(project.resolve("dogwatch"), "simulate").exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"Darwin, true", "MINGW64_NT-10.0, true", "Linux, false", "FreeBSD, false"})
    void onlyASystemThatUsesXNeedsDisplayForAWindow(String system, boolean window) throws Exception {
        standIn("uname", "echo " + system);
        environment = Map.of();
        assertThat(launch().out().contains("/java.options]")).isEqualTo(window);
        assertThat(launch(project.resolve("dogwatch"), "simulate").out())
                .contains("[simulate]")
                .doesNotContain("/java.options]");
    }

    @ParameterizedTest
    @CsvSource({"Darwin, UTF-8", "Linux, C.UTF-8"})
    void withNoLocaleItChoosesOneThatTheSystemHas(String system, String locale) throws Exception {
        standIn("uname", "echo " + system);
        standIn("java", "echo \"${LC_ALL:-$LC_CTYPE}\"");
        assertThat(launch().out()).isEqualTo(locale + "\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "screenshots", "simulate"})
    void everyCommandGetsTheCommonOptions(String command) throws Exception {
        standIn("ldconfig", "echo libgtk-3.so.0 libXtst.so.6 libpangoft2-1.0.so.0");
        assertThat(launch(project.resolve("dogwatch"), command).out())
                .startsWith("[@" + project.resolve("app/src/main/common.options") + "]\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classes", "generated-sources"})
    void aRebuildClearsWhatTheLastBuildLeft(String output) throws Exception {
        Path stale = Files.createDirectories(project.resolve("sim/target/quick/" + output + "/stale"));
        assertThat(buildsAfterLaunch()).hasSize(1);
        assertThat(stale).doesNotExist();
    }

    /** The script is only read, because it needs Windows to run. */
    @Test
    void theWindowsLauncherTakesTheSameStepsAndGivesPowerShellItsOwnModules() throws IOException {
        assertThat(Files.readString(Path.of("../dogwatch.cmd")))
                .containsSubsequence(
                        "setlocal",
                        "'README.md', 'CHANGELOG.md', 'docs'",
                        "set \"PSModulePath=\"",
                        "`powershell ",
                        "generated-sources",
                        "call mvn",
                        "common.options");
    }
}
