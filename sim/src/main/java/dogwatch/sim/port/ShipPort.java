package dogwatch.sim.port;

import dogwatch.sim.ship.model.commands.ShipCommand;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A panel's only access to the ship. It does not depend on JavaFX, so a host can implement it. */
public interface ShipPort {
    /** Calls back, on any thread, with the present ship and then with every change. Run the result to stop. */
    Runnable watch(Consumer<ShipView> listener);

    /** Sends a command. The future fails with a {@link RefusedException} if the ship refuses it. */
    CompletableFuture<Void> send(ShipCommand command);
}
