package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dogwatch.Slow;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.format.song.SongSound;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.SettingsFile;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input that is far past a stated limit is refused by name, in a heap that could not hold it. */
@Slow
class LimitsTest {
    @Test
    void eachIsRefusedWithItsLimitInAHeapOf96Megabytes(@TempDir Path folder) throws Exception {
        List<OversizedFiles.Case> cases = new OversizedFiles(folder).write();
        Path list = Files.write(
                folder.resolve("cases.txt"),
                cases.stream().map(each -> each.reader() + " " + each.file()).toList());
        Run run = Child.finish(Child.java(List.of("-Xmx96m"), Refuser.class, list.toString()), folder);

        List<String> answers = run.out().lines().toList();
        assertThat(answers).as(run.err()).hasSameSizeAs(cases);
        SoftAssertions.assertSoftly(softly -> {
            for (int index = 0; index < cases.size(); index++) {
                softly.assertThat(answers.get(index))
                        .as(cases.get(index).file().getFileName().toString())
                        .startsWith("refused")
                        .contains(cases.get(index).refusal());
            }
        });
        Files.write(Path.of("target/limits.txt"), answers);
    }

    /** The ways in which a file comes into the product. */
    enum Reader {
        SCENARIO,
        LIGHTS,
        SETTINGS,
        RECORDING,
        SONG,
        SOUND,
        CAMPAIGN,
        BACKUP
    }

    /** Reads each file of a list, and prints a line for it. The time is for people, and nothing is asserted of it. */
    static final class Refuser {
        private Refuser() {}

        public static void main(String[] args) throws IOException {
            List<String> types = Registered.types();
            for (String line : Files.readAllLines(Path.of(args[0]))) {
                Path file = Path.of(StringUtils.substringAfter(line, " "));
                long start = System.nanoTime();
                Throwable thrown =
                        catchThrowable(() -> read(Reader.valueOf(StringUtils.substringBefore(line, " ")), file, types));
                System.out.println(
                        (thrown instanceof UserError ? "refused " : "not refused ") + file.getFileName() + " in "
                                + TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + " ms: "
                                + StringUtils.abbreviate(StringUtils.normalizeSpace(String.valueOf(thrown)), 600));
            }
        }

        private static void read(Reader reader, Path file, List<String> types) {
            switch (reader) {
                case SCENARIO -> ScenarioReader.open(file.toString(), types);
                case LIGHTS -> LightsReader.open(file);
                case SETTINGS ->
                    throw new UserError(new SettingsFile(file).open().toString());
                case RECORDING -> RecordingReader.readFile(file, Registered.GAMES);
                case SONG -> SongFile.read(file);
                case SOUND ->
                    SongSound.open(file, file.getParent(), file.getFileName().toString())
                            .close();
                case CAMPAIGN -> CampaignFile.read(file);
                case BACKUP -> {
                    try (DataFolder data = DataFolder.claim(file.resolveSibling("data"))) {
                        BackupAndRestore.restore(data, file);
                    }
                }
            }
        }
    }
}
