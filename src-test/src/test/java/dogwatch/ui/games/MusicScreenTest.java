package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.store.SettingsFile;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.music.MusicView;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.ui.ConsoleTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MusicScreenTest extends ConsoleTest {
    private static final List<KeyControl> LANES =
            List.of(KeyControl.LEFT, KeyControl.DOWN, KeyControl.UP, KeyControl.RIGHT);
    private static final String SHORT_SONG =
            "#TITLE:<b>Mine</b>;#BPMS:0=80;#NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001\n,0001\n0010\n0100\n1000\n;";

    @TempDir
    Path elsewhere;

    private MusicView view() {
        return view(MusicView.class);
    }

    private void openSetList(Party party) {
        click("open-practice");
        click("game-music");
        click("party-" + Keys.of(party));
        click("play");
    }

    private void playOwnSong() throws IOException {
        picked.willPick(Files.writeString(elsewhere.resolve("mine.sm"), SHORT_SONG));
        click("open-song");
        Await.until("the new song", () -> present("song-6"));
        tap(KeyControl.CONFIRM);
        settle();
        begin();
    }

    private void playEveryNote(IntConsumer lane) {
        for (SongNote note : view().stands().get(0).chart()) {
            stepUntil(() -> view().now() >= note.at());
            lane.accept(note.lane());
        }
        showResult();
    }

    @Test
    void twoPlayersPlayTheirOwnFileOnOneKeyboard() throws IOException {
        openSetList(Party.PAIR);
        playOwnSong();
        assertThat(view().song().title()).isEqualTo("<b>Mine</b>");
        playEveryNote(lane -> {
            hands.press(key(LANES.get(lane)));
            tap(LocalPlayer.SECOND.own(LANES.get(lane)));
            hands.release(key(LANES.get(lane)));
        });
        assertThat(result().score()).isEqualTo(1000);
        assertThat(words("result")).contains("16 of 16 notes were played");
    }

    @Test
    void aGigFromTheDeckIsPlayedByMouseAndPaid() throws IOException {
        click("open-deck");
        click("go-lounge");
        if (present("pastime-music")) {
            click("pastime-music");
        }
        click("visit-alone");
        playOwnSong();
        playEveryNote(lane -> {
            hands.moveTo(onBoard(76 + 80.0 * lane, 570));
            hands.click();
        });
        assertThat(words("report")).contains("+1 credit (P1)");
    }

    @Test
    void withADeviceKeysAreStampedByTheSoundLessTheDelayAndAMissIsHeard() {
        heard.plugIn();
        FxThread.run(() -> look.change(now -> now.withSoundDelay(100)));
        practise("music", 1, 1);
        step(1);
        int start = view().now();
        SongNote first = view().stands().get(0).chart().get(0);
        stepUntil(() -> {
            heard.playTo(view().now() - start);
            return view().now() >= first.at() - 150;
        });
        heard.playTo(first.at() - start + 107L);
        tap(LANES.get(first.lane()));
        assertThat(view().stands().get(0).last().errorMillis()).isEqualTo(7);

        heard.take();
        SongNote second = view().stands().get(0).chart().get(1);
        stepUntil(() -> {
            heard.playTo(view().now() - start);
            return view().now() >= second.at() + 300;
        });
        assertThat(heard.take()).hasSize(1);
        assertThat(heard.silenced()).containsExactly(Keys.position(Voice.LEAD));

        int lastHeard = view().now() - 100;
        heard.playTo(lastHeard - start);
        step(1);
        tap(KeyControl.PAUSE);
        assertThat(heard.track()).isEmpty();
        tap(KeyControl.PAUSE);
        stepUntil(OverlayPhase.PLAYING);
        step(1);
        assertThat(heard.track().orElseThrow().cues()).hasSize((int) view().song().notes().stream()
                .filter(note -> note.at() >= lastHeard)
                .count());
    }

    @Test
    void calibrationTakesTheMiddleTapAndIsKept() {
        openSetList(Party.ALONE);
        click("calibrate");
        assertThat(words("calibration")).contains("There is no sound");
        heard.plugIn();
        click("calibrate");
        for (int beat = 1; beat <= 9; beat++) {
            heard.playTo(700L * beat + (beat == 3 ? -300 : 55 + beat));
            tap(KeyControl.ACTION);
        }
        heard.playTo(12_000);
        step(1);
        assertThat(words("sound-delay")).isEqualTo("60 ms");
        Await.until(
                "the saved settings",
                () -> new SettingsFile(dataFolder).open() instanceof SettingsFile.Found.Chosen chosen
                        && chosen.preferences().soundDelay() == 60);
    }

    @Test
    void aFileThatIsNoSongSaysSoAndAJamIsPlayedOnTheChosenInstrument() throws IOException {
        openSetList(Party.ALONE);
        picked.willPick(Files.writeString(elsewhere.resolve("notes.mid"), "shopping"));
        click("open-song");
        Await.until("the fault", () -> words("song-fault").startsWith("notes.mid: this is not a song"));
        click("instrument-bass");
        click("song-5");
        assertThat(view().song().title()).isEqualTo("Jam session");
        assertThat(view().stands().get(0).instrument()).isEqualTo(Voice.BASS);
    }
}
