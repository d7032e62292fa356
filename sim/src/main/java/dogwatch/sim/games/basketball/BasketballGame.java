package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Cell;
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
import dogwatch.sim.offwatch.Party;
import java.util.List;

/** Turn-based basketball on a grid, with three athletes a side. */
public final class BasketballGame extends BuiltInGame<BasketballOptions, BasketballAction, BasketballView>
        implements DeckGame<BasketballOptions, BasketballAction, BasketballView>,
                SharedGame<BasketballOptions, BasketballAction, BasketballView> {
    private static final int RULES_VERSION = 1;

    /** The cap on actions. A turn needs at most 20, and the rest allows for refused ones. */
    private static final int MOST_MOVES = 100 * BasketballOptions.MOST_TURNS;

    public BasketballGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "basketball",
                                "Basketball",
                                "Three a side, turn by turn, with every chance shown first",
                                Venue.GYM,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "Opponents who find better shots and mark more tightly"),
                                new MiniGameDefinition.Outcomes(
                                        "Your team wins", "Level at the whistle", "Your team loses")),
                        RULES_VERSION,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, 1),
                        MOST_MOVES),
                BasketballOptions.class,
                BasketballAction.class);
    }

    @Override
    public BasketballOptions options(int difficulty) {
        return BasketballOptions.of(difficulty);
    }

    @Override
    public BasketballOptions options(int difficulty, ActivityInput activityInput) {
        return options(difficulty);
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.PAIR, Party.RIVALS);
    }

    @Override
    public Play<BasketballAction, BasketballView> start(Setup<BasketballOptions> setup, Rng rng) {
        Party party = Party.in(this, setup);
        return new BasketballPlay(setup.options(), party == Party.PAIR || party == Party.WITH_CREWMATE, rng);
    }

    @Override
    public Bot<BasketballView, BasketballAction> bot(Skill skill, Rng rng) {
        return new BasketballBot(skill, rng);
    }

    @Override
    public boolean canBeDrawn() {
        return true;
    }

    @Override
    public Class<BasketballView> viewType() {
        return BasketballView.class;
    }

    @Override
    public Result resultFor(BasketballView last, Result ofFirstSeat) {
        if (last.bench().team() == Team.HOME) {
            return ofFirstSeat;
        }
        // The reason names both teams, so it reads the same from either side.
        Result away = new Score(
                        /* home= */ last.score().away(),
                        /* away= */ last.score().home(),
                        last.score().target())
                .judged();
        return Result.of(away.outcome(), away.score(), ofFirstSeat.reason());
    }

    @Override
    public ActivityYield yieldOf(BasketballView view) {
        return ActivityYield.NONE;
    }

    @Override
    public List<BasketballAction> illegalActions(BasketballView view) {
        Cell outside = new Cell(-1, 0);
        return List.of(
                new BasketballAction.Begin(1),
                new BasketballAction.Run(0, outside),
                new BasketballAction.Pass(outside),
                new BasketballAction.Steal(Team.SIZE));
    }
}
