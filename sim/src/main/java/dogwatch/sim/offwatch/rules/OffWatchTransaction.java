package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Lot;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.model.StoredMeal;
import java.util.ArrayList;
import java.util.List;

/** The deck in the middle of a change, with the ledger's lines for it. A refusal just drops the books. */
public final class OffWatchTransaction {
    private static final long MILLIS_PER_MINUTE = 60_000;

    private final List<LedgerEntry> entries = new ArrayList<>();
    private DeckState life;

    public OffWatchTransaction(DeckState before) {
        this.life = before;
    }

    public DeckState life() {
        return life;
    }

    public List<LedgerEntry> entries() {
        return List.copyOf(entries);
    }

    public void set(DeckState next) {
        life = next;
    }

    void set(Shipmate person) {
        life = life.withPeople(Lists.replacing(life.people(), old -> old.who().equals(person.who()), person));
    }

    /** Whoever is first asked for is signed on. */
    public Shipmate person(PersonId who) {
        if (life.person(who).isEmpty()) {
            life = life.withPeople(Lists.plus(life.people(), Shipmate.newcomer(who)));
            pay(who, Shipmate.FIRST_CREDITS, LedgerEntry.Cause.ISSUED);
        }
        return life.person(who).orElseThrow();
    }

    int nextId() {
        life = life.withSerial(life.serial() + 1);
        return life.serial();
    }

    /** The same for the same id, so that a saved deck needs no generator. */
    Rng rng(int id) {
        return new Rng(life.seed()).split("deck " + id);
    }

    /** A negative amount is a charge. */
    void pay(PersonId who, int credits, LedgerEntry.Cause cause) {
        Shipmate person = person(who);
        if (person.credits() + credits < 0) {
            throw refusal("deck.refused.credits", -credits, person.credits());
        }
        set(person.withCredits(person.credits() + credits));
        note(cause, new LedgerEntry.Credits(who), credits);
    }

    void store(List<Goods> goods, LedgerEntry.Cause cause) {
        storeLots(goods.stream().map(each -> Lot.fresh(each, life.now())).toList(), cause);
    }

    /** What is past the shelves' limit is left behind. */
    void storeLots(List<Lot> lots, LedgerEntry.Cause cause) {
        for (Lot lot : lots) {
            int kept = Math.min(lot.count(), room(lot.item()));
            life = life.withStores(life.stores().plus(List.of(lot.withCount(kept))));
            note(cause, new LedgerEntry.Stored(lot.item()), kept);
        }
    }

    /** How many more the shelves can take, leaving room for every kit to come back. */
    int room(Item item) {
        int away = life.visits().stream()
                .mapToInt(visit -> visit.kit().count(item))
                .sum();
        return Goods.MOST - life.stores().count(item) - away;
    }

    void remove(Goods goods, LedgerEntry.Cause cause) {
        Stock.Split split = life.stores().take(List.of(goods), life.now());
        if (goods.count() == 0 || split.taken().count(goods.item()) < goods.count()) {
            throw refusal("deck.refused.not_there", name(goods.item()));
        }
        life = life.withStores(split.rest());
        note(cause, new LedgerEntry.Stored(goods.item()), -goods.count());
    }

    void store(Meal meal) {
        StoredMeal dish = new StoredMeal(nextId(), meal, life.now() + meal.shelfMinutes() * MILLIS_PER_MINUTE);
        life = life.withLarder(Lists.plus(life.larder(), dish));
        note(LedgerEntry.Cause.WON, new LedgerEntry.Cooked(meal.recipe()), 1);
    }

    StoredMeal removeDish(int id, LedgerEntry.Cause cause) {
        StoredMeal dish = life.larder().stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow(() -> refusal("deck.refused.gone"));
        life = life.withLarder(Lists.without(life.larder(), dish::equals));
        note(cause, new LedgerEntry.Cooked(dish.meal().recipe()), -1);
        return dish;
    }

    <F extends Discovery> F find(Class<F> kind, int id) {
        return life.finds(kind).stream()
                .filter(find -> find.id() == id)
                .findFirst()
                .orElseThrow(() -> refusal("deck.refused.gone"));
    }

    void add(Discovery find) {
        life = life.withFinds(Lists.plus(life.finds(), find));
    }

    void removeFind(int id) {
        life = life.withFinds(Lists.without(life.finds(), find -> find.id() == id));
    }

    /** Takes as much as the break still allows, and says how much that is. */
    int draw(Benefit benefit, int wanted) {
        int left = life.left(benefit);
        int given = Math.min(wanted, left);
        Benefit.Had had = new Benefit.Had(benefit, benefit.cap() - left + given);
        life = life.withHad(Lists.plus(Lists.without(life.had(), old -> old.benefit() == benefit), had));
        return given;
    }

    /** Only a gain counts against the break's cap. */
    void cheer(int change) {
        int allowed = change > 0 ? draw(Benefit.MORALE, change) : change;
        life = life.withMorale((int) Numbers.clamp(life.morale() + allowed, 0, DeckState.MOST_MORALE));
    }

    void note(LedgerEntry.Cause cause, LedgerEntry.Asset asset, int change) {
        if (change != 0) {
            entries.add(new LedgerEntry(life.now(), cause, asset, change));
        }
    }

    void requireOpen(Place place) {
        if (life.closed().contains(place)) {
            throw refusal("deck.refused.closed", Message.of("station." + Keys.of(place)));
        }
    }

    Message name(Item item) {
        return Message.of("item." + Keys.of(item));
    }

    public RefusedException refusal(String key, Object... args) {
        return new RefusedException(Message.of(key, args));
    }
}
