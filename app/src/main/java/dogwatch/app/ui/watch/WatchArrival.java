package dogwatch.app.ui.watch;

import dogwatch.app.host.PlayerNames;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The player's name and station when they enter a watch.
 *
 * @param asMaster whether they begin at the game master's screen, holding no station
 */
public record WatchArrival(ShipView view, String player, Station station, boolean asMaster) {
    /** Returns the arrival for a solo watch. A resumed watch keeps its earlier player name and station. */
    static WatchArrival alone(ShipView view, String chosenName, Optional<Station> usual) {
        ShipState ship = view.state();
        Optional<CrewPost> held =
                ship.posts().stream().filter(post -> post.player() != null).findFirst();
        Optional<Task> game = playersGames(ship).findFirst();
        Station firstOpen = ship.posts().stream()
                .filter(post -> post.open(ship.now()))
                .findFirst()
                .orElseThrow()
                .station();
        return new WatchArrival(
                view,
                held.map(CrewPost::holder)
                        .or(() -> game.map(Task::claimedBy))
                        .or(() -> PlayerNames.repair(chosenName))
                        .orElse(chosenName),
                held.map(CrewPost::station)
                        .or(() -> game.map(task -> task.plan().station()))
                        .or(() -> usual.filter(station -> ship.post(station).open(ship.now())))
                        .orElse(firstOpen),
                false);
    }

    /** Returns the task whose game the player had open when they left. */
    Optional<Task> openGame() {
        return playersGames(view.state())
                .filter(task -> player.equals(task.claimedBy()))
                .findFirst();
    }

    private static Stream<Task> playersGames(ShipState ship) {
        return ship.openTasks().stream()
                .filter(task -> task.attempt().filter(Task.Attempt::onAConsole).isPresent());
    }
}
