package dogwatch.sim.games.farming;

import dogwatch.sim.contract.Keys;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Why a tool cannot be used. */
public enum ToolRefusal {
    IN_HAND,
    NO_PLOT,
    TAKEN,
    NO_SEED,
    BARE,
    SOAKED,
    CAN_EMPTY,
    UNRIPE;

    /**
     * Returns why the farmer cannot use their tool, given the plant where they stand and the seeds left of their kind.
     */
    static Optional<ToolRefusal> of(FarmingView.Farmer farmer, FarmingView.@Nullable Plant plant, int seeds) {
        Optional<Tool> rack = GardenLayout.rackAt(farmer.at());
        if (rack.isPresent()) {
            return when(rack.get() == farmer.tool(), IN_HAND);
        }
        if (farmer.tool() == Tool.HOE) {
            return Optional.empty();
        }
        if (GardenLayout.plotAt(farmer.at()).isEmpty()) {
            return Optional.of(NO_PLOT);
        }
        if (plant == null || !plant.alive()) {
            return farmer.tool() == Tool.BUCKET ? when(seeds == 0, NO_SEED) : Optional.of(BARE);
        }
        return switch (farmer.tool()) {
            case CAN -> farmer.water() == 0 ? Optional.of(CAN_EMPTY) : when(!plant.takesWater(), SOAKED);
            case BASKET -> when(!plant.ripe(), UNRIPE);
            default -> Optional.of(TAKEN);
        };
    }

    private static Optional<ToolRefusal> when(boolean applies, ToolRefusal toolRefusal) {
        return applies ? Optional.of(toolRefusal) : Optional.empty();
    }

    /** Returns the key of this refusal's message. */
    public String key() {
        return "farming.balk." + Keys.of(this);
    }
}
