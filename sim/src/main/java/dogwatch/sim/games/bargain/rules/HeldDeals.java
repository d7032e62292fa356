package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.DealOffer;
import dogwatch.sim.games.bargain.model.RunEvent;
import dogwatch.sim.games.bargain.model.Sin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The deals held, their hooks in order, and the offers. */
public final class HeldDeals {
    private final RunWorld world;
    private final Function<HeldDeal, HeldDeal.Clauses> drafter;
    private final List<HeldDeal> pacts = new ArrayList<>();
    private final List<DealHook> hooks = new ArrayList<>();
    private @Nullable DealOffer offer;
    private int offersOwed;

    HeldDeals(RunWorld world, Function<HeldDeal, HeldDeal.Clauses> drafter) {
        this.world = world;
        this.drafter = drafter;
    }

    /** Returns the held deals in the order in which they were taken. */
    public List<HeldDeal> pacts() {
        return Collections.unmodifiableList(pacts);
    }

    public @Nullable DealOffer offer() {
        return offer;
    }

    public void sign(DealId deal) {
        HeldDeal heldDeal = new HeldDeal(world, world.options.terms(deal));
        HeldDeal.Clauses clauses = drafter.apply(heldDeal);
        heldDeal.counts = clauses.counts();
        pacts.add(heldDeal);
        world.report(new RunEvent.Signed(deal));
        for (DealHook hook : List.of(clauses.benefit(), clauses.cost())) {
            hooks.add(hook);
            hook.signed();
        }
        world.look();
    }

    void each(Consumer<DealHook> call) {
        hooks.forEach(call);
    }

    /** Passes a value through every hook. */
    <T> T fold(T first, BiFunction<DealHook, T, T> change) {
        T value = first;
        for (DealHook hook : hooks) {
            value = change.apply(hook, value);
        }
        return value;
    }

    boolean any(Predicate<DealHook> test) {
        return fold(false, (hook, found) -> found || test.test(hook));
    }

    int count(Sin sin) {
        return (int) pacts.stream()
                .filter(heldDeal -> heldDeal.terms.deal().sin() == sin)
                .count();
    }

    void oweOffer() {
        offersOwed++;
    }

    void offerAtFloorStart() {
        open(DealOffer.Occasion.FLOOR_START);
    }

    /** Makes an offer that a level-up has earned, unless that would leave too few deals for the later floors. */
    void offerIfOwed() {
        if (offersOwed == 0) {
            return;
        }
        offersOwed--;
        if (unowned().size() >= DealOffer.SIZE + BargainOptions.FLOORS - world.floor) {
            open(DealOffer.Occasion.LEVEL_UP);
        }
    }

    void closeOffer() {
        offer = null;
    }

    private void open(DealOffer.Occasion occasion) {
        offer = new DealOffer(occasion, world.rng.shuffled(unowned()).subList(0, DealOffer.SIZE));
        world.report(new RunEvent.Offered(offer));
    }

    private List<DealId> unowned() {
        List<DealId> deals = new ArrayList<>(List.of(DealId.values()));
        pacts.forEach(heldDeal -> deals.remove(heldDeal.terms.deal()));
        return deals;
    }

    void digest(Digest out) {
        out.add(offersOwed).add(pacts.size()).add(offer != null);
        pacts.forEach(heldDeal -> out.add(heldDeal.terms.deal()).add(heldDeal.counter));
        if (offer != null) {
            out.add(offer.occasion());
            offer.deals().forEach(out::add);
        }
    }
}
