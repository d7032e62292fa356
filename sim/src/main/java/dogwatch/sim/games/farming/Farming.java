package dogwatch.sim.games.farming;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Party;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Three minutes in hydroponics: sow, water, guard and pick, with one tool in hand at a time. */
public final class Farming implements DeckGame<FarmOptions, FarmAction, FarmView> {
    static final int MOST_FARMERS = 2;

    private static final GameInfo INFO = new GameInfo(
            new MiniGameDefinition(
                    "farming",
                    "Farming",
                    "Sow, water, guard and pick a crop in three minutes",
                    Venue.HYDROPONICS,
                    new MiniGameDefinition.DifficultyParams(0, 0, "Thirstier plants, more varmints, a higher target"),
                    new MiniGameDefinition.Outcomes(
                            "The harvest met its target", "Half the target or more came in", "The crop failed")),
            1,
            GameInfo.Pacing.REAL_TIME,
            new GameInfo.Seats(1, 0),
            Ticks.of(2 * FarmOptions.LONGEST_PHASE_SECONDS + 1));

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public Class<FarmOptions> optionsType() {
        return FarmOptions.class;
    }

    @Override
    public Class<FarmAction> actionType() {
        return FarmAction.class;
    }

    @Override
    public FarmOptions options(int difficulty) {
        return FarmOptions.at(difficulty, FarmOptions.loanedKit());
    }

    @Override
    public FarmOptions options(int difficulty, Outing outing) {
        return FarmOptions.at(difficulty, outing.kit());
    }

    @Override
    public List<Party> parties() {
        return Party.PARTNERS;
    }

    @Override
    public Haul haul(FarmView view) {
        return new Haul(view.tally().sown(), view.tally().gained(), List.of());
    }

    @Override
    public Play<FarmAction, FarmView> start(Setup<FarmOptions> setup, Rng rng) {
        return new FarmPlay(setup.options(), setup.seats().size(), rng);
    }

    @Override
    public Bot<FarmView, FarmAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM
                ? new FarmMasher(skill.profile(), rng)
                : new FarmBot(skill.profile(), Chores.Habit.SPECIALIST, rng);
    }

    @Override
    public List<FarmAction> illegalActions(FarmView view) {
        List<FarmAction> illegal = new ArrayList<>(
                List.of(new FarmAction.Choose(Item.HOOK), new FarmAction.Steer(2, 0), new FarmAction.Errand(-1, 0)));
        if (view.choosing() || view.balkOf(view.me()).isPresent()) {
            illegal.add(new FarmAction.Use());
        }
        if (!view.choosing()) {
            illegal.add(new FarmAction.Choose(view.me().seed()));
        }
        return List.copyOf(illegal);
    }
}
