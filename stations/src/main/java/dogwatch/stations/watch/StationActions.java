package dogwatch.stations.watch;

import dogwatch.sim.ship.model.commands.ShipCommand;

/** The actions that the watch screen asks its controller to carry out. */
public interface StationActions {
    void play(String taskId);

    void send(ShipCommand command);

    void pause();

    void showObjectives();

    void openMaster();

    void toggleViewscreen();
}
