package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.MiniGameDefinition;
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
import dogwatch.sim.offwatch.Party;
import java.util.List;

/** Two-a-side basketball at one hoop, seen from the side, where timing decides everything. */
public final class HalfCourtGame extends BuiltInGame<HalfCourtOptions, HalfCourtAction, HalfCourtView>
        implements DeckGame<HalfCourtOptions, HalfCourtAction, HalfCourtView> {
    private static final int RULES_VERSION = 1;

    public HalfCourtGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "basketball_timing",
                                "Half Court",
                                "Two-a-side basketball: fake, shoot and block, all in the timing",
                                Venue.GYM,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "Opponents who react sooner and time their shots better"),
                                new MiniGameDefinition.Outcomes(
                                        "Your side wins", "Level at the whistle", "Your side loses")),
                        RULES_VERSION,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 1),
                        Ticks.of(HalfCourtOptions.MOST_SECONDS + 1)),
                HalfCourtOptions.class,
                HalfCourtAction.class);
    }

    @Override
    public HalfCourtOptions options(int difficulty) {
        return HalfCourtOptions.of(difficulty);
    }

    @Override
    public HalfCourtOptions options(int difficulty, ActivityInput activityInput) {
        return options(difficulty);
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.values());
    }

    @Override
    public Play<HalfCourtAction, HalfCourtView> start(Setup<HalfCourtOptions> setup, Rng rng) {
        Party party = Party.in(this, setup);
        return new HalfCourtPlay(setup.options(), party == Party.PAIR || party == Party.WITH_CREWMATE, rng);
    }

    @Override
    public Bot<HalfCourtView, HalfCourtAction> bot(Skill skill, Rng rng) {
        return new HalfCourtBot(skill, rng);
    }

    @Override
    public boolean canBeDrawn() {
        return true;
    }

    @Override
    public ActivityYield yieldOf(HalfCourtView view) {
        return ActivityYield.NONE;
    }

    @Override
    public List<HalfCourtAction> illegalActions(HalfCourtView view) {
        return List.of(
                new HalfCourtAction.Begin(1),
                new HalfCourtAction.Make(Move.STAGGER),
                new HalfCourtAction.Make(view.ball().side() == view.charge().side() ? Move.BLOCK : Move.SHOOT));
    }
}
