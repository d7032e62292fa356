package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.fishing.FishingView.Stage;

/** Scrolls the view down and up through the water, carrying the hooks with it. */
final class DepthScroll {
    private static final int TRAVEL_TICKS = Ticks.of(1.4);
    /** The pause before the view winds in, so that the player sees how the cast ended. */
    private static final int LINGER_TICKS = Ticks.of(1);

    private static final int RUN_UP_TICKS = Ticks.of(1.2);
    /** Where a catch is in the view as it starts to rise: low, so that the way ahead shows. */
    private static final double RISING_PLACE = 0.68 * FishingView.HEIGHT;

    private final FishingOptions options;
    private final double lowest;
    private Stage stage = Stage.READY;
    private int ticks;
    private double top = FishingView.SKY;
    private double from;
    private double to;

    DepthScroll(FishingOptions options) {
        this.options = options;
        lowest = options.site().floor() + FishingView.SEABED - FishingView.HEIGHT;
    }

    Stage stage() {
        return stage;
    }

    double top() {
        return top;
    }

    boolean atSurface() {
        return top <= FishingView.SKY;
    }

    void sink() {
        enter(Stage.SINKING);
    }

    void turnTo(double depth) {
        travel(Stage.TURNING, Numbers.clamp(depth - RISING_PLACE, FishingView.SKY, lowest));
    }

    void windIn() {
        travel(Stage.WINDING, FishingView.SKY);
        ticks = -LINGER_TICKS;
    }

    private void travel(Stage next, double goal) {
        from = top;
        to = goal;
        enter(next);
    }

    private void enter(Stage next) {
        stage = next;
        ticks = 0;
    }

    void tick() {
        ticks++;
        if (travelling()) {
            travelOn();
            return;
        }
        top = Numbers.clamp(top + speed() * Ticks.SECONDS, FishingView.SKY, lowest);
        if (stage == Stage.SINKING && top >= lowest) {
            enter(Stage.BOTTOM);
        }
    }

    private void travelOn() {
        double done = travelled();
        if (ticks == TRAVEL_TICKS) {
            top = to;
            enter(stage == Stage.TURNING ? Stage.RISING : Stage.READY);
        } else if (jumping()) {
            top = 2 * ticks < TRAVEL_TICKS ? from : to;
        } else {
            top = Numbers.lerp(from, to, done * done * (3 - 2 * done));
        }
    }

    private double travelled() {
        return Math.max(0, (double) ticks / TRAVEL_TICKS);
    }

    private boolean travelling() {
        return stage == Stage.TURNING || stage == Stage.WINDING;
    }

    /** Returns whether the view is jumping a long way behind a fade, because rows rushing past would flicker. */
    private boolean jumping() {
        return travelling() && Math.abs(to - from) > FishingView.HEIGHT;
    }

    double veil() {
        return jumping() ? 1 - Math.abs(1 - 2 * travelled()) : 0;
    }

    /** Returns the downward scrolling speed. At the surface it sets how fast a catch is lifted through the view. */
    double speed() {
        double pace = options.speedAt(top + FishingView.HEIGHT / 2) * Math.min(1, (double) ticks / RUN_UP_TICKS);
        return switch (stage) {
            case SINKING -> pace;
            case RISING -> -pace;
            case READY, BOTTOM, TURNING, WINDING -> 0;
        };
    }

    double secondsLeft() {
        double allowed = switch (stage) {
            case READY -> options.patience().castSeconds();
            case BOTTOM -> options.patience().bottomSeconds();
            case SINKING, TURNING, RISING, WINDING -> 0;
        };
        return Math.max(0, allowed - Ticks.toSeconds(ticks));
    }

    void digest(Digest out) {
        out.add(stage).add(ticks).add(top).add(from).add(to);
    }
}
