package dogwatch.sim.ship.rules.outcomes;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The effects of a story that take more than one step. */
final class StoryEffects {
    private StoryEffects() {}

    /** Whether the effect would raise something that the game master has struck out. */
    static boolean skipped(ShipState ship, Effect effect) {
        List<String> skipped = ship.story().skipped();
        return !skipped.isEmpty()
                && StoryPart.madeBy(effect).filter(skipped::contains).isPresent();
    }

    /** Brings the watch to its end. The first ending to be named stands, as others may come while games are finished. */
    static void finish(ShipTransaction ship, @Nullable String ending) {
        if (!ship.state().progress().finished()) {
            ship.set(ship.state().story().withEnding(ending));
            ship.set(ship.state().progress().withFinished(true));
        }
    }

    static void say(ShipTransaction ship, Effect.Say line) {
        Speaker speaker = ship.scenario().speaker(line.target()).orElseThrow();
        Station to = line.to();
        ship.allowMedia(speaker.picture());
        ship.log(new ShipEvent.Said(
                line.target(),
                speaker.name(),
                speaker.portrait(),
                speaker.picture(),
                line.value(),
                to,
                to != null && ship.state().post(to).player() == null));
    }

    static void move(ShipTransaction ship, Effect.MoveContact move) {
        Sensors sensors = ship.state().sensors();
        sensors.contact(move.target()).ifPresent(contact -> {
            Track track = contact.track();
            ship.set(sensors.with(contact.withTrack(new Track(
                    requireNonNullElse(move.bearing(), track.bearing()) % Track.FULL_CIRCLE,
                    requireNonNullElse(move.range(), track.range()),
                    track.closing(),
                    track.drift()))));
        });
    }

    /** Replaces the director. The wait for its next incident was set at the old intensity, so it starts again. */
    static void setDirector(ShipTransaction ship, DirectorPlan plan) {
        ship.set(ship.state().story().withDirector(plan));
        ship.set(ship.state().pacing().withNextCrisisAt(ship.now() + PacingRules.CALM_MILLIS));
    }
}
