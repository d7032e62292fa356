package dogwatch.sim.deck.life;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.deck.Meal;
import dogwatch.sim.deck.Recipe;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;

/** Decks and watches for the rules' tests. */
final class Decks {
    static final Who ONE = Who.FIRST;
    static final Who TWO = Who.FIRST.partner();
    static final Meal FINE = new Meal(Recipe.CHOWDER, 80, 60, 40, 30, 0);

    private Decks() {}

    static Books fresh() {
        return Watches.firstDay(1);
    }

    static ShipState ship() {
        return Ships.calm();
    }

    static void stand(Books books, double minutes, boolean toTheEnd, ShipEvent... events) {
        ShipState before = ship();
        ShipState after = before.withNow(ShipTime.millis(minutes * 60))
                .withStanding(toTheEnd ? ShipState.Standing.COMPLETED : ShipState.Standing.RUNNING);
        Watches.follow(books, before, after, List.of(events), new Roll("watch", List.of(ONE)));
    }

    static ShipEvent named(ContactKind kind) {
        return new ShipEvent.ContactIdentified("K-11", kind, null);
    }

    static int cook(Books books, Meal meal) {
        books.store(meal);
        return books.life().serial();
    }
}
