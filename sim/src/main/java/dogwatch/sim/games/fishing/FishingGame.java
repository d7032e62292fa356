package dogwatch.sim.games.fishing;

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
import dogwatch.sim.offwatch.Party;
import java.util.ArrayList;
import java.util.List;

/** Shore leave with a rod: steer a hook down past the rocks, and bring a fish back up. */
public final class FishingGame extends BuiltInGame<FishingOptions, FishingAction, FishingView>
        implements DeckGame<FishingOptions, FishingAction, FishingView> {
    static final int MOST_ANGLERS = 2;

    public FishingGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "fishing",
                                "Fishing",
                                "Steer a hook to the bottom and bring the big fish back up",
                                Venue.SHORE,
                                new MiniGameDefinition.DifficultyParams(0, 0, "Faster water, narrower gaps"),
                                new MiniGameDefinition.Outcomes(
                                        "A leviathan for the galley",
                                        "A bream or a grouper for the galley",
                                        "Nothing bigger than a sprat")),
                        1,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 0),
                        Ticks.of(30 * 60)),
                FishingOptions.class,
                FishingAction.class);
    }

    @Override
    public List<Party> parties() {
        return Party.PARTNERS;
    }

    @Override
    public FishingOptions options(int difficulty) {
        return FishingOptions.loaned(difficulty);
    }

    @Override
    public FishingOptions options(int difficulty, ActivityInput activityInput) {
        if (!(activityInput instanceof ActivityInput.Fishing trip)) {
            throw new IllegalArgumentException("fishing needs a fishing trip, not " + activityInput);
        }
        return FishingOptions.of(difficulty, trip.water(), Math.min(Goods.MOST, Goods.count(trip.kit(), Item.HOOK)));
    }

    @Override
    public ActivityYield yieldOf(FishingView view) {
        int lost =
                view.anglers().stream().mapToInt(FishingView.Angler::hooksLost).sum();
        return new ActivityYield(
                List.of(Goods.of(Item.HOOK, lost)),
                view.landed().stream().map(fish -> Goods.of(fish.kind(), 1)).toList(),
                List.of());
    }

    @Override
    public Play<FishingAction, FishingView> start(Setup<FishingOptions> setup, Rng rng) {
        return new FishingPlay(setup, rng);
    }

    @Override
    public Bot<FishingView, FishingAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new FishingMasher(skill.profile(), rng) : new FishingBot(skill.profile(), rng);
    }

    @Override
    public List<FishingAction> illegalActions(FishingView view) {
        List<FishingAction> illegal = new ArrayList<>(List.of(
                new FishingAction.Steer(-1, 0),
                new FishingAction.Steer(0, FishingView.HEIGHT + 1),
                new FishingAction.Push(2, 0)));
        if (view.stage() != FishingView.Stage.READY) {
            illegal.addAll(List.of(new FishingAction.Cast(), new FishingAction.PackUp()));
        }
        return List.copyOf(illegal);
    }
}
