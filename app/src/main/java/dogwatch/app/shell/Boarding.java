package dogwatch.app.shell;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.Post;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.stations.port.ShipView;
import java.util.Optional;

/**
 * Who the player is, and where they sit, as a watch begins or goes on.
 *
 * @param chosenName the name in the settings
 */
record Boarding(ShipView view, String chosenName) {
    /** The game that the player had open when the watch was left. */
    Optional<Task> openGame() {
        return view.state().openTasks().stream()
                .filter(task ->
                        task.attempt().filter(attempt -> !attempt.byCrew()).isPresent())
                .findFirst();
    }

    /** A watch goes on under the name that it was left with. */
    String player() {
        return heldPost()
                .map(Post::holder)
                .or(() -> openGame().map(Task::claimedBy))
                .orElse(chosenName);
    }

    Station station() {
        ShipState ship = view.state();
        return heldPost()
                .map(Post::station)
                .or(() -> openGame().map(task -> task.plan().station()))
                .orElseGet(() -> ship.posts().stream()
                        .filter(post -> post.open(ship.now()))
                        .findFirst()
                        .orElseThrow()
                        .station());
    }

    private Optional<Post> heldPost() {
        return view.state().posts().stream()
                .filter(post -> post.player() != null)
                .findFirst();
    }
}
