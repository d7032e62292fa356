package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Exhaustive;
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
import dogwatch.sim.offwatch.model.GoodsBatch;
import dogwatch.sim.offwatch.model.LedgerEntry;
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

/** Opens and settles off-watch games: what is reserved for each, and what its result changes. */
public final class ActivityRules {
    private static final int SEEDS_OF_A_KIND = 30;
    private static final int FOOD_OF_A_KIND = 20;
    private static final int ROUNDS = 12;
    private static final int CLIPS = 5;
    private static final int HOOKS_EACH = 3;
    private static final int MORALE_FOR_A_WIN = 2;
    /** Seeds are cut to 48 bits, so that they survive a JSON reader that holds numbers as doubles. */
    private static final int SEED_BITS_DROPPED = 16;

    private ActivityRules() {}

    /**
     * An activity that has just been opened.
     *
     * @param outing the game's input, or null for a pastime
     */
    public record Opened(
            OpenActivity visit, long seed, @Nullable ActivityInput outing) {}

    private record Plan(int difficulty, @Nullable ActivityInput outing) {}

    /**
     * Opens an activity and reserves its kit. If something is missing, it refuses at no cost and says where to get it.
     */
    public static Opened open(OffWatchTransaction deck, PersonId by, Activity activity, Party party) {
        return open(deck, by, activity, party, null);
    }

    /** Opens an activity whose second player, if it is given one, is a guest from another console. */
    public static Opened open(
            OffWatchTransaction deck, PersonId by, Activity activity, Party party, OpenActivity.@Nullable Guest guest) {
        List<PersonId> people =
                party.twoPeople() ? List.of(by, guest == null ? by.partner() : guest.who()) : List.of(by);
        deck.requireOpen(activity.place());
        deck.person(by);
        Optional.ofNullable(guest).map(OpenActivity.Guest::who).ifPresent(deck::person);
        if (deck.state().openActivity(by.console(), activity.game()).isPresent()) {
            throw deck.refusal("deck.refused.unfinished");
        }
        Plan plan = plan(deck, people, activity, party);
        ActivityInput outing = plan.outing();
        DeckState life = deck.state();
        Stock.Split split = life.stores().take(outing == null ? List.of() : outing.kit(), life.now());
        OpenActivity visit = new OpenActivity(
                deck.nextId(),
                by,
                activity,
                plan.difficulty(),
                split.taken(),
                Purses.setAside(deck, people, outing),
                life.now(),
                guest);
        deck.set(deck.state().withStores(split.rest()).withVisits(Lists.plus(life.visits(), visit)));
        return new Opened(visit, deck.rng(visit.id()).nextLong() >>> SEED_BITS_DROPPED, outing);
    }

    /** Returns why the activity cannot be begun, or empty if it can. */
    public static Optional<Message> obstacle(DeckState life, PersonId by, Activity activity) {
        try {
            open(new OffWatchTransaction(life), by, activity, Party.ALONE);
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

    @Exhaustive(value = Activity.class, otherwise = Activity.Pastime.class)
    private static Plan plan(OffWatchTransaction deck, List<PersonId> people, Activity activity, Party party) {
        if (activity instanceof Activity.Cook cook) {
            requireLeft(deck, Benefit.MEALS);
            List<Goods> food = kit(deck, Item::food, FOOD_OF_A_KIND, "food");
            return new Plan(
                    Difficulty.nearest(cook.difficulty()),
                    new ActivityInput.Cooking(food, deck.state().recipes()));
        } else if (activity instanceof Activity.Farm farm) {
            requireLeft(deck, Benefit.VEGETABLES);
            List<Goods> seeds = kit(deck, item -> item.kind() == Item.Kind.SEED, SEEDS_OF_A_KIND, "seeds");
            return new Plan(Difficulty.nearest(farm.difficulty()), new ActivityInput.Farming(seeds));
        } else if (activity instanceof Activity.Fish fish) {
            return fishing(deck, fish.water(), party == Party.ALONE ? 1 : 2);
        } else if (activity instanceof Activity.Wager wager) {
            requireLeft(deck, Benefit.WINNINGS);
            return new Plan(
                    Difficulty.nearest(wager.difficulty()),
                    Purses.evening(deck, people, wager.bets() ? LoungePlayer.MOST_PURSE : 0));
        } else if (activity instanceof Activity.Fixture fixture) {
            return new Plan(
                    Difficulty.nearest(fixture.difficulty()),
                    new ActivityInput.Sport(deck.state().gym().cup()));
        } else if (activity instanceof Activity.Hunt hunt) {
            Quarry quarry = unclaimed(deck, activity, Discovery.Tracks.class, hunt.find())
                    .quarry();
            List<Goods> rounds = kit(deck, Item.AMMUNITION::equals, ROUNDS, "ammunition");
            Item weapon = deck.person(people.get(0)).equipped(Item.Kind.WEAPON).orElse(Item.DART_GUN);
            return new Plan(difficultyOf(quarry), new ActivityInput.Hunting(rounds, quarry, weapon));
        } else if (activity instanceof Activity.Pick pick) {
            Discovery.Crate crate = unclaimed(deck, activity, Discovery.Crate.class, pick.find());
            return new Plan(
                    crate.difficulty(),
                    new ActivityInput.Lockpicking(kit(deck, Item.CLIP::equals, CLIPS, "clips"), crate.contents()));
        }
        return new Plan(Difficulty.nearest(((Activity.Pastime) activity).difficulty()), null);
    }

    private static Plan fishing(OffWatchTransaction deck, FishingWater water, int anglers) {
        if (!deck.state().charted(water)) {
            throw deck.refusal("deck.refused.uncharted");
        }
        requireLeft(deck, Benefit.FISH);
        List<Goods> hooks = kit(deck, Item.HOOK::equals, HOOKS_EACH * anglers, "hooks");
        if (Goods.count(hooks, Item.HOOK) < anglers) {
            throw deck.refusal("deck.refused.one_hook");
        }
        return new Plan(difficultyOf(water), new ActivityInput.Fishing(hooks, water));
    }

    private static <F extends Discovery> F unclaimed(
            OffWatchTransaction deck, Activity activity, Class<F> kind, int id) {
        if (deck.state().visits().stream().anyMatch(visit -> visit.pursuit().equals(activity))) {
            throw deck.refusal("deck.refused.taken");
        }
        return deck.find(kind, id);
    }

    private static void requireLeft(OffWatchTransaction deck, Benefit benefit) {
        if (deck.state().left(benefit) == 0) {
            throw deck.refusal("deck.refused.enough." + Keys.of(benefit));
        }
    }

    private static List<Goods> kit(OffWatchTransaction deck, Predicate<Item> wanted, int mostOfEach, String lackKey) {
        List<Goods> kit = deck.state().goods().stream()
                .filter(goods -> wanted.test(goods.item()))
                .map(goods -> new Goods(goods.item(), Math.min(mostOfEach, goods.count()), goods.rotten()))
                .toList();
        if (kit.isEmpty()) {
            throw deck.refusal("deck.refused.no_" + lackKey);
        }
        return kit;
    }

    /** Applies a result and puts the unused kit back in the stores. An abort keeps the losses and gains nothing. */
    public static Receipt settle(
            OffWatchTransaction deck, int id, Outcome outcome, int score, ActivityYield activityYield) {
        OpenActivity visit = deck.state().openActivity(id).orElseThrow(() -> deck.refusal("refused.attempt_closed"));
        Stock.Split kit = visit.kit().take(activityYield.used(), visit.begunAt());
        DeckState life = deck.state();
        deck.set(life.withVisits(Lists.without(life.visits(), visit::equals))
                .withStores(life.stores().plus(kit.rest().lots())));
        kit.taken()
                .goods(visit.begunAt())
                .forEach(goods ->
                        deck.note(LedgerEntry.Cause.USED, new LedgerEntry.Stored(goods.item()), -goods.count()));
        boolean cutShort = Purses.settle(deck, visit, activityYield, outcome == Outcome.ABORT);
        if (outcome != Outcome.ABORT) {
            bringHome(deck, visit, activityYield);
            celebrate(deck, visit, outcome, score);
        }
        DeckState after = deck.state();
        boolean carcass = after.finds(Discovery.Carcass.class).size()
                > life.finds(Discovery.Carcass.class).size();
        int offered = activityYield.meals().size()
                + activityYield.gained().stream().mapToInt(Goods::count).sum();
        int kept = deck.entries().stream()
                .filter(entry -> entry.cause() == LedgerEntry.Cause.WON)
                .mapToInt(LedgerEntry::change)
                .sum();
        boolean capped = cutShort || (outcome != Outcome.ABORT && !carcass && kept < offered);
        return new Receipt(
                deck.entries(),
                after.morale() - life.morale(),
                capped,
                carcass,
                !after.trophies().equals(life.trophies()));
    }

    private static void celebrate(OffWatchTransaction deck, OpenActivity visit, Outcome outcome, int score) {
        if (outcome == Outcome.SUCCESS) {
            deck.changeMorale(MORALE_FOR_A_WIN + visit.difficulty());
            if (visit.pursuit().place() == Place.HOLODECK) {
                award(deck, new Trophy(visit.pursuit().game(), visit.difficulty(), score));
            }
        } else if (outcome == Outcome.PARTIAL) {
            deck.changeMorale(MORALE_FOR_A_WIN);
        }
    }

    private static void bringHome(OffWatchTransaction deck, OpenActivity visit, ActivityYield activityYield) {
        activityYield.meals().forEach(meal -> cook(deck, meal));
        if (activityYield.gained().isEmpty()) {
            return;
        } else if (visit.pursuit() instanceof Activity.Hunt hunt) {
            Discovery.Tracks tracks = deck.find(Discovery.Tracks.class, hunt.find());
            Stock loot = Stock.EMPTY.plus(activityYield.gained().stream()
                    .map(goods -> GoodsBatch.fresh(goods, deck.state().now()))
                    .toList());
            deck.removeFind(tracks.id());
            deck.add(new Discovery.Carcass(tracks.id(), tracks.slot(), tracks.quarry(), loot));
            return;
        } else if (visit.pursuit() instanceof Activity.Pick pick) {
            deck.removeFind(pick.find());
        }
        // Store the most valuable goods first, in case the cap is reached.
        activityYield.gained().stream()
                .sorted(Comparator.comparingInt(goods -> -goods.item().worth()))
                .forEach(goods ->
                        deck.store(List.of(Goods.of(goods.item(), allowed(deck, goods))), LedgerEntry.Cause.WON));
    }

    private static int allowed(OffWatchTransaction deck, Goods goods) {
        return switch (goods.item().kind()) {
            case VEGETABLE -> deck.claimBenefit(Benefit.VEGETABLES, goods.count());
            case FISH -> deck.claimBenefit(Benefit.FISH, goods.count());
            default -> goods.count();
        };
    }

    private static void cook(OffWatchTransaction deck, Meal meal) {
        if (deck.claimBenefit(Benefit.MEALS, 1) > 0) {
            deck.store(meal);
        }
        if (!deck.state().recipes().contains(meal.recipe())) {
            deck.set(deck.state().withRecipes(Lists.plus(deck.state().recipes(), meal.recipe())));
        }
    }

    private static void award(OffWatchTransaction deck, Trophy won) {
        List<Trophy> shelf = deck.state().trophies();
        Predicate<Trophy> alike = old -> old.game().equals(won.game()) && old.difficulty() == won.difficulty();
        if (shelf.stream().filter(alike).noneMatch(old -> old.score() >= won.score())) {
            deck.set(deck.state().withTrophies(Lists.plus(Lists.without(shelf, alike), won)));
        }
    }
}
