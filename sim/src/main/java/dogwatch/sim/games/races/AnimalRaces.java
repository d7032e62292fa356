package dogwatch.sim.games.races;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Patron;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** Read the card, back your fancy, and watch six animals run. */
public final class AnimalRaces implements DeckGame<RaceOptions, RaceAction, RaceView> {
    private static final int RULES_VERSION = 1;
    /** Each step of a stake is a move. */
    private static final int MOST_MOVES = 20_000;

    private static final GameInfo INFO = new GameInfo(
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
            MOST_MOVES);

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public Class<RaceOptions> optionsType() {
        return RaceOptions.class;
    }

    @Override
    public Class<RaceAction> actionType() {
        return RaceAction.class;
    }

    @Override
    public RaceOptions options(int difficulty) {
        return RaceOptions.of(difficulty, Patron.LOANED.purse(), List.of());
    }

    @Override
    public RaceOptions options(int difficulty, Outing outing) {
        Outing.Evening evening = (Outing.Evening) outing;
        return RaceOptions.of(
                difficulty,
                evening.patrons().get(0).purse(),
                evening.stable().stream().map(Runner::of).toList());
    }

    @Override
    public Play<RaceAction, RaceView> start(Setup<RaceOptions> setup, Rng rng) {
        return new Meeting(setup.options(), rng);
    }

    @Override
    public Bot<RaceView, RaceAction> bot(Skill skill, Rng rng) {
        return new Punter(skill, rng);
    }

    @Override
    public Haul haul(RaceView view) {
        return Haul.ofCredits(
                List.of(view.options().forTokens() ? 0 : view.profit()),
                view.stable().stream().map(Runner::stabled).toList());
    }

    @Override
    public List<RaceAction> illegalActions(RaceView view) {
        return List.of(
                new RaceAction.Back(new Bet(0, Wager.WIN, 0)),
                new RaceAction.Back(new Bet(0, Wager.WIN, view.balance() + view.staked() + 1)),
                new RaceAction.Back(new Bet(Runner.FIELD, Wager.PLACE, 1)),
                new RaceAction.Withdraw(-1, Wager.WIN));
    }
}
