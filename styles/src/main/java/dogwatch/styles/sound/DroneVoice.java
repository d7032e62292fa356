package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;

/** Renders a {@link Drone} as samples, gliding from one setting to the next. */
final class DroneVoice {
    /** The fraction of the way to its target that a gain moves per sample, which keeps changes from clicking. */
    private static final double GLIDE = 0.002;

    private static final double INAUDIBLE = 1e-4;

    private Drone drone = Drone.SILENT;
    private double volume = 1;
    private double toneGain;
    private double hissGain;
    private double firstPhase;
    private double secondPhase;

    void set(Drone next) {
        // A drone that is fading out keeps its pitch.
        drone = next.toneGain() > 0 ? next : new Drone(drone.firstHertz(), drone.secondHertz(), 0, next.hissGain());
    }

    void setVolume(double gain) {
        volume = gain;
    }

    boolean silent() {
        return toneGain + hissGain + volume * (drone.toneGain() + drone.hissGain()) < INAUDIBLE;
    }

    double next(double hiss) {
        if (silent()) {
            return 0;
        }
        toneGain = Numbers.lerp(toneGain, volume * drone.toneGain(), GLIDE);
        hissGain = Numbers.lerp(hissGain, volume * drone.hissGain(), GLIDE);
        firstPhase = (firstPhase + drone.firstHertz() / Synth.SAMPLE_RATE) % 1;
        secondPhase = (secondPhase + drone.secondHertz() / Synth.SAMPLE_RATE) % 1;
        double tones = (Note.Wave.SINE.at(firstPhase) + Note.Wave.SINE.at(secondPhase)) / 2;
        return tones * toneGain + hiss * hissGain;
    }
}
