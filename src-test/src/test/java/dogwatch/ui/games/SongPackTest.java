package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.format.Json;
import dogwatch.app.format.TestMedia;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.sim.games.music.MusicView;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Track;
import dogwatch.ui.ConsoleTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javax.sound.sampled.AudioFileFormat;
import org.junit.jupiter.api.Test;

/** Packs in the songs folder: finding a song, and hearing its own sound. */
class SongPackTest extends ConsoleTest {
    private static final String CHART = "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001\n,1000\n;";

    private Path song(String pack, String title, String tags) throws IOException {
        Path folder = Files.createDirectories(
                dataFolder.resolve("songs").resolve(pack).resolve(title));
        return Files.writeString(folder.resolve("steps.sm"), "#TITLE:" + title + ";" + tags + CHART);
    }

    private void openSetList(int songs) {
        click("open-practice");
        click("game-music");
        click("play");
        Await.until("the packs", () -> words("pack-0").endsWith("\n" + songs));
    }

    private void awaitBriefing() {
        Await.until("the briefing", () -> phase().isPresent());
        settle();
    }

    private Track.Backing backing() {
        step(1);
        return heard.track().orElseThrow().backing();
    }

    private void awaitSoundNotice(String wanted) {
        Await.until(wanted, () -> {
            step(1);
            return words("sound-notice").equals(wanted);
        });
    }

    @Test
    void aSongIsFoundByTypingAndKeepsItsSoundThroughAPauseAndARestart() throws IOException {
        for (int number = 0; number < 1000; number++) {
            song("Pack " + number / 50, "Song " + number, "");
        }
        Path file = song("Pack 7", "Dawn", "#ARTIST:Zoë;#MUSIC:DAWN.wav;#OFFSET:0.25;");
        Files.write(file.resolveSibling("dawn.wav"), TestMedia.tone(AudioFileFormat.Type.WAVE, 8000, 5));
        heard.plugIn();
        openSetList(1007);
        Node list = node("song-list");
        assertThat(FxThread.call(() -> list.lookupAll(".list-cell").size())).isLessThan(20);

        List.of(KeyCode.D, KeyCode.A, KeyCode.W, KeyCode.SPACE, KeyCode.Z, KeyCode.O, KeyCode.E)
                .forEach(hands::tap);
        Await.until("the one song", () -> words("song-list").contains("0:04 · Zoë · Pack 7"));
        assertThat(words("pack-0")).endsWith("\n1");
        tap(KeyControl.DOWN);
        assertThat(FxThread.call(list::isFocused)).isTrue();
        tap(KeyControl.CONFIRM);
        awaitBriefing();
        begin();
        Track.Backing first = backing();
        assertThat(first.from()).isCloseTo(view(MusicView.class).now() / 1000.0 - 0.25, within(1e-9));
        Await.until("the sound", () -> first.audio().has(4));

        // The sound is 100 ms behind the game's clock when the player pauses.
        int start = view(MusicView.class).now();
        stepUntil(() -> {
            heard.playTo(Math.min(3400, view(MusicView.class).now() - start));
            return view(MusicView.class).now() - start >= 3500;
        });
        tap(KeyControl.PAUSE);
        tap(KeyControl.PAUSE);
        stepUntil(OverlayPhase.PLAYING);
        assertThat(backing().from()).isCloseTo(first.from() + 3.4, within(1e-9));
        assertThat(Json.write(match().recording().setup()))
                .doesNotContainIgnoringCase("dawn.wav")
                .doesNotContain("steps.sm");

        tap(KeyControl.PAUSE);
        settle();
        restart();
        brief("music", 1, 1);
        click("resume-run");
        stepUntil(OverlayPhase.PLAYING);
        Track.Backing resumed = backing();
        assertThat(resumed.from()).isGreaterThan(1);
        Await.until("the sound again", () -> resumed.audio().has(4));
    }

    @Test
    void aSongIsFoundByMouseAndSaysThatItsSoundIsMissing() throws IOException {
        song("First", "Alpha", "");
        song("Second", "Beta", "#MUSIC:gone.ogg;");
        heard.plugIn();
        openSetList(8);
        click("pack-3");
        String fault = "The sound file 'gone.ogg' is missing. The synthesiser plays instead.";
        Await.until(
                "the fault",
                () -> words("song-fault").equals(fault) && words("song-0").contains("Sound missing"));
        click("song-0");
        awaitBriefing();
        begin();
        awaitSoundNotice(fault);
        assertThat(heard.track().orElseThrow().cues())
                .hasSameSizeAs(view(MusicView.class).song().notes());
    }

    @Test
    void theArrowsReachAPackAndASoundThatEndsEarlySaysSoAtASlowerSpeed() throws IOException {
        Files.write(song("First", "Alpha", "").resolveSibling("any.ogg"), TestMedia.ogg("tone-mono"));
        heard.plugIn();
        FxThread.run(() -> look.change(now -> now.withGameSpeed(50)));
        openSetList(7);
        List.of(KeyControl.LEFT, KeyControl.DOWN, KeyControl.DOWN, KeyControl.RIGHT, KeyControl.CONFIRM)
                .forEach(this::tap);
        awaitBriefing();
        begin();
        awaitSoundNotice("The song's sound ends at 0:01. The synthesiser plays the rest.");
        step(2);
        assertThat(backing().speed()).isEqualTo(0.5);
    }
}
