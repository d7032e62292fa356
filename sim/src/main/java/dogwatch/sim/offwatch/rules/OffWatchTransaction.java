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
import dogwatch.sim.offwatch.model.GoodsBatch;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.model.StoredMeal;
import java.util.ArrayList;
import java.util.List;

/** The deck's state while it is being changed, with its new ledger entries. After a refusal it is thrown away. */
public final class OffWatchTransaction {
    private static final long MILLIS_PER_MINUTE = 60_000;

    private final List<LedgerEntry> entries = new ArrayList<>();
    private DeckState state;

    public OffWatchTransaction(DeckState before) {
        this.state = before;
    }

    public DeckState state() {
        return state;
    }

    public List<LedgerEntry> entries() {
        return List.copyOf(entries);
    }

    public void set(DeckState next) {
        state = next;
    }

    void set(Shipmate person) {
        state = state.withPeople(
                Lists.replacing(state.people(), old -> old.who().equals(person.who()), person));
    }

    /** Returns the person, first adding them with their starting credits if they are new. */
    public Shipmate person(PersonId personId) {
        if (state.person(personId).isEmpty()) {
            state = state.withPeople(Lists.plus(state.people(), Shipmate.newcomer(personId)));
            pay(personId, Shipmate.FIRST_CREDITS, LedgerEntry.Cause.ISSUED);
        }
        return state.person(personId).orElseThrow();
    }

    int nextId() {
        state = state.withSerial(state.serial() + 1);
        return state.serial();
    }

    /** Returns a generator that depends only on the seed and the id, so that none has to be saved. */
    Rng rng(int id) {
        return new Rng(state.seed()).split("deck " + id);
    }

    /** Pays credits to a person. A negative amount is a charge, which is refused if they cannot afford it. */
    void pay(PersonId personId, int credits, LedgerEntry.Cause cause) {
        Shipmate person = person(personId);
        if (person.credits() + credits < 0) {
            throw refusal("deck.refused.credits", -credits, person.credits());
        }
        set(person.withCredits(person.credits() + credits));
        note(cause, new LedgerEntry.Credits(personId), credits);
    }

    void store(List<Goods> goods, LedgerEntry.Cause cause) {
        storeLots(
                goods.stream().map(each -> GoodsBatch.fresh(each, state.now())).toList(), cause);
    }

    /** Adds lots to the stores. Anything over the storage limit is lost. */
    void storeLots(List<GoodsBatch> lots, LedgerEntry.Cause cause) {
        for (GoodsBatch lot : lots) {
            int kept = Math.min(lot.count(), room(lot.item()));
            state = state.withStores(state.stores().plus(List.of(lot.withCount(kept))));
            note(cause, new LedgerEntry.Stored(lot.item()), kept);
        }
    }

    /** Returns how many more of the item the stores can take, leaving room for every reserved kit to come back. */
    int room(Item item) {
        int away = state.visits().stream()
                .mapToInt(visit -> visit.kit().count(item))
                .sum();
        return Goods.MOST - state.stores().count(item) - away;
    }

    void remove(Goods goods, LedgerEntry.Cause cause) {
        Stock.Split split = state.stores().take(List.of(goods), state.now());
        if (goods.count() == 0 || split.taken().count(goods.item()) < goods.count()) {
            throw refusal("deck.refused.not_there", name(goods.item()));
        }
        state = state.withStores(split.rest());
        note(cause, new LedgerEntry.Stored(goods.item()), -goods.count());
    }

    void store(Meal meal) {
        StoredMeal storedMeal = new StoredMeal(nextId(), meal, state.now() + meal.shelfMinutes() * MILLIS_PER_MINUTE);
        state = state.withLarder(Lists.plus(state.larder(), storedMeal));
        note(LedgerEntry.Cause.WON, new LedgerEntry.Cooked(meal.recipe()), 1);
    }

    StoredMeal removeDish(int id, LedgerEntry.Cause cause) {
        StoredMeal storedMeal = state.larder().stream()
                .filter(each -> each.id() == id)
                .findFirst()
                .orElseThrow(() -> refusal("deck.refused.gone"));
        state = state.withLarder(Lists.without(state.larder(), storedMeal::equals));
        note(cause, new LedgerEntry.Cooked(storedMeal.meal().recipe()), -1);
        return storedMeal;
    }

    <F extends Discovery> F find(Class<F> kind, int id) {
        return state.finds(kind).stream()
                .filter(discovery -> discovery.id() == id)
                .findFirst()
                .orElseThrow(() -> refusal("deck.refused.gone"));
    }

    void add(Discovery discovery) {
        state = state.withFinds(Lists.plus(state.finds(), discovery));
    }

    void removeFind(int id) {
        state = state.withFinds(Lists.without(state.finds(), discovery -> discovery.id() == id));
    }

    /** Claims as much of a benefit as this break still allows, and returns that amount. */
    int claimBenefit(Benefit benefit, int wanted) {
        int left = state.left(benefit);
        int given = Math.min(wanted, left);
        Benefit.Had had = new Benefit.Had(benefit, benefit.cap() - left + given);
        state = state.withHad(Lists.plus(Lists.without(state.had(), old -> old.benefit() == benefit), had));
        return given;
    }

    /** Changes morale. Only a gain counts against the break's cap. */
    void changeMorale(int change) {
        int allowed = change > 0 ? claimBenefit(Benefit.MORALE, change) : change;
        state = state.withMorale((int) Numbers.clamp(state.morale() + allowed, 0, DeckState.MOST_MORALE));
    }

    void note(LedgerEntry.Cause cause, LedgerEntry.Asset asset, int change) {
        if (change != 0) {
            entries.add(new LedgerEntry(state.now(), cause, asset, change));
        }
    }

    void requireOpen(Place place) {
        if (state.closed().contains(place)) {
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
