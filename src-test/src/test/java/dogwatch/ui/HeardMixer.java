package dogwatch.ui;

import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.SoundClip;
import dogwatch.styles.sound.SoundMixer;
import dogwatch.styles.sound.Track;
import dogwatch.styles.sound.Volumes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what would have been heard. */
public final class HeardMixer implements SoundMixer {
    private final List<Sound> sounds = new CopyOnWriteArrayList<>();
    private final List<SoundClip> clips = new CopyOnWriteArrayList<>();
    private final Set<Integer> silenced = ConcurrentHashMap.newKeySet();
    private volatile boolean plugged;
    private volatile Track track;
    private volatile long trackMillis;
    private volatile Drone drone = Drone.SILENT;
    private volatile Drone hum = Drone.SILENT;
    private volatile Volumes volumes = Volumes.DEFAULT;

    @Override
    public void play(Sound sound) {
        sounds.add(sound);
    }

    @Override
    public void playClip(SoundClip clip) {
        clips.add(clip);
    }

    @Override
    public void stopClips() {
        clips.clear();
    }

    /** The clips that have been started since they were last stopped. */
    public List<SoundClip> clips() {
        return List.copyOf(clips);
    }

    @Override
    public void setDrone(Drone next) {
        drone = next;
    }

    @Override
    public void setHum(Drone next) {
        hum = next;
    }

    @Override
    public void setVolumes(Volumes next) {
        volumes = next;
    }

    /** From now on there is a device, and the test says how far it has played. */
    public void plugIn() {
        plugged = true;
    }

    public void playTo(long millis) {
        trackMillis = millis;
    }

    public Optional<Track> track() {
        return Optional.ofNullable(track);
    }

    public Set<Integer> silenced() {
        return Set.copyOf(silenced);
    }

    @Override
    public boolean audible() {
        return plugged;
    }

    @Override
    public void playTrack(Track next) {
        track = next;
        trackMillis = 0;
        silenced.clear();
    }

    @Override
    public void stopTrack() {
        track = null;
    }

    @Override
    public void silence(int part, boolean silent) {
        silenced.remove(part);
        if (silent) {
            silenced.add(part);
        }
    }

    @Override
    public OptionalLong trackMillis() {
        return track == null ? OptionalLong.empty() : OptionalLong.of(trackMillis);
    }

    /** The sounds since the last call. */
    public List<Sound> take() {
        List<Sound> heard = List.copyOf(sounds);
        sounds.clear();
        return heard;
    }

    public Drone drone() {
        return drone;
    }

    public Drone hum() {
        return hum;
    }

    public Volumes volumes() {
        return volumes;
    }
}
