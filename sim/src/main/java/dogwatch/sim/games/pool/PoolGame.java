package dogwatch.sim.games.pool;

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
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import java.util.List;

/** Eight-ball, aimed by walking round the table. */
public final class PoolGame extends BuiltInGame<PoolOptions, PoolAction, PoolView>
        implements DeckGame<PoolOptions, PoolAction, PoolView> {
    private static final int RULES_VERSION = 1;
    private static final int MOST_SEATS = 3;
    /** The cap on ticks. A frame ends after a hundred shots, and this allows over two minutes for each. */
    private static final int STEP_CAP = Ticks.of(4 * 60 * 60);

    public PoolGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "pool",
                                "Pool",
                                "A frame of eight-ball against Okafor",
                                Venue.LOUNGE,
                                new MiniGameDefinition.DifficultyParams(0, 0, "A steadier opponent, who plans further"),
                                new MiniGameDefinition.Outcomes(
                                        "The frame is yours", "Lost with only the eight to pot", "The frame is lost")),
                        RULES_VERSION,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 1),
                        STEP_CAP),
                PoolOptions.class,
                PoolAction.class);
    }

    @Override
    public PoolOptions options(int difficulty) {
        return PoolOptions.of(difficulty, List.of(LoungePlayer.LOANED, LoungePlayer.LOANED));
    }

    @Override
    public PoolOptions options(int difficulty, ActivityInput activityInput) {
        return PoolOptions.of(difficulty, ((ActivityInput.Lounge) activityInput).patrons());
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.PAIR, Party.RIVALS);
    }

    @Override
    public boolean sharesScreen() {
        return true;
    }

    @Override
    public Play<PoolAction, PoolView> start(Setup<PoolOptions> setup, Rng rng) {
        Numbers.require("the number of seats", setup.seats().size(), 2, MOST_SEATS);
        return new PoolPlay(setup.options(), setup.seats().size(), Rack.of(rng));
    }

    @Override
    public Bot<PoolView, PoolAction> bot(Skill skill, Rng rng) {
        return new PoolBot(skill, rng);
    }

    @Override
    public ActivityYield yieldOf(PoolView view) {
        return ActivityYield.ofCredits(view.credits(), List.of());
    }

    @Override
    public List<PoolAction> illegalActions(PoolView view) {
        return List.of(
                new PoolAction.Wager(0),
                new PoolAction.Wager(view.mostStake() + 1),
                new PoolAction.Place(Vec.ZERO),
                new PoolAction.Walk(2, false),
                new PoolAction.WalkTo(-1));
    }
}
