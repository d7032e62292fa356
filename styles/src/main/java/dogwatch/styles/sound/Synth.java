package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Turns notes and the drone into samples. It knows nothing of devices. */
final class Synth {
    static final int SAMPLE_RATE = 44_100;

    private static final double ATTACK_SECONDS = 0.005;
    private static final double PITCH_SPREAD = 0.03;
    private static final int MOST_VOICES = 32;

    /** The share of the way to its target that the drone moves in a sample, which keeps changes from clicking. */
    private static final double GLIDE = 0.002;

    private static final double HISS_SOFTNESS = 0.35;
    private static final double INAUDIBLE = 1e-4;

    private static final class Voice {
        final Note note;
        final double detune;
        double age;
        double phase;

        Voice(Note note, double detune) {
            this.note = note;
            this.detune = detune;
            this.age = -note.delay();
        }
    }

    private final Random random = new Random();
    private final List<Voice> voices = new ArrayList<>();
    private Drone drone = Drone.SILENT;
    private double toneGain;
    private double hissGain;
    private double firstPhase;
    private double secondPhase;
    private double hiss;

    synchronized void add(Sound sound) {
        double detune = 1 + random.nextDouble(-PITCH_SPREAD, PITCH_SPREAD);
        for (Note note : sound.notes()) {
            if (voices.size() < MOST_VOICES) {
                voices.add(new Voice(note, detune));
            }
        }
        notifyAll();
    }

    synchronized void setDrone(Drone next) {
        // A drone that fades out keeps its pitch.
        drone = next.toneGain() > 0 ? next : new Drone(drone.firstHertz(), drone.secondHertz(), 0, next.hissGain());
        notifyAll();
    }

    synchronized boolean silent() {
        return voices.isEmpty() && toneGain + hissGain + drone.toneGain() + drone.hissGain() < INAUDIBLE;
    }

    synchronized void awaitSound() throws InterruptedException {
        while (silent()) {
            wait();
        }
    }

    synchronized void render(short[] samples) {
        for (int i = 0; i < samples.length; i++) {
            hiss = Numbers.lerp(hiss, random.nextDouble(-1, 1), HISS_SOFTNESS);
            double level = nextOfDrone();
            for (Voice voice : voices) {
                level += nextOf(voice);
            }
            samples[i] = (short) (Math.tanh(level) * Short.MAX_VALUE);
        }
        voices.removeIf(voice -> voice.age >= voice.note.length());
    }

    private double nextOf(Voice voice) {
        Note note = voice.note;
        voice.age += 1.0 / SAMPLE_RATE;
        double progress = voice.age / note.length();
        if (progress < 0 || progress >= 1) {
            return 0;
        }
        voice.phase += Numbers.lerp(note.hertz(), note.endHertz(), progress) * voice.detune / SAMPLE_RATE;
        double envelope = Math.min(1, voice.age / ATTACK_SECONDS) * (1 - progress) * (1 - progress);
        return Numbers.lerp(note.wave().at(voice.phase), hiss, note.noise()) * envelope * note.gain();
    }

    private double nextOfDrone() {
        toneGain = Numbers.lerp(toneGain, drone.toneGain(), GLIDE);
        hissGain = Numbers.lerp(hissGain, drone.hissGain(), GLIDE);
        firstPhase = (firstPhase + drone.firstHertz() / SAMPLE_RATE) % 1;
        secondPhase = (secondPhase + drone.secondHertz() / SAMPLE_RATE) % 1;
        double tones = (Note.Wave.SINE.at(firstPhase) + Note.Wave.SINE.at(secondPhase)) / 2;
        return tones * toneGain + hiss * hissGain;
    }
}
