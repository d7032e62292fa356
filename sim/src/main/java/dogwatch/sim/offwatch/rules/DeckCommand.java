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
    /** Throws a {@link RefusedException} when it cannot be done. */
    void carryOut(OffWatchTransaction books, PersonId by);

    /** Signs on, or if they have already, changes nothing. */
    @StoredAs("board")
    record Board() implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            books.person(by);
        }
    }

    /** One of the quartermaster's wares. */
    @StoredAs("buy")
    record Buy(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            Quartermaster.buy(books, by, item);
        }
    }

    /** The oldest first. */
    @StoredAs("sell")
    record Sell(Goods goods) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            Quartermaster.sell(books, by, goods);
        }
    }

    /** All of an item that has rotted. */
    @StoredAs("throw_out")
    record ThrowOut(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            int rotten = Goods.count(
                    books.life().goods().stream().filter(Goods::rotten).toList(), item);
            books.remove(new Goods(item, rotten, true), LedgerEntry.Cause.THROWN_OUT);
        }
    }

    /** Takes up a weapon or puts on gear in the place of the last, or puts it back if they have it already. */
    @StoredAs("equip")
    record Equip(Item item) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            Shipmate person = books.person(by);
            List<Item> others = Lists.without(person.equipment(), worn -> worn.kind() == item.kind());
            if (person.equipment().contains(item)) {
                books.set(person.withEquipment(others));
            } else if (!item.equippable() || books.life().spare(item) < 1) {
                throw books.refusal("deck.refused.none_spare", books.name(item));
            } else {
                books.set(person.withEquipment(Lists.plus(others, item)));
            }
        }
    }

    /** Does one thing with the meal of that id. */
    @StoredAs("serve")
    record Serve(int dish, Way way) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            switch (way) {
                case EAT -> MealRules.eat(books, by, dish);
                case SHARE -> MealRules.share(books, by, dish);
                case SELL -> Quartermaster.sellDish(books, by, dish);
                case THROW_OUT -> books.removeDish(dish, LedgerEntry.Cause.THROWN_OUT);
            }
        }
    }

    /** What becomes of a meal. */
    enum Way {
        EAT,
        /** With the AI crew. */
        SHARE,
        SELL,
        THROW_OUT
    }

    /** Brings the carcass of that id aboard. */
    @StoredAs("loot")
    record Loot(int find) implements DeckCommand {
        @Override
        public void carryOut(OffWatchTransaction books, PersonId by) {
            books.requireOpen(Place.SHORE);
            books.storeLots(books.find(Discovery.Carcass.class, find).loot().lots(), LedgerEntry.Cause.LOOTED);
            books.removeFind(find);
        }
    }
}
