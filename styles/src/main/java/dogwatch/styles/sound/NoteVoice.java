package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;

/** Renders a {@link Note} as samples. */
final class NoteVoice {
    private static final double ATTACK_SECONDS = 0.005;

    private final Note note;
    private final double detune;
    private final double volume;
    private final int part;
    private double age;
    private double phase;

    NoteVoice(Note note, double detune, double volume, int part) {
        this.note = note;
        this.detune = detune;
        this.volume = volume;
        this.part = part;
        age = -note.delay();
    }

    int part() {
        return part;
    }

    boolean over() {
        return age >= note.length();
    }

    double next(double hiss) {
        age += 1.0 / Synth.SAMPLE_RATE;
        double progress = age / note.length();
        if (progress < 0 || progress >= 1) {
            return 0;
        }
        phase += Numbers.lerp(note.hertz(), note.endHertz(), progress) * detune / Synth.SAMPLE_RATE;
        double envelope = Math.min(1, age / ATTACK_SECONDS) * (1 - progress) * (1 - progress);
        return Numbers.lerp(note.wave().at(phase), hiss, note.noise()) * envelope * note.gain() * volume;
    }
}
