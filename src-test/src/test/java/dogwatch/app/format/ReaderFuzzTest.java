package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.Slow;
import dogwatch.Trials;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.song.SongFile;
import dogwatch.cli.Child;
import dogwatch.games.Registered;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is done to a file, its reader gives a result or a message for the user, in a heap of 96 MB and without hanging. */
@Slow
class ReaderFuzzTest {
    private static final int TRIES = Trials.of(250, 20_000);

    @TempDir
    Path folder;

    /** Prints a line for each new kind of failure, and then how many files were tried. */
    static final class Fuzzer {
        private static final String STEPS = """
                #TITLE:Tune; #OFFSET:-0.1; #BPMS:0=120,2=180; #STOPS:1=0.5;
                #NOTES:dance-single::Easy:3:0,0:
                1000
                0200
                0310
                00M1
                ,
                0100
                1001
                ;
                """;
        /** A tempo, a name, a SysEx and three notes with running status. */
        private static final String MIDI =
                "4d546864000000060001000100604d54726b0000002d00ff510307a12000ff0302486900f0037e7ff7"
                        + "00903c5a603c00003e5a603e0000405a60400000ff2f00";

        private static final long WATCH_MILLIS = 30_000;

        private final Mutations mutations = new Mutations(new Rng(1));

        private final List<String> recordings = new ArrayList<>();

        private Fuzzer() throws Exception {
            try (Stream<Path> golden = Files.list(
                    Path.of(Resources.find(getClass(), "/golden/recordings").toURI()))) {
                for (Path each : golden.sorted().toList()) {
                    recordings.add(Files.readString(each));
                }
            }
        }

        public static void main(String[] args) throws Exception {
            Fuzzer fuzzer = new Fuzzer();
            FuzzLog log = new FuzzLog();
            Path file = Path.of(args[0]);
            int tries = Integer.parseInt(args[1]);
            for (int each = 0; each < tries; each++) {
                log.read(file, fuzzer.scenario(), Fuzzer::stand);
                log.read(file, fuzzer.recording(), path -> RecordingReader.readFile(path, Registered.GAMES));
                log.read(file, fuzzer.song(), SongFile::read);
            }
            System.out.println("tried " + tries);
        }

        private static void stand(Path path) {
            Scenario scenario =
                    ScenarioReader.open(path.toString(), Registered.types()).scenario();
            Json.write(ShipSimulation.advance(ShipSimulation.begin(scenario, 1).state(), WATCH_MILLIS)
                    .state());
        }

        private boolean blindly() {
            return mutations.anyOf(List.of(true, false, false));
        }

        private byte[] scenario() throws IOException {
            String name = "scenarios/" + mutations.anyOf(ScenarioReader.SHIPPED) + ".json";
            try (InputStream in = Resources.find(ScenarioReader.class, name).openStream()) {
                byte[] good = in.readAllBytes();
                if (blindly()) {
                    return mutations.ofBytes(good);
                }
                JsonNode tree = Json.MAPPER.readTree(good);
                mutations.within(tree);
                return tree.toString().getBytes(StandardCharsets.UTF_8);
            }
        }

        /** With the header's checksum mended, or little would get as far as the game. */
        private byte[] recording() {
            String good = mutations.anyOf(recordings);
            if (blindly()) {
                return mutations.ofBytes(good.getBytes(StandardCharsets.UTF_8));
            }
            List<JsonNode> lines =
                    good.lines().map(text -> Json.read(text, JsonNode.class)).toList();
            ObjectNode header = (ObjectNode) lines.get(0);
            mutations.within(
                    mutations.anyOf(List.of(header, header, mutations.anyOf(lines), lines.get(lines.size() - 1))));
            header.put(RecordingWriter.CHECKSUM, RecordingWriter.checksum(List.of(), header));
            return lines.stream()
                    .map(JsonNode::toString)
                    .collect(Collectors.joining("\n"))
                    .getBytes(StandardCharsets.UTF_8);
        }

        private byte[] song() {
            return mutations.ofBytes(mutations.anyOf(List.of(
                    STEPS.getBytes(StandardCharsets.UTF_8), HexFormat.of().parseHex(MIDI))));
        }
    }

    @Test
    void scenariosRecordingsAndSongs() throws Exception {
        fuzz(Fuzzer.class, TRIES);
    }

    @Test
    void zipsSoundsPacksLightsSettingsAndEncounters() throws Exception {
        fuzz(AuthoredFileFuzzer.class, Trials.of(30, 3000));
    }

    @Test
    void exportedCampaignsAndBackups() throws Exception {
        fuzz(StoredFileFuzzer.class, Trials.of(5, 600));
    }

    private void fuzz(Class<?> main, int tries) throws Exception {
        Path said = folder.resolve("said.txt");
        Process fuzzer = Child.java(
                        List.of("-Xmx96m"), main, folder.resolve("file").toString(), Integer.toString(tries))
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        try {
            fuzzer.waitFor();
        } finally {
            fuzzer.destroyForcibly();
        }
        assertThat(Files.readAllLines(said)).containsExactly("tried " + tries);
    }
}
