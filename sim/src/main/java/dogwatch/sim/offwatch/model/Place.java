package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.Venue;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import java.util.stream.Stream;

/** Somewhere on the deck, or below it on the shore, where a game is played. */
public enum Place {
    GALLEY(Venue.GALLEY, Compartment.QUARTERS),
    HYDROPONICS(Venue.HYDROPONICS, Compartment.AIR_PLANT),
    CARGO_HOLD(Venue.CARGO_HOLD, Compartment.CARGO_HOLD),
    /** Reached by the gangway, which is let down from the engine room. */
    SHORE(Venue.SHORE, Compartment.ENGINE_ROOM),
    LOUNGE(Venue.LOUNGE, Compartment.QUARTERS),
    GYM(Venue.GYM, Compartment.PUMP_ROOM),
    HOLODECK(Venue.HOLODECK, Compartment.SWITCH_ROOM);

    private final Venue venue;
    private final Compartment compartment;

    Place(Venue venue, Compartment compartment) {
        this.venue = venue;
        this.compartment = compartment;
    }

    /** Returns the places whose compartment is breached or on fire. */
    public static List<Place> closedOn(ShipState ship) {
        return Stream.of(values())
                .filter(place -> ship.interior().room(place.compartment).holed()
                        || ship.interior().room(place.compartment).burning())
                .toList();
    }

    public Venue venue() {
        return venue;
    }
}
