package dogwatch.sim.games.races;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;

/** Animal races: study the form, place bets, and watch six animals run. */
public final class RacesGame extends BuiltInGame<RacesOptions, RacesAction, RacesView>
        implements DeckGame<RacesOptions, RacesAction, RacesView> {
    private static final int RULES_VERSION = 1;
    /** The cap on actions. It is high because every step of a stake is an action. */
    private static final int MOST_MOVES = 20_000;

    public RacesGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "animal_races",
                                "Animal Races",
                                "Back a runner in the lounge's derby",
                                Venue.LOUNGE,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "The target rises from a tenth of the purse to all of it"),
                                new MiniGameDefinition.Outcomes(
                                        "You left with the target profit",
                                        "A bet paid, and you left no poorer",
                                        "The bookmaker had the better of you")),
                        RULES_VERSION,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, 0),
                        MOST_MOVES),
                RacesOptions.class,
                RacesAction.class);
    }

    @Override
    public RacesOptions options(int difficulty) {
        return RacesOptions.of(difficulty, LoungePlayer.LOANED.purse(), List.of());
    }

    @Override
    public RacesOptions options(int difficulty, ActivityInput activityInput) {
        ActivityInput.Lounge evening = (ActivityInput.Lounge) activityInput;
        return RacesOptions.of(
                difficulty,
                evening.patrons().get(0).purse(),
                evening.stable().stream().map(Runner::of).toList());
    }

    @Override
    public Play<RacesAction, RacesView> start(Setup<RacesOptions> setup, Rng rng) {
        return new RacesPlay(setup.options(), rng);
    }

    @Override
    public Bot<RacesView, RacesAction> bot(Skill skill, Rng rng) {
        return new RacesBot(skill, rng);
    }

    @Override
    public ActivityYield yieldOf(RacesView view) {
        return ActivityYield.ofCredits(
                List.of(view.options().forTokens() ? 0 : view.profit()),
                view.stable().stream().map(Runner::stabled).toList());
    }

    @Override
    public List<RacesAction> illegalActions(RacesView view) {
        return List.of(
                new RacesAction.Back(new Bet(0, BetKind.WIN, 0)),
                new RacesAction.Back(new Bet(0, BetKind.WIN, view.balance() + view.staked() + 1)),
                new RacesAction.Back(new Bet(Runner.FIELD, BetKind.PLACE, 1)),
                new RacesAction.Withdraw(-1, BetKind.WIN));
    }
}
