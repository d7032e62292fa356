package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.format.scenario.EncounterFiles;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.format.song.SongFolder;
import dogwatch.app.format.song.SongSound;
import dogwatch.app.lights.FuzzedLights;
import dogwatch.campaign.TestCampaigns;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.rules.Encounter;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.styles.Preferences;
import dogwatch.styles.files.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.sound.sampled.AudioFileFormat;

/** Damages the files that people bring: zipped scenarios, sounds, song packs, lights files, settings and encounters. */
final class AuthoredFileFuzzer {
    private static final long WATCH_MILLIS = 20_000;
    private static final String STORY = """
            {version: 3, name: 'Zipped', events: {outcomes: [{type: 'show_picture', target: 'a.png'},
             {type: 'show_picture', target: 'b.jpg'}, {type: 'play_sound', target: 'c.wav'}]}}""";
    private static final String STEPS = """
            #VERSION:0.83; #TITLE:Tune; #ARTIST:Band; #MUSIC:../Song/tune.ogg; #OFFSET:-0.1; #BPMS:0=120;
            #NOTEDATA:; #STEPSTYPE:dance-single; #BPMS:0=150,2=180; #WARPS:3=1; #DELAYS:1=0.25; #FAKES:5=1;
            #NOTES:
            1000
            0200
            0310
            00M1
            ,
            0100
            1001
            ;
            """;

    private final Mutations mutations = new Mutations(new Rng(Long.getLong("fuzz.seed", 1)));
    private final FuzzLog log = new FuzzLog();
    private final byte[] wav = TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 1);
    private final Map<String, byte[]> zipped = Map.of(
            "story.json",
            STORY.getBytes(StandardCharsets.UTF_8),
            "a.png",
            TestMedia.png(8, 8),
            "b.jpg",
            TestMedia.jpeg(8, 8),
            "c.wav",
            wav);
    private final Path folder;
    private final Path song;

    private AuthoredFileFuzzer(Path folder) throws IOException {
        this.folder = folder;
        song = Files.createDirectories(folder.resolve("songs/Pack/Song"));
    }

    public static void main(String[] args) throws Exception {
        AuthoredFileFuzzer fuzzer = new AuthoredFileFuzzer(Path.of(args[0]));
        for (int each = 0; each < Integer.parseInt(args[1]); each++) {
            fuzzer.tryOneOfEach();
        }
        System.out.println("tried " + args[1]);
    }

    private void tryOneOfEach() throws IOException, InterruptedException {
        log.read(folder.resolve("story.zip"), zip(), file -> ScenarioReader.open(file.toString(), Registered.types()));
        log.read(song.resolve("tune.ogg"), sound(), this::decode);
        log.read(song.resolve("tune.ssc"), mutations.ofBytes(STEPS.getBytes(StandardCharsets.UTF_8)), this::choose);
        log.read(folder.resolve("lights.json"), mutations.ofJson(golden("lights-v1.json")), AuthoredFileFuzzer::shine);
        log.read(
                folder.resolve("settings.json"),
                mutations.ofJson(golden("settings-v3.json")),
                AuthoredFileFuzzer::save);
        String encounter = EncounterFiles.shippedText(mutations.anyOf(EncounterFiles.shippedIds()));
        log.read(
                Files.createDirectories(folder.resolve("encounters")).resolve("own.json"),
                mutations.ofJson(encounter),
                AuthoredFileFuzzer::meet);
    }

    private static String golden(String name) {
        return Resources.read(AuthoredFileFuzzer.class, "/golden/" + name);
    }

    /** Damages the zip itself, or one of the files in a sound zip. */
    private byte[] zip() throws IOException {
        Map<String, byte[]> files = new TreeMap<>(zipped);
        String name = mutations.anyOf(List.of("a.png", "b.jpg", "b.jpg", "c.wav", "story.json", "", ""));
        files.computeIfPresent(name, (key, good) -> damaged(good, 200));
        return name.isEmpty() ? damaged(TestMedia.zip(files), Integer.MAX_VALUE) : TestMedia.zip(files);
    }

    private byte[] damaged(byte[] good, int headerBytes) {
        return mutations.anyOf(List.of(true, false, false))
                ? mutations.ofBytes(good)
                : mutations.ofHeader(good, headerBytes);
    }

    private byte[] sound() throws IOException {
        String name =
                mutations.anyOf(List.of("beep-48k.ogg", "tone-mono.ogg", "beep-xing.mp3", "beep-bare-mono.mp3", ""));
        if (name.isEmpty()) {
            return damaged(wav, 44);
        }
        byte[] bytes = damaged(TestMedia.sound(name), mutations.anyOf(List.of(60, 300, 4000)));
        return name.endsWith(".ogg") ? TestMedia.withOggChecksums(bytes) : bytes;
    }

    private void decode(Path file) {
        try (SongSound sound = SongSound.open(song.resolve("tune.ssc"), song, "tune.ogg")) {
            while (sound.next().length > 0) {
                assertThat(sound.rate()).isPositive();
            }
        }
    }

    /** Does what the set list does with a song. */
    private void choose(Path file) {
        SongFolder songs = SongFolder.in(folder);
        assertThat(songs.list().songs()).hasSize(1);
        SongFile.read(file)
                .music()
                .values()
                .forEach(music ->
                        SongSound.open(file, songs.boundaryOf(file), music).close());
    }

    /** The packets go nowhere, whatever address the damage has made. */
    private static void shine(Path file) {
        ShipView view = new ShipView(
                "watch",
                ShipSimulation.begin(
                                ScenarioReader.read("{name: 'Lit'}", "test", List.of())
                                        .scenario(),
                                1)
                        .state(),
                Set.of(),
                null);
        FuzzedLights.run(LightsReader.open(file), view);
    }

    private static void save(Path file) {
        Preferences read = SettingsText.read(TextFiles.read(file, 1), "settings");
        try {
            assertThat(SettingsText.read(SettingsText.write(read), "saved")).isEqualTo(read);
        } catch (UserError unreadable) {
            throw new AssertionError("settings that were saved cannot be read", unreadable);
        }
    }

    /** Flies a leg of a campaign in which it is the only encounter. */
    private static void meet(Path file) {
        Scenario scenario =
                ScenarioReader.open(file.toString(), Registered.types()).scenario();
        if (scenario.script().encounter() != null) {
            Snapshots.writeCampaign(TestCampaigns.flyWith(new Encounter("own", scenario), WATCH_MILLIS));
        }
    }
}
