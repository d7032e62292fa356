package dogwatch.stations.cards;

import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.portraits.AuthorPictures;

/** What the cards ask the console to do. */
public interface CardActions {
    void play(String taskId);

    void send(ShipCommand command);

    AuthorPictures pictures();
}
