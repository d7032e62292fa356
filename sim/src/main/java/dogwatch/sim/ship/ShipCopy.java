package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.incidents.Trouble;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.scope.Sensors;
import java.util.List;
import java.util.function.Consumer;

/** The components of a {@link ShipState}, loose for as long as it takes to change one. */
final class ShipCopy {
    Scenario scenario;
    long seed;
    long now;
    int eventsRun;
    ShipState.Standing standing;
    Posture posture;
    double glitchIntensity;
    List<SystemState> systems;
    Power power;
    Sensors sensors;
    Deck deck;
    List<Incident> incidents;
    List<Trouble> troubles;
    List<Task> tasks;
    List<Post> posts;
    Habits habits;
    Progress progress;
    Pacing pacing;
    Moderation moderation;
    List<ShipState.LogEntry> log;

    private ShipCopy(ShipState from) {
        scenario = from.scenario();
        seed = from.seed();
        now = from.now();
        eventsRun = from.eventsRun();
        standing = from.standing();
        posture = from.posture();
        glitchIntensity = from.glitchIntensity();
        systems = from.systems();
        power = from.power();
        sensors = from.sensors();
        deck = from.deck();
        incidents = from.incidents();
        troubles = from.troubles();
        tasks = from.tasks();
        posts = from.posts();
        habits = from.habits();
        progress = from.progress();
        pacing = from.pacing();
        moderation = from.moderation();
        log = from.log();
    }

    static ShipState of(ShipState from, Consumer<ShipCopy> change) {
        ShipCopy copy = new ShipCopy(from);
        change.accept(copy);
        return copy.fixed();
    }

    private ShipState fixed() {
        return new ShipState(
                scenario,
                seed,
                now,
                eventsRun,
                standing,
                posture,
                glitchIntensity,
                systems,
                power,
                sensors,
                deck,
                incidents,
                troubles,
                tasks,
                posts,
                habits,
                progress,
                pacing,
                moderation,
                log);
    }
}
