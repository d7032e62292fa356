package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.crew.hands.ChoreSolver;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.rules.hands.Job;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A hand's seat, by touch. */
@Slow
class HandPageTest extends BrowserTest {
    private HandView hand() {
        return HandViews.of(hosted.ship(), HandId.OKAFOR);
    }

    private void passUntil(Predicate<HandView> wanted) {
        for (int second = 0; second < 60 && !wanted.test(hand()); second++) {
            pass(1);
        }
        assertThat(hand()).matches(wanted);
    }

    @Test
    void aHandWalksToARepairDoesItsChoresAndVotesOnACall() {
        host("""
                tasks: [{id: 'pump', title: 'Free the pump', station: 'engineering', system: 'coolant', room: 'pump_room', time_limit: 600}],
                decisions: [{id: 'd', at: 1, time_limit: 600, speaker: 'varga', text: 'Tea?', default: 'no', options: [{id: 'yes', text: 'Yes'}, {id: 'no', text: 'No'}]}]""");
        Phone ana = seated("Ana", "okafor");
        hosted.crew("Ben")
                .post("/api/commands", "{'command': 'take_station', 'player': 'Ben', 'station': 'sensors'}")
                .json();
        pass(2);
        ana.tap("#banner.calling");
        ana.tap("[id^=answer][id$=yes]");
        ana.awaitWords("[id^=answer][id$=yes].in_force", "1 vote: Ana");
        ana.check("hand-vote");

        ana.tap("#tab-ship");
        ana.tap("#walk-switch_room");
        awaitShip("the walk", ship -> hand().goal() == Compartment.SWITCH_ROOM);
        passUntil(hand -> hand.room() == Compartment.SWITCH_ROOM && hand.doing() == HandView.Doing.STANDING);
        ana.tap("#action-tool.ready");
        ana.awaitWords("#self", "Patch kit");
        hosted.host
                .send(new GameMasterCommand.StartIncident(
                        Incident.Type.FIRE, Incident.Severity.MINOR, Compartment.CARGO_HOLD, false))
                .join();
        ana.await("#walk-cargo_hold.fire");
        ana.check("hand");

        String job = "[id='job-"
                + Lists.find(
                                hand().jobs(),
                                each -> each.type() == Job.Kind.REPAIR && each.room() == Compartment.PUMP_ROOM)
                        .id()
                + "']";
        ana.tap(job);
        awaitShip("the walk", ship -> hand().goal() == Compartment.PUMP_ROOM);
        passUntil(hand -> hand.room() == Compartment.PUMP_ROOM && hand.doing() == HandView.Doing.STANDING);
        ana.tap("#action-work.main");
        ana.await(".panel");
        for (HandView.ChoreSheet chore = hand().chore(); chore != null; chore = hand().chore()) {
            HandView.ChoreSheet before = chore;
            awaitCaughtUp(ana, "Ana");
            new Finger(ana).work(chore.panel(), ChoreSolver.next(chore.type(), chore.panel()));
            awaitShip("the input", ship -> !before.equals(hand().chore()));
            pass(1);
        }
        assertThat(hosted.ship().hands().tallyOf("Ana").repairs()).isEqualTo(1);
        assertThat(hosted.ship().task("pump").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
    }
}
