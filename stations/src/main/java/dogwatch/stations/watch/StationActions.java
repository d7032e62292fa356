package dogwatch.stations.watch;

import dogwatch.sim.ship.model.commands.ShipCommand;

/** What the panels ask of the console that holds them. */
public interface StationActions {
    void play(String taskId);

    void send(ShipCommand command);

    void pause();

    void showObjectives();

    void openMaster();

    void toggleViewscreen();
}
