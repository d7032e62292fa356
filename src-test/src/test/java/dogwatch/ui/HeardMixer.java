package dogwatch.ui;

import dogwatch.styles.sound.Drone;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.SoundMixer;
import dogwatch.styles.sound.Volumes;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps what would have been heard. */
public final class HeardMixer implements SoundMixer {
    private final List<Sound> sounds = new CopyOnWriteArrayList<>();
    private volatile Drone drone = Drone.SILENT;
    private volatile Drone hum = Drone.SILENT;
    private volatile Volumes volumes = Volumes.DEFAULT;

    @Override
    public void play(Sound sound) {
        sounds.add(sound);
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
