package dogwatch.sim.games.farming;

import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Farms by pointing: it sees that its last errand is done, picks the next, and moves its hand there. */
final class FarmBot implements Bot<FarmView, FarmAction> {
    /** Reading the packets takes this many reactions. */
    private static final int READING = 4;

    private final SkillProfile profile;
    private final Chores.Habit habit;
    private final Rng rng;
    private final Delay<FarmView> eyes;
    private final Hand hand;
    private @Nullable Vec aim;
    private int waitTicks;

    FarmBot(SkillProfile profile, Chores.Habit habit, Rng rng) {
        this.profile = profile;
        this.habit = habit;
        this.rng = rng;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, Vec.ZERO);
        waitTicks = READING * profile.reactionTicks();
    }

    @Override
    public List<FarmAction> decide(FarmView now) {
        FarmView view = eyes.pass(now).orElse(null);
        if (view == null || waitTicks-- > 0) {
            return List.of();
        }
        if (view.choosing()) {
            // It lets the first farmer choose first, so that it never starts a season, and spends seed, on its own.
            boolean myTurn = view.farmers().subList(0, view.seat()).stream().allMatch(FarmView.Farmer::chosen);
            return view.me().chosen() || !myTurn ? List.of() : press(new FarmAction.Choose(favourite(view)));
        }
        if (aim != null) {
            return point(aim);
        }
        if (view.me().errand() != null) {
            return List.of();
        }
        if (Chores.needsOtherSeed(view) && Garden.rackAt(view.me().at()).isPresent()) {
            return press(new FarmAction.NextSeed());
        }
        Optional<Vec> next = new Chores(view, habit).next();
        if (next.isPresent()) {
            aim = next.get().times(1 / Garden.WIDTH).plus(hand.aimError());
        } else {
            waitTicks = profile.pressTicks();
        }
        return List.of();
    }

    /** Any of the kinds that there is most of, but not a partner's while there is another. */
    private Item favourite(FarmView view) {
        Predicate<Goods> taken =
                goods -> view.farmers().stream().anyMatch(farmer -> farmer.chosen() && farmer.seed() == goods.item());
        return rng.shuffled(view.seeds()).stream()
                .max(Comparator.comparing(taken.negate()::test).thenComparingInt(Goods::count))
                .orElseThrow()
                .item();
    }

    private List<FarmAction> point(Vec target) {
        if (!hand.moveTowards(target)) {
            return List.of();
        }
        aim = null;
        Vec place = Garden.walkable(target.times(Garden.WIDTH));
        return press(new FarmAction.Errand(place.x(), place.y()));
    }

    /** It then waits until it can see what came of it. */
    private List<FarmAction> press(FarmAction action) {
        waitTicks = Math.max(profile.reactionTicks(), profile.pressTicks());
        return List.of(action);
    }
}
