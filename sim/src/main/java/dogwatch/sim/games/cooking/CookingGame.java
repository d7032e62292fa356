package dogwatch.sim.games.cooking;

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
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;
import java.util.stream.Stream;

/** The galley's game: choose the ingredients, keep them out of the fire, and toss each to the plate when it is done. */
public final class CookingGame extends BuiltInGame<CookingOptions, CookingAction, CookingView>
        implements DeckGame<CookingOptions, CookingAction, CookingView> {
    /** The cap on frying time, which is more than six ingredients can take in turn under any options. */
    private static final int LONGEST_FRYING_SECONDS = 600;

    public CookingGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "cooking",
                                "Cooking",
                                "Juggle a meal over the fire, and plate each piece when it is done",
                                Venue.GALLEY,
                                new MiniGameDefinition.DifficultyParams(
                                        0, 0, "A smaller pan, faster food, less time at its best"),
                                new MiniGameDefinition.Outcomes(
                                        "A dish to be proud of", "A plain or uneven meal", "The meal was spoiled")),
                        1,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 0),
                        Ticks.of(CookingOptions.LONGEST_CHOOSING_SECONDS + LONGEST_FRYING_SECONDS)),
                CookingOptions.class,
                CookingAction.class);
    }

    @Override
    public CookingOptions options(int difficulty) {
        return CookingOptions.at(difficulty, CookingOptions.loaned());
    }

    @Override
    public CookingOptions options(int difficulty, ActivityInput activityInput) {
        if (activityInput instanceof ActivityInput.Cooking cooking) {
            return CookingOptions.at(difficulty, cooking);
        }
        throw new IllegalArgumentException("cooking needs an outing to the galley, not " + activityInput);
    }

    @Override
    public ActivityYield yieldOf(CookingView view) {
        if (view.stage() == CookingView.Stage.CHOOSING) {
            return ActivityYield.NONE;
        }
        List<Goods> used = view.chosen().stream()
                .map(portion -> new Goods(portion.item(), 1, portion.rotten()))
                .toList();
        return new ActivityYield(used, List.of(), Stream.ofNullable(view.meal()).toList());
    }

    @Override
    public Play<CookingAction, CookingView> start(Setup<CookingOptions> setup, Rng rng) {
        return new CookingPlay(setup.options(), rng);
    }

    @Override
    public Bot<CookingView, CookingAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new CookingMasher(skill.profile(), rng) : new CookingBot(skill.profile(), rng);
    }

    @Override
    public List<CookingAction> illegalActions(CookingView view) {
        return List.of(
                new CookingAction.Add(Item.HOOK, false),
                new CookingAction.PutBack(view.chosen().size()),
                new CookingAction.Follow(Recipe.STEW),
                new CookingAction.MovePan(-1),
                view.stage() == CookingView.Stage.CHOOSING
                        ? new CookingAction.MovePan(view.pan())
                        : new CookingAction.Begin());
    }
}
