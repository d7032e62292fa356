package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.viewmodels.debrief.Debrief;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whom the debrief charges with a task that ran out of time. */
class MissedTasksTest {
    private static final String JOB = "tasks: {id: 'job', station: 'sensors', at: 100, time_limit: 30, returns: false}";

    private static ShipState taking(ShipState ship, String player, Station station) {
        return doing(ship, new CrewCommand.TakeStation(player, station));
    }

    private static List<String> charged(ShipState ship) {
        return Debrief.of(after(ship, 600)).tallies().stream()
                .filter(tally -> tally.missed() > 0)
                .map(Debrief.Tally::name)
                .toList();
    }

    @Test
    void aPlayerWhoTakesOverAtTheLastMomentIsNotCharged() {
        ShipState ship = after(taking(begin(JOB), "Ana", Station.SENSORS), 128);
        assertThat(charged(taking(taking(ship, "Ana", Station.ENGINEERING), "Bo", Station.SENSORS)))
                .containsExactly("Ana");
    }

    @Test
    void onlyTheTimeForWhichTheTaskWasOpenCounts() {
        ShipState ship = after(taking(begin(JOB), "Ana", Station.SENSORS), 105);
        assertThat(charged(taking(doing(ship, new CrewCommand.HandBack("Ana")), "Bo", Station.SENSORS)))
                .containsExactly("Bo");
    }

    @Test
    void aPlayersSpellsAtTheStationAddUp() {
        ShipState ship = after(taking(begin(JOB), "Ana", Station.SENSORS), 109);
        ship = after(doing(ship, new CrewCommand.HandBack("Ana")), 10);
        ship = after(taking(ship, "Ana", Station.SENSORS), 9);
        assertThat(charged(doing(ship, new CrewCommand.HandBack("Ana")))).containsExactly("Ana");
    }

    @Test
    void whoeverClaimedATaskAnswersForIt() {
        ShipState ship = after(taking(begin(JOB), "Ana", Station.SENSORS), 101);
        assertThat(charged(doing(ship, ManualWork.claiming("job", "Cy")))).containsExactly("Cy");
    }

    @Test
    void anOrderForTwoStationsIsChargedToTheOneThatFellShort() {
        ShipState ship =
                begin("tasks: {time_limit: 10, order: [{breaker: 'comms', is: 'closed'}, {sensors: 'active'}]}");
        assertThat(charged(taking(taking(ship, "Ana", Station.ENGINEERING), "Bo", Station.SENSORS)))
                .containsExactly("Bo");
    }
}
