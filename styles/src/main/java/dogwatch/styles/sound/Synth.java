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

    private static final double HISS_SOFTNESS = 0.35;

    private static final class Voice {
        final Note note;
        final double detune;
        final double volume;
        double age;
        double phase;

        Voice(Note note, double detune, double volume) {
            this.volume = volume;
            this.note = note;
            this.detune = detune;
            this.age = -note.delay();
        }
    }

    private final Random random = new Random();
    private final List<Voice> voices = new ArrayList<>();
    private final DroneVoice drone = new DroneVoice();
    private final DroneVoice hum = new DroneVoice();
    private Volumes volumes = Volumes.DEFAULT;
    private double hiss;

    synchronized void add(Sound sound) {
        double detune = 1 + random.nextDouble(-PITCH_SPREAD, PITCH_SPREAD);
        double volume = volumes.gain(sound.channel());
        for (Note note : sound.notes()) {
            if (volume > 0 && voices.size() < MOST_VOICES) {
                voices.add(new Voice(note, detune, volume));
            }
        }
        notifyAll();
    }

    synchronized void setDrone(Drone next) {
        drone.set(next);
        notifyAll();
    }

    synchronized void setHum(Drone next) {
        hum.set(next);
        notifyAll();
    }

    synchronized void setVolumes(Volumes next) {
        volumes = next;
        drone.setVolume(next.gain(Channel.INTERFACE));
        hum.setVolume(next.gain(Channel.HUM));
        notifyAll();
    }

    synchronized boolean silent() {
        return voices.isEmpty() && drone.silent() && hum.silent();
    }

    synchronized void awaitSound() throws InterruptedException {
        while (silent()) {
            wait();
        }
    }

    synchronized void render(short[] samples) {
        for (int i = 0; i < samples.length; i++) {
            hiss = Numbers.lerp(hiss, random.nextDouble(-1, 1), HISS_SOFTNESS);
            double level = drone.next(hiss) + hum.next(hiss);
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
        return Numbers.lerp(note.wave().at(voice.phase), hiss, note.noise()) * envelope * note.gain() * voice.volume;
    }
}
