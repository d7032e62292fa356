package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Party;
import dogwatch.sim.deck.Patron;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;

/** Bid on dice that you cannot see, against a crew who can be read and fooled. */
public final class LiarsDice implements DeckGame<DiceOptions, DiceAction, DiceView> {
    private static final int RULES_VERSION = 1;
    private static final int OPPONENTS = 3;
    /** A round has room for under 300 bids. The rest is for refused moves. */
    private static final int MOST_MOVES = 20_000;

    private static final GameInfo INFO = new GameInfo(
            new MiniGameDefinition(
                    "liars_dice",
                    "Liar's Dice",
                    "Bluff the crew out of the pot",
                    Venue.LOUNGE,
                    new MiniGameDefinition.DifficultyParams(0, 0, "The crew judge better and give less away"),
                    new MiniGameDefinition.Outcomes(
                            "A pot won, and no credits lost overall",
                            "A pot or two challenges won",
                            "The crew had the better of you")),
            RULES_VERSION,
            GameInfo.Pacing.TURN_BASED,
            new GameInfo.Seats(1, OPPONENTS),
            MOST_MOVES);

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public Class<DiceOptions> optionsType() {
        return DiceOptions.class;
    }

    @Override
    public Class<DiceAction> actionType() {
        return DiceAction.class;
    }

    @Override
    public DiceOptions options(int difficulty) {
        return DiceOptions.of(difficulty, List.of(Patron.LOANED, Patron.LOANED));
    }

    @Override
    public DiceOptions options(int difficulty, Outing outing) {
        return DiceOptions.of(difficulty, ((Outing.Evening) outing).patrons());
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.RIVALS);
    }

    @Override
    public Play<DiceAction, DiceView> start(Setup<DiceOptions> setup, Rng rng) {
        return new DiceTable(setup, rng);
    }

    @Override
    public Bot<DiceView, DiceAction> bot(Skill skill, Rng rng) {
        return new Dicer(skill, rng);
    }

    @Override
    public Haul haul(DiceView view) {
        return Haul.ofCredits(view.patrons().stream().map(Chair::net).toList(), List.of());
    }

    @Override
    public List<DiceAction> illegalActions(DiceView view) {
        return List.of(
                new DiceAction.Ante(-1),
                new DiceAction.Ante(view.own().purse() + 1),
                new DiceAction.Raise(new Bid(view.dice() + 1, 1), view.leastCredits()),
                new DiceAction.Raise(view.leastBid(), view.mostCredits() + 1));
    }
}
