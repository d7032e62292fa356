package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Shipmate;
import java.util.List;

/** What a person can do on the deck without playing a game. */
public sealed interface DeckCommand {
    /** Applies the command, or throws a {@link RefusedException} if it cannot be done. */
    void carryOut(OffWatchTransaction deck, PersonId by);

    /** Adds the person to the deck, unless they are already on it. */
    @StoredAs("board")
    record Board() implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            deck.person(by);
        }
    }

    /** Buys one of the quartermaster's wares. */
    @StoredAs("buy")
    record Buy(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            Quartermaster.buy(deck, by, item);
        }
    }

    /** Sells goods to the quartermaster, oldest first. */
    @StoredAs("sell")
    record Sell(Goods goods) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            Quartermaster.sell(deck, by, goods);
        }
    }

    /** Throws out all the rotten stock of an item. */
    @StoredAs("throw_out")
    record ThrowOut(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            int rotten = Goods.count(
                    deck.state().goods().stream().filter(Goods::rotten).toList(), item);
            deck.remove(new Goods(item, rotten, true), LedgerEntry.Cause.THROWN_OUT);
        }
    }

    /** Equips an item in place of any other of its kind, or unequips it if it is already equipped. */
    @StoredAs("equip")
    record Equip(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            Shipmate person = deck.person(by);
            List<Item> others = Lists.without(person.equipment(), worn -> worn.kind() == item.kind());
            if (person.equipment().contains(item)) {
                deck.set(person.withEquipment(others));
            } else if (!item.equippable() || deck.state().spare(item) < 1) {
                throw deck.refusal("deck.refused.none_spare", deck.name(item));
            } else {
                deck.set(person.withEquipment(Lists.plus(others, item)));
            }
        }
    }

    /** Eats, shares, sells or throws out the meal with the given id. */
    @StoredAs("serve")
    record Serve(int dish, Way way) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            switch (way) {
                case EAT -> MealRules.eat(deck, by, dish);
                case SHARE -> MealRules.share(deck, by, dish);
                case SELL -> Quartermaster.sellDish(deck, by, dish);
                case THROW_OUT -> deck.removeDish(dish, LedgerEntry.Cause.THROWN_OUT);
            }
        }
    }

    /** What becomes of a meal. */
    enum Way {
        EAT,
        /** Share it with the AI crew. */
        SHARE,
        SELL,
        THROW_OUT
    }

    /** Brings the carcass of that id aboard. */
    @StoredAs("loot")
    record Loot(int find) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction deck, PersonId by) {
            deck.requireOpen(Place.SHORE);
            deck.storeLots(deck.find(Discovery.Carcass.class, find).loot().lots(), LedgerEntry.Cause.LOOTED);
            deck.removeFind(find);
        }
    }
}
