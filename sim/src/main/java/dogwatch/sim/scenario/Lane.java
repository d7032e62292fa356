package dogwatch.sim.scenario;

import dogwatch.sim.contract.Incident;
import java.util.List;

/** A stretch of the way. It changes how fast the ship gets on, how far the sensors see, and which incidents come. */
public enum Lane {
    OPEN_SPACE(1, 1),
    DEBRIS_FIELD(1.4, 1),
    NEBULA(0.9, 0.5),
    STAR(1.25, 0.8),
    PATROLLED(0.75, 1.1);

    private final double pace;
    private final double sensorRange;

    Lane(double pace, double sensorRange) {
        this.pace = pace;
        this.sensorRange = sensorRange;
    }

    /** Returns how many kilometres of the voyage each kilometre flown is worth. A short cut gives more than one. */
    public double pace() {
        return pace;
    }

    /** Returns the share of their usual range that the sensors have here. */
    public double sensorRange() {
        return sensorRange;
    }

    /** Returns the incidents that the director prefers here. */
    public List<Incident.Type> brings() {
        return switch (this) {
            case OPEN_SPACE -> List.of(Incident.Type.RAIDER, Incident.Type.DISTRESS_CALL);
            case DEBRIS_FIELD -> List.of(Incident.Type.BREACH);
            case NEBULA -> List.of(Incident.Type.COMPUTER_GLITCH, Incident.Type.CONTAMINATION);
            case STAR -> List.of(Incident.Type.SOLAR_FLARE, Incident.Type.POWER_SURGE, Incident.Type.COOLANT_LEAK);
            case PATROLLED -> List.of();
        };
    }

    /** Whether the director never starts that incident here. A raider also gives up the chase on entering. */
    public boolean keepsAway(Incident.Type type) {
        return switch (this) {
            case NEBULA -> type == Incident.Type.RAIDER || type == Incident.Type.SOLAR_FLARE;
            case PATROLLED ->
                type == Incident.Type.RAIDER || type == Incident.Type.BREACH || type == Incident.Type.JAMMING;
            case OPEN_SPACE, DEBRIS_FIELD, STAR -> false;
        };
    }

    /** Returns what may lie in such a lane. A kind that is listed twice is twice as likely. An echo means empty. */
    public List<ContactKind> mayHold() {
        return switch (this) {
            case OPEN_SPACE ->
                List.of(ContactKind.RAIDER, ContactKind.LIFEBOAT, ContactKind.FREIGHTER, ContactKind.ECHO);
            case DEBRIS_FIELD ->
                List.of(ContactKind.DEBRIS, ContactKind.DEBRIS, ContactKind.DERELICT, ContactKind.ECHO);
            case NEBULA -> List.of(ContactKind.DERELICT, ContactKind.DEBRIS, ContactKind.ECHO, ContactKind.ECHO);
            case STAR -> List.of(ContactKind.FLARE, ContactKind.FLARE, ContactKind.BUOY, ContactKind.DERELICT);
            case PATROLLED -> List.of(ContactKind.FREIGHTER, ContactKind.BUOY, ContactKind.ECHO, ContactKind.ECHO);
        };
    }
}
