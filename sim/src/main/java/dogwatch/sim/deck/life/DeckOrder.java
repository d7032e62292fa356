package dogwatch.sim.deck.life;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import java.util.List;

/** What a person can do on the deck without playing a game. */
public sealed interface DeckOrder {
    /** Throws a {@link RefusedException} when it cannot be done. */
    void carryOut(Books books, Who by);

    /** Signs on, or if they have already, changes nothing. */
    @StoredAs("board")
    record Board() implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            books.person(by);
        }
    }

    /** One of the quartermaster's wares. */
    @StoredAs("buy")
    record Buy(Item item) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            Quartermaster.buy(books, by, item);
        }
    }

    /** The oldest first. */
    @StoredAs("sell")
    record Sell(Goods goods) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            Quartermaster.sell(books, by, goods);
        }
    }

    /** All of an item that has rotted. */
    @StoredAs("throw_out")
    record ThrowOut(Item item) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            int rotten = Goods.count(
                    books.life().goods().stream().filter(Goods::rotten).toList(), item);
            books.remove(new Goods(item, rotten, true), Entry.Cause.THROWN_OUT);
        }
    }

    /** Takes up a weapon or puts on gear in the place of the last, or puts it back if they have it already. */
    @StoredAs("equip")
    record Equip(Item item) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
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
    record Serve(int dish, Way way) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            switch (way) {
                case EAT -> Mess.eat(books, by, dish);
                case SHARE -> Mess.share(books, by, dish);
                case SELL -> Quartermaster.sellDish(books, by, dish);
                case THROW_OUT -> books.removeDish(dish, Entry.Cause.THROWN_OUT);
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
    record Loot(int find) implements DeckOrder {
        @Override
        public void carryOut(Books books, Who by) {
            books.requireOpen(Place.SHORE);
            books.storeLots(books.find(Find.Carcass.class, find).loot().lots(), Entry.Cause.LOOTED);
            books.removeFind(find);
        }
    }
}
