package dogwatch.viewmodels.command;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.stations.shipplan.TestShips;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.TonedText;
import dogwatch.viewmodels.space.SpaceText;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CommandModelTest {
    private final Texts texts = Texts.shared().withBundleOf(SpaceText.class).withBundleOf(CommandModel.class);
    private final List<ShipCommand> sent = new ArrayList<>();
    private final List<CommandEvent> events = new ArrayList<>();
    private final CommandModel model = new CommandModel(sent::add, events::add);
    private final CommandText text = new CommandText(model, texts);
    private ShipState ship = TestShips.quiet();

    @AfterEach
    void everyControlHasItsWords() {
        Stream.of(CommandControl.values()).filter(model::present).forEach(text::face);
        assertThat(texts.missingKeys()).isEmpty();
    }

    private void show(ShipState next) {
        ship = next;
        model.show(next.seenFrom(Station.COMMAND));
    }

    /** Delivers the commands that have been sent, and lets time pass. */
    private void deliver(double seconds) {
        show(TestShips.after(ship, sent.stream().map(RuleCommand.class::cast).toArray(RuleCommand[]::new)));
        sent.clear();
        show(TestShips.later(ship, seconds));
    }

    private String status(CommandControl control) {
        return text.face(control).status().text();
    }

    private ControlFace.State state(CommandControl control) {
        return text.face(control).state();
    }

    private static ShipState withContacts(ShipState ship, int... ranges) {
        ShipState placed = ShipSimulation.change(ship, change -> {
                    for (int range : ranges) {
                        Contacts.add(
                                change, ContactPlan.of("at " + range, ContactKind.DERELICT, 90.0, (double) range, 0));
                    }
                })
                .state();
        for (int range : ranges) {
            placed = TestShips.classified(placed, "at " + range);
        }
        return placed;
    }

    @Test
    void aChosenLaneShowsBeforeTheShipHasHeardOfIt() {
        show(TestShips.nearAFork());
        assertThat(text.face(CommandControl.LANE_2).title()).isEqualTo("Open space (unless you choose)");

        assertThat(model.work(CommandControl.LANE_3)).isEqualTo(ControlResult.DONE);
        assertThat(state(CommandControl.LANE_3)).isEqualTo(ControlFace.State.IN_FORCE);
        assertThat(model.work(CommandControl.LANE_3)).isEqualTo(ControlResult.UNCHANGED);
        assertThat(sent).containsExactly(new CaptainCommand.ChooseLane(Lane.NEBULA));

        deliver(31);
        assertThat(events).endsWith(CommandEvent.LANE_ENTERED);
        assertThat(model.present(CommandControl.LANE_1)).isFalse();
        assertThat(model.selected()).isEqualTo(CommandControl.HOLD);
    }

    @Test
    void aLaneSaysWhyNothingIsKnownOfIt() {
        show(TestShips.after(TestShips.nearAFork(), new GameMasterCommand.SetHealth(SystemId.SENSORS, 20)));
        assertThat(text.face(CommandControl.LANE_1).note().text()).isEqualTo("Beyond sensor range");

        show(TestShips.classified(ship, requireNonNull(ship.course().fork()).contactIn(Lane.DEBRIS_FIELD)));
        assertThat(text.face(CommandControl.LANE_1).note().text()).isEqualTo("There is a wreck to salvage");
        assertThat(events).containsExactly(CommandEvent.LANE_CHARTED);
        assertThat(model.contacts()).isEmpty();
    }

    @Test
    void theArrowsReachEveryControlThatIsThere() {
        for (ShipState start : List.of(TestShips.nearAFork(), TestShips.quiet())) {
            show(start);
            Set<CommandControl> reached = EnumSet.noneOf(CommandControl.class);
            Random keys = new Random(1);
            for (int press = 0; press < 3000; press++) {
                int step = keys.nextBoolean() ? 1 : -1;
                boolean vertical = keys.nextBoolean();
                model.move(vertical ? step : 0, vertical ? 0 : step);
                reached.add(model.selected());
            }
            assertThat(reached)
                    .containsExactlyElementsOf(Stream.of(CommandControl.values())
                            .filter(model::present)
                            .toList());
        }
        assertThat(sent).isEmpty();
    }

    @Test
    void closingNeedsAContactAndCountsDownToAlongside() {
        show(ship);
        assertThat(status(CommandControl.CLOSE)).isEqualTo("Needs a contact");
        assertThat(model.work(CommandControl.CLOSE)).isEqualTo(ControlResult.REFUSED);

        show(withContacts(ship, 45, 15));
        assertThat(status(CommandControl.CLOSE)).isEqualTo("Alongside in 0:10");
        model.work(CommandControl.CONTACT);
        assertThat(status(CommandControl.CLOSE)).isEqualTo("Alongside in 0:40");
        model.work(CommandControl.CLOSE);
        assertThat(sent).containsExactly(CaptainCommand.SetHeading.to(Heading.closing("at 45")));

        deliver(41);
        assertThat(status(CommandControl.CLOSE)).isEqualTo("We are alongside");
    }

    @Test
    void aRefusedControlSaysWhyAndSendsNothing() {
        show(TestShips.after(withContacts(ship, 20), new GameMasterCommand.SetOnline(SystemId.ENGINES, false)));

        assertThat(state(CommandControl.RUN)).isEqualTo(ControlFace.State.DISABLED);
        assertThat(status(CommandControl.RUN)).isEqualTo("The engines are dead");
        assertThat(model.work(CommandControl.RUN)).isEqualTo(ControlResult.REFUSED);
        assertThat(events).containsExactly(CommandEvent.REFUSED);
        assertThat(sent).isEmpty();
    }

    @Test
    void theShipCannotTurnUntilSensorsHasRelayedTheHit() {
        show(TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RAISED));

        assertThat(status(CommandControl.STARBOARD)).isEqualTo("Sensors has not said where");
        assertThat(state(CommandControl.CLEAR_ROOM)).isEqualTo(ControlFace.State.DISABLED);
        assertThat(new TurnText(text).countdown()).isEqualTo(TonedText.NONE);
    }

    @Test
    void aTurnMovesTheHitAndTheRoomToClear() {
        show(TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RELAYED));
        assertThat(state(CommandControl.PORT)).isEqualTo(ControlFace.State.IN_FORCE);
        assertThat(text.face(CommandControl.STARBOARD).title()).isEqualTo("Starboard: Pump room");
        assertThat(new TurnText(text).duration().text()).isEqualTo("A turn takes 4 s");

        model.work(CommandControl.STARBOARD);
        assertThat(state(CommandControl.STARBOARD)).isEqualTo(ControlFace.State.IN_FORCE);
        assertThat(state(CommandControl.PORT)).isEqualTo(ControlFace.State.READY);
        assertThat(status(CommandControl.CLEAR_ROOM)).isEqualTo("Pump room");

        deliver(5);
        assertThat(events).endsWith(CommandEvent.TURN_ENDED);
        show(TestShips.later(ship, 43));
        assertThat(status(CommandControl.PORT)).isEqualTo("Too late to turn");
    }

    @Test
    void whoIsInARoomIsKnownOnlyAfterARollCall() {
        show(TestShips.threatened(Compartment.QUARTERS, Contact.Alarm.RELAYED));
        assertThat(text.face(CommandControl.PORT).note().text()).isEqualTo("Who is in it? Ask Life support");

        model.work(CommandControl.REPORT_ROOMS);
        assertThat(status(CommandControl.REPORT_ROOMS)).isEqualTo("Asked");
        deliver(0);
        answer(Requests.AGREE);

        assertThat(status(CommandControl.REPORT_ROOMS)).startsWith("Known for");
        assertThat(text.face(CommandControl.PORT).note().text()).isEqualTo("In it: Tanaka");
        assertThat(text.face(CommandControl.STARBOARD).note().text()).isEqualTo("Nobody is in it");
    }

    private void answer(String option) {
        Task request =
                Lists.find(ship.openTasks(), task -> task.plan().terms().urgency() == TaskTerms.Urgency.REQUESTED);
        show(TestShips.after(ship, new CrewCommand.ChooseCure(request.id(), option)));
    }

    @Test
    void aRequestShowsHowItStandsAndThenItsAnswer() {
        show(ship);
        model.work(CommandControl.LOOK_FAR);
        deliver(0);
        assertThat(new CrewText(text).busyWith(Station.SENSORS).tone()).isEqualTo(Tone.CAUTION);
        answer(Option.DECLINE);
        assertThat(status(CommandControl.LOOK_FAR)).isEqualTo("Declined");
        assertThat(new CrewText(text).busyWith(Station.SENSORS).text()).isEqualTo("Free");

        model.work(CommandControl.GO_DARK);
        deliver(7);
        assertThat(status(CommandControl.LOOK_FAR)).isEqualTo("Draws raiders");
        assertThat(status(CommandControl.GO_DARK)).startsWith("Doing it");
        deliver(9);
        assertThat(status(CommandControl.GO_DARK)).isEqualTo("Done");
    }

    @Test
    void anOrderSelectsItsContactAndFlagsTheNextStep() {
        Condition goal = Condition.Within.alongside("at 45");
        TaskPlan plan = TaskPlan.order("dock", Message.literal(""), Message.literal(""), Order.hold(5, goal));
        show(ShipSimulation.change(withContacts(ship, 45, 15), change -> TaskAdmission.raise(change, plan))
                .state());
        assertThat(model.contact().map(Contact::id)).contains("at 45");

        model.selectContact("at 15");
        assertThat(Stream.of(CommandControl.values()).filter(model::wanted)).containsExactly(CommandControl.CONTACT);

        model.point(goal);
        assertThat(Stream.of(CommandControl.values()).filter(model::wanted)).containsExactly(CommandControl.CLOSE);
        assertThat(model.selected()).isEqualTo(CommandControl.CLOSE);
        assertThat(sent).isEmpty();
    }
}
