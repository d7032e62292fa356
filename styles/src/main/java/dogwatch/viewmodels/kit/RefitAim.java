package dogwatch.viewmodels.kit;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.sensors.Contact;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is selected on a panel, and so what its refits would be used on. */
public record RefitAim(
        @Nullable SystemId system,
        @Nullable Compartment room,
        @Nullable String contactId) {
    public static RefitAim at(SystemId system) {
        return new RefitAim(system, null, null);
    }

    public static RefitAim at(Compartment room) {
        return new RefitAim(null, room, null);
    }

    public static RefitAim at(Optional<Contact> contact) {
        return new RefitAim(null, null, contact.map(Contact::id).orElse(null));
    }
}
