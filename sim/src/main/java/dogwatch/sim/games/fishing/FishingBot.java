package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Delay;
import dogwatch.sim.engine.Hand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.games.fishing.FishingView.State;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A bot that goes for the big fish by pointer. It regularly picks the dodge that leaves most room round its hook. */
final class FishingBot implements Bot<FishingView, FishingAction> {
    private static final double SINKING_PLACE = 190;
    private static final double RISING_PLACE = 470;
    private static final double LOOK_AHEAD = 330;
    private static final double LOOK_STEP = 22;
    private static final double LANE_WIDTH = 24;
    /** The bot ignores anything that is further from the hook than this. */
    private static final double COMFORT = 110;
    /** The penalty for each unit of sideways travel in a dodge, relative to the penalty for passing close to things. */
    private static final double LAZINESS = 0.00015;

    private static final double SNAG_DREAD = 4;

    private final SkillProfile profile;
    private final Delay<FishingView> eyes;
    private final Hand hand;
    private Vec goal = new Vec(FishingView.WIDTH / 2, SINKING_PLACE);
    private int ticks;

    FishingBot(SkillProfile profile, Rng rng) {
        this.profile = profile;
        eyes = new Delay<>(profile.reactionTicks());
        hand = new Hand(profile, rng, goal.times(1 / FishingView.WIDTH));
    }

    @Override
    public List<FishingAction> decide(FishingView now) {
        FishingView seen = eyes.pass(now).orElse(null);
        boolean looks = ticks++ % profile.pressTicks() == 0;
        if (seen == null) {
            return List.of();
        }
        if (seen.stage() == Stage.READY) {
            // A crewmate leaves the casting to the player.
            return looks && seen.seat() == Seat.FIRST.index() && now.stage() == Stage.READY
                    ? List.of(new FishingAction.Cast())
                    : List.of();
        }
        if (looks) {
            goal = aim(seen).plus(hand.aimError().times(FishingView.WIDTH));
        }
        Vec before = hand.position();
        hand.moveTowards(goal.times(1 / FishingView.WIDTH));
        if (hand.position().equals(before) || !seen.own().state().steerable()) {
            return List.of();
        }
        Vec pointer = hand.position().times(FishingView.WIDTH);
        return List.of(new FishingAction.Steer(
                Math.rint(Numbers.clamp(pointer.x(), 0, FishingView.WIDTH)),
                Math.rint(Numbers.clamp(pointer.y(), 0, FishingView.HEIGHT))));
    }

    private Vec aim(FishingView seen) {
        Vec hook = seen.own().at();
        if (!seen.own().state().steerable()) {
            return new Vec(hook.x(), RISING_PLACE);
        }
        if (seen.stage() == Stage.BOTTOM) {
            return seen.fish().stream()
                    .min(Comparator.comparingDouble(fish -> fish.distanceTo(hook)))
                    .map(fish -> new Vec(
                            fish.at().x() + fish.drift() * profile.reactionSeconds(),
                            fish.at().y() - seen.top()))
                    .orElse(goal);
        }
        return new Vec(bestLane(seen), seen.own().state() == State.RISING ? RISING_PLACE : SINKING_PLACE);
    }

    private static double bestLane(FishingView seen) {
        Vec hook = seen.own().at();
        double[] dread = new double[(int) ((FishingView.WIDTH - 2 * FishingView.EDGE) / LANE_WIDTH) + 1];
        for (double ahead = LOOK_STEP; ahead <= LOOK_AHEAD; ahead += LOOK_STEP) {
            weighStep(seen, ahead, dread);
        }
        return IntStream.range(0, dread.length)
                .boxed()
                .min(Comparator.comparingDouble(lane -> dread[lane] + LAZINESS * Math.abs(laneX(lane) - hook.x())))
                .map(FishingBot::laneX)
                .orElseThrow();
    }

    private static double laneX(int lane) {
        return FishingView.EDGE + lane * LANE_WIDTH;
    }

    /** Adds to each lane's penalty how tight the hook's position would be, this far ahead, if it made for that lane. */
    private static void weighStep(FishingView seen, double ahead, double[] dread) {
        Vec hook = seen.own().at();
        boolean rising = seen.own().state() == State.RISING;
        double depth = hook.y() + (rising ? -ahead : ahead);
        double seconds = ahead / Math.max(LOOK_STEP, Math.abs(seen.speed()));
        double reach = seen.supplies().hookSpeed() * seconds;
        List<Obstacle> obstacles = seen.obstacles().stream()
                .filter(obstacle -> near(obstacle.at(), depth))
                .toList();
        List<Fish> unwanted = seen.fish().stream()
                .filter(fish -> !rising && !fish.big() && near(fish.at(), depth))
                .toList();
        for (int lane = 0; lane < dread.length; lane++) {
            Vec spot = new Vec(Numbers.clamp(laneX(lane), hook.x() - reach, hook.x() + reach), depth);
            double room = COMFORT;
            for (Obstacle obstacle : obstacles) {
                room = Math.min(room, obstacle.distanceTo(spot));
            }
            for (Fish fish : unwanted) {
                room = Math.min(room, fish.distanceTo(spot));
            }
            double tightness = 1 - Math.max(0, room) / COMFORT;
            // Weight near steps most, because the bot will look again before it reaches the rest.
            double urgency = 1 - ahead / (LOOK_AHEAD + LOOK_STEP);
            dread[lane] += urgency * (tightness * tightness + (room < FishingView.HOOK_RADIUS ? SNAG_DREAD : 0));
        }
    }

    private static boolean near(Vec thing, double depth) {
        return Math.abs(thing.y() - depth) < COMFORT + Obstacle.BELOW;
    }
}
