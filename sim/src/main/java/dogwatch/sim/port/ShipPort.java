package dogwatch.sim.port;

import dogwatch.sim.ship.model.commands.ShipCommand;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** All that a panel knows of the ship. Nothing here touches JavaFX, so a host can stand behind it. */
public interface ShipPort {
    /** Calls back, on any thread, with the present ship and then with every change. Run the result to stop. */
    Runnable watch(Consumer<ShipView> listener);

    /** Fails with a {@link RefusedException} when the ship will not have it. */
    CompletableFuture<Void> send(ShipCommand command);
}
