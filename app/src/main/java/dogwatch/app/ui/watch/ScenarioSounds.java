package dogwatch.app.ui.watch;

import dogwatch.app.format.audio.SoundFile;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FxCallbacks;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a scenario's sounds as the story comes to them, once each however many screens are open. FX thread only. */
@Singleton
public final class ScenarioSounds {
    private final Console console;
    private final Look look;
    private @Nullable String watchId;
    private int newestHeard;

    /** The sounds of the watch's first moment, which wait until the briefing is over and the clock runs. */
    private List<String> opening = List.of();

    /** Counts the times that the sounds were stopped, so that one which was still loading is dropped too. */
    private int stops;

    @Inject
    ScenarioSounds(Console console, Look look) {
        this.console = console;
        this.look = look;
    }

    /** Plays what is new in the ship's log. What had happened before this console came to the watch is not played. */
    public void hear(ShipConnection connection, ShipView view) {
        ShipState ship = view.state();
        if (!view.watchId().equals(watchId)) {
            stop();
            watchId = view.watchId();
            opening = ship.now() == 0 ? soundsAfter(0, ship) : List.of();
            newestHeard = newest(ship);
            return;
        }
        if (ship.now() > 0) {
            opening.forEach(name -> play(connection, view.watchId(), name));
            opening = List.of();
        }
        soundsAfter(newestHeard, ship).forEach(name -> play(connection, view.watchId(), name));
        newestHeard = Math.max(newestHeard, newest(ship));
    }

    /** Falls silent and stops following the watch, for when the player leaves it or the link is lost. */
    public void stop() {
        watchId = null;
        stops++;
        look.mixer().stopClips();
    }

    private void play(ShipConnection connection, String watch, String name) {
        int stopsBefore = stops;
        FxCallbacks.onFx(
                connection.media(watch, name).thenApplyAsync(file -> SoundFile.decode(file.bytes())),
                clip -> {
                    if (stops == stopsBefore) {
                        look.mixer().playClip(clip);
                    }
                },
                failure -> {
                    if (stops == stopsBefore) {
                        console.showError(look.text("sound.failed"));
                    }
                });
    }

    private static int newest(ShipState ship) {
        return ship.log().isEmpty() ? 0 : ship.log().get(ship.log().size() - 1).number();
    }

    private static List<String> soundsAfter(int number, ShipState ship) {
        return ship.log().stream()
                .filter(entry -> entry.number() > number)
                .flatMap(entry ->
                        entry.event() instanceof ShipEvent.SoundPlayed sound ? Stream.of(sound.name()) : Stream.empty())
                .toList();
    }
}
