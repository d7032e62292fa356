package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.StoredMeal;
import java.util.List;

/** Buying and selling. The best selling price is below the best buying price, so trading alone never makes a profit. */
public final class Quartermaster {
    /** What can be bought, and the quantity in each purchase. */
    public static final List<Goods> WARES = List.of(
            Goods.of(Item.HOOK, 2),
            Goods.of(Item.CLIP, 3),
            Goods.of(Item.AMMUNITION, 6),
            Goods.of(Item.POTATO_SEED, 10),
            Goods.of(Item.CARROT_SEED, 10),
            Goods.of(Item.ONION_SEED, 10),
            Goods.of(Item.TOMATO_SEED, 10),
            Goods.of(Item.PEPPER_SEED, 10),
            Goods.of(Item.REPAIR_PART, 1),
            Goods.of(Item.CARBINE, 1),
            Goods.of(Item.RAIL_RIFLE, 1),
            Goods.of(Item.THERMOS, 1),
            Goods.of(Item.DRESS_UNIFORM, 1));

    private static final List<Item> BASICS = List.of(Item.HOOK, Item.CLIP, Item.AMMUNITION, Item.POTATO_SEED);
    private static final int PERCENT = 100;
    private static final int ASKING_PERCENT = 150;
    private static final int ASKING_PERCENT_PER_CHARISMA = 3;
    private static final int PAYING_PERCENT = 70;
    private static final int PAYING_PERCENT_PER_CHARISMA = 2;

    private Quartermaster() {}

    /**
     * Returns a ware's price. A basic supply is free if it has run out and the buyer cannot pay, so nobody is stuck.
     */
    public static int buyingPrice(DeckState life, Shipmate buyer, Goods ware) {
        int percent = ASKING_PERCENT - ASKING_PERCENT_PER_CHARISMA * buyer.charisma();
        int price = (ware.item().worth() * ware.count() * percent + PERCENT - 1) / PERCENT;
        boolean needed = BASICS.contains(ware.item()) && life.stores().count(ware.item()) == 0;
        return needed && buyer.credits() < price ? 0 : price;
    }

    /** Returns the selling price of one item. It is 0 for rotten goods, and for kinds that are ever given away free. */
    public static int sellingPrice(Shipmate seller, Goods goods) {
        Item item = goods.item();
        boolean given = item.kind() == Item.Kind.SUPPLY || item.kind() == Item.Kind.SEED || item == Item.DART_GUN;
        return goods.rotten() || given ? 0 : share(seller, item.worth());
    }

    public static int sellingPrice(DeckState life, Shipmate seller, StoredMeal storedMeal) {
        return storedMeal.harm(life.now()) > 0
                ? 0
                : share(seller, storedMeal.meal().price());
    }

    private static int share(Shipmate seller, int worth) {
        return worth * (PAYING_PERCENT + PAYING_PERCENT_PER_CHARISMA * seller.charisma()) / PERCENT;
    }

    static void buy(OffWatchTransaction deck, PersonId personId, Item item) {
        Goods ware = waresOn(deck.state()).stream()
                .filter(each -> each.item() == item)
                .findFirst()
                .orElseThrow(() -> deck.refusal("deck.refused.not_sold", deck.name(item)));
        if (deck.room(item) < ware.count()) {
            throw deck.refusal("deck.refused.shelves", deck.name(item));
        }
        Shipmate buyer = deck.person(personId);
        int price = buyingPrice(deck.state(), buyer, ware);
        deck.pay(personId, -price, LedgerEntry.Cause.BOUGHT);
        deck.store(List.of(ware), price == 0 ? LedgerEntry.Cause.ISSUED : LedgerEntry.Cause.BOUGHT);
    }

    static void sell(OffWatchTransaction deck, PersonId personId, Goods goods) {
        handOver(deck, goods);
        payOut(deck, personId, goods.count() * sellingPrice(deck.person(personId), goods));
    }

    /** Takes goods that have been sold out of the stores, or refuses if they are not there or are in use. */
    public static void handOver(OffWatchTransaction deck, Goods goods) {
        if (goods.count() > deck.state().spare(goods.item())
                && goods.count() <= deck.state().stores().count(goods.item())) {
            throw deck.refusal("deck.refused.in_use", deck.name(goods.item()));
        }
        deck.remove(goods, LedgerEntry.Cause.SOLD);
    }

    static void sellDish(OffWatchTransaction deck, PersonId personId, int id) {
        StoredMeal storedMeal = deck.removeDish(id, LedgerEntry.Cause.SOLD);
        Shipmate seller = deck.person(personId);
        payOut(deck, personId, sellingPrice(deck.state(), seller, storedMeal));
    }

    private static void payOut(OffWatchTransaction deck, PersonId personId, int credits) {
        if (credits == 0) {
            throw deck.refusal("deck.refused.unwanted");
        } else if (credits > deck.state().left(Benefit.SALES)) {
            throw deck.refusal("deck.refused.till", deck.state().left(Benefit.SALES));
        }
        deck.pay(personId, deck.claimBenefit(Benefit.SALES, credits), LedgerEntry.Cause.SOLD);
    }

    /** Returns what this deck sells. In a campaign, repair parts are bought in port with the ship's credits. */
    public static List<Goods> waresOn(DeckState deck) {
        return Lists.without(WARES, ware -> deck.ofACampaign() && ware.item() == Item.REPAIR_PART);
    }
}
