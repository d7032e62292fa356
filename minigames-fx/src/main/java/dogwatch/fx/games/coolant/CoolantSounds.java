package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.ControlClicks;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.sim.games.coolant.Valves;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;

/** The coolant sounds: the pump hums with the flow, and throbs as the core leaves the middle of its band. */
final class CoolantSounds {
    private static final LinearScale HUM = new LinearScale(0, 1, 70, 140);
    private static final LinearScale THROB = new LinearScale(0, 30, 0.3, 9);
    private static final double HUM_GAIN = 0.09;
    private static final double VENT_HISS = 0.06;
    private static final double BOIL_HISS = 0.04;
    private static final double PRIMARY_CLICK = 300;
    private static final double SECONDARY_CLICK = 450;
    private static final int SPIKE_ALARMS = 4;
    private static final Sound SURGE = Sound.of(
            Note.of(Note.Wave.SQUARE, 60, 0.7).slidingTo(150).withNoise(0.6).withGain(0.35));
    private static final Sound LEFT_GREEN =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 300, 0.18).slidingTo(190).withGain(0.2));
    private static final Sound STEAM =
            Sound.of(Note.of(Note.Wave.SINE, 1800, 0.6).withNoise(0.9));
    private static final Sound ICE = Sound.of(
            Note.of(Note.Wave.SINE, 2100, 0.08).withGain(0.12),
            Note.of(Note.Wave.SINE, 2800, 0.12).withGain(0.1).after(0.07));

    private final Look look;
    private final ControlClicks primary;
    private final ControlClicks secondary;

    CoolantSounds(Look look, CoolantView first) {
        this.look = look;
        primary = new ControlClicks(look, PRIMARY_CLICK, first.levers().primary());
        secondary = new ControlClicks(look, SECONDARY_CLICK, first.levers().secondary());
    }

    void answer(CoolantView before, CoolantView after) {
        if (after.surge().count() > before.surge().count()) {
            look.play(SURGE);
        } else if (warned(after) && !warned(before)) {
            look.play(Sounds.ALERT);
        }
        if (after.core().inGreen() != before.core().inGreen()) {
            look.play(after.core().inGreen() ? Sounds.PRESS : LEFT_GREEN);
        }
        CoolantView.LoopState loop = after.loop().state();
        if (loop != before.loop().state() && loop != CoolantView.LoopState.WORKING) {
            look.play(loop == CoolantView.LoopState.BOILING ? STEAM : ICE);
        }
        if (Milestones.reached(after) > Milestones.reached(before)) {
            look.play(Sounds.progress(Milestones.reached(before)));
        }
        if (spikeAlarms(after) > spikeAlarms(before)) {
            look.play(Sounds.ERROR);
        }
    }

    void follow(CoolantView view, double seconds) {
        primary.follow(view.levers().primary(), seconds);
        secondary.follow(view.levers().secondary(), seconds);
        Valves flows = view.valves().flows();
        double hum =
                HUM.placeOf((flows.primary() + flows.secondary()) * view.pump().strength());
        double offCentre =
                Math.abs(view.core().temperature() - view.core().green().centre());
        double boil = view.loop().state() == CoolantView.LoopState.BOILING ? BOIL_HISS : 0;
        look.mixer()
                .setDrone(
                        new Drone(hum, hum + THROB.placeOf(offCentre), HUM_GAIN, VENT_HISS * flows.secondary() + boil));
    }

    private static boolean warned(CoolantView view) {
        return view.surge().state() == CoolantView.SurgeState.WARNING;
    }

    private static double spikeAlarms(CoolantView view) {
        return Math.ceil(view.core().spike() * SPIKE_ALARMS);
    }
}
