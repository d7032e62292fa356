package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.song.SongFile;
import dogwatch.app.host.Session;
import dogwatch.app.tools.ScriptedConsole;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.songs.SongLibrary;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.games.music.MusicAction;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.PulseClock;
import dogwatch.styles.sound.LineMixer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/**
 * Plays a song of clicks in real time, records what comes out of the sound server, and compares each click with the
 * clock that the notes are drawn and judged by. {@code .ci/song-drift} makes the song and the server, and runs this.
 */
@EnabledIfEnvironmentVariable(named = "DRIFT_SONG", matches = ".+")
class SongDriftTest {
    private static final int RATE = 44_100;
    private static final int FRAMES_AT_A_TIME = 64;
    private static final int CLICK_LEVEL = 4000;
    private static final int PRESS_EVERY_MILLIS = 190;
    private static final int PAUSE_AT_MILLIS = 90_000;
    private static final int PAUSE_SECONDS = 5;
    private static final double MOST_MILLIS_APART = 20;

    /** A key press: when it was made, the mixer's clock just before, and the song's time that the game stamped it with. */
    private record Press(double at, long trackMillis, int songMillis, boolean afterPause) {}

    private final LineMixer mixer = LineMixer.onDefaultDevice();

    /** The mixer's clock, read every few milliseconds. Presses are too far apart to follow it through a dropout. */
    private final NavigableMap<Double, Long> clock = new ConcurrentSkipListMap<>();

    private final List<Press> presses = new ArrayList<>();
    private final List<Long> clickFrames = new ArrayList<>();

    /** For each second of the recording, when its first frame would have arrived with no delay in the pipe. */
    private final Map<Long, Double> recordingStarts = new HashMap<>();

    private static double nowMillis() {
        return System.nanoTime() / 1e6;
    }

    @Test
    void soundAndNotesStayTogetherForThreeMinutesAndAcrossAPause() throws Exception {
        Path file = Path.of(System.getenv("DRIFT_SONG"));
        SongFile read = SongFile.read(file);
        Song song = read.at(Difficulty.MAX);
        Process recorder = new ProcessBuilder(
                        "parec",
                        "-d",
                        "out.monitor",
                        "--latency-msec=5",
                        "--format=s16be",
                        "--rate=" + RATE,
                        "--channels=2")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        CompletableFuture<Void> listening =
                CompletableFuture.runAsync(() -> listen(recorder), work -> new Thread(work).start());
        ScheduledExecutorService reader = Executors.newSingleThreadScheduledExecutor();
        Future<?> reading = reader.scheduleWithFixedDelay(this::readClock, 0, 2, TimeUnit.MILLISECONDS);
        try {
            play(file, read, song);
        } finally {
            reading.cancel(false);
            reader.shutdown();
            recorder.destroy();
        }
        listening.join();

        List<SongNote> notes = song.of(Voice.LEAD);
        DoubleSummaryStatistics before = errors(notes, false);
        DoubleSummaryStatistics after = errors(notes, true);
        for (DoubleSummaryStatistics part : List.of(before, after)) {
            System.out.printf(
                    Locale.ROOT,
                    "%s the pause: %d clicks, notes ahead of the sound by %.1f to %.1f ms, mean %.1f%n",
                    part.equals(before) ? "Before" : "After",
                    part.getCount(),
                    part.getMin(),
                    part.getMax(),
                    part.getAverage());
        }
        System.out.printf(
                Locale.ROOT,
                "Gaps between clicks that were not a second, in ms: %s%n",
                IntStream.range(1, clickFrames.size())
                        .mapToObj(index -> (clickFrames.get(index) - clickFrames.get(index - 1)) * 1000 / RATE)
                        .filter(gap -> Math.abs(gap - 1000) > 2)
                        .toList());
        before.combine(after);
        assertThat(before.getCount()).as("clicks measured").isGreaterThanOrEqualTo(notes.size() - 3);
        assertThat(Math.max(before.getMax(), -before.getMin())).isLessThan(MOST_MILLIS_APART);
    }

    private void readClock() {
        double before = nowMillis();
        OptionalLong millis = mixer.trackMillis();
        // A reading that was interrupted does not say when it was taken.
        if (millis.isPresent() && nowMillis() - before < 1) {
            clock.put(before, millis.getAsLong());
        }
    }

    private void play(Path file, SongFile read, Song song) {
        FxThread.start();
        GameRegistry games = GameRegistry.load(getClass().getClassLoader());
        try (ScriptedConsole console =
                new ScriptedConsole(Session.throwaway(games), Player.HUMAN, PulseClock::new, 1366, 768, mixer)) {
            FxThread.run(() -> {
                console.get(SongLibrary.class).choose(file, read.music());
                console.get(PracticeGames.class)
                        .practise(new PracticeRun(
                                        games.find("music").orElseThrow(),
                                        Difficulty.MAX,
                                        List.of(),
                                        OptionalLong.of(1))
                                .withBooking(new SongChoice(song, Voice.LEAD)));
            });
            console.press("begin");
            pressUntil(console, PAUSE_AT_MILLIS, false);
            FxThread.run(() -> press(console, KeyControl.PAUSE));
            LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(PAUSE_SECONDS));
            assertThat(FxThread.call(console::phase)).hasValue(OverlayPhase.PAUSED);
            FxThread.run(() -> press(console, KeyControl.PAUSE));
            pressUntil(console, song.lastOnset() + PRESS_EVERY_MILLIS, true);
            FxThread.run(() -> console.get(Overlay.class).close());
        }
    }

    private static void press(ScriptedConsole console, KeyControl control) {
        console.fireKey(KeyEvent.KEY_PRESSED, control);
        console.fireKey(KeyEvent.KEY_RELEASED, control);
    }

    private void pressUntil(ScriptedConsole console, int songMillis, boolean afterPause) {
        FxThread.await("the sound", () -> mixer.trackMillis().isPresent());
        do {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PRESS_EVERY_MILLIS));
            presses.add(FxThread.call(() -> {
                double at = nowMillis();
                long trackMillis = mixer.trackMillis().orElseThrow();
                press(console, KeyControl.LEFT);
                int stamp = console.get(Overlay.class).match().orElseThrow().recording().entries().stream()
                        .filter(Recording.Move.class::isInstance)
                        .map(entry -> (MusicAction.Hit) ((Recording.Move<?>) entry).action())
                        .reduce((earlier, later) -> later)
                        .orElseThrow()
                        .songMillis();
                return new Press(at, trackMillis, stamp, afterPause);
            }));
        } while (presses.get(presses.size() - 1).songMillis() < songMillis);
    }

    /** The clicks are on the left alone. All that is synthesised is the same on both sides, and so cancels out. */
    private void listen(Process recorder) {
        byte[] block = new byte[FRAMES_AT_A_TIME * 2 * Short.BYTES];
        long frame = 0;
        long lastLoud = -RATE;
        try (InputStream in = recorder.getInputStream()) {
            while (in.readNBytes(block, 0, block.length) == block.length) {
                recordingStarts.merge(
                        frame / RATE, nowMillis() - 1000.0 * (frame + FRAMES_AT_A_TIME) / RATE, Math::min);
                for (ByteBuffer frames = ByteBuffer.wrap(block); frames.hasRemaining(); frame++) {
                    short left = frames.getShort();
                    short right = frames.getShort();
                    if (Math.abs(left - right) > CLICK_LEVEL) {
                        if (frame - lastLoud > RATE / 4) {
                            clickFrames.add(frame);
                        }
                        lastLoud = frame;
                    }
                }
            }
        } catch (IOException stopped) {
            // Ending the recorder closes the pipe. An earlier fault shows as too few clicks.
        }
    }

    /** For each click, the song's time when it was heard, less the time of the click's note. */
    private DoubleSummaryStatistics errors(List<SongNote> notes, boolean afterPause) {
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (int index = 0; index < clickFrames.size(); index++) {
            long frame = clickFrames.get(index);
            double heardAt = recordingStarts.get(frame / RATE) + 1000.0 * frame / RATE;
            // The first and last clicks are held to their own notes, which would show a slip of whole seconds. The
            // others go to
            // the nearest, because a dropout may skip or repeat one.
            List<SongNote> possible = index == 0
                    ? notes.subList(0, 1)
                    : index == clickFrames.size() - 1 ? notes.subList(notes.size() - 1, notes.size()) : notes;
            Map.Entry<Double, Long> reading = clock.floorEntry(heardAt);
            double trackMillis = reading.getValue() + heardAt - reading.getKey();
            // The presses show how the song's time follows from the mixer's. A stamp is taken after the mixer was read,
            // never before, so the least is the truest.
            presses.stream()
                    .filter(press ->
                            press.afterPause() == afterPause && Math.abs(press.at() - heardAt) < 2 * PRESS_EVERY_MILLIS)
                    // After a long dropout the game restarts the track, and its clock begins again from 0.
                    .filter(press -> Math.abs(press.trackMillis() - trackMillis) < 4 * PRESS_EVERY_MILLIS)
                    .mapToDouble(press -> press.songMillis() - press.trackMillis() + trackMillis)
                    .min()
                    .stream()
                    .map(songMillis -> possible.stream()
                            .map(note -> songMillis - note.at())
                            .min(Comparator.comparingDouble(Math::abs))
                            .orElseThrow())
                    .forEach(errors);
        }
        return errors;
    }
}
