package dogwatch.app.host;

import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.ship.CrewMember;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Task;
import dogwatch.stations.port.ShipCommand;
import dogwatch.stations.port.ShipView;
import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.Map;

/** Stands a whole watch with one bot at each station, as fast as the machine allows, through the calls a player makes. */
public final class BotCrew {
    private static final int TICKS_PER_STEP = (int) (Ticks.PER_SECOND * ShipTime.STEP_MILLIS / ShipTime.millis(1));

    private record Busy(String attemptId, Match<?, ?, ?> match) {}

    private final ShipHost host;
    private final Attempts attempts;
    private final Map<Station, Busy> busy = new EnumMap<>(Station.class);

    @Inject
    BotCrew(ShipHost host, Attempts attempts) {
        this.host = host;
        this.attempts = attempts;
    }

    /** Blocks until the watch is over, and returns the ship as it ends. */
    public ShipState stand(Scenario scenario, long seed, Skill skill) {
        ShipState ship = host.begin(scenario, seed, false).join().state();
        while (ship.running()) {
            for (CrewMember member : CrewMember.ALL) {
                work(member, skill);
            }
            host.advance(ShipTime.STEP_MILLIS).join();
            ship = host.view().join().state();
        }
        busy.clear();
        return ship;
    }

    private void work(CrewMember member, Skill skill) {
        ShipView ship = host.view().join();
        Busy game = busy.get(member.station());
        if (!ship.state().running()) {
            return;
        } else if (game == null) {
            takeTask(ship, member, skill);
            return;
        }
        for (int tick = 0; tick < TICKS_PER_STEP; tick++) {
            game.match().step();
        }
        if (game.match().over()) {
            attempts.settle(game.attemptId(), game.match().recording()).join();
            busy.remove(member.station());
        }
    }

    private void takeTask(ShipView ship, CrewMember member, Skill skill) {
        boolean handFree = !ship.state().freeCrew().isEmpty();
        ship.state().openTasks().stream()
                .filter(task ->
                        task.status() == Task.Status.PENDING && task.plan().station() == member.station())
                .filter(task -> ship.canPlay(task) || handFree)
                .findFirst()
                .ifPresent(task -> {
                    if (ship.canPlay(task)) {
                        OpenAttempt attempt = attempts.open(task.id(), member.name(), new Player.Computer(skill))
                                .join();
                        busy.put(member.station(), new Busy(attempt.id(), attempt.match()));
                    } else {
                        host.send(new ShipCommand.DoByHand(task.id())).join();
                    }
                });
    }
}
