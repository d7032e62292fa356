package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.styles.Look;
import java.util.Optional;

/** Finds the activity that a spot leads to. */
public final class SpotActivities {
    private SpotActivities() {}

    /** Returns the spot's activity, or empty if it has none or offers a choice of games. */
    public static Optional<Activity> activityAt(Spot spot, int difficulty) {
        if (spot instanceof Spot.Bank bank) {
            return Optional.of(new Activity.Fish(bank.water()));
        } else if (spot instanceof Spot.Find lying && lying.find() instanceof Discovery.Crate crate) {
            return Optional.of(new Activity.Pick(crate.id()));
        } else if (spot instanceof Spot.Find lying && lying.find() instanceof Discovery.Tracks tracks) {
            return Optional.of(new Activity.Hunt(tracks.id()));
        } else if (spot instanceof Spot.Room room && room.place() == Place.GALLEY) {
            return Optional.of(new Activity.Cook(difficulty));
        } else if (spot instanceof Spot.Room room && room.place() == Place.HYDROPONICS) {
            return Optional.of(new Activity.Farm(difficulty));
        }
        return Optional.empty();
    }

    /** Returns the console's unfinished game that was started at this spot. */
    static Optional<OpenActivity> waiting(Spot spot, DeckState life, String console) {
        return life.visits().stream()
                .filter(visit -> visit.by().console().equals(console))
                .filter(visit -> spot instanceof Spot.Room room
                        ? visit.pursuit().place() == room.place()
                        : activityAt(spot, visit.difficulty()).equals(Optional.of(visit.pursuit())))
                .findFirst();
    }

    /** Returns the spot's name, as shown in the deck's action prompt. */
    public static String name(Spot spot, Look look) {
        return Spots.actionName(spot, look.withTextsOf(SpotActivities.class).texts());
    }
}
