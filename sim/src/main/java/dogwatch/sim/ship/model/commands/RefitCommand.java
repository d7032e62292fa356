package dogwatch.sim.ship.model.commands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import org.jspecify.annotations.Nullable;

/** The controls of the refits. Each refit's are on the panel of its own station. */
public sealed interface RefitCommand extends PanelCommand {
    Refit refit();

    @Override
    default Station station() {
        return refit().station();
    }

    /** Uses a refit. It names a system, a room or a contact if the refit is aimed at one. */
    @StoredAs("use_refit")
    record UseRefit(
            Refit refit,
            @Nullable SystemId system,
            @Nullable Compartment room,
            @Nullable String contactId) implements RefitCommand {

        public static UseRefit of(Refit refit) {
            return new UseRefit(refit, null, null, null);
        }

        public static UseRefit on(Refit refit, SystemId system) {
            return new UseRefit(refit, system, null, null);
        }

        public static UseRefit in(Refit refit, Compartment room) {
            return new UseRefit(refit, null, room, null);
        }

        public static UseRefit at(Refit refit, String contactId) {
            return new UseRefit(refit, null, null, contactId);
        }
    }

    /** Ends a refit's use early, if it is one that can be stopped. */
    @StoredAs("stop_refit")
    record StopRefit(Refit refit) implements RefitCommand {}
}
