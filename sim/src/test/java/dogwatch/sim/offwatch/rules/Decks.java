package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;

/** Decks and watches for the rules' tests. */
final class Decks {
    static final PersonId ONE = PersonId.FIRST;
    static final PersonId TWO = PersonId.FIRST.partner();
    static final Meal FINE = new Meal(Recipe.CHOWDER, 80, 60, 40, 30, 0);

    private Decks() {}

    static OffWatchTransaction fresh() {
        return WatchRewards.firstDay(1);
    }

    static ShipState ship() {
        return Ships.calm();
    }

    static void stand(OffWatchTransaction books, double minutes, boolean toTheEnd, ShipEvent... events) {
        ShipState before = ship();
        ShipState after = before.withNow(ShipTime.millis(minutes * 60))
                .withStanding(toTheEnd ? ShipState.Standing.COMPLETED : ShipState.Standing.RUNNING);
        WatchRewards.follow(books, before, after, List.of(events), new WatchCrew("watch", List.of(ONE)));
    }

    static ShipEvent named(ContactKind kind) {
        return new ShipEvent.ContactIdentified("K-11", kind, null);
    }

    static int cook(OffWatchTransaction books, Meal meal) {
        books.store(meal);
        return books.state().serial();
    }
}
