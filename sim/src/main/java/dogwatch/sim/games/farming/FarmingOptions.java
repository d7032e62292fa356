package dogwatch.sim.games.farming;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;

/**
 * Farming's tuning. Times are seconds and distances are plots.
 *
 * @param kit the seeds that were brought
 * @param choosingSeconds how long the farmers have to choose their crops
 */
public record FarmingOptions(
        List<Goods> kit,
        List<Crop> crops,
        Work work,
        Care care,
        Pests pests,
        Goal goal,
        double choosingSeconds,
        double seasonSeconds) {
    static final int LONGEST_PHASE_SECONDS = 300;

    private static final int LOANED_SEEDS = 30;

    public FarmingOptions {
        kit = Goods.merged(requireNonNull(kit, "kit is missing"));
        crops = List.copyOf(requireNonNull(crops, "crops is missing"));
        requireNonNull(work, "work is missing");
        requireNonNull(care, "care is missing");
        requireNonNull(pests, "pests is missing");
        requireNonNull(goal, "goal is missing");
        if (!kit.stream().allMatch(FarmingOptions::sowable)) {
            throw new IllegalArgumentException("kit must hold only sound seeds");
        }
        if (!crops.stream().map(Crop::seed).toList().equals(Item.of(Item.Kind.SEED))) {
            throw new IllegalArgumentException("crops must list each kind of seed once, in order");
        }
        Numbers.require("choosingSeconds", choosingSeconds, 5, LONGEST_PHASE_SECONDS);
        Numbers.require("seasonSeconds", seasonSeconds, 10, LONGEST_PHASE_SECONDS);
    }

    /**
     * How one kind of seed grows.
     *
     * @param drySeconds how long a full watering lasts
     * @param vegetables what a healthy plant yields
     */
    public record Crop(Item seed, double growSeconds, double drySeconds, int vegetables) {
        public Crop {
            requireNonNull(seed, "seed is missing");
            Numbers.require("growSeconds", growSeconds, 1, LONGEST_PHASE_SECONDS);
            Numbers.require("drySeconds", drySeconds, 1, LONGEST_PHASE_SECONDS);
            Numbers.require("vegetables", vegetables, 1, 10);
        }
    }

    /**
     * How fast a farmer walks and works. They cannot move while a job is under way.
     *
     * @param canHolds waterings in a full can
     */
    public record Work(
            double walkSpeed,
            double swapSeconds,
            double sowSeconds,
            double waterSeconds,
            double pickSeconds,
            double swingSeconds,
            double hoeReach,
            int canHolds) {
        public Work {
            Numbers.require("walkSpeed", walkSpeed, 0.5, 20);
            Numbers.require("swapSeconds", swapSeconds, 0.1, 5);
            Numbers.require("sowSeconds", sowSeconds, 0.1, 5);
            Numbers.require("waterSeconds", waterSeconds, 0.1, 5);
            Numbers.require("pickSeconds", pickSeconds, 0.1, 5);
            Numbers.require("swingSeconds", swingSeconds, 0.1, 5);
            Numbers.require("hoeReach", hoeReach, 0.2, 5);
            Numbers.require("canHolds", canHolds, 1, 99);
        }

        double secondsWith(Tool tool) {
            return switch (tool) {
                case HOE -> swingSeconds;
                case BASKET -> pickSeconds;
                case CAN -> waterSeconds;
                case BUCKET -> sowSeconds;
            };
        }
    }

    /**
     * What plants need. Water and health run from 0 to 1.
     *
     * @param wiltSeconds how long a dry plant takes to lose all its health
     * @param healSeconds how long a watered one takes to regain it all
     * @param poorHealth below this a plant yields one vegetable less, and does not count towards a saved seed
     * @param plantsForASeed how many healthy plants of a kind give one seed back
     */
    public record Care(
            double sownWater, double wiltSeconds, double healSeconds, double poorHealth, int plantsForASeed) {
        public Care {
            Numbers.require("sownWater", sownWater, 0, 1);
            Numbers.require("wiltSeconds", wiltSeconds, 1, 600);
            Numbers.require("healSeconds", healSeconds, 1, 600);
            Numbers.require("poorHealth", poorHealth, 0, 1);
            Numbers.require("plantsForASeed", plantsForASeed, 1, 99);
        }
    }

    /**
     * How often pests arrive, and of which kinds.
     *
     * @param everySeconds the mean wait for the next, while anything grows
     * @param pairFactor how many times as often they come when there are two farmers
     */
    public record Pests(double everySeconds, double pairFactor, int most, List<Breed> breeds) {
        public Pests {
            Numbers.require("everySeconds", everySeconds, 1, 600);
            Numbers.require("pairFactor", pairFactor, 1, 4);
            Numbers.require("most", most, 0, 20);
            breeds = List.copyOf(requireNonNull(breeds, "breeds is missing"));
            Numbers.require("breeds", breeds.size(), 1, 10);
        }
    }

    /**
     * One kind of pest.
     *
     * @param eatSeconds how long it takes to eat a whole plant
     * @param nerveSeconds how long a moth tolerates a farmer near it, or a mole stays above ground
     */
    public record Breed(Pest pest, double speed, double eatSeconds, int blows, double nerveSeconds) {
        public Breed {
            requireNonNull(pest, "pest is missing");
            Numbers.require("speed", speed, 0.1, 10);
            Numbers.require("eatSeconds", eatSeconds, 1, 600);
            Numbers.require("blows", blows, 1, 9);
            Numbers.require("nerveSeconds", nerveSeconds, 0, 60);
        }
    }

    /**
     * The harvest target.
     *
     * @param vegetables the target for one farmer with seed to spare
     * @param pairFactor what the target is multiplied by for two farmers
     * @param kitShare the target is never more than this share of all that the kit could yield
     * @param bumper what one farmer must pick for full marks, if the kit can yield that much
     */
    public record Goal(int vegetables, double pairFactor, double kitShare, int bumper) {
        public Goal {
            Numbers.require("vegetables", vegetables, 1, 999);
            Numbers.require("pairFactor", pairFactor, 1, 4);
            Numbers.require("kitShare", kitShare, 0.1, 1);
            Numbers.require("bumper", bumper, vegetables, 999);
        }
    }

    public Crop cropOf(Item seed) {
        return crops.stream().filter(crop -> crop.seed() == seed).findFirst().orElseThrow();
    }

    private static boolean sowable(Goods goods) {
        return goods.item().kind() == Item.Kind.SEED && !goods.rotten();
    }

    static List<Goods> loanedKit() {
        return Item.of(Item.Kind.SEED).stream()
                .map(seed -> Goods.of(seed, LOANED_SEEDS))
                .toList();
    }

    static FarmingOptions at(int difficulty, List<Goods> kit) {
        List<Goods> seeds = kit.stream().filter(FarmingOptions::sowable).toList();
        return switch (Difficulty.check(difficulty)) {
            case 1 -> standard(seeds, 1.5, 30, 18, 0.4);
            case 2 -> standard(seeds, 1.2, 21, 32, 0.5);
            case 3 -> standard(seeds, 1, 16, 44, 0.6);
            case 4 -> standard(seeds, 0.9, 13, 45, 0.63);
            default -> standard(seeds, 0.8, 11, 46, 0.66);
        };
    }

    private static FarmingOptions standard(
            List<Goods> kit, double waterLasts, double pestSeconds, int target, double kitShare) {
        return new FarmingOptions(
                kit,
                List.of(
                        new Crop(Item.POTATO_SEED, 60, 45 * waterLasts, 3),
                        new Crop(Item.CARROT_SEED, 20, 25 * waterLasts, 2),
                        new Crop(Item.ONION_SEED, 34, 50 * waterLasts, 2),
                        new Crop(Item.TOMATO_SEED, 40, 25 * waterLasts, 3),
                        new Crop(Item.PEPPER_SEED, 27, 30 * waterLasts, 2)),
                new Work(3.2, 0.5, 0.7, 0.5, 0.7, 0.4, 1, 12),
                new Care(0.45, 16, 40, 0.5, 3),
                new Pests(
                        pestSeconds,
                        1.6,
                        8,
                        List.of(
                                new Breed(Pest.BEETLE, 0.7, 12, 2, 0),
                                new Breed(Pest.MOTH, 1.8, 14, 1, 1.2),
                                new Breed(Pest.MOLE, 1.3, 9, 1, 6))),
                new Goal(target, 1.8, kitShare, 75),
                120,
                180);
    }
}
