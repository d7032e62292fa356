package dogwatch.sim.games.fishing;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.FishingView.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One angler's hook, and what it has brought in. */
final class FishingLine {
    private static final double TUGS_PER_SECOND = 0.9;

    private final FishingOptions options;
    private final Vec home;
    private final List<Fish> landed = new ArrayList<>();
    private State state = State.NO_HOOK;
    private boolean hasHook;
    private int hooksLost;
    private int ticksInState;
    private Vec at;
    /** Where the hook has been steered to in the view, before any tug from a fish. */
    private Vec place = Vec.ZERO;

    private Vec push = Vec.ZERO;
    private @Nullable Vec target;
    private @Nullable Fish fish;

    FishingLine(FishingOptions options, double homeX) {
        this.options = options;
        home = new Vec(homeX, FishingView.DANGLING);
        at = home;
    }

    State state() {
        return state;
    }

    boolean is(State wanted) {
        return state == wanted;
    }

    Vec at() {
        return at;
    }

    boolean hasHook() {
        return hasHook;
    }

    int hooksLost() {
        return hooksLost;
    }

    List<Fish> landed() {
        return List.copyOf(landed);
    }

    void steer(Vec point) {
        target = point;
        push = Vec.ZERO;
    }

    void push(Vec share) {
        target = null;
        push = share;
    }

    /** Hangs the hook from the rod, ready for a cast. {@code withSpare} replaces a lost one. */
    void rig(boolean withSpare) {
        hasHook |= withSpare;
        at = home;
        fish = null;
        enter(hasHook ? State.DRY : State.NO_HOOK);
    }

    /** Gives the angler control of the hook, on the way down or up. */
    void release(State next, double top) {
        place = inView(new Vec(at.x(), at.y() - top));
        target = null;
        enter(next);
    }

    void bite(Fish caught) {
        fish = caught;
        enter(State.WAITING);
    }

    void snag(boolean losesHook) {
        hasHook = !losesHook;
        hooksLost += losesHook ? 1 : 0;
        enter(State.SNAGGED);
    }

    void land() {
        landed.add(requireNonNull(fish));
        enter(State.LANDED);
    }

    void giveUp() {
        enter(State.EMPTY);
    }

    private void enter(State next) {
        state = next;
        ticksInState = 0;
    }

    void tick(DepthScroll depthScroll) {
        ticksInState++;
        if (!state.steerable()) {
            return;
        }
        Vec step = step();
        if (is(State.RISING) && depthScroll.atSurface()) {
            step = new Vec(step.x(), Math.min(step.y(), depthScroll.speed() * Ticks.SECONDS));
        }
        place = inView(place.plus(step));
        Vec swung = inView(place.plus(new Vec(tug(), 0)));
        at = new Vec(swung.x(), Math.min(options.site().floor(), depthScroll.top() + swung.y()));
    }

    /** Returns this tick's movement. Each axis has the full speed, so that climbing never slows a dodge. */
    private Vec step() {
        double reach = options.tackle().speed() * Ticks.SECONDS;
        if (target == null) {
            return push.times(reach);
        }
        Vec way = target.minus(place);
        return new Vec(Numbers.clamp(way.x(), -reach, reach), Numbers.clamp(way.y(), -reach, reach));
    }

    private double tug() {
        return fish == null
                ? 0
                : fish.length()
                        * options.tackle().tugPerLength()
                        * StrictMath.sin(2 * Math.PI * TUGS_PER_SECOND * Ticks.toSeconds(ticksInState));
    }

    private static Vec inView(Vec point) {
        return new Vec(
                Numbers.clamp(point.x(), FishingView.EDGE, FishingView.WIDTH - FishingView.EDGE),
                Numbers.clamp(point.y(), FishingView.EDGE, FishingView.HEIGHT - FishingView.EDGE));
    }

    boolean shielded() {
        return is(State.RISING) && ticksInState < Ticks.of(options.tackle().graceSeconds());
    }

    double waitSeconds() {
        return is(State.WAITING) ? options.patience().waitSeconds() - Ticks.toSeconds(ticksInState) : 0;
    }

    FishingView.Angler view() {
        return new FishingView.Angler(state, home.x(), at, push, fish, waitSeconds(), shielded(), landed(), hooksLost);
    }

    void digest(Digest out) {
        out.add(state)
                .add(hasHook)
                .add(hooksLost)
                .add(ticksInState)
                .add(fish == null ? -1 : fish.id())
                .add(target != null);
        List.of(at, place, target == null ? push : target).forEach(vec -> vec.digest(out));
        landed.forEach(each -> out.add(each.id()));
    }
}
