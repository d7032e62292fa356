package dogwatch.app.ui.window;

import dogwatch.sim.scenario.Scenario;
import java.util.OptionalLong;
import java.util.function.BiConsumer;

/** The screens that any other screen can lead back to. */
public interface Navigation {
    void showStart();

    /** Offers the watches, and begins the chosen one on this machine. */
    void showScenarios();

    /** Offers the watches for some other use. The key names the words on the button that begins the chosen one. */
    void showScenarios(String beginKey, BiConsumer<Scenario, OptionalLong> begin, Runnable back);
}
