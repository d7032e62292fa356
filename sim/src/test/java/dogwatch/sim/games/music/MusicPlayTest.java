package dogwatch.sim.games.music;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.SongGame;
import dogwatch.sim.song.SongGenerator;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Songbook;
import dogwatch.sim.song.Voice;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MusicPlayTest {
    private static final MusicGame GAME = new MusicGame();

    private static Match<MusicOptions, MusicAction, MusicView> gig(Song song, int difficulty, Party party) {
        Setup<MusicOptions> setup = party.seat(GAME, Setup.practice(GAME, difficulty, List.of(), 1, Player.HUMAN));
        return Match.start(GAME, SongGame.book(GAME, setup, new SongChoice(song, Voice.LEAD)));
    }

    private static MusicView.PlayerPart stand(Match<MusicOptions, MusicAction, MusicView> match) {
        return match.view(Seat.FIRST).stands().get(0);
    }

    private static void runTo(Match<MusicOptions, MusicAction, MusicView> match, int millis) {
        while (match.view(Seat.FIRST).now() < millis) {
            match.step();
        }
    }

    private static Match<MusicOptions, MusicAction, MusicView> played(Song song, int difficulty, int error) {
        Match<MusicOptions, MusicAction, MusicView> match = gig(song, difficulty, Party.ALONE);
        for (SongNote note : stand(match).chart()) {
            runTo(match, note.at());
            match.act(Seat.FIRST, new MusicAction.Hit(note.lane(), note.at() + error));
        }
        match.runToEnd();
        return match;
    }

    @ParameterizedTest
    @CsvSource({
        "0, PERFECT",
        "45, PERFECT",
        "-45, PERFECT",
        "46, GREAT",
        "-90, GREAT",
        "91, GOOD",
        "135, GOOD",
        "-135, GOOD",
        "136, NONE",
        "-136, NONE"
    })
    void aNoteIsJudgedByItsKeysTimeStampWheneverThatArrives(int error, NoteGrade grade) {
        for (int arrival : List.of(-800, 0, 800)) {
            Match<MusicOptions, MusicAction, MusicView> match = gig(Songbook.SONGS.get(0), 1, Party.ALONE);
            SongNote note = stand(match).chart().get(1);
            runTo(match, note.at() + arrival);
            assertThat(match.act(Seat.FIRST, new MusicAction.Hit(note.lane(), note.at() + error))
                            .accepted())
                    .isTrue();
            assertThat(stand(match).grades().get(1)).isEqualTo(grade);
            assertThat(stand(match).strays()).isEqualTo(grade == NoteGrade.NONE ? 1 : 0);
        }
    }

    @Test
    void perfectPlayScoresAThousandOnEverySongAndThePayFollowsTheScore() {
        assertThat(Songbook.SONGS)
                .hasSize(5)
                .allSatisfy(song -> assertThat(played(song, 5, 0)
                                .ending()
                                .orElseThrow()
                                .result()
                                .score())
                        .isEqualTo(1000));
        assertThat(Stream.of(0, 60, 120, 200)
                        .map(error -> GAME.yieldOf(
                                        played(Songbook.SONGS.get(0), 1, error).view(Seat.FIRST))
                                .credits()))
                .containsExactly(List.of(21), List.of(14), List.of(8), List.of(0));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void mashingScoresUnderTwoHundredHoweverItIsDone(int difficulty) {
        assertThat(Simulation.of(difficulty, List.of(), Skill.RANDOM, 5)
                        .run(GAME)
                        .meanScore())
                .isLessThan(200);
        Match<MusicOptions, MusicAction, MusicView> match = gig(Songbook.SONGS.get(4), difficulty, Party.ALONE);
        for (SongNote note : stand(match).chart()) {
            runTo(match, note.at());
            IntStream.range(0, SongNote.LANES)
                    .forEach(lane -> match.act(Seat.FIRST, new MusicAction.Hit(lane, note.at())));
        }
        assertThat(match.runToEnd().result().score())
                .as("all four keys on every note")
                .isLessThan(200);
    }

    @Test
    void theSecondPlayerHasTheOtherInstrumentAndHarderChartsHaveMoreNotes() {
        Song song = Songbook.SONGS.get(4);
        assertThat(gig(song, 3, Party.PAIR).view(Seat.FIRST).stands())
                .extracting(MusicView.PlayerPart::instrument)
                .containsExactly(Voice.LEAD, Voice.BASS);
        List<Integer> notes = Stream.of(1, 3, 5)
                .map(level -> stand(gig(song, level, Party.ALONE)).chart().size())
                .toList();
        assertThat(notes)
                .isSorted()
                .doesNotHaveDuplicates()
                .endsWith(song.of(Voice.LEAD).size());
    }

    @Property(seed = "1", tries = 100)
    void aJamKeepsToOneKeyUsesEveryLaneAndIsTheSameForItsSeed(@ForAll long seed) {
        Song jam = SongGenerator.of("Jam", seed);
        assertThat(jam).isEqualTo(SongGenerator.of("Jam", seed)).isNotEqualTo(SongGenerator.of("Jam", seed + 1));
        assertThat(Stream.of(Voice.LEAD, Voice.BASS, Voice.CHORDS)
                        .flatMap(voice -> jam.of(voice).stream())
                        .map(note -> note.pitch() % 12)
                        .distinct())
                .hasSizeLessThanOrEqualTo(7);
        assertThat(jam.of(Voice.LEAD).stream().map(SongNote::lane).distinct()).hasSize(SongNote.LANES);
    }
}
