package dogwatch.sim.games.fishing;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;

/**
 * Fishing's tuning. Lengths are in the units of {@link FishingView}, and speeds in units a second.
 *
 * @param hooks how many the kit holds
 */
public record FishingOptions(Site site, Current current, Tackle tackle, Patience patience, int hooks, int casts) {
    private static final int LOANED_HOOKS = 4;
    private static final int CASTS = 3;

    public FishingOptions {
        requireNonNull(site, "site is missing");
        requireNonNull(current, "current is missing");
        requireNonNull(tackle, "tackle is missing");
        requireNonNull(patience, "patience is missing");
        Numbers.require("hooks", hooks, 1, Goods.MOST);
        Numbers.require("casts", casts, 1, 5);
    }

    /**
     * The settings that depend on which water is fished.
     *
     * @param shallowLength how long fish are at the top; they grow evenly to {@code deepLength}
     * @param fishPerRow how many, on average, swim between two rows of obstacles
     */
    public record Site(
            FishingWater water,
            int metres,
            double shallowLength,
            double deepLength,
            double bigLength,
            double fishPerRow) {
        public Site {
            requireNonNull(water, "water is missing");
            Numbers.require("metres", metres, 60, 300);
            Numbers.require("shallowLength", shallowLength, 40, 200);
            Numbers.require("deepLength", deepLength, shallowLength, 200);
            Numbers.require("bigLength", bigLength, 200, 360);
            Numbers.require("fishPerRow", fishPerRow, 0, 4);
        }

        static Site of(FishingWater water) {
            return switch (water) {
                case REED_LAKE -> new Site(water, 105, 46, 125, 260, 2.6);
                case KELP_TRENCH -> new Site(water, 150, 52, 165, 300, 2.0);
                case ICE_ABYSS -> new Site(water, 210, 62, 195, 340, 1.4);
            };
        }

        double floor() {
            return metres * FishingView.UNITS_PER_METRE;
        }
    }

    /**
     * The settings that depend on the difficulty.
     *
     * @param gap the narrowest way through a row of obstacles
     * @param weave the largest share of the hook's speed that getting from gap to gap may need
     * @param swimSpeed how fast fish and jellyfish cross the view
     */
    public record Current(double surfaceSpeed, double floorSpeed, double gap, double weave, double swimSpeed) {
        public Current {
            Numbers.require("surfaceSpeed", surfaceSpeed, 80, 500);
            Numbers.require("floorSpeed", floorSpeed, surfaceSpeed, 500);
            Numbers.require("gap", gap, 120, 600);
            Numbers.require("weave", weave, 0, 0.9);
            Numbers.require("swimSpeed", swimSpeed, 10, 300);
        }

        static Current at(int difficulty) {
            return switch (Difficulty.check(difficulty)) {
                case 1 -> new Current(105, 170, 400, 0.35, 60);
                case 2 -> new Current(120, 215, 310, 0.5, 75);
                case 3 -> new Current(135, 260, 240, 0.65, 90);
                case 4 -> new Current(140, 275, 225, 0.68, 100);
                default -> new Current(150, 305, 200, 0.75, 115);
            };
        }
    }

    /**
     * The hook's settings.
     *
     * @param lossChance the chance that a snag loses the hook
     * @param tugPerLength how far a hooked fish swings it to each side, as a share of the fish's length
     * @param graceSeconds how long it cannot snag after it starts to rise
     */
    public record Tackle(double speed, double lossChance, double tugPerLength, double graceSeconds) {
        public Tackle {
            Numbers.require("speed", speed, 200, 1500);
            Numbers.require("lossChance", lossChance, 0, 1);
            Numbers.require("tugPerLength", tugPerLength, 0, 0.08);
            Numbers.require("graceSeconds", graceSeconds, 0, 5);
        }
    }

    /**
     * The time limits.
     *
     * @param castSeconds the longest wait for a cast, after which the trip ends
     * @param waitSeconds the longest that a catch waits for the other hook, after which it is winched in
     * @param bottomSeconds the longest stay at the bottom, after which the big fish have gone
     */
    public record Patience(double castSeconds, double waitSeconds, double bottomSeconds) {
        public Patience {
            Numbers.require("castSeconds", castSeconds, 5, 60);
            Numbers.require("waitSeconds", waitSeconds, 3, 60);
            Numbers.require("bottomSeconds", bottomSeconds, 3, 30);
        }
    }

    static FishingOptions loaned(int difficulty) {
        FishingWater water = switch (Difficulty.check(difficulty)) {
            case 1 -> FishingWater.REED_LAKE;
            case 2, 3 -> FishingWater.KELP_TRENCH;
            default -> FishingWater.ICE_ABYSS;
        };
        return of(difficulty, water, LOANED_HOOKS);
    }

    static FishingOptions of(int difficulty, FishingWater water, int hooks) {
        return new FishingOptions(
                Site.of(water),
                Current.at(difficulty),
                new Tackle(600, 0.25, 0.06, 1),
                new Patience(45, 20, 12),
                hooks,
                CASTS);
    }

    /** Returns how fast the view scrolls at a depth, whether up or down. */
    double speedAt(double depth) {
        return Numbers.lerp(current.surfaceSpeed(), current.floorSpeed(), Numbers.clamp(depth / site.floor(), 0, 1));
    }
}
