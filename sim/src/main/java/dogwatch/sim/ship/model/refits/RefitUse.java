package dogwatch.sim.ship.model.refits;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The latest use of one refit. Times are milliseconds into the watch.
 *
 * @param spent how many uses there have been in this watch
 * @param endsAt when it is due to end, or when it did
 * @param system the circuit that it is aimed at, if any; the room and the contact are the same
 */
@RecordBuilder
public record RefitUse(
        Refit refit,
        int spent,
        boolean running,
        long startedAt,
        long endsAt,
        @Nullable SystemId system,
        @Nullable Compartment room,
        @Nullable String contactId)
        implements RefitUseBuilder.With {

    /** Returns when the refit has cooled down, and can be used again. */
    public long readyAt() {
        return endsAt + ShipTime.millis(RefitTerms.of(refit).cooldownSeconds());
    }
}
