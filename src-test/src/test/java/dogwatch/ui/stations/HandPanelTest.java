package dogwatch.ui.stations;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Await;
import dogwatch.sim.chores.Chore;
import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.crew.hands.ChoreSolver;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandView.ActionKind;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.rules.hands.HandChores;
import dogwatch.sim.ship.rules.hands.HandJobs;
import dogwatch.sim.ship.rules.hands.Job;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.stations.hand.HandPanel;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.PanelPlayer;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays a hand with real keys alone, and with the real mouse. */
@Slow
class HandPanelTest extends InstrumentTest {
    private static final String WATCH = """
            {"version": 2, "name": "Drill", "duration": 900}""";

    private boolean byKeyboard;

    private HandView view() {
        settle();
        HandPanel panel = (HandPanel) node("hand");
        return FxThread.call(panel::view);
    }

    private void becomeAHand(boolean keyboard) {
        byKeyboard = keyboard;
        beginWatch(WATCH);
        if (byKeyboard) {
            work(KeyControl.HAND);
        } else {
            click("tab-hand");
        }
        settle();
        assertThat(ship().hands().held()).extracting(HandSeat::id).containsExactly(HandId.OKAFOR);
        // With a player at Life support the AI does not work the doors, or put out the fire.
        send(new CrewCommand.TakeStation("Bo", Station.LIFE_SUPPORT));
    }

    private void walk(Compartment room, KeyControl... keys) {
        step(Ticks.of(0.4));
        if (byKeyboard) {
            work(keys);
        } else {
            click("walk-" + Keys.of(room));
        }
        assertThat(view().goal()).isEqualTo(room);
        passWhile(HandView.Doing.WALKING);
    }

    private void passWhile(HandView.Doing doing) {
        for (int second = 0; second < 20 && view().doing() == doing; second++) {
            pass(1);
        }
    }

    private void press(ActionKind action, KeyControl key) {
        if (byKeyboard) {
            work(key);
        } else {
            click("hand-" + Keys.of(action) + "-button");
        }
        settle();
    }

    private void doTheChores() {
        for (int input = 0; input < 120 && view().chore() != null; input++) {
            HandView.ChoreSheet chore = requireNonNull(view().chore());
            assertThat(chore.slips()).isZero();
            ControlPanelPane pane = (ControlPanelPane) node("chore-panel");
            PanelPlayer player = new PanelPlayer(hands, this::tap, pane);
            ControlInput next = ChoreSolver.next(chore.type(), chore.panel());
            if (byKeyboard) {
                player.byKeys(next);
            } else {
                player.byMouse(next);
            }
        }
        assertThat(view().chore()).isNull();
    }

    @ParameterizedTest(name = "by keyboard: {0}")
    @ValueSource(booleans = {true, false})
    void fetchesAToolCranksADoorCarriesSomeoneOutAndPutsOutTheFire(boolean keyboard) {
        becomeAHand(keyboard);
        send(new LifeSupportCommand.MoveCrew("Lindqvist", Compartment.BRIDGE));
        pass(6);
        send(new LifeSupportCommand.SetDoor(Door.BRIDGE, false));
        get(ShipHost.class)
                .apply(view ->
                        ship -> PeopleRules.hurt(ship, ship.state().interior().person("Lindqvist"), 100, Harm.IMPACT))
                .join();
        send(new GameMasterCommand.StartIncident(
                Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.BRIDGE, false));

        press(ActionKind.TOOL, KeyControl.TAKE_TOOL);
        assertThat(words("hand-tool")).isEqualTo("Extinguisher");
        walk(Compartment.BRIDGE, KeyControl.RIGHT, KeyControl.RIGHT);
        assertThat(words("hand-status")).contains("The door is shut");
        assertThat(List.of(visible("dark-corridor"), visible("dark-bridge"))).containsExactly(false, true);
        press(ActionKind.KNOCK, KeyControl.KNOCK);
        assertThat(ship().openTasks()).anyMatch(task -> task.id().startsWith("request~knock"));
        press(ActionKind.CRANK, KeyControl.CRANK);
        passWhile(HandView.Doing.CRANKING);
        passWhile(HandView.Doing.WALKING);
        assertThat(words("hand-room")).isEqualTo("Bridge");
        assertNoWordsAreCut("watch");

        press(ActionKind.WORK, KeyControl.ACTION);
        walk(Compartment.CORRIDOR, KeyControl.LEFT);
        assertThat(ship().interior().person("Lindqvist").room()).isEqualTo(Compartment.CORRIDOR);
        walk(Compartment.BRIDGE, KeyControl.RIGHT);
        press(ActionKind.WORK, KeyControl.ACTION);
        passWhile(HandView.Doing.SPRAYING);

        assertThat(ship().activeIncidents()).isEmpty();
        assertThat(words("hand-news")).contains("Put out the fire");
        send(new GameMasterCommand.EndWatch(null));
        step(1);
        assertThat(words("debrief-crew")).contains("1 fire out", "1 rescue");
    }

    @ParameterizedTest(name = "by keyboard: {0}")
    @ValueSource(booleans = {true, false})
    void followsRepairsFromTheListAndDoesEveryKindOfChore(boolean keyboard) {
        becomeAHand(keyboard);
        Set<ChoreKind> met = EnumSet.noneOf(ChoreKind.class);
        int repairs = 0;
        while (!met.containsAll(ChoreKind.MECHANICAL) && repairs < 40) {
            send(new GameMasterCommand.RaiseTask("", Station.LIFE_SUPPORT, SystemId.ENGINES, null, 3));
            Task task = ship().openTasks().get(0);
            if (repairs > 0 && met.containsAll(kindsOf(task))) {
                send(new GameMasterCommand.ForceOutcome(task.id(), Outcome.SUCCESS));
                repairs++;
                continue;
            }
            met.addAll(kindsOf(task));
            send(new CrewCommand.DoByHand(task.id()));
            for (int press = 0; press < 2 && view().chore() == null; press++) {
                if (byKeyboard) {
                    work(KeyControl.PICK_1);
                } else {
                    click("job-" + HandJobs.idOf(task).replaceAll("[^\\w-]", "-"));
                }
                passWhile(HandView.Doing.WALKING);
            }
            assertNoWordsAreCut("hand");
            doTheChores();
            assertThat(ship().task(task.id()).orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
            repairs++;
        }

        assertThat(met).containsAll(ChoreKind.MECHANICAL);
    }

    /** Looks ahead, so that the test can pass over a repair whose chores it has all done. */
    private List<ChoreKind> kindsOf(Task task) {
        ShipState ship = ShipSimulation.apply(ship(), new CrewCommand.DoByHand(task.id()))
                .state();
        Job job = HandJobs.of(ship, HandId.OKAFOR).get(0);
        return IntStream.range(0, 3)
                .mapToObj(done -> HandChores.deal(
                                ship,
                                ship.hands().seat(HandId.OKAFOR),
                                job,
                                new HandWork.Chores(job.id(), 3, 3, done, List.of(), 0, 0, 0))
                        .kind())
                .toList();
    }

    @Test
    void aChoreStopsWithTheShipAndIsStillThereAfterARestart() {
        becomeAHand(true);
        send(new CrewCommand.HandBack("Bo"));
        send(new GameMasterCommand.RaiseTask("", Station.ENGINEERING, SystemId.REACTOR, null, 1));
        work(KeyControl.ACTION);
        HandView.ChoreSheet chore = requireNonNull(view().chore());

        work(KeyControl.PAUSE, KeyControl.ACTION, KeyControl.PAUSE);
        assertThat(view().chore()).isEqualTo(chore);
        restart();
        click("continue");
        Await.until("the hand", () -> present("hand"));
        assertThat(view().chore()).isEqualTo(chore);

        work(KeyControl.LIFE_SUPPORT);
        assertThat(ship().hands().held()).isEmpty();
        assertThat(present("life-support")).isTrue();
    }

    @Test
    void everyChoresWordsFitAtEveryDifficulty() {
        for (ChoreKind kind : ChoreKind.values()) {
            for (int difficulty = Difficulty.MIN; difficulty <= Difficulty.MAX; difficulty++) {
                Chore chore = kind.deal(new Rng(difficulty), difficulty);
                assertThat(FxThread.call(() -> {
                            ControlPanelPane pane = new ControlPanelPane(look, 832, 380, input -> {});
                            pane.show(chore.panel(chore.start()));
                            return PanelPlayer.overflowing(pane);
                        }))
                        .as("%s at %d", kind, difficulty)
                        .isEmpty();
            }
            List.of(kind.title(), kind.instruction()).forEach(look.texts()::get);
        }
        assertThat(look.texts().missingKeys()).isEmpty();
    }
}
