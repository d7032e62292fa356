package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Lane;
import java.util.List;

/** What a leg takes out of the ship however well it is flown. The chart shows it, so it is part of a route's price. */
public final class LaneWear {
    /** How many times during a leg a share of the wear is taken. */
    static final int PULSES = 2;

    /** How much more each sector wears the ship than the one before. */
    private static final double MORE_EACH_SECTOR = 0.35;

    /** The health that one system loses. */
    public record Loss(SystemId system, int points) {}

    private LaneWear() {}

    /** Returns the wear of a whole leg on that way. The finale has none. */
    public static List<Loss> of(Campaign campaign, Way way) {
        if (campaign.sector().kind() == SectorKind.APPROACH) {
            return List.of();
        }
        // Easy softens the wear. Hard leaves it alone, as it already adds to every incident.
        double factor = (1 + MORE_EACH_SECTOR * (campaign.position().sector() - 1))
                * Math.min(1, campaign.difficulty().damage());
        return usual(way.lane()).stream()
                .map(loss -> new Loss(loss.system(), PULSES * (int) Math.round(loss.points() * factor / PULSES)))
                .toList();
    }

    private static List<Loss> usual(Lane lane) {
        return switch (lane) {
            case DEBRIS_FIELD -> List.of(new Loss(SystemId.HULL, 18), new Loss(SystemId.SHIELDS, 14));
            case STAR ->
                List.of(new Loss(SystemId.HULL, 12), new Loss(SystemId.COOLANT, 14), new Loss(SystemId.REACTOR, 10));
            case NEBULA ->
                List.of(
                        new Loss(SystemId.HULL, 10),
                        new Loss(SystemId.SENSORS, 10),
                        new Loss(SystemId.LIFE_SUPPORT, 8));
            case OPEN_SPACE -> List.of(new Loss(SystemId.HULL, 8), new Loss(SystemId.ENGINES, 12));
            case PATROLLED -> List.of(new Loss(SystemId.HULL, 6), new Loss(SystemId.ENGINES, 6));
        };
    }
}
