package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.Size;

/** What must hold at every moment of every shipped watch, whoever is at the controls. */
class WatchPropertiesTest {
    private static final long LONGEST_MILLIS = 900_000;
    private static final double DUST = 1e-6;

    private static final Texts TEXTS = Texts.shared();

    @Provide
    Arbitrary<String> scenarios() {
        return Arbitraries.of(Shipped.ids());
    }

    @Property(seed = "1", tries = 24, shrinking = ShrinkingMode.OFF)
    void theShipKeepsItsLaws(@ForAll("scenarios") String id, @ForAll long seed, @ForAll @Size(4) List<Skill> skills) {
        CrewedWatch crew = Shipped.crew(CrewSkills.USUAL
                .with(Station.ENGINEERING, skills.get(0))
                .with(Station.SENSORS, skills.get(1))
                .with(Station.LIFE_SUPPORT, skills.get(2))
                .with(Station.COMMAND, skills.get(3)));
        ShipState ship = Shipped.begin(Shipped.scenario(id), seed).state();
        while (ship.running() && ship.now() < LONGEST_MILLIS) {
            Transition next = crew.advance(ship, 700).transition();
            healthMovesOnlyByLoggedCauses(ship, next);
            ship = next.state();
            powerUsedNeverExceedsSupply(ship);
            valuesStayInRange(ship);
            noStationHoldsMoreThanThreeTasks(ship);
        }
        noIncidentRaisesATaskTwice(ship);
        noStationGetsOneGameThreeTimesRunning(ship);
        assertThat(ship.posts()).allMatch(post -> post.longestIdleMillis() <= 45_000);
        assertThat(ship.pacing().longestWithoutChoice()).isLessThanOrEqualTo(60_000);
        assertThat(ship.pacing().used().stream().filter(used -> used.startsWith("order~") || used.startsWith("call~")))
                .doesNotHaveDuplicates();
        for (Task task : ship.tasks()) {
            assertThat(TEXTS.get(task.plan().description())).isNotNull();
            task.plan()
                    .terms()
                    .cures()
                    .forEach(cure -> assertThat(TEXTS.get(cure.text()) + TEXTS.get(cure.price()))
                            .isNotBlank());
        }
        assertThat(TEXTS.missingKeys()).isEmpty();
    }

    private static void healthMovesOnlyByLoggedCauses(ShipState before, Transition next) {
        double[] health =
                before.systems().stream().mapToDouble(SystemState::value).toArray();
        for (ShipEvent event : next.events()) {
            assertThat(TEXTS.get(LogLines.of(event).words())).isNotBlank();
            if (event instanceof ShipEvent.HealthChanged change) {
                assertThat(TEXTS.get(change.cause())).isNotBlank();
                assertThat(change.from()).isEqualTo(health[Keys.position(change.system())]);
                health[Keys.position(change.system())] = change.to();
            }
        }
        assertThat(next.state().systems().stream()
                        .mapToDouble(SystemState::value)
                        .toArray())
                .isEqualTo(health);
        for (Person person : next.state().interior().people()) {
            Person was = before.interior().person(person.name());
            if (person.health() < was.health() && was.suffering() == null) {
                assertThat(next.events())
                        .anyMatch(event -> event instanceof ShipEvent.CrewHurt hurt
                                && hurt.name().equals(person.name()));
            }
        }
    }

    private static void powerUsedNeverExceedsSupply(ShipState ship) {
        PowerFlow flow = ship.power().flow();
        assertThat(ship.power().circuits().stream()
                        .mapToDouble(Circuit::delivered)
                        .sum())
                .isLessThanOrEqualTo(flow.used() + DUST);
        assertThat(flow.used()).isLessThanOrEqualTo(Math.min(flow.supply(), flow.gridLimit()));
        assertThat(flow.used() + flow.charging()).isLessThanOrEqualTo(flow.reactor() + DUST);
    }

    private static void valuesStayInRange(ShipState ship) {
        assertThat(Stream.of(
                        Gauge.BATTERY,
                        Gauge.RESERVE,
                        Gauge.ATTENTION,
                        Gauge.AIR,
                        Gauge.CREW,
                        Gauge.MORALE,
                        Gauge.PARTS))
                .allMatch(gauge -> Numbers.inRange(ship.gauge(gauge), 0, 100 + DUST));
        assertThat(ship.systems()).allMatch(system -> Numbers.inRange(system.value(), 0, 100));
        assertThat(ship.power().freeCoolant()).isBetween(0, 10);
        assertThat(ship.power().circuits())
                .allMatch(circuit ->
                        Numbers.inRange(circuit.heat(), 0, 100) && Numbers.inRange(circuit.delivered(), 0, 200));
        assertThat(ship.sensors().contacts())
                .allMatch(contact -> Numbers.inRange(contact.plot().confidence(), 0, 1));
        assertThat(ship.interior().rooms())
                .allMatch(room -> Numbers.inRange(room.pressure(), 0, 102)
                        && room.gas().oxygen() >= 0
                        && room.gas().carbonDioxide() >= 0
                        && room.gas().fumes() >= 0
                        && Numbers.inRange(room.fire(), 0, 1)
                        && Numbers.inRange(room.temperature(), 20, 120));
    }

    /** The limit is on what the director deals. What the crew ask for, start or decide on comes on top. */
    private static void noStationHoldsMoreThanThreeTasks(ShipState ship) {
        for (Station station : Station.values()) {
            assertThat(ship.openTasks().stream()
                            .map(Task::plan)
                            .filter(plan -> plan.terms().urgency().takesAPlace())
                            .filter(plan -> plan.terms().cure() == null
                                    ? plan.concerns(station)
                                    : plan.station() == station && station != Station.COMMAND))
                    .hasSizeLessThanOrEqualTo(3);
        }
    }

    /** A repair that comes back is the same task again, so it may only follow one that went wrong. */
    private static void noIncidentRaisesATaskTwice(ShipState ship) {
        for (Task task : ship.tasks()) {
            List<Task> earlier = ship.tasks().stream()
                    .takeWhile(other -> !other.id().equals(task.id()))
                    .filter(other -> task.plan().incidentId() != null
                            && other.plan().id().equals(task.plan().id()))
                    .filter(other -> other.createdAt() >= lastStart(ship, task))
                    .toList();
            assertThat(earlier)
                    .as(task.id())
                    .allMatch(other -> !other.open()
                            && other.status() != TaskStatus.SUCCEEDED
                            && other.completedAt() <= task.createdAt());
            if (task.plan().incidentId() != null) {
                assertThat(earlier).as(task.id()).hasSize(task.plan().terms().comebacks());
            }
        }
    }

    /** A scenario may start one of its incidents again once it is over, and that is a new incident. */
    private static long lastStart(ShipState ship, Task task) {
        Effect start = new Effect.SpawnIncident(String.valueOf(task.plan().incidentId()));
        List<Scenario.Event> starts = ship.scenario().events().stream()
                .filter(event -> event.outcomes().contains(start))
                .toList();
        return starts.size() < 2
                ? 0
                : ship.tasks().stream()
                        .filter(other -> other.plan().id().equals(task.plan().id())
                                && other.plan().terms().comebacks() == 0
                                && other.createdAt() <= task.createdAt())
                        .mapToLong(Task::createdAt)
                        .max()
                        .orElse(0);
    }

    private static void noStationGetsOneGameThreeTimesRunning(ShipState ship) {
        for (Station station : Station.values()) {
            List<TaskPlan> games = ship.tasks().stream()
                    .map(Task::plan)
                    .filter(plan -> plan.station() == station && plan.minigameId() != null)
                    .toList();
            for (int last = 2; last < games.size(); last++) {
                // A story's own repair that keeps coming back is the same game by its author's choice.
                if (games.get(last).terms().comebacks() == 0
                        || games.get(last).terms().repair() != null) {
                    assertThat(games.subList(last - 2, last + 1).stream()
                                    .map(TaskPlan::minigameId)
                                    .distinct())
                            .as("%s", games.get(last).id())
                            .hasSizeGreaterThan(1);
                }
            }
        }
    }
}
