package dogwatch.app.ui.window;

import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.OptionalLong;

/** The watch that a player has asked for. With no seed, one is drawn. */
public record WatchChoice(Scenario scenario, OptionalLong seed, WatchDifficulty difficulty) {}
