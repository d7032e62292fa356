package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Lot;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.model.Trophy;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A game from the deck's side: what is set aside for it, and what its result changes. */
public final class ActivityRules {
    private static final int SEEDS_OF_A_KIND = 30;
    private static final int FOOD_OF_A_KIND = 20;
    private static final int ROUNDS = 12;
    private static final int CLIPS = 5;
    private static final int HOOKS_EACH = 3;
    private static final int MORALE_FOR_A_WIN = 2;
    /** As a task's are, so that they survive a JSON reader that holds numbers as doubles. */
    private static final int SEED_BITS_DROPPED = 16;

    private ActivityRules() {}

    /**
     * A visit that has just been opened.
     *
     * @param outing absent for a pastime
     */
    public record Opened(
            OpenActivity visit, long seed, @Nullable ActivityInput outing) {}

    private record Plan(int difficulty, @Nullable ActivityInput outing) {}

    /** Refuses, at no cost, when something is lacking, and says where to get it. */
    public static Opened open(OffWatchTransaction books, PersonId by, Activity pursuit, Party party) {
        books.requireOpen(pursuit.place());
        books.person(by);
        if (books.life().visit(by.console(), pursuit.game()).isPresent()) {
            throw books.refusal("deck.refused.unfinished");
        }
        Plan plan = plan(books, by, pursuit, party);
        ActivityInput outing = plan.outing();
        DeckState life = books.life();
        Stock.Split split = life.stores().take(outing == null ? List.of() : outing.kit(), life.now());
        OpenActivity visit = new OpenActivity(
                books.nextId(),
                by,
                pursuit,
                plan.difficulty(),
                split.taken(),
                Purses.setAside(books, by, outing),
                life.now());
        books.set(books.life().withStores(split.rest()).withVisits(Lists.plus(life.visits(), visit)));
        return new Opened(visit, books.rng(visit.id()).nextLong() >>> SEED_BITS_DROPPED, outing);
    }

    /** Why it cannot be begun now, if it cannot. */
    public static Optional<Message> obstacle(DeckState life, PersonId by, Activity pursuit) {
        try {
            open(new OffWatchTransaction(life), by, pursuit, Party.ALONE);
            return Optional.empty();
        } catch (RefusedException refused) {
            return Optional.of(refused.why());
        }
    }

    public static int difficultyOf(FishingWater water) {
        return Difficulty.MIN + 2 * Keys.position(water);
    }

    public static int difficultyOf(Quarry quarry) {
        return Difficulty.MIN + Keys.position(quarry);
    }

    private static Plan plan(OffWatchTransaction books, PersonId by, Activity pursuit, Party party) {
        if (pursuit instanceof Activity.Cook cook) {
            requireLeft(books, Benefit.MEALS);
            List<Goods> food = kit(books, Item::food, FOOD_OF_A_KIND, "food");
            return new Plan(
                    Difficulty.nearest(cook.difficulty()),
                    new ActivityInput.Cooking(food, books.life().recipes()));
        } else if (pursuit instanceof Activity.Farm farm) {
            requireLeft(books, Benefit.VEGETABLES);
            List<Goods> seeds = kit(books, item -> item.kind() == Item.Kind.SEED, SEEDS_OF_A_KIND, "seeds");
            return new Plan(Difficulty.nearest(farm.difficulty()), new ActivityInput.Farming(seeds));
        } else if (pursuit instanceof Activity.Fish fish) {
            return fishing(books, fish.water(), party == Party.ALONE ? 1 : 2);
        } else if (pursuit instanceof Activity.Wager wager) {
            requireLeft(books, Benefit.WINNINGS);
            return new Plan(
                    Difficulty.nearest(wager.difficulty()),
                    Purses.evening(books, by, party, wager.bets() ? LoungePlayer.MOST_PURSE : 0));
        } else if (pursuit instanceof Activity.Fixture fixture) {
            return new Plan(
                    Difficulty.nearest(fixture.difficulty()),
                    new ActivityInput.Sport(books.life().gym().cup()));
        } else if (pursuit instanceof Activity.Hunt hunt) {
            Quarry quarry = unclaimed(books, pursuit, Discovery.Tracks.class, hunt.find())
                    .quarry();
            List<Goods> rounds = kit(books, Item.AMMUNITION::equals, ROUNDS, "ammunition");
            Item weapon = books.person(by).equipped(Item.Kind.WEAPON).orElse(Item.DART_GUN);
            return new Plan(difficultyOf(quarry), new ActivityInput.Hunting(rounds, quarry, weapon));
        } else if (pursuit instanceof Activity.Pick pick) {
            Discovery.Crate crate = unclaimed(books, pursuit, Discovery.Crate.class, pick.find());
            return new Plan(
                    crate.difficulty(),
                    new ActivityInput.Lockpicking(kit(books, Item.CLIP::equals, CLIPS, "clips"), crate.contents()));
        }
        return new Plan(Difficulty.nearest(((Activity.Pastime) pursuit).difficulty()), null);
    }

    private static Plan fishing(OffWatchTransaction books, FishingWater water, int anglers) {
        if (!books.life().charted(water)) {
            throw books.refusal("deck.refused.uncharted");
        }
        requireLeft(books, Benefit.FISH);
        List<Goods> hooks = kit(books, Item.HOOK::equals, HOOKS_EACH * anglers, "hooks");
        if (Goods.count(hooks, Item.HOOK) < anglers) {
            throw books.refusal("deck.refused.one_hook");
        }
        return new Plan(difficultyOf(water), new ActivityInput.Fishing(hooks, water));
    }

    private static <F extends Discovery> F unclaimed(
            OffWatchTransaction books, Activity pursuit, Class<F> kind, int id) {
        if (books.life().visits().stream().anyMatch(visit -> visit.pursuit().equals(pursuit))) {
            throw books.refusal("deck.refused.taken");
        }
        return books.find(kind, id);
    }

    private static void requireLeft(OffWatchTransaction books, Benefit benefit) {
        if (books.life().left(benefit) == 0) {
            throw books.refusal("deck.refused.enough." + Keys.of(benefit));
        }
    }

    private static List<Goods> kit(OffWatchTransaction books, Predicate<Item> wanted, int mostOfEach, String lackKey) {
        List<Goods> kit = books.life().goods().stream()
                .filter(goods -> wanted.test(goods.item()))
                .map(goods -> new Goods(goods.item(), Math.min(mostOfEach, goods.count()), goods.rotten()))
                .toList();
        if (kit.isEmpty()) {
            throw books.refusal("deck.refused.no_" + lackKey);
        }
        return kit;
    }

    /** Gives back what is left of the kit. An abort keeps the losses and brings nothing home. */
    public static Receipt settle(OffWatchTransaction books, int id, Outcome outcome, int score, ActivityYield haul) {
        OpenActivity visit = books.life().visit(id).orElseThrow(() -> books.refusal("refused.attempt_closed"));
        Stock.Split kit = visit.kit().take(haul.used(), visit.begunAt());
        DeckState life = books.life();
        books.set(life.withVisits(Lists.without(life.visits(), visit::equals))
                .withStores(life.stores().plus(kit.rest().lots())));
        kit.taken()
                .goods(visit.begunAt())
                .forEach(goods ->
                        books.note(LedgerEntry.Cause.USED, new LedgerEntry.Stored(goods.item()), -goods.count()));
        boolean cutShort = Purses.settle(books, visit, haul, outcome == Outcome.ABORT);
        if (outcome != Outcome.ABORT) {
            bringHome(books, visit, haul);
            celebrate(books, visit, outcome, score);
        }
        DeckState after = books.life();
        boolean carcass = after.finds(Discovery.Carcass.class).size()
                > life.finds(Discovery.Carcass.class).size();
        int offered = haul.meals().size()
                + haul.gained().stream().mapToInt(Goods::count).sum();
        int kept = books.entries().stream()
                .filter(entry -> entry.cause() == LedgerEntry.Cause.WON)
                .mapToInt(LedgerEntry::change)
                .sum();
        boolean capped = cutShort || (outcome != Outcome.ABORT && !carcass && kept < offered);
        return new Receipt(
                books.entries(),
                after.morale() - life.morale(),
                capped,
                carcass,
                !after.trophies().equals(life.trophies()));
    }

    private static void celebrate(OffWatchTransaction books, OpenActivity visit, Outcome outcome, int score) {
        if (outcome == Outcome.SUCCESS) {
            books.cheer(MORALE_FOR_A_WIN + visit.difficulty());
            if (visit.pursuit().place() == Place.HOLODECK) {
                award(books, new Trophy(visit.pursuit().game(), visit.difficulty(), score));
            }
        } else if (outcome == Outcome.PARTIAL) {
            books.cheer(MORALE_FOR_A_WIN);
        }
    }

    private static void bringHome(OffWatchTransaction books, OpenActivity visit, ActivityYield haul) {
        haul.meals().forEach(meal -> cook(books, meal));
        if (haul.gained().isEmpty()) {
            return;
        } else if (visit.pursuit() instanceof Activity.Hunt hunt) {
            Discovery.Tracks tracks = books.find(Discovery.Tracks.class, hunt.find());
            Stock loot = Stock.EMPTY.plus(haul.gained().stream()
                    .map(goods -> Lot.fresh(goods, books.life().now()))
                    .toList());
            books.removeFind(tracks.id());
            books.add(new Discovery.Carcass(tracks.id(), tracks.slot(), tracks.quarry(), loot));
            return;
        } else if (visit.pursuit() instanceof Activity.Pick pick) {
            books.removeFind(pick.find());
        }
        // The most valuable first, in case the cap cuts the haul short.
        haul.gained().stream()
                .sorted(Comparator.comparingInt(goods -> -goods.item().worth()))
                .forEach(goods ->
                        books.store(List.of(Goods.of(goods.item(), allowed(books, goods))), LedgerEntry.Cause.WON));
    }

    private static int allowed(OffWatchTransaction books, Goods goods) {
        return switch (goods.item().kind()) {
            case VEGETABLE -> books.draw(Benefit.VEGETABLES, goods.count());
            case FISH -> books.draw(Benefit.FISH, goods.count());
            default -> goods.count();
        };
    }

    private static void cook(OffWatchTransaction books, Meal meal) {
        if (books.draw(Benefit.MEALS, 1) > 0) {
            books.store(meal);
        }
        if (!books.life().recipes().contains(meal.recipe())) {
            books.set(books.life().withRecipes(Lists.plus(books.life().recipes(), meal.recipe())));
        }
    }

    private static void award(OffWatchTransaction books, Trophy won) {
        List<Trophy> shelf = books.life().trophies();
        Predicate<Trophy> alike = old -> old.game().equals(won.game()) && old.difficulty() == won.difficulty();
        if (shelf.stream().filter(alike).noneMatch(old -> old.score() >= won.score())) {
            books.set(books.life().withTrophies(Lists.plus(Lists.without(shelf, alike), won)));
        }
    }
}
