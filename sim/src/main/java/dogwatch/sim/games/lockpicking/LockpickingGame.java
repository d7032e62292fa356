package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.List;

/** Work out a lock's code from its answers, with clips that can only be bent so far. */
public final class LockpickingGame extends BuiltInGame<LockpickingOptions, LockpickingAction, LockpickingView>
        implements DeckGame<LockpickingOptions, LockpickingAction, LockpickingView> {
    private static final int RULES_VERSION = 1;
    private static final int LOANED_CLIPS = 3;
    /** The cap on actions. Five clips allow about 125 tries, and the rest allows for refused ones. */
    private static final int MOST_MOVES = 5000;

    public LockpickingGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "lockpicking",
                                "Lockpicking",
                                "Bend a paper clip to the code of a salvaged crate",
                                Venue.CARGO_HOLD,
                                new MiniGameDefinition.DifficultyParams(0, 0, "From 2 pins to 6"),
                                new MiniGameDefinition.Outcomes(
                                        "Opened with one clip",
                                        "Opened, at the cost of a clip or more",
                                        "The crate stays locked")),
                        RULES_VERSION,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, 0),
                        MOST_MOVES),
                LockpickingOptions.class,
                LockpickingAction.class);
    }

    @Override
    public LockpickingOptions options(int difficulty) {
        return LockpickingOptions.of(difficulty, LOANED_CLIPS, List.of(Goods.of(Item.REPAIR_PART, 1)));
    }

    @Override
    public LockpickingOptions options(int difficulty, ActivityInput activityInput) {
        return LockpickingOptions.of(
                difficulty,
                Goods.count(activityInput.kit(), Item.CLIP),
                ((ActivityInput.Lockpicking) activityInput).contents());
    }

    @Override
    public Play<LockpickingAction, LockpickingView> start(Setup<LockpickingOptions> setup, Rng rng) {
        return new LockpickingPlay(setup.options(), rng);
    }

    @Override
    public Bot<LockpickingView, LockpickingAction> bot(Skill skill, Rng rng) {
        return new LockpickingBot(skill, rng);
    }

    @Override
    public boolean sharesScreen() {
        return true;
    }

    @Override
    public ActivityYield yieldOf(LockpickingView view) {
        return new ActivityYield(List.of(Goods.of(Item.CLIP, view.clipsUsed())), view.contents(), List.of());
    }

    @Override
    public List<LockpickingAction> illegalActions(LockpickingView view) {
        List<LockpickingAction> illegal = new ArrayList<>(List.of(
                new LockpickingAction.Try(ClipShape.straight(view.pins() + 1)),
                new LockpickingAction.Try(view.clip().with(0, ClipShape.REACH + 1))));
        view.tries().stream().limit(1).forEach(tried -> illegal.add(new LockpickingAction.Try(tried.bend())));
        if (!view.canChangeClip()) {
            illegal.add(new LockpickingAction.NewClip());
        }
        return illegal;
    }
}
