package dogwatch.fx.games.coolant;

import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import org.jspecify.annotations.Nullable;

/** The one thing that the player most needs to know, worked out from the gauges that they see. */
enum ValveAdvice {
    SPIKING(Part.CORE, KeyControl.UP, Tone.DANGER),
    HOT(Part.CORE, KeyControl.UP, Tone.DANGER),
    COLD(Part.CORE, KeyControl.DOWN, Tone.DANGER),
    COLD_AND_ICED(Part.LOOP, KeyControl.LEFT, Tone.DANGER),
    PUMP_AT_LIMIT(Part.PUMP, KeyControl.LEFT, Tone.DANGER),
    BOILING(Part.LOOP, KeyControl.RIGHT, Tone.DANGER),
    ICED(Part.LOOP, KeyControl.LEFT, Tone.DANGER),
    BOILING_EASING(Part.LOOP, null, Tone.CAUTION),
    HOT_EASING(Part.CORE, null, Tone.CAUTION),
    COLD_EASING(Part.CORE, null, Tone.CAUTION),
    NEARLY_HOT(Part.CORE, KeyControl.UP, Tone.CAUTION),
    NEARLY_COLD(Part.CORE, KeyControl.DOWN, Tone.CAUTION),
    NEARLY_BOILING(Part.LOOP, KeyControl.RIGHT, Tone.CAUTION),
    NEARLY_ICED(Part.LOOP, KeyControl.LEFT, Tone.CAUTION),
    SURGE_COMING(null, null, Tone.CAUTION),
    STEADY(null, null, Tone.GOOD);

    /** A temperature counts as on its way back when it gains or loses this much heat a second. */
    private static final double CLEAR_CHANGE = 1.5;

    /** A smaller gain or loss than this counts as none. */
    private static final double SLIGHT_CHANGE = 0.5;

    /** How far ahead the core's temperature is projected when judging its drift. */
    private static final double LOOK_AHEAD_SECONDS = 1.5;

    /** The loop gets a warning this many degrees before it leaves its band. */
    private static final double LOOP_MARGIN = 8;

    /** A part of the board that can be marked as at fault. */
    enum Part {
        CORE,
        LOOP,
        PUMP
    }

    final @Nullable Part fault;
    final @Nullable KeyControl key;
    final Tone tone;

    ValveAdvice(@Nullable Part fault, @Nullable KeyControl key, Tone tone) {
        this.fault = fault;
        this.key = key;
        this.tone = tone;
    }

    static ValveAdvice on(CoolantView view) {
        HeatBalance balance = new HeatBalance(view);
        CoolantView.Core core = view.core();
        if (!core.inGreen() && core.temperature() < core.green().centre()) {
            return whenCold(balance);
        }
        // More flow through the core valve only makes a boiling loop worse, so the loop comes first.
        if (view.loop().state() == CoolantView.LoopState.BOILING) {
            boolean easing = balance.loopGain() < -CLEAR_CHANGE || view.levers().secondary() == 1;
            return easing ? BOILING_EASING : BOILING;
        }
        if (icingFurther(balance)) {
            return ICED;
        }
        return core.inGreen() ? whenGreen(balance) : whenHot(balance);
    }

    private static boolean icingFurther(HeatBalance balance) {
        return balance.view().loop().state() == CoolantView.LoopState.ICING
                && balance.loopGain() < 0
                && balance.venting() > SLIGHT_CHANGE;
    }

    private static ValveAdvice whenCold(HeatBalance balance) {
        // With the core valve almost shut, the player can only wait for the load to warm the core.
        if (balance.coreGain() < CLEAR_CHANGE && balance.view().core().cooling() > SLIGHT_CHANGE) {
            return COLD;
        }
        return icingFurther(balance) ? COLD_AND_ICED : COLD_EASING;
    }

    private static ValveAdvice whenHot(HeatBalance balance) {
        if (balance.coreGain() < -CLEAR_CHANGE) {
            return HOT_EASING;
        }
        if (balance.pumpAtLimit()
                && (balance.loopGain() < 0 || balance.view().levers().primary() == 1)) {
            return PUMP_AT_LIMIT;
        }
        return balance.view().core().spike() > 0 ? SPIKING : HOT;
    }

    private static ValveAdvice whenGreen(HeatBalance balance) {
        CoolantView.Core core = balance.view().core();
        double soon = core.temperature() + balance.coreGain() * LOOK_AHEAD_SECONDS;
        if (balance.coreGain() > 0 && soon > core.green().high()) {
            return NEARLY_HOT;
        }
        if (balance.coreGain() < 0 && soon < core.green().low()) {
            return NEARLY_COLD;
        }
        CoolantView.Loop loop = balance.view().loop();
        if (balance.loopGain() > SLIGHT_CHANGE
                && loop.temperature() > loop.working().high() - LOOP_MARGIN) {
            return NEARLY_BOILING;
        }
        if (balance.loopGain() < -SLIGHT_CHANGE
                && loop.temperature() < loop.working().low() + LOOP_MARGIN) {
            return NEARLY_ICED;
        }
        return balance.view().surge().state() == CoolantView.SurgeState.WARNING ? SURGE_COMING : STEADY;
    }
}
