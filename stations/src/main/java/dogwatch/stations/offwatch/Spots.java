package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;

/** The positions and names of the spots on the deck. */
final class Spots {
    private static final List<Spot> FIXED = List.of(
            new Spot.Room(new Point2D(132, 120), Place.GALLEY),
            new Spot.Room(new Point2D(624, 116), Place.HYDROPONICS),
            new Spot.Room(new Point2D(1020, 150), Place.LOUNGE),
            new Spot.Room(new Point2D(834, 440), Place.GYM),
            new Spot.Room(new Point2D(1096, 460), Place.HOLODECK),
            new Spot.Counter(new Point2D(436, 476), StoresScreen.Tab.WARES),
            new Spot.Counter(new Point2D(556, 460), StoresScreen.Tab.GOODS),
            new Spot.Counter(new Point2D(336, 196), StoresScreen.Tab.MEALS),
            new Spot.Bank(new Point2D(276, 696), FishingWater.REED_LAKE),
            new Spot.Bank(new Point2D(464, 674), FishingWater.KELP_TRENCH),
            new Spot.Bank(new Point2D(1008, 700), FishingWater.ICE_ABYSS),
            new Spot.Ladder(new Point2D(1188, 288)));
    private static final List<Point2D> BAYS =
            List.of(new Point2D(76, 472), new Point2D(156, 472), new Point2D(236, 472));
    private static final List<Point2D> TRAILS =
            List.of(new Point2D(690, 730), new Point2D(800, 664), new Point2D(890, 742));

    private Spots() {}

    static List<Spot> of(DeckState life) {
        List<Spot> spots = new ArrayList<>(FIXED);
        List<Discovery.Crate> crates = life.finds(Discovery.Crate.class);
        for (int bay = 0; bay < crates.size(); bay++) {
            spots.add(new Spot.Find(BAYS.get(bay), crates.get(bay)));
        }
        life.finds(Discovery.Tracks.class)
                .forEach(discovery -> spots.add(new Spot.Find(TRAILS.get(discovery.slot()), discovery)));
        life.finds(Discovery.Carcass.class)
                .forEach(discovery -> spots.add(new Spot.Find(TRAILS.get(discovery.slot()), discovery)));
        return spots;
    }

    /** Returns what using the spot does, as in "Fish at Reed Lake". */
    @Exhaustive(value = Spot.class, otherwise = Spot.Ladder.class)
    static String actionName(Spot spot, Texts texts) {
        if (spot instanceof Spot.Counter counter) {
            return texts.name("deed", counter.tab());
        } else if (spot instanceof Spot.Room room) {
            return texts.name("deed", room.place());
        } else if (spot instanceof Spot.Bank bank) {
            return texts.get("deed.fish", texts.name("water", bank.water()));
        } else if (spot instanceof Spot.Find lying) {
            return actionName(lying.find(), texts);
        }
        return texts.get("deed.leave");
    }

    private static String actionName(Discovery discovery, Texts texts) {
        if (discovery instanceof Discovery.Tracks tracks) {
            return texts.get("deed.hunt", texts.name("quarry", tracks.quarry()));
        } else if (discovery instanceof Discovery.Carcass carcass) {
            return texts.get("deed.loot", texts.name("quarry", carcass.quarry()));
        }
        return texts.get("deed.pick", ((Discovery.Crate) discovery).difficulty());
    }
}
