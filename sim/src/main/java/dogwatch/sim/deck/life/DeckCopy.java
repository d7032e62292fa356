package dogwatch.sim.deck.life;

import dogwatch.sim.deck.Racer;
import dogwatch.sim.deck.Recipe;
import java.util.List;
import java.util.function.Consumer;

/** The components of a {@link DeckLife}, loose for as long as it takes to change one. */
final class DeckCopy {
    long seed;
    long now;
    int serial;
    int watches;
    int morale;
    Stock stores;
    List<Dish> larder;
    List<Shipmate> people;
    List<Find> finds;
    List<Recipe> recipes;
    List<Trophy> trophies;
    List<Visit> visits;
    List<Benefit.Had> had;
    List<Place> closed;
    Roll roll;
    List<Racer> stable;
    Gym gym;

    private DeckCopy(DeckLife from) {
        seed = from.seed();
        now = from.now();
        serial = from.serial();
        watches = from.watches();
        morale = from.morale();
        stores = from.stores();
        larder = from.larder();
        people = from.people();
        finds = from.finds();
        recipes = from.recipes();
        trophies = from.trophies();
        visits = from.visits();
        had = from.had();
        closed = from.closed();
        roll = from.roll();
        stable = from.stable();
        gym = from.gym();
    }

    static DeckLife of(DeckLife from, Consumer<DeckCopy> change) {
        DeckCopy copy = new DeckCopy(from);
        change.accept(copy);
        return copy.fixed();
    }

    private DeckLife fixed() {
        return new DeckLife(
                seed, now, serial, watches, morale, stores, larder, people, finds, recipes, trophies, visits, had,
                closed, roll, stable, gym);
    }
}
