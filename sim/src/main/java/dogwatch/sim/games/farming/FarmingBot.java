package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A bot that farms by pointing: once it sees its last errand done, it picks the next and moves its hand there. */
final class FarmingBot implements Bot<FarmingView, FarmingAction> {
    /** How long the bot takes to read the packets, in multiples of its reaction time. */
    private static final int READING = 4;

    private final SkillProfile profile;
    private final ChorePlanner.Habit habit;
    private final Rng rng;
    private final Delay<FarmingView> eyes;
    private final Hand hand;
    private @Nullable Vec aim;
    private int waitTicks;

    FarmingBot(SkillProfile profile, ChorePlanner.Habit habit, Rng rng) {
        this.profile = profile;
        this.habit = habit;
        this.rng = rng;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, Vec.ZERO);
        waitTicks = READING * profile.reactionTicks();
    }

    @Override
    public List<FarmingAction> decide(FarmingView now) {
        FarmingView view = eyes.pass(now).orElse(null);
        if (view == null || waitTicks-- > 0) {
            return List.of();
        }
        if (view.choosing()) {
            // Let the first farmer choose first, so that the bot never starts a season and spends seed on its own.
            boolean myTurn = view.farmers().subList(0, view.seat()).stream().allMatch(FarmingView.Farmer::chosen);
            return view.me().chosen() || !myTurn ? List.of() : press(new FarmingAction.Choose(favourite(view)));
        }
        if (aim != null) {
            return point(aim);
        }
        if (view.me().errand() != null) {
            return List.of();
        }
        if (ChorePlanner.needsOtherSeed(view)
                && GardenLayout.rackAt(view.me().at()).isPresent()) {
            return press(new FarmingAction.NextSeed());
        }
        Optional<Vec> next = new ChorePlanner(view, habit).next();
        if (next.isPresent()) {
            aim = next.get().times(1 / GardenLayout.WIDTH).plus(hand.aimError());
        } else {
            waitTicks = profile.pressTicks();
        }
        return List.of();
    }

    /** Picks one of the most plentiful seeds, avoiding a partner's choice if there is another. */
    private Item favourite(FarmingView view) {
        Predicate<Goods> taken =
                goods -> view.farmers().stream().anyMatch(farmer -> farmer.chosen() && farmer.seed() == goods.item());
        return rng.shuffled(view.seeds()).stream()
                .max(Comparator.comparing(taken.negate()::test).thenComparingInt(Goods::count))
                .orElseThrow()
                .item();
    }

    private List<FarmingAction> point(Vec target) {
        if (!hand.moveTowards(target)) {
            return List.of();
        }
        aim = null;
        Vec place = GardenLayout.walkable(target.times(GardenLayout.WIDTH));
        return press(new FarmingAction.Errand(place.x(), place.y()));
    }

    /** Sends an action, and then waits until the bot could have seen its effect. */
    private List<FarmingAction> press(FarmingAction action) {
        waitTicks = Math.max(profile.reactionTicks(), profile.pressTicks());
        return List.of(action);
    }
}
