package dogwatch.stations.offwatch;

import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Find;
import dogwatch.sim.deck.life.Place;
import dogwatch.sim.deck.life.Pursuit;
import dogwatch.sim.deck.life.Visit;
import dogwatch.styles.Look;
import java.util.Optional;

/** Which game a spot leads to. */
public final class Deeds {
    private Deeds() {}

    /** Empty for a spot with no game of its own, and for a room that offers a choice of them. */
    public static Optional<Pursuit> pursuit(Spot spot, int difficulty) {
        if (spot instanceof Spot.Bank bank) {
            return Optional.of(new Pursuit.Fish(bank.water()));
        } else if (spot instanceof Spot.Lying lying && lying.find() instanceof Find.Crate crate) {
            return Optional.of(new Pursuit.Pick(crate.id()));
        } else if (spot instanceof Spot.Lying lying && lying.find() instanceof Find.Tracks tracks) {
            return Optional.of(new Pursuit.Hunt(tracks.id()));
        } else if (spot instanceof Spot.Room room && room.place() == Place.GALLEY) {
            return Optional.of(new Pursuit.Cook(difficulty));
        } else if (spot instanceof Spot.Room room && room.place() == Place.HYDROPONICS) {
            return Optional.of(new Pursuit.Farm(difficulty));
        }
        return Optional.empty();
    }

    /** The console's unfinished game that was begun at this very spot. */
    static Optional<Visit> waiting(Spot spot, DeckLife life, String console) {
        return life.visits().stream()
                .filter(visit -> visit.by().console().equals(console))
                .filter(visit -> spot instanceof Spot.Room room
                        ? visit.pursuit().place() == room.place()
                        : pursuit(spot, visit.difficulty()).equals(Optional.of(visit.pursuit())))
                .findFirst();
    }

    /** As the deck's own prompt has it. */
    public static String name(Spot spot, Look look) {
        return Spots.deed(spot, look.withTextsOf(Deeds.class).texts());
    }
}
