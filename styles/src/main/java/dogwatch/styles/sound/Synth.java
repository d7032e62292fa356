package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Turns notes and the drone into samples. It knows nothing of devices. */
final class Synth {
    static final int SAMPLE_RATE = 44_100;

    private static final double PITCH_SPREAD = 0.03;
    private static final int MOST_VOICES = 32;
    private static final int MOST_CLIPS = 4;

    private static final double HISS_SOFTNESS = 0.35;

    private final Random random = new Random();
    private final List<NoteVoice> voices = new ArrayList<>();
    private final List<ClipVoice> clips = new ArrayList<>();
    private final DroneVoice drone = new DroneVoice();
    private final DroneVoice hum = new DroneVoice();
    private Volumes volumes = Volumes.DEFAULT;
    private double hiss;
    private @Nullable TrackVoice track;
    private long rendered;

    synchronized void add(Sound sound) {
        double detune = 1 + random.nextDouble(-PITCH_SPREAD, PITCH_SPREAD);
        double volume = volumes.gain(sound.channel());
        for (Note note : sound.notes()) {
            if (volume > 0 && voices.size() < MOST_VOICES) {
                voices.add(new NoteVoice(note, detune, volume, 0));
            }
        }
        notifyAll();
    }

    /** Starts a clip. If too many are playing, the oldest gives way. */
    synchronized void add(SoundClip clip) {
        if (clips.size() == MOST_CLIPS) {
            clips.remove(0);
        }
        clips.add(new ClipVoice(clip));
        notifyAll();
    }

    synchronized void stopClips() {
        clips.clear();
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

    synchronized void setTrack(@Nullable Track next) {
        track = next == null ? null : new TrackVoice(next, rendered);
        notifyAll();
    }

    synchronized void silence(int part, boolean silent) {
        if (track != null) {
            track.silence(part, silent);
        }
    }

    /** Returns how many samples had been rendered when the track began, or empty if there is no track. */
    synchronized OptionalLong trackStart() {
        return track == null ? OptionalLong.empty() : OptionalLong.of(track.firstSample());
    }

    /** Returns how many samples have been rendered. */
    synchronized long rendered() {
        return rendered;
    }

    /** Drops the notes, clips and track, which would play late. The drone and the hum continue, as they are current. */
    synchronized void dropNotesAndTrack() {
        voices.clear();
        clips.clear();
        track = null;
    }

    synchronized boolean silent() {
        return track == null && voices.isEmpty() && clips.isEmpty() && drone.silent() && hum.silent();
    }

    synchronized void awaitSound() throws InterruptedException {
        while (silent()) {
            wait();
        }
    }

    /** Fills both sides. They differ only while a track has a recorded sound. */
    synchronized void render(short[] left, short[] right) {
        double trackGain = volumes.gain(Channel.INTERFACE);
        for (int i = 0; i < left.length; i++) {
            hiss = Numbers.lerp(hiss, random.nextDouble(-1, 1), HISS_SOFTNESS);
            double level = drone.next(hiss) + hum.next(hiss);
            for (NoteVoice voice : voices) {
                level += voice.next(hiss);
            }
            for (ClipVoice clip : clips) {
                level += clip.next() * volumes.gain(Channel.ALERTS);
            }
            if (track != null) {
                level += track.next(hiss) * trackGain;
            }

            double limited = Math.tanh(level);
            left[i] = mix(limited, track == null ? 0 : track.recorded(0) * trackGain);
            right[i] = mix(limited, track == null ? 0 : track.recorded(1) * trackGain);
        }
        voices.removeIf(NoteVoice::over);
        clips.removeIf(ClipVoice::over);
        rendered += left.length;
    }

    /** The limiter would distort a recording, so that is added whole, and the rest gives way where both would clip. */
    private static short mix(double limited, double recorded) {
        double headroom = limited * recorded > 0 ? 1 - Math.abs(recorded) : 1;
        return (short) (Numbers.clamp(recorded + limited * headroom, -1, 1) * Short.MAX_VALUE);
    }
}
