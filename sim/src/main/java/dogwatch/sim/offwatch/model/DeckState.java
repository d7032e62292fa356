package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.RaceAnimal;
import dogwatch.sim.offwatch.Recipe;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * The off-watch state, which lasts from one watch to the next.
 *
 * @param now milliseconds of ship time, summed over all watches
 * @param serial the last id that was given out
 * @param watches how many watches have been played
 * @param morale the whole crew's morale, from 0 to 100
 * @param had the benefits received so far in this break
 * @param closed the places that damage to the ship has closed
 * @param ofACampaign whether the deck is that of a campaign's ship
 */
@RecordBuilder
public record DeckState(
        long seed,
        long now,
        int serial,
        int watches,
        int morale,
        Stock stores,
        List<StoredMeal> larder,
        List<Shipmate> people,
        List<Discovery> finds,
        List<Recipe> recipes,
        List<Trophy> trophies,
        List<OpenActivity> visits,
        List<Benefit.Had> had,
        List<Place> closed,
        WatchCrew roll,
        List<RaceAnimal> stable,
        Gym gym,
        boolean ofACampaign)
        implements DeckStateBuilder.With {
    public static final int USUAL_MORALE = 50;
    public static final int MOST_MORALE = 100;

    public DeckState {
        larder = List.copyOf(larder);
        people = List.copyOf(people);
        finds = List.copyOf(finds);
        recipes = List.copyOf(recipes);
        trophies = List.copyOf(trophies);
        visits = List.copyOf(visits);
        had = List.copyOf(had);
        closed = List.copyOf(closed);
        stable = List.copyOf(stable);
    }

    public static DeckState bare(long seed) {
        return new DeckState(
                seed,
                0,
                0,
                0,
                USUAL_MORALE,
                Stock.EMPTY,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                WatchCrew.EMPTY,
                List.of(),
                Gym.UNUSED,
                false);
    }

    public Optional<Shipmate> person(PersonId personId) {
        return people.stream().filter(person -> person.who().equals(personId)).findFirst();
    }

    public List<Goods> goods() {
        return stores.goods(now);
    }

    /** Returns how much more of the benefit can be received in this break. */
    public int left(Benefit benefit) {
        return benefit.cap()
                - had.stream()
                        .filter(each -> each.benefit() == benefit)
                        .mapToInt(Benefit.Had::amount)
                        .sum();
    }

    /** How many repairs by hand can yet be shortened. */
    public int partsAtHand() {
        return Math.min(stores.count(Item.REPAIR_PART), left(Benefit.REPAIRS));
    }

    /** Returns how many of the item are in the stores and not equipped by anyone. */
    public long spare(Item item) {
        return stores.count(item)
                - people.stream()
                        .filter(person -> person.equipment().contains(item))
                        .count();
    }

    public <F extends Discovery> List<F> finds(Class<F> kind) {
        return finds.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public boolean charted(FishingWater water) {
        return finds(Discovery.Charted.class).stream().anyMatch(find -> find.water() == water);
    }

    public Optional<OpenActivity> openActivity(int id) {
        return visits.stream().filter(visit -> visit.id() == id).findFirst();
    }

    /** Returns the console's open activity for the game. It has at most one for each game. */
    public Optional<OpenActivity> openActivity(String console, String game) {
        return visits.stream()
                .filter(visit -> visit.by().console().equals(console)
                        && visit.pursuit().game().equals(game))
                .findFirst();
    }
}
