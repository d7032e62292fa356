package dogwatch.app.ui.watch;

import dogwatch.app.host.PlayerNames;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The player's name and seat when they enter a watch.
 *
 * @param asMaster whether they begin at the game master's screen, holding no station
 */
public record WatchArrival(ShipView view, String player, CrewSeat seat, boolean asMaster) {
    /** Returns the arrival for a solo watch. A resumed watch keeps its earlier player name and station. */
    static WatchArrival alone(ShipView view, String chosenName, Optional<CrewSeat> usual) {
        ShipState ship = view.state();
        Optional<String> held = ship.playerNames().stream().findFirst();
        Optional<Task> game = playersGames(ship).findFirst();
        Station firstOpen = ship.posts().stream()
                .filter(post -> post.open(ship.now()))
                .findFirst()
                .orElseThrow()
                .station();
        return new WatchArrival(
                view,
                held.or(() -> game.map(Task::claimedBy))
                        .or(() -> PlayerNames.repair(chosenName))
                        .orElse(chosenName),
                held.flatMap(name -> CrewSeat.heldBy(name, ship))
                        .or(() -> game.map(task -> CrewSeat.of(task.plan().station())))
                        .or(() -> usual.filter(seat -> seat.open(ship)))
                        .orElse(CrewSeat.of(firstOpen)),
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
