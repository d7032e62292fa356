package dogwatch.sim.scenario;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * An incident before it happens.
 *
 * @param id empty for a generated incident, which gets its id as it starts
 * @param name empty for the usual name of its type
 * @param room where it happens; null for its type's usual room, or a random one of several
 * @param cause the cause that the log gives; null for one of the usual causes
 * @param live whether it acts on the ship and raises its own tasks; if not, it is only a name and a modifier
 * @param worsens whether it grows, and starts others, when it is left alone
 * @param warning seconds for which debris, a flare or a raider is on its way before it strikes
 * @param generation how many incidents led to this one
 */
@RecordBuilder
public record IncidentPlan(
        String id,
        Message name,
        Incident.Type type,
        Incident.Severity severity,
        @Nullable Compartment room,
        @Nullable Message cause,
        boolean live,
        boolean worsens,
        int warning,
        int generation)
        implements IncidentPlanBuilder.With {
    public static final Message NO_NAME = Message.literal("");
    public static final int USUAL_WARNING = 50;

    public static IncidentPlan of(Incident.Type type, Incident.Severity severity) {
        return new IncidentPlan("", NO_NAME, type, severity, null, null, true, true, USUAL_WARNING, 0);
    }

    /** Returns this plan in another room. A name that is made from the room follows it. */
    public IncidentPlan movedTo(Compartment other) {
        return withRoom(other).withName(name.isLiteral() ? name : Message.of(name.key(), Message.name("room", other)));
    }
}
