package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Place;

/** An entry in the list of places, which is a shortcut for walking there. */
enum Destination {
    GALLEY,
    HYDROPONICS,
    FISHING,
    HUNTING,
    CARGO_HOLD,
    LOUNGE,
    GYM,
    HOLODECK,
    WARES,
    GOODS,
    MEALS;

    boolean covers(Spot spot) {
        return switch (this) {
            case FISHING -> spot instanceof Spot.Bank;
            case HUNTING -> spot instanceof Spot.Find lying && !(lying.find() instanceof Discovery.Crate);
            case CARGO_HOLD -> spot instanceof Spot.Find lying && lying.find() instanceof Discovery.Crate;
            case GALLEY, HYDROPONICS, LOUNGE, GYM, HOLODECK ->
                spot instanceof Spot.Room room && room.place() == Place.valueOf(name());
            case WARES, GOODS, MEALS ->
                spot instanceof Spot.Counter counter && counter.tab() == StoresScreen.Tab.valueOf(name());
        };
    }
}
