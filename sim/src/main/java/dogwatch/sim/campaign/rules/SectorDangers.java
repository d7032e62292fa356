package dogwatch.sim.campaign.rules;

import static dogwatch.sim.contract.Incident.Type.BREACH;
import static dogwatch.sim.contract.Incident.Type.COMPUTER_GLITCH;
import static dogwatch.sim.contract.Incident.Type.CONTAMINATION;
import static dogwatch.sim.contract.Incident.Type.COOLANT_LEAK;
import static dogwatch.sim.contract.Incident.Type.FIRE;
import static dogwatch.sim.contract.Incident.Type.JAMMING;
import static dogwatch.sim.contract.Incident.Type.POWER_SURGE;
import static dogwatch.sim.contract.Incident.Type.RAIDER;
import static dogwatch.sim.contract.Incident.Type.SOLAR_FLARE;
import static dogwatch.sim.scenario.Lane.DEBRIS_FIELD;
import static dogwatch.sim.scenario.Lane.NEBULA;
import static dogwatch.sim.scenario.Lane.OPEN_SPACE;
import static dogwatch.sim.scenario.Lane.PATROLLED;
import static dogwatch.sim.scenario.Lane.STAR;

import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Lane;
import java.util.List;
import java.util.stream.Stream;

/** What each sector of the chart is made of, and how hard the director drives a leg there. */
public final class SectorDangers {

    private SectorDangers() {}

    /** Returns the sector's lanes. One that is listed twice is twice as common. */
    static List<Lane> lanesOf(SectorKind kind) {
        return switch (kind) {
            case SHOALS -> List.of(DEBRIS_FIELD, DEBRIS_FIELD, OPEN_SPACE, OPEN_SPACE, PATROLLED, PATROLLED, NEBULA);
            case CINDERS -> List.of(STAR, STAR, OPEN_SPACE, OPEN_SPACE, PATROLLED, PATROLLED, NEBULA);
            case VEIL -> List.of(NEBULA, NEBULA, NEBULA, OPEN_SPACE, OPEN_SPACE, DEBRIS_FIELD, PATROLLED);
            case APPROACH -> List.of(OPEN_SPACE);
        };
    }

    /** Returns the incidents that can come on any leg in the sector. */
    public static List<Incident.Type> incidentsOf(SectorKind kind) {
        return switch (kind) {
            case SHOALS -> List.of(BREACH, FIRE, COOLANT_LEAK, CONTAMINATION, RAIDER);
            case CINDERS -> List.of(SOLAR_FLARE, POWER_SURGE, COOLANT_LEAK, FIRE, RAIDER, BREACH);
            case VEIL, APPROACH -> List.of(COMPUTER_GLITCH, JAMMING, CONTAMINATION, BREACH, RAIDER, POWER_SURGE, FIRE);
        };
    }

    /** The director sends no lifeboats, since the encounters bring the people in trouble. */
    static DirectorPlan directorOf(SectorKind kind, Lane lane) {
        return new DirectorPlan(
                intensityOf(kind) * dangerOf(lane),
                0,
                difficultyOf(kind),
                Stream.concat(incidentsOf(kind).stream(), lane.brings().stream())
                        .filter(type -> type != Incident.Type.DISTRESS_CALL)
                        .distinct()
                        .toList(),
                true);
    }

    /** Returns the difficulty of the games that are dealt in the sector, on Normal. */
    public static int difficultyOf(SectorKind kind) {
        return switch (kind) {
            case SHOALS -> 1;
            case CINDERS -> 2;
            case VEIL -> 3;
            case APPROACH -> 4;
        };
    }

    private static double intensityOf(SectorKind kind) {
        return switch (kind) {
            case SHOALS -> 0.7;
            case CINDERS -> 0.9;
            case VEIL, APPROACH -> 1.1;
        };
    }

    /** Returns how often incidents come in the lane, where open space is 1. The quick lanes are the dangerous ones. */
    public static double dangerOf(Lane lane) {
        return switch (lane) {
            case DEBRIS_FIELD, STAR -> 1.25;
            case OPEN_SPACE, NEBULA -> 1;
            case PATROLLED -> 0.7;
        };
    }
}
