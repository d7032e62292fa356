package dogwatch.app.ui.window;

import dogwatch.sim.scenario.Scenario;
import java.util.OptionalLong;
import java.util.function.BiConsumer;

/** Opens the screens that any other screen can return to. */
public interface Navigation {
    void showStart();

    /** Shows the scenario list, and begins the chosen scenario as a solo watch. */
    void showScenarios();

    /** Shows the scenario list with a custom action. The key is the text key of its begin button. */
    void showScenarios(String beginKey, BiConsumer<Scenario, OptionalLong> begin, Runnable back);
}
