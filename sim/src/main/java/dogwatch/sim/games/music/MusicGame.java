package dogwatch.sim.games.music;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.SongGame;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.List;

/** Play the lead or the bass of a song on four keys, for a fee that follows the score. */
public final class MusicGame extends BuiltInGame<MusicOptions, MusicAction, MusicView>
        implements DeckGame<MusicOptions, MusicAction, MusicView>, SongGame<MusicOptions> {
    private static final int RULES_VERSION = 1;
    private static final int STEP_CAP = Ticks.of(60.0 * (Song.LONGEST_MINUTES + 1));

    public MusicGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "music",
                                "Music",
                                "Play the lead or the bass with the ship's band",
                                Venue.LOUNGE,
                                new MiniGameDefinition.DifficultyParams(0, 0, "More of the song's notes are yours"),
                                new MiniGameDefinition.Outcomes(
                                        "The crowd wants more", "The gig goes well enough", "The room empties")),
                        RULES_VERSION,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 0),
                        STEP_CAP),
                MusicOptions.class,
                MusicAction.class);
    }

    @Override
    public MusicOptions options(int difficulty) {
        return MusicOptions.of(difficulty, List.of(LoungePlayer.LOANED, LoungePlayer.LOANED));
    }

    @Override
    public MusicOptions options(int difficulty, ActivityInput activityInput) {
        return MusicOptions.of(difficulty, ((ActivityInput.Lounge) activityInput).patrons());
    }

    @Override
    public MusicOptions withSong(MusicOptions options, SongChoice songChoice) {
        return new MusicOptions(songChoice, options.gapMillis(), options.creditsPerMinute(), options.charisma());
    }

    @Override
    public List<Party> parties() {
        return Party.PARTNERS;
    }

    @Override
    public Play<MusicAction, MusicView> start(Setup<MusicOptions> setup, Rng rng) {
        Numbers.require("the number of seats", setup.seats().size(), 1, Voice.INSTRUMENTS.size());
        return new MusicPlay(setup.options(), setup.seats().size());
    }

    @Override
    public Bot<MusicView, MusicAction> bot(Skill skill, Rng rng) {
        return new MusicBot(skill, rng);
    }

    @Override
    public ActivityYield yieldOf(MusicView view) {
        return ActivityYield.ofCredits(view.pay(), List.of());
    }

    @Override
    public List<MusicAction> illegalActions(MusicView view) {
        return List.of(new MusicAction.Hit(SongNote.LANES, view.now()), new MusicAction.Hit(0, Integer.MIN_VALUE));
    }
}
