package dogwatch.sim.games.cooking;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Cooking's tuning. Times are seconds, and distances are the units of {@link StoveLayout}.
 *
 * @param kit the food that was brought
 * @param known the recipes that the book shows
 * @param choosingSeconds how long the cook has to light the fire
 */
public record CookingOptions(
        List<Goods> kit,
        List<Recipe> known,
        List<Food> foods,
        Pan pan,
        Timing timing,
        Marking marking,
        double choosingSeconds) {
    public static final int MOST_PORTIONS = 6;

    static final int LONGEST_CHOOSING_SECONDS = 300;

    private static final List<Item> EDIBLE =
            Stream.of(Item.values()).filter(Item::food).toList();
    private static final int LOANED_OF_EACH = 3;

    public CookingOptions {
        kit = Goods.merged(requireNonNull(kit, "kit is missing"));
        known = List.copyOf(requireNonNull(known, "known is missing"));
        foods = List.copyOf(requireNonNull(foods, "foods is missing"));
        requireNonNull(pan, "pan is missing");
        requireNonNull(timing, "timing is missing");
        requireNonNull(marking, "marking is missing");
        if (!kit.stream().allMatch(goods -> goods.item().food())) {
            throw new IllegalArgumentException("kit must hold only food");
        }
        if (!kit.stream().allMatch(cookableBy(foods))) {
            throw new IllegalArgumentException("foods must list all that is in the kit");
        }
        Numbers.require("choosingSeconds", choosingSeconds, 5, LONGEST_CHOOSING_SECONDS);
    }

    private static Predicate<Goods> cookableBy(List<Food> foods) {
        return goods -> foods.stream().anyMatch(food -> food.item() == goods.item());
    }

    /**
     * How one kind of food behaves.
     *
     * @param bounce scales the speed at which it rises from the pan
     * @param fill the hunger that it takes away when well cooked
     */
    public record Food(Item item, double cookSeconds, double bounce, double radius, int fill) {
        public Food {
            requireNonNull(item, "item is missing");
            Numbers.require("cookSeconds", cookSeconds, 1, 30);
            Numbers.require("bounce", bounce, 0.5, 1.5);
            Numbers.require("radius", radius, 0.1, 0.45);
            Numbers.require("fill", fill, 1, 100);
        }
    }

    /** The speeds at which one part of the pan throws. */
    public record Zone(double across, double up) {
        public Zone {
            Numbers.require("across", across, -10, 10);
            Numbers.require("up", up, 2, 10);
        }
    }

    /**
     * The pan's size and physics.
     *
     * @param zones of equal width, from the left
     * @param wobble the largest random change to a throw's horizontal speed
     * @param landingMarks whether the screen shows where each piece will come down
     */
    public record Pan(double width, List<Zone> zones, double gravity, double wobble, boolean landingMarks) {
        public Pan {
            Numbers.require("width", width, 1, 5);
            zones = List.copyOf(requireNonNull(zones, "zones is missing"));
            Numbers.require("zones", zones.size(), 3, 5);
            Numbers.require("gravity", gravity, 2, 20);
            Numbers.require("wobble", wobble, 0, 2);
        }

        /** Returns how far the middle of a zone is from the middle of the pan. */
        public double offsetOf(int zone) {
            return width * ((zone + 0.5) / zones.size() - 0.5);
        }

        public int zoneAt(double offset) {
            return (int) Numbers.clamp(Math.floor((offset / width + 0.5) * zones.size()), 0, zones.size() - 1);
        }

        /** Returns the nearest position for the pan's middle at which the whole pan is over the fire. */
        public double fitted(double x) {
            return Numbers.clamp(x, StoveLayout.LEFT_WALL + width / 2, StoveLayout.COUNTER - width / 2);
        }
    }

    /**
     * When food comes, and when it is done.
     *
     * @param perfectSeconds how far either side of its cooking time a piece is perfect
     * @param burnSeconds how long past its cooking time it is burnt; as long again, and it crumbles
     */
    public record Timing(double everySeconds, double perfectSeconds, double burnSeconds) {
        public Timing {
            Numbers.require("everySeconds", everySeconds, 1, 15);
            Numbers.require("perfectSeconds", perfectSeconds, 0.1, 5);
            Numbers.require("burnSeconds", burnSeconds, perfectSeconds + 0.5, 15);
        }
    }

    /**
     * How a dish is marked, out of 100.
     *
     * @param fullPan the number of ingredients that earns full marks for ambition
     * @param fullRecipe the number of foodstuffs in a recipe that earns full marks for ambition
     * @param plainShare the share of its quality that a dish with no ambition keeps as its mark
     */
    public record Marking(int fullPan, int fullRecipe, double plainShare, int success, int partial) {
        public Marking {
            Numbers.require("fullPan", fullPan, 1, MOST_PORTIONS);
            Numbers.require("fullRecipe", fullRecipe, 1, fullPan);
            Numbers.require("plainShare", plainShare, 0, 1);
            Numbers.require("success", success, 2, Meal.FULL - 1);
            Numbers.require("partial", partial, 1, success - 1);
        }
    }

    public Food foodOf(Item item) {
        return foods.stream().filter(food -> food.item() == item).findFirst().orElseThrow();
    }

    static ActivityInput.Cooking loaned() {
        return new ActivityInput.Cooking(
                EDIBLE.stream().map(item -> Goods.of(item, LOANED_OF_EACH)).toList(), List.of(Recipe.values()));
    }

    static CookingOptions at(int difficulty, ActivityInput.Cooking outing) {
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(outing, pan(3.2, 4.6, 0.1, true), new Timing(8, 2, 8), 3, 2);
            case 2 -> standard(outing, pan(2.8, 5.2, 0.15, true), new Timing(6.5, 1.5, 6), 4, 3);
            case 3 -> standard(outing, pan(2.5, 5.8, 0.2, false), new Timing(5, 1.2, 5), 5, 3);
            case 4 -> standard(outing, pan(2.2, 6.4, 0.3, false), new Timing(4, 1, 4.2), 6, 4);
            default -> standard(outing, pan(1.9, 7, 0.4, false), new Timing(3.2, 0.8, 3.6), 6, 4);
        };
    }

    /** Creates a pan whose throws follow the same arcs under any gravity, and only go faster. */
    private static Pan pan(double width, double gravity, double wobble, boolean landingMarks) {
        double pace = Math.sqrt(gravity);
        List<Zone> zones = Stream.of(
                        new Zone(-1.2, 2.15),
                        new Zone(-0.4, 2.35),
                        new Zone(0, 2.45),
                        new Zone(0.4, 2.35),
                        new Zone(1.2, 2.15))
                .map(zone -> new Zone(zone.across() * pace, zone.up() * pace))
                .toList();
        return new Pan(width, zones, gravity, wobble, landingMarks);
    }

    private static CookingOptions standard(
            ActivityInput.Cooking outing, Pan pan, Timing timing, int fullPan, int fullRecipe) {
        return new CookingOptions(
                outing.kit().stream().filter(goods -> goods.item().food()).toList(),
                outing.known(),
                List.of(
                        new Food(Item.POTATO, 11, 1, 0.28, 10),
                        new Food(Item.CARROT, 9, 1.04, 0.26, 7),
                        new Food(Item.ONION, 8, 1.07, 0.26, 6),
                        new Food(Item.TOMATO, 6, 0.9, 0.26, 6),
                        new Food(Item.PEPPER, 7, 1.1, 0.26, 6),
                        new Food(Item.SPRAT, 6.5, 1.08, 0.24, 10),
                        new Food(Item.BREAM, 9.5, 1.02, 0.3, 18),
                        new Food(Item.GROUPER, 11.5, 0.95, 0.36, 32),
                        new Food(Item.LEVIATHAN, 14, 0.87, 0.44, 58),
                        new Food(Item.MEAT, 12, 0.92, 0.32, 22)),
                pan,
                timing,
                new Marking(fullPan, fullRecipe, 0.35, 60, 30),
                180);
    }
}
