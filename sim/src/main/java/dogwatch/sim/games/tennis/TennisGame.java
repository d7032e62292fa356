package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import java.util.List;

/** Tennis, as singles or doubles between glass walls: get the ball past the other side. */
public final class TennisGame extends BuiltInGame<TennisOptions, TennisAction, TennisView>
        implements DeckGame<TennisOptions, TennisAction, TennisView> {
    private static final int RULES_VERSION = 1;
    private static final int MOST_TICKS = Ticks.of(60 * 60);

    public TennisGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "tennis",
                                "Tennis",
                                "Serve, rally and bend the ball past them",
                                Venue.GYM,
                                new MiniGameDefinition.DifficultyParams(0, 0, "Sharper opponents, and wilder shots"),
                                new MiniGameDefinition.Outcomes(
                                        "Your side wins", "Lost after six all", "Lost, or forfeited")),
                        RULES_VERSION,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 1),
                        MOST_TICKS),
                TennisOptions.class,
                TennisAction.class);
    }

    @Override
    public TennisOptions options(int difficulty) {
        return TennisOptions.at(difficulty);
    }

    @Override
    public TennisOptions options(int difficulty, ActivityInput activityInput) {
        return options(difficulty);
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.PAIR, Party.RIVALS);
    }

    @Override
    public ActivityYield yieldOf(TennisView view) {
        return ActivityYield.NONE;
    }

    @Override
    public Play<TennisAction, TennisView> start(Setup<TennisOptions> setup, Rng rng) {
        TennisOptions options =
                Party.in(this, setup) == Party.RIVALS ? setup.options().betweenRivals() : setup.options();
        return new TennisPlay(options, new TwoASide(setup.seats().size()), rng);
    }

    @Override
    public Bot<TennisView, TennisAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new TennisMasher(skill.profile(), rng) : new TennisBot(skill.profile(), rng);
    }

    @Override
    public List<TennisAction> illegalActions(TennisView view) {
        return List.of(
                new TennisAction.Run(2, 0),
                new TennisAction.Ready(view.tallies().get(view.side()).full() ? Shot.PLAIN : Shot.CURVE),
                view.serving() ? new TennisAction.Begin(true) : new TennisAction.Serve());
    }
}
