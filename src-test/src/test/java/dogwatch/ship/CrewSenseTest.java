package dogwatch.ship;

import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.games.Registered;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The AI crew do not make the mistakes that no person would. */
class CrewSenseTest {
    private static final long WINDOW_MILLIS = 30_000;
    private static final int MOST_CHANGES = 7;

    private static int power(ShipState ship, SystemId system) {
        return ship.power().circuit(system).setting().demand();
    }

    @Test
    void sensorsThatAPlayerSwitchedOffComeBackOnceTheNeedHasPassed() {
        ShipState ship = doing(
                begin("battery: 10, tasks: {order: {gauge: 'battery', at_least: 30}}"),
                new CrewCommand.TakeStation("Ana", Station.ENGINEERING));
        ship = crewed(doing(ship, new EngineeringCommand.SetPower(SystemId.SENSORS, 0)), 30);
        assertThat(ship.openTasks()).isEmpty();
        ship = crewed(doing(ship, new CrewCommand.TakeStation("Ana", Station.SENSORS)), 5);
        assertThat(power(ship, SystemId.SENSORS)).isEqualTo(100);
    }

    @Test
    void offlineEnginesGetNoPowerEvenInARace() {
        ShipState ship = crewed(
                begin(
                        "systems: {id: 'engines', status: 'offline'}, objectives: {title: 'Run', when: {gauge: 'distance', at_least: 900}}"),
                10);
        assertThat(power(ship, SystemId.ENGINES)).isZero();
        assertThat(power(
                        crewed(doing(ship, new GameMasterCommand.SetOnline(SystemId.ENGINES, true)), 10),
                        SystemId.ENGINES))
                .isGreaterThan(100);
    }

    @Test
    void theCrewMindALonePlayersPanelOnlyWhileThePlayerIsInAGame() {
        ShipState seated = doing(
                doing(
                        begin("tasks: [{id: 'game', minigame_id: 'wire_reroute'},"
                                + "{id: 'order', order: {system: 'comms', measure: 'power', at_least: 120}}]"),
                        new CrewCommand.TakeStation("Ana", Station.ENGINEERING)),
                new EngineeringCommand.SetPower(SystemId.SHIELDS, 20));
        assertThat(crewed(seated, 20).task("order").orElseThrow().open()).isTrue();

        ShipState minded = crewed(
                TaskAttempts.beginAttempt(
                                seated,
                                "game",
                                "attempt",
                                "Ana",
                                Registered.game("wire_reroute").info().definition())
                        .state(),
                20);
        assertThat(minded.task("order").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(minded.power().settings()).isEqualTo(seated.power().settings());
    }

    @ParameterizedTest
    @CsvSource({"cold-start, 1", "dark-water, 2", "the-gauntlet, 3"})
    void noControlIsWorkedBackAndForthThroughAWholeWatch(String id, long seed) {
        CrewedWatch crew = Shipped.crew(CrewSkills.USUAL);
        ShipState ship = Shipped.begin(Shipped.scenario(id), seed).state();
        Map<Object, List<Long>> changes = new HashMap<>();
        while (ship.running()) {
            Map<Object, Object> before = controls(ship);
            ship = crew.advance(ship, 1000).transition().state();
            long now = ship.now();
            controls(ship).forEach((control, setting) -> {
                if (!setting.equals(before.get(control))) {
                    List<Long> times = changes.computeIfAbsent(control, key -> new ArrayList<>());
                    times.add(now);
                    times.removeIf(at -> at <= now - WINDOW_MILLIS);
                    assertThat(times).as("%s", control).hasSizeLessThanOrEqualTo(MOST_CHANGES);
                }
            });
        }
    }

    private static Map<Object, Object> controls(ShipState ship) {
        Map<Object, Object> controls = new HashMap<>();
        Door.ALL.forEach(door -> controls.put(door, ship.interior().open(door)));
        Power.CONSUMERS.forEach(system -> controls.put(system, power(ship, system)));
        controls.put("sensors", ship.sensors().active());
        controls.put("heading", ship.course().heading());
        controls.put("alert", ship.posture());
        return controls;
    }

    @Test
    void theCrewDoNotWaitForALonePlayerWhileAFireBurns() {
        ShipState ship = doing(
                begin("incidents: {id: 'it', type: 'fire', severity: 'minor', room: 'cargo_hold'}"),
                new CrewCommand.TakeStation("Ana", Station.SENSORS));
        assertThat(crewed(ship, 10).incident("it").orElseThrow().status()).isEqualTo(Incident.Status.RESOLVED);
    }

    @Test
    void aBreakerIsClosedAgainBeforeAGameIsBegun() {
        ShipState ship = begin(
                "tasks: [{order: {breaker: 'engines', is: 'open'}, hold: 6}, {minigame_id: 'coolant_balance', at: 3}]");
        assertThat(power(crewed(ship, 10), SystemId.ENGINES)).isEqualTo(100);
    }

    @ParameterizedTest
    @EnumSource(Compartment.class)
    void aHandIsLetThroughShutDoorsWithEachOpenedAndShutOnce(Compartment site) {
        ShipState ship = doing(
                begin("tasks: {id: 'job', station: 'life_support', room: '%s'}".formatted(Keys.of(site))),
                new CrewCommand.TakeStation("Ana", Station.LIFE_SUPPORT));
        for (Door door : Door.ALL) {
            ship = doing(ship, new LifeSupportCommand.SetDoor(door, false));
        }
        ship = doing(doing(ship, new CrewCommand.DoByHand("job")), new CrewCommand.TakeStation("Ana", Station.SENSORS));
        ShipState later = crewed(ship, 30);
        assertThat(later.interior().person("Tanaka").room()).isEqualTo(site);
        assertThat(later.interior().shut()).isEqualTo(Door.ALL);
        assertThat(later.log().stream().map(ShipState.LogEntry::event).filter(ShipEvent.CrewSaid.class::isInstance))
                .doesNotHaveDuplicates();
    }

    @Test
    void theCrewBeginNoGameOnceTheTimeIsUp() {
        ShipState ship = crewed(
                begin(
                        "duration: 5, tasks: [{minigame_id: 'wire_reroute'}, {minigame_id: 'signal_tuning', station: 'sensors', at: 7}]"),
                90);
        assertThat(ship.tasks()).extracting(Task::withdrawn).containsExactly(false, true);
    }
}
