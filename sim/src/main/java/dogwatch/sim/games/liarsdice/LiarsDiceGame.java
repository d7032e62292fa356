package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import java.util.List;

/** Bid on dice that you cannot see, against a crew who can be read and fooled. */
public final class LiarsDiceGame extends BuiltInGame<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView>
        implements DeckGame<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView>,
                SharedGame<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> {
    private static final int RULES_VERSION = 1;
    private static final int OPPONENTS = 3;
    /** The cap on actions. A round has fewer than 300 bids, and the rest allows for refused moves. */
    private static final int MOST_MOVES = 20_000;

    public LiarsDiceGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "liars_dice",
                                "Liar's Dice",
                                "Bluff the crew out of the pot",
                                Venue.LOUNGE,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "The crew think ahead and give less away"),
                                new MiniGameDefinition.Outcomes(
                                        "A pot won, and no credits lost overall",
                                        "A pot or two challenges won",
                                        "The crew had the better of you")),
                        RULES_VERSION,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, OPPONENTS),
                        MOST_MOVES),
                LiarsDiceOptions.class,
                LiarsDiceAction.class);
    }

    @Override
    public LiarsDiceOptions options(int difficulty) {
        return LiarsDiceOptions.of(difficulty, List.of(LoungePlayer.LOANED, LoungePlayer.LOANED));
    }

    @Override
    public LiarsDiceOptions options(int difficulty, ActivityInput activityInput) {
        return LiarsDiceOptions.of(difficulty, ((ActivityInput.Lounge) activityInput).patrons());
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.RIVALS);
    }

    @Override
    public Play<LiarsDiceAction, LiarsDiceView> start(Setup<LiarsDiceOptions> setup, Rng rng) {
        return new LiarsDicePlay(setup, rng);
    }

    @Override
    public Bot<LiarsDiceView, LiarsDiceAction> bot(Skill skill, Rng rng) {
        return new LiarsDiceBot(skill, rng);
    }

    @Override
    public Class<LiarsDiceView> viewType() {
        return LiarsDiceView.class;
    }

    @Override
    public Result resultFor(LiarsDiceView last, Result ofFirstSeat) {
        return last.seat() == 0
                ? ofFirstSeat
                : LiarsDiceGrader.grade(
                        last.wins(),
                        last.own().net(),
                        last.round(),
                        last.options().rounds());
    }

    @Override
    public ActivityYield yieldOf(LiarsDiceView view) {
        return ActivityYield.ofCredits(
                view.patrons().stream().map(PlayerStatus::net).toList(), List.of());
    }

    @Override
    public List<LiarsDiceAction> illegalActions(LiarsDiceView view) {
        return List.of(
                new LiarsDiceAction.Ante(-1),
                new LiarsDiceAction.Ante(view.own().purse() + 1),
                new LiarsDiceAction.Raise(new Bid(view.dice() + 1, 1), view.leastCredits()),
                new LiarsDiceAction.Raise(view.leastBid(), view.mostCredits() + 1));
    }
}
