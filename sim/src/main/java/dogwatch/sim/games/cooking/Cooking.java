package dogwatch.sim.games.cooking;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Recipe;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.stream.Stream;

/** The galley's game: choose the ingredients, keep them out of the fire, and toss each to the plate when it is done. */
public final class Cooking implements DeckGame<CookOptions, CookAction, CookView> {
    /** More than six ingredients can take, one after another, under any options. */
    private static final int LONGEST_FRYING_SECONDS = 600;

    private static final GameInfo INFO = new GameInfo(
            new MiniGameDefinition(
                    "cooking",
                    "Cooking",
                    "Juggle a meal over the fire, and plate each piece when it is done",
                    Venue.GALLEY,
                    new MiniGameDefinition.DifficultyParams(0, 0, "A smaller pan, faster food, less time at its best"),
                    new MiniGameDefinition.Outcomes(
                            "A dish to be proud of", "A plain or uneven meal", "The meal was spoiled")),
            1,
            GameInfo.Pacing.REAL_TIME,
            new GameInfo.Seats(1, 0),
            Ticks.of(CookOptions.LONGEST_CHOOSING_SECONDS + LONGEST_FRYING_SECONDS));

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public Class<CookOptions> optionsType() {
        return CookOptions.class;
    }

    @Override
    public Class<CookAction> actionType() {
        return CookAction.class;
    }

    @Override
    public CookOptions options(int difficulty) {
        return CookOptions.at(difficulty, CookOptions.loaned());
    }

    @Override
    public CookOptions options(int difficulty, Outing outing) {
        if (outing instanceof Outing.Cooking cooking) {
            return CookOptions.at(difficulty, cooking);
        }
        throw new IllegalArgumentException("cooking needs an outing to the galley, not " + outing);
    }

    @Override
    public Haul haul(CookView view) {
        if (view.stage() == CookView.Stage.CHOOSING) {
            return Haul.NONE;
        }
        List<Goods> used = view.chosen().stream()
                .map(portion -> new Goods(portion.item(), 1, portion.rotten()))
                .toList();
        return new Haul(used, List.of(), Stream.ofNullable(view.meal()).toList());
    }

    @Override
    public Play<CookAction, CookView> start(Setup<CookOptions> setup, Rng rng) {
        return new CookPlay(setup.options(), rng);
    }

    @Override
    public Bot<CookView, CookAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new CookMasher(skill.profile(), rng) : new CookBot(skill.profile(), rng);
    }

    @Override
    public List<CookAction> illegalActions(CookView view) {
        return List.of(
                new CookAction.Add(Item.HOOK, false),
                new CookAction.PutBack(view.chosen().size()),
                new CookAction.Follow(Recipe.STEW),
                new CookAction.MovePan(-1),
                view.stage() == CookView.Stage.CHOOSING ? new CookAction.MovePan(view.pan()) : new CookAction.Begin());
    }
}
