package dogwatch.viewmodels.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TaskCardModelTest {
    private final Texts texts = Texts.shared().withBundleOf(StakesText.class);

    private static TaskPlan plan(String id, String game, int timeLimit) {
        return new TaskPlan(
                id,
                Message.literal(id),
                Message.literal(""),
                Station.ENGINEERING,
                null,
                null,
                timeLimit,
                game,
                1,
                List.of(new Effect.AdjustValue(SystemId.POWER_GRID, 30)),
                List.of(new Effect.AdjustValue(SystemId.POWER_GRID, -10)),
                List.of(new Effect.AdjustValue(SystemId.HULL, -5)),
                TaskTerms.at(Compartment.BRIDGE));
    }

    private static ShipState ship(TaskPlan... plans) {
        List<SystemState> systems = Stream.of(SystemId.values())
                .map(id -> SystemState.of(id, 80, false))
                .toList();
        List<Effect> raise = Stream.of(plans)
                .<Effect>map(plan -> new Effect.SpawnTask(plan.id(), 1))
                .toList();
        return ShipSimulation.begin(
                        new Scenario(
                                "",
                                "",
                                600,
                                Posture.GREEN,
                                0,
                                systems,
                                List.of(),
                                List.of(plans),
                                List.of(new Scenario.Event("start", 0, null, raise, null)),
                                Script.blank()),
                        1)
                .state();
    }

    private List<TaskCardModel> cards(ShipState ship) {
        return TaskCardModel.at(
                Station.ENGINEERING, new ShipView("watch", ship, Set.of("known"), null), texts, new StakesText(texts));
    }

    @Test
    void theStakesAreWhatWouldReallyHappen() {
        TaskCardModel card = cards(ship(plan("bus", "known", 25))).get(0);
        assertThat(card.win()).isEqualTo("Win: Power grid +20");
        assertThat(card.lose()).isEqualTo("Lose: Power grid -10\nIf ignored: Hull -5");
        assertThat(card.countdown().words()).isEqualTo("0:25");
        assertThat(card.countdown().urgent()).isTrue();
        assertThat(card.handLabel()).isEqualTo("By hand: too slow");
        assertThat(card.hand()).isEqualTo(TaskCardModel.HandAction.NONE);
    }

    @Test
    void anOpenEndedOrderGivesWayOnlyToWhatIsAboutToRunOut() {
        TaskPlan cool = TaskPlan.order(
                        "cool",
                        Message.literal("cool"),
                        Message.literal(""),
                        Order.reach(new Condition.Breaker(SystemId.COMMS, true)))
                .withIncidentId("surge");
        ShipState surged = ship(plan("bus", "known", 50), cool);

        assertThat(cards(surged).get(0).countdown()).isEqualTo(Countdown.NONE);
        assertThat(cards(TestShips.later(surged, 30)).get(0).task().id()).isEqualTo("bus");
    }

    @Test
    void aTaskWithNoGameOrAnUnknownOneOffersOnlyTheCrew() {
        assertThat(cards(ship(plan("plain", null, 100), plan("odd", "unknown", 100))))
                .hasSize(2)
                .allSatisfy(card -> {
                    assertThat(card.canPlay()).isFalse();
                    assertThat(card.handLabel()).isEqualTo("By hand, 1:10");
                    assertThat(card.lose()).isEqualTo("If ignored: Hull -5");
                });
    }

    @Test
    void theMostPressingTaskComesFirstAndOneInHandLast() {
        ShipState ship = ShipSimulation.apply(
                        ship(plan("handed", "known", 10), plan("endless", "known", 0), plan("soon", "known", 50)),
                        new CrewCommand.DoByHand("handed"))
                .state();
        assertThat(cards(ship)).extracting(card -> card.task().id()).containsExactly("soon", "endless", "handed");
        assertThat(cards(ship).get(2).progress()).isEqualTo("Okafor will not finish in time");
        assertThat(TaskCardModel.waitingAt(Station.ENGINEERING, ship)).isEqualTo(2);
    }

    @Test
    void anOrderForTwoStationsIsOnBothCardsAndSaysWhosePartIsWhose() {
        ShipState ship = ship(TaskPlan.order(
                "relay",
                Message.literal("relay"),
                Message.literal(""),
                Order.hold(8, new Condition.Tuned("call"), Condition.OfSystem.outputAtLeast(SystemId.COMMS, 130))));
        Texts words = texts;
        ShipView view = new ShipView("watch", ship, Set.of(), null);
        TaskCardModel card = TaskCardModel.at(Station.ENGINEERING, view, words, new StakesText(words))
                .get(0);

        assertThat(card.goals())
                .extracting(ConditionText.Line::words)
                .containsExactly("Sensors: Tuner on the peak", "Comms output 130% or more (now 48)");
        assertThat(card.nextGoal()).contains(Condition.OfSystem.outputAtLeast(SystemId.COMMS, 130));
        assertThat(card.hand()).isEqualTo(TaskCardModel.HandAction.NONE);
        assertThat(Stream.of(Station.values()).map(station -> TaskCardModel.waitingAt(station, ship)))
                .containsExactly(1L, 1L, 0L, 0L);
    }

    @Test
    void workByHandSaysWhyItHasStopped() {
        ShipState sent = ShipSimulation.apply(ship(plan("job", null, 0)), new CrewCommand.DoByHand("job"))
                .state();
        ShipState shutOut = ShipSimulation.advance(
                        ShipSimulation.apply(sent, new LifeSupportCommand.SetDoors(Compartment.BRIDGE, false))
                                .state(),
                        1000)
                .state();
        assertThat(cards(shutOut).get(0).progress()).isEqualTo("Okafor cannot work: a shut door is in the way");
    }

    @Test
    void aRoutineChoreDoesNotCoverAnEmergency() {
        TaskPlan chore = plan("chore", "known", 10);
        ShipState ship = ship(
                chore.withTerms(chore.terms().withUrgency(TaskTerms.Urgency.ROUTINE)),
                plan("hit", "known", 25),
                plan("later", "known", 90));

        assertThat(cards(ship)).extracting(card -> card.task().id()).containsExactly("hit", "chore", "later");
    }

    @Test
    void anOrderForPowerSaysWhenTheBreakerIsOff() {
        ShipState ship = TestShips.after(
                ship(TaskPlan.order(
                        "brace",
                        Message.literal(""),
                        Message.literal(""),
                        Order.hold(8, Condition.OfSystem.powerAtLeast(SystemId.SHIELDS, 150)))),
                new EngineeringCommand.SetBreaker(SystemId.SHIELDS, true));

        assertThat(cards(ship).get(0).goals().get(0).words()).endsWith("(its breaker is off)");
    }

    @Test
    void anOrderSaysWhenItWaitsForCrewWhoAreInAGame() {
        ShipState ship = ship(
                plan("bus", "known", 90),
                TaskPlan.order(
                        "hail",
                        Message.literal(""),
                        Message.literal(""),
                        Order.hold(4, Condition.OfSystem.powerAtLeast(SystemId.COMMS, 100))));
        Task playing = ship.task("bus")
                .orElseThrow()
                .taken(
                        "Okafor",
                        0,
                        new Task.Attempt(
                                "crew:1",
                                1,
                                new MiniGameContext("bus", "known", 1, 30, List.of(), List.of(), null),
                                true));
        ShipState busy = ship.withTasks(List.of(playing, ship.task("hail").orElseThrow()));

        assertThat(cards(ship).get(1).progress()).isEqualTo("Then hold it for 4 s");
        assertThat(cards(busy).get(0).progress()).isEqualTo("Okafor must finish a repair first");
    }

    private static ShipState withFumesInTheHold() {
        return ShipSimulation.change(
                        ship(),
                        ship -> Incidents.start(
                                ship,
                                IncidentPlan.of(Incident.Type.CONTAMINATION, Incident.Severity.MINOR)
                                        .withRoom(Compartment.CARGO_HOLD)))
                .state();
    }

    private TaskCardModel lifeSupportCard(ShipState ship) {
        return TaskCardModel.at(
                        Station.LIFE_SUPPORT, new ShipView("watch", ship, Set.of(), null), texts, new StakesText(texts))
                .get(0);
    }

    @Test
    void nobodyIsSentIntoARoomThatIsFillingWithFumesUntilItIsScrubbed() {
        ShipState fumes = withFumesInTheHold();
        ShipState scrubbed = TestShips.after(fumes, new LifeSupportCommand.SetScrubber(Compartment.CARGO_HOLD, true));

        assertThat(lifeSupportCard(fumes).handLabel()).isEqualTo("By hand: scrub it first");
        assertThat(lifeSupportCard(fumes).hand()).isEqualTo(TaskCardModel.HandAction.NONE);
        assertThat(lifeSupportCard(scrubbed).hand()).isEqualTo(TaskCardModel.HandAction.SEND);

        String id = lifeSupportCard(scrubbed).task().id();
        ShipState later = TestShips.later(TestShips.after(scrubbed, new CrewCommand.DoByHand(id)), 120);
        assertThat(later.task(id).orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
    }

    @Test
    void someoneWhoCameToWorkLeavesAsSoonAsTheAirTurnsBad() {
        ShipState ship = withFumesInTheHold();
        Task task = lifeSupportCard(ship).task();
        ship = TestShips.after(ship, new CrewCommand.DoByHand(task.id()));
        ship = TestShips.later(ship, 10);
        Room hold = ship.interior().room(Compartment.CARGO_HOLD);
        String worker = ship.task(task.id()).orElseThrow().claimedBy();
        assertThat(ship.interior().person(worker).room()).isEqualTo(Compartment.CARGO_HOLD);

        ShipState choking = ship.withInterior(
                ship.interior().with(hold.withGas(hold.gas().withFumes(hold.id().volume()))));

        assertThat(TestShips.later(choking, 1).interior().person(worker).goal()).isNotEqualTo(Compartment.CARGO_HOLD);
    }
}
