package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.Slow;
import dogwatch.VerySlow;
import dogwatch.app.Main;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.games.Registered;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The program as a process of its own. Only on Linux can the display be taken away from one. */
@EnabledOnOs(OS.LINUX)
@Slow
class ProcessTest {
    @TempDir
    Path folder;

    private Run dogwatch(String... args) throws Exception {
        return Child.finish(Child.java(List.of(), Main.class, args), folder);
    }

    private Path data() {
        return folder.resolve("my data");
    }

    @Test
    void withNoDisplayBotsStandTheFirstWatchAndNoJavaFxClassIsLoaded() throws Exception {
        Path classes = folder.resolve("classes.log");
        Run run = Child.finish(
                Child.java(List.of("-Xlog:class+load:file=" + classes), Main.class, "--data-dir", data().toString()),
                folder);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).startsWith("There is no display").hasLineCount(1);
        assertThat(run.out()).contains("Done: Reroute bus A").containsPattern("13:\\d\\d  The watch is over");
        assertThat(Files.readAllLines(classes))
                .anyMatch(line -> line.contains(" dogwatch.sim.crew.CrewedWatch "))
                .noneMatch(line -> line.contains("] javafx."));
        try (Session session = Session.open(data(), Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            assertThat(injector.getInstance(PlayerRecords.class)
                            .history(ResultTables.Source.WATCH, 0, 100)
                            .join())
                    .extracting(StoredResult::minigameType)
                    .contains("wire_reroute", "signal_tuning", "pressure_seal");
            assertThat(injector.getInstance(ShipHost.class).unfinished().join()).isEmpty();
        }
    }

    @Test
    void aSecondInstanceIsTurnedAwayAndTheFirstCarriesOn() throws Exception {
        try (Session first = Session.open(data(), Registered.GAMES)) {
            dogwatch("--data-dir", data().toString()).assertRefused(1, "Another Dogwatch is already using");
            assertThat(Guice.createInjector(first)
                            .getInstance(PlayerRecords.class)
                            .keepPlayerName("Ada"))
                    .succeedsWithin(1, TimeUnit.MINUTES);
        }
    }

    @Test
    void anUnwritableFolderGetsOneMessage() throws Exception {
        // Not a folder with its write bit off, which would not stop root.
        dogwatch("--data-dir", "/proc/dogwatch").assertRefused(1, "Cannot write to the data folder /proc/dogwatch");
    }

    @Test
    void aCorruptDatabaseGetsOneMessageAndIsLeftAsItIs() throws Exception {
        String rubbish = "rubbish ".repeat(5000);
        Path file = Files.writeString(Files.createDirectories(data()).resolve("voyage.mv.db"), rubbish);
        dogwatch("--data-dir", data().toString()).assertRefused(1, "is damaged, and has been left as it is");
        assertThat(file).hasContent(rubbish);
    }

    @ParameterizedTest
    @ValueSource(strings = {"export", "scenario schema", "--version", "host --port 0"})
    void outputThatCannotBeWrittenIsAFailure(String command) throws Exception {
        Session.open(data(), Registered.GAMES).close();
        ProcessBuilder dogwatch = Child.java(List.of(), Main.class, command.split(" "));
        dogwatch.command().addAll(List.of("--data-dir", data().toString()));
        dogwatch.command().addAll(0, List.of("sh", "-c", "exec \"$@\" >/dev/full", "sh"));
        Child.finish(dogwatch, folder).assertRefused(1, "The output could not all be written");
    }

    @Test
    @VerySlow
    void screenshotsPicturesEveryScreenAndGame() throws Exception {
        Path pictures = folder.resolve("pictures");
        Run run = dogwatch("screenshots", pictures.toString(), "--size", "1366x768");

        assertThat(run.exit()).as(run.err()).isZero();
        List<String> names = new ArrayList<>(List.of(
                "start",
                "engineering",
                "sensors",
                "life_support",
                "command",
                "briefing",
                "result",
                "practice",
                "deck",
                "history",
                "logbook",
                "campaigns",
                "campaign_new",
                "settings",
                "scenarios",
                "game_master",
                "game_master_story",
                "refits_sensors",
                "refits_command",
                "campaign_chart",
                "campaign_port",
                "campaign_ending",
                "hand",
                "hand_chore",
                "lobby",
                "viewscreen",
                "watch_end"));
        names.addAll(Registered.types());
        for (String name : names) {
            BufferedImage picture = ImageIO.read(pictures.resolve(name + ".png").toFile());
            assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1366, 768);
            assertThat(IntStream.of(picture.getRGB(0, 0, 1366, 768, null, 0, 1366))
                            .distinct()
                            .count())
                    .as("colours in " + name)
                    .isGreaterThan(500);
        }
    }
}
