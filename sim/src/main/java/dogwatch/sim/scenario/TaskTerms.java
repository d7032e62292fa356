package dogwatch.sim.scenario;

import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a task behaves on the ship.
 *
 * @param order present when the task is met on the panels, rather than by a game or by hand
 * @param site the room that must be breathable for a crew member to do it by hand
 * @param returns whether it comes back, one difficulty lower, after going wrong
 * @param comebacks how often it has come back
 * @param repair the kind of repair, if its game is picked when the task is raised
 * @param cures the ways to deal with the task, if there are several
 * @param cure the id of the cure that has been chosen; until one is, the first is in force
 */
@RecordBuilder
public record TaskTerms(
        @Nullable Order order,
        Compartment site,
        Urgency urgency,
        boolean returns,
        int comebacks,
        @Nullable Repair repair,
        List<Option> cures,
        @Nullable String cure)
        implements TaskTermsBuilder.With {
    /** How a task ranks when its station is full, and how long the AI crew leave it for a lone player. */
    public enum Urgency {
        /** It fills a gap, and gives way to anything else. */
        ROUTINE,
        NORMAL,
        /** It teaches, so the AI crew leave it for longer. */
        LESSON,
        /** It was raised for someone in particular, so the AI crew leave it alone. */
        RESERVED,
        /** A scenario keeps it for a prop, so no hand can be sent to it either. */
        FOR_A_PROP,
        /** Another station asked for it. It earns and costs nothing. */
        REQUESTED,
        /** The crew started it themselves.  */
        VOLUNTARY;

        /** Whether the AI crew leave the task alone, and anyone with a token may report it done. */
        public boolean reserved() {
            return this == RESERVED || this == FOR_A_PROP;
        }

        /** Whether the task counts towards the three that the director lets a station hold. */
        public boolean takesAPlace() {
            return this != REQUESTED && this != VOLUNTARY && this != FOR_A_PROP;
        }
    }

    public TaskTerms {
        cures = List.copyOf(cures);
    }

    public static TaskTerms at(Compartment site) {
        return new TaskTerms(null, site, Urgency.NORMAL, false, 0, null, List.of(), null);
    }

    /** Returns the default terms, sited where the system is housed, or else at the station's own post. */
    public static TaskTerms usual(Station station, @Nullable SystemId system) {
        return at(system == null ? Compartment.postOf(station) : Compartment.housing(system));
    }
}
