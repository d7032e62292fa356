package dogwatch.app.lights;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;

/** Picks the hits, the cues and the ending out of a ship's log, each of them once. */
final class ShipNews {
    /** An entry that is older than this, in ship time, is history. So a skip ahead sets nothing off. */
    private static final long FRESH_MILLIS = 2000;

    /** A story can deal a blow with no threat, by taking this much off the hull at once. */
    private static final double BLOW = 5;

    private String watchId = "";
    private int lastRead;

    /** Returns what has happened since the last call. */
    List<ShipEvent> since(ShipView view) {
        ShipState ship = view.state();
        int last =
                ship.log().isEmpty() ? 0 : ship.log().get(ship.log().size() - 1).number();
        if (!view.watchId().equals(watchId)) {
            watchId = view.watchId();
            lastRead = ship.running() && ship.now() < FRESH_MILLIS ? 0 : last;
        }
        // A story's opening cue is kept until the watch leaves the lobby.
        if (last == lastRead
                || (ship.running() && ship.now() == 0 && ship.moderation().paused())) {
            return List.of();
        }
        List<ShipEvent> news = ship.log().stream()
                .filter(entry -> entry.number() > lastRead && ship.now() - entry.at() <= FRESH_MILLIS)
                .map(ShipState.LogEntry::event)
                .toList();
        lastRead = last;
        return news;
    }

    static boolean isHit(ShipEvent event) {
        return (event instanceof ShipEvent.Struck struck && struck.blunted() < 1)
                || (event instanceof ShipEvent.HealthChanged change
                        && change.system() == SystemId.HULL
                        && change.from() - change.to() >= BLOW);
    }
}
