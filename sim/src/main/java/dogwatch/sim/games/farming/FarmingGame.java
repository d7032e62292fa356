package dogwatch.sim.games.farming;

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
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import java.util.ArrayList;
import java.util.List;

/** Three minutes in hydroponics: sow, water, guard and pick, with one tool in hand at a time. */
public final class FarmingGame extends BuiltInGame<FarmingOptions, FarmingAction, FarmingView>
        implements DeckGame<FarmingOptions, FarmingAction, FarmingView> {
    static final int MOST_FARMERS = 2;

    public FarmingGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "farming",
                                "Farming",
                                "Sow, water, guard and pick a crop in three minutes",
                                Venue.HYDROPONICS,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "Thirstier plants, more varmints, a higher target"),
                                new MiniGameDefinition.Outcomes(
                                        "The harvest met its target",
                                        "Half the target or more came in",
                                        "The crop failed")),
                        1,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 0),
                        Ticks.of(2 * FarmingOptions.LONGEST_PHASE_SECONDS + 1)),
                FarmingOptions.class,
                FarmingAction.class);
    }

    @Override
    public FarmingOptions options(int difficulty) {
        return FarmingOptions.at(difficulty, FarmingOptions.loanedKit());
    }

    @Override
    public FarmingOptions options(int difficulty, ActivityInput activityInput) {
        return FarmingOptions.at(difficulty, activityInput.kit());
    }

    @Override
    public List<Party> parties() {
        return Party.PARTNERS;
    }

    @Override
    public ActivityYield yieldOf(FarmingView view) {
        return new ActivityYield(view.tally().sown(), view.tally().gained(), List.of());
    }

    @Override
    public Play<FarmingAction, FarmingView> start(Setup<FarmingOptions> setup, Rng rng) {
        return new FarmingPlay(setup.options(), setup.seats().size(), rng);
    }

    @Override
    public Bot<FarmingView, FarmingAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM
                ? new FarmingMasher(skill.profile(), rng)
                : new FarmingBot(skill.profile(), ChorePlanner.Habit.SPECIALIST, rng);
    }

    @Override
    public List<FarmingAction> illegalActions(FarmingView view) {
        List<FarmingAction> illegal = new ArrayList<>(List.of(
                new FarmingAction.Choose(Item.HOOK), new FarmingAction.Steer(2, 0), new FarmingAction.Errand(-1, 0)));
        if (view.choosing() || view.refusalFor(view.me()).isPresent()) {
            illegal.add(new FarmingAction.Use());
        }
        if (!view.choosing()) {
            illegal.add(new FarmingAction.Choose(view.me().seed()));
        }
        return List.copyOf(illegal);
    }
}
