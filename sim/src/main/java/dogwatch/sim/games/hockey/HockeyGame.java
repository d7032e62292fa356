package dogwatch.sim.games.hockey;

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
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Cup;
import java.util.List;

/** Ice hockey with two skaters and a goalie a side. Skaters steer like cars and hit the puck like paddles. */
public final class HockeyGame extends BuiltInGame<HockeyOptions, HockeyAction, HockeyView>
        implements DeckGame<HockeyOptions, HockeyAction, HockeyView> {
    private static final int RULES_VERSION = 1;

    /** The cap on ticks, which allows for the longest periods with a stoppage every second. */
    private static final int MOST_TICKS = Ticks.of(2 * 60 * 60);

    public HockeyGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "hockey",
                                "Hockey",
                                "Skate, hit, fight and score, two a side",
                                Venue.GYM,
                                new MiniGameDefinition.DifficultyParams(0, 0, "Faster and sharper opponents"),
                                new MiniGameDefinition.Outcomes(
                                        "Your side wins", "Lost in sudden death", "Lost, or forfeited")),
                        RULES_VERSION,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 1),
                        MOST_TICKS),
                HockeyOptions.class,
                HockeyAction.class);
    }

    @Override
    public HockeyOptions options(int difficulty) {
        return HockeyOptions.at(difficulty, null);
    }

    @Override
    public HockeyOptions options(int difficulty, ActivityInput activityInput) {
        return HockeyOptions.at(difficulty, activityInput instanceof ActivityInput.Sport sport ? sport.cup() : null);
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.PAIR, Party.RIVALS);
    }

    /** Returns the updated cup after a finished cup match. Any other match yields nothing. */
    @Override
    public ActivityYield yieldOf(HockeyView view) {
        Cup cup = view.cup();
        return cup == null || cup.equals(view.options().cup()) ? ActivityYield.NONE : ActivityYield.ofCup(cup);
    }

    @Override
    public Play<HockeyAction, HockeyView> start(Setup<HockeyOptions> setup, Rng rng) {
        HockeyOptions options =
                Party.in(this, setup) == Party.RIVALS ? setup.options().betweenRivals() : setup.options();
        return new HockeyPlay(options, new TwoASide(setup.seats().size()), rng);
    }

    @Override
    public Bot<HockeyView, HockeyAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM
                ? new HockeyMasher(skill.profile(), rng)
                : new HockeyBot(skill.profile(), HockeyBot.Plan.drawn(rng), rng);
    }

    @Override
    public List<HockeyAction> illegalActions(HockeyView view) {
        return List.of(
                new HockeyAction.Drive(2, 0),
                new HockeyAction.Pick(Club.SKATERS),
                new HockeyAction.Length(-1),
                view.phase() == HockeyView.Phase.PLAY ? new HockeyAction.Box(FightMove.JAB) : new HockeyAction.Lunge());
    }
}
