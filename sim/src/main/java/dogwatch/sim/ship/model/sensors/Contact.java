package dogwatch.sim.ship.model.sensors;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.IncidentPlan;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Something outside the ship. The kind, the strike and the payload are secrets, which {@link Sensors#seenFrom} removes
 * until the crew has earned them.
 *
 * @param label what the scope calls it, as in "K-12"
 * @param name what it turns out to be called, if anything
 * @param payload the incident that it brings
 * @param alarmAt when the warning reaches the other stations, once it is being relayed
 * @param leavesAt when it goes by itself; 0 for never
 */
@RecordBuilder
public record Contact(
        String id,
        String label,
        @Nullable String name,
        @Nullable ContactKind kind,
        Track track,
        ContactKnowledge plot,
        @Nullable Strike strike,
        @Nullable IncidentPlan payload,
        Alarm alarm,
        long alarmAt,
        long leavesAt)
        implements ContactBuilder.With {

    /** How far the warning of a strike has spread. */
    public enum Alarm {
        NONE,
        /** Everyone knows that it is coming, but only Sensors knows where and when. */
        RAISED,
        RELAYING,
        /** Everyone knows where and when. */
        RELAYED
    }

    public boolean visible() {
        return plot.confidence() > 0;
    }

    public boolean identified() {
        return plot.stage() == ContactKnowledge.Stage.IDENTIFIED;
    }

    /** Whether Command can steer by it. A contact that has once been found stays on the chart when its plot fades. */
    public boolean charted() {
        return plot.stage() != ContactKnowledge.Stage.UNSEEN;
    }

    public boolean warned() {
        return alarm != Alarm.NONE;
    }

    public boolean knownToHit(Compartment room) {
        return alarm == Alarm.RELAYED && kind != ContactKind.FLARE && strike != null && strike.room() == room;
    }

    Contact seenFrom(boolean sensorsStation) {
        boolean placed = alarm == Alarm.RELAYED || (sensorsStation && warned());
        return new Contact(
                id,
                label,
                identified() ? name : null,
                identified() ? kind : null,
                track,
                plot,
                placed ? strike : null,
                null,
                alarm,
                alarmAt,
                0);
    }
}
