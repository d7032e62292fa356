package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.Chevrons.Way;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Tone;
import org.jspecify.annotations.Nullable;

/** Advice on which way to move each valve, worked out from the gauges that the player sees. */
record ValveAdvice(Core core, CoolantView.LoopState loop) {
    /** The core counts as steady when cooling is within this many degrees a second of heating. */
    private static final double BALANCED = 1.5;

    /** How far ahead the core's temperature is projected when judging its drift. */
    private static final double LOOK_AHEAD_SECONDS = 1.5;

    /** The core's trend, and which way the primary valve should move in response. */
    enum Core {
        HOT(Way.UP),
        WARMING(Way.UP),
        COLD(Way.DOWN),
        CHILLING(Way.DOWN),
        RETURNING(null),
        STEADY(null);

        final @Nullable Way way;

        Core(@Nullable Way way) {
            this.way = way;
        }
    }

    static ValveAdvice on(CoolantView view) {
        return new ValveAdvice(trend(view), view.loop().state());
    }

    private static Core trend(CoolantView view) {
        CoolantView.Core core = view.core();
        double rise = core.heating() - core.cooling();
        double soon = core.temperature() + rise * LOOK_AHEAD_SECONDS;
        if (core.inGreen()) {
            if (soon > core.green().high()) {
                return Core.WARMING;
            }
            return soon < core.green().low() ? Core.CHILLING : Core.STEADY;
        }
        if (core.temperature() > core.green().centre()) {
            return rise < -BALANCED ? Core.RETURNING : Core.HOT;
        }
        // With the primary almost shut, the player can only wait for the load to warm the core.
        return rise > BALANCED || core.cooling() < BALANCED / 2 ? Core.RETURNING : Core.COLD;
    }

    @Nullable
    Way secondaryWay() {
        return switch (loop) {
            case ICING -> Way.LEFT;
            case WORKING -> null;
            case BOILING -> Way.RIGHT;
        };
    }

    static Tone toneOf(CoolantView.LoopState state) {
        return switch (state) {
            case ICING -> Tone.INFO;
            case WORKING -> Tone.GOOD;
            case BOILING -> Tone.DANGER;
        };
    }
}
