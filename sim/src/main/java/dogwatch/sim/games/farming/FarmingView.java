package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The bay as one farmer sees it. Only when and where the next pest will come is hidden.
 *
 * @param seat which of the farmers is looking
 * @param ticksLeft the ticks left for choosing, or in the season
 * @param seeds what is left of the kit
 * @param plants living and dead, in plot order
 */
public record FarmingView(
        FarmingOptions options,
        int seat,
        boolean choosing,
        int ticksLeft,
        List<Goods> seeds,
        List<Farmer> farmers,
        List<Plant> plants,
        List<PestView> varmints,
        Tally tally,
        List<RecentEvents.Report<Event>> events) {
    /** A plant that is wetter than this cannot be watered. */
    private static final double SOAKED = 0.9;

    /**
     * One farmer.
     *
     * @param seed the crop that they sow, or are looking at
     * @param busy the share of the present job's time that is still to run
     * @param swapping whether that job is a change of tool
     * @param water waterings left in the can
     */
    public record Farmer(
            Item seed,
            boolean chosen,
            Vec at,
            boolean facingLeft,
            boolean walking,
            @Nullable Vec errand,
            Tool tool,
            double busy,
            boolean swapping,
            int water) {}

    /** The plant in one plot. Growth, water and health run from 0 to 1. */
    public record Plant(int plot, FarmingOptions.Crop crop, double growth, double water, double health) {
        public boolean alive() {
            return health > 0;
        }

        public boolean ripe() {
            return alive() && growth >= 1;
        }

        public boolean takesWater() {
            return alive() && water < SOAKED;
        }

        public Vec at() {
            return GardenLayout.centreOf(plot);
        }
    }

    /** What a pest is doing. */
    public enum Doing {
        ROAMING,
        TUNNELLING,
        EATING,
        REELING
    }

    /** One pest in the bay. */
    public record PestView(int id, Pest pest, Vec at, boolean facingLeft, Doing doing, boolean hurt) {
        public boolean exposed() {
            return doing != Doing.TUNNELLING;
        }
    }

    /**
     * The season so far.
     *
     * @param picked vegetables, which is what the target counts
     * @param gained the vegetables, and the seeds that were saved
     */
    public record Tally(
            int target, int picked, int parched, int eaten, int felled, List<Goods> sown, List<Goods> gained) {}

    /** The kinds of event. */
    public enum Happening {
        BEGAN,
        SWAPPED,
        RESEEDED,
        SOWED,
        WATERED,
        FILLED,
        PICKED,
        SAVED_SEED,
        SWUNG,
        HIT,
        FELLED,
        RIPENED,
        DRIED,
        PARCHED,
        EATEN,
        ARRIVED,
        BALKED
    }

    /**
     * An event in the bay.
     *
     * @param goods what was picked, saved or put in the bucket
     * @param balk why the job at the end of an errand could not be done
     */
    public record Event(
            Happening what,
            Vec at,
            @Nullable Goods goods,
            @Nullable ToolRefusal balk) {
        static Event of(Happening what, Vec at) {
            return new Event(what, at, null, null);
        }

        static Event of(Happening what, Vec at, Goods goods) {
            return new Event(what, at, goods, null);
        }
    }

    public Farmer me() {
        return farmers.get(seat);
    }

    public int seedsOf(Item seed) {
        return Goods.count(seeds, seed);
    }

    public @Nullable Plant plantIn(int plot) {
        for (Plant plant : plants) {
            if (plant.plot() == plot) {
                return plant;
            }
        }
        return null;
    }

    /** Returns why {@link FarmingAction.Use} would fail where the farmer stands, or empty if it would work. */
    public Optional<ToolRefusal> refusalFor(Farmer farmer) {
        OptionalInt plot = GardenLayout.plotAt(farmer.at());
        return ToolRefusal.of(farmer, plot.isPresent() ? plantIn(plot.getAsInt()) : null, seedsOf(farmer.seed()));
    }
}
