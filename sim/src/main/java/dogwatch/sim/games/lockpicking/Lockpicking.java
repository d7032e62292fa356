package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.ArrayList;
import java.util.List;

/** Work out a lock's code from its answers, with clips that can only be bent so far. */
public final class Lockpicking implements DeckGame<LockOptions, LockAction, LockView> {
    private static final int RULES_VERSION = 1;
    private static final int LOANED_CLIPS = 3;
    /** Five clips allow about 125 tries. The rest is room for refused ones. */
    private static final int MOST_MOVES = 5000;

    private static final GameInfo INFO = new GameInfo(
            new MiniGameDefinition(
                    "lockpicking",
                    "Lockpicking",
                    "Bend a paper clip to the code of a salvaged crate",
                    Venue.CARGO_HOLD,
                    new MiniGameDefinition.DifficultyParams(0, 0, "From 2 pins to 6"),
                    new MiniGameDefinition.Outcomes(
                            "Opened with one clip", "Opened, at the cost of a clip or more", "The crate stays locked")),
            RULES_VERSION,
            GameInfo.Pacing.TURN_BASED,
            new GameInfo.Seats(1, 0),
            MOST_MOVES);

    @Override
    public GameInfo info() {
        return INFO;
    }

    @Override
    public Class<LockOptions> optionsType() {
        return LockOptions.class;
    }

    @Override
    public Class<LockAction> actionType() {
        return LockAction.class;
    }

    @Override
    public LockOptions options(int difficulty) {
        return LockOptions.of(difficulty, LOANED_CLIPS, List.of(Goods.of(Item.REPAIR_PART, 1)));
    }

    @Override
    public LockOptions options(int difficulty, Outing outing) {
        return LockOptions.of(
                difficulty, Goods.count(outing.kit(), Item.CLIP), ((Outing.Lockpicking) outing).contents());
    }

    @Override
    public Play<LockAction, LockView> start(Setup<LockOptions> setup, Rng rng) {
        return new Lock(setup.options(), rng);
    }

    @Override
    public Bot<LockView, LockAction> bot(Skill skill, Rng rng) {
        return new Picker(skill, rng);
    }

    @Override
    public boolean sharesScreen() {
        return true;
    }

    @Override
    public Haul haul(LockView view) {
        return new Haul(List.of(Goods.of(Item.CLIP, view.clipsUsed())), view.contents(), List.of());
    }

    @Override
    public List<LockAction> illegalActions(LockView view) {
        List<LockAction> illegal = new ArrayList<>(List.of(
                new LockAction.Try(Bend.straight(view.pins() + 1)),
                new LockAction.Try(view.clip().with(0, Bend.REACH + 1))));
        view.tries().stream().limit(1).forEach(tried -> illegal.add(new LockAction.Try(tried.bend())));
        if (!view.canChangeClip()) {
            illegal.add(new LockAction.NewClip());
        }
        return illegal;
    }
}
