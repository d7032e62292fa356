package dogwatch.app.ui.window;

import java.util.function.Consumer;

/** Opens the screens that any other screen can return to. */
public interface Navigation {
    void showStart();

    /** Shows the scenario list, and begins the chosen scenario as a solo watch. */
    void showScenarios();

    /** Shows the scenario list with a custom action. The key is the text key of its begin button. */
    void showScenarios(String beginKey, Consumer<WatchChoice> begin, Runnable back);

    /** Shows the saved campaigns, or the screen for a new one if there are none, with hosting as the main action. */
    void showCampaignsToHost();

    void showLogbook();

    /** Shows the logbook's second tab, which lists the results of games. */
    void showHistory();
}
