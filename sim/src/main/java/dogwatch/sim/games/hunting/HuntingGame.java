package dogwatch.sim.games.hunting;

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
import java.util.ArrayList;
import java.util.List;

/** Shore leave on the trail: keep in range of an animal until there is a shot, and then hit the bullseye. */
public final class HuntingGame extends BuiltInGame<HuntingOptions, HuntingAction, HuntingView>
        implements DeckGame<HuntingOptions, HuntingAction, HuntingView> {

    public HuntingGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "hunting",
                                "Hunting",
                                "Keep in range of the quarry, then hit the bullseye",
                                Venue.SHORE,
                                new MiniGameDefinition.DifficultyParams(
                                        180, 0, "A narrower range, wilder quarry, faster sights"),
                                new MiniGameDefinition.Outcomes(
                                        "The quarry is down, and yours to loot",
                                        "It got away with half its health or less",
                                        "It got away")),
                        1,
                        GameInfo.Pacing.REAL_TIME,
                        new GameInfo.Seats(1, 0),
                        Ticks.of(60 * 60)),
                HuntingOptions.class,
                HuntingAction.class);
    }

    @Override
    public HuntingOptions options(int difficulty) {
        return HuntingOptions.loaned(difficulty);
    }

    @Override
    public HuntingOptions options(int difficulty, ActivityInput activityInput) {
        if (!(activityInput instanceof ActivityInput.Hunting hunt)) {
            throw new IllegalArgumentException("hunting needs a hunt, not " + activityInput);
        }
        return HuntingOptions.of(
                difficulty,
                hunt.quarry(),
                hunt.weapon(),
                Math.min(Goods.MOST, Goods.count(hunt.kit(), Item.AMMUNITION)));
    }

    @Override
    public ActivityYield yieldOf(HuntingView view) {
        return new ActivityYield(
                List.of(Goods.of(Item.AMMUNITION, view.gun().roundsFired())),
                view.end() == HuntingView.End.DOWN ? view.loot() : List.of(),
                List.of());
    }

    @Override
    public Play<HuntingAction, HuntingView> start(Setup<HuntingOptions> setup, Rng rng) {
        return new HuntingPlay(setup.options(), rng);
    }

    @Override
    public Bot<HuntingView, HuntingAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new HuntingMasher(skill.profile(), rng) : new HuntingBot(skill.profile(), rng);
    }

    @Override
    public List<HuntingAction> illegalActions(HuntingView view) {
        List<HuntingAction> illegal = new ArrayList<>(List.of(new HuntingAction.Steer(-1), new HuntingAction.Push(2)));
        if (view.stage() != HuntingView.Stage.OFFER) {
            illegal.addAll(List.of(new HuntingAction.TakeAim(), new HuntingAction.GiveUp()));
        }
        if (view.stage() != HuntingView.Stage.AIM) {
            illegal.add(new HuntingAction.Fire());
        }
        return List.copyOf(illegal);
    }
}
