package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Await;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.junit.jupiter.api.Test;

/** A lone player's campaign, with real keys and a real pointer. */
class CampaignPlayTest extends ConsoleTest {

    @Test
    @Slow
    void fromANewCampaignThroughItsLegsAPortAndARefitToAQuitAndContinue() {
        beginCampaign();
        readTheOpening();
        planARouteByKeyboard();
        setCourse();
        tap(KeyControl.SENSORS);
        finishTheLeg();
        flyOnToThePort();
        Refit refit = buyARefitByMouse();
        repairTheHullByKeyboard();
        repairEverything();
        Campaign left = campaign();
        saveAndLeave();

        restart();
        openItAgain();
        assertThat(campaign()).isEqualTo(left);
        click("arrival-done");
        assertThat(words("campaign-ship")).contains(look.texts().name("refit", refit));
        leaveInMidLegAndComeBack();
        loseTheShipAndGoBack();
        assertThat(campaign().stop()).isEqualTo(left.stop());
        assertThat(campaign().ship().refits()).contains(refit);
    }

    @Test
    void theChartsButtonsDoNothingOnceTheLegHasBegun() {
        beginCampaign();
        readTheOpening();
        List<Node> buttons = List.of(node("open-dock"), node("campaign-deck"));
        setCourse();

        FxThread.run(() -> buttons.forEach(button -> ((Button) button).fire()));
        settle();

        assertThat(present("watch")).isTrue();
    }

    private void beginCampaign() {
        click("open-campaigns");
        await("new-campaign");
        robot.write("Thursday crew", 0);
        click("difficulty-easy");
        click("begin-alone");
        await("campaign-opening");
    }

    private void openItAgain() {
        assertThat(words("continue")).isEqualTo("Continue: Thursday crew");
        tap(KeyControl.CONFIRM);
        Await.until("the campaign", () -> !present("start"));
        settle();
    }

    private void readTheOpening() {
        assertThat(words("campaign-opening"))
                .contains(
                        "Meridian",
                        "Your lead on the Bailiff is " + campaign().position().lead() + " days");
        tap(KeyControl.CONFIRM);
        assertThat(present("campaign-opening")).isFalse();
    }

    private void planARouteByKeyboard() {
        for (int presses = 0; presses < 4; presses++) {
            tap(KeyControl.RIGHT);
        }
        assertThat(words("route-details")).contains("Port Sorrel", "legs away");
        // With a far stop selected, Enter only goes back to the route's first leg.
        tap(KeyControl.CONFIRM);
        assertThat(words("route-details")).contains("one leg away");
        assertThat(campaign().stage()).isEqualTo(Campaign.Stage.AT_A_STOP);
    }

    private void setCourse() {
        tap(KeyControl.CONFIRM);
        settle();
        if (present("go-ahead")) {
            click("go-ahead");
        }
        await("watch");
    }

    private void finishTheLeg() {
        endTheWatch(new GameMasterCommand.EndWatch(null));
        assertThat(words("debrief")).contains("To the").doesNotContain("Next watch");
        step(Ticks.of(0.6));
        tap(KeyControl.CONFIRM);
        await("campaign-arrival");
        assertThat(words("campaign-arrival"))
                .contains("We reached " + look.texts().get(campaign().stop().name()));
        tap(KeyControl.CONFIRM);
    }

    private void endTheWatch(GameMasterCommand last) {
        pass(1);
        // The leg is cut short, so the ship is given the distance and the credits that it would have made.
        get(ShipHost.class)
                .send(new GameMasterCommand.SetGauge(Gauge.PAY, 5000))
                .join();
        get(ShipHost.class)
                .send(new GameMasterCommand.SetHealth(SystemId.HULL, 70))
                .join();
        get(ShipHost.class)
                .send(new GameMasterCommand.SetHealth(SystemId.COMMS, 90))
                .join();
        get(ShipHost.class).send(last).join();
        settle();
        step(1);
        await("debrief");
    }

    private void flyOnToThePort() {
        while (campaign().position().sector() == 1) {
            if (present("port")) {
                tap(KeyControl.BACK);
            }
            setCourse();
            assertThat(ship().post(Station.SENSORS).player())
                    .as("the station that was last held")
                    .isNotNull();
            finishTheLeg();
        }
        assertThat(words("port")).contains("Port Sorrel");
    }

    private Refit buyARefitByMouse() {
        Campaign before = campaign();
        Refit refit = before.dock().orElseThrow().refits().get(0);
        click("counter-refits");
        click("buy-" + Keys.of(refit));
        int left = before.ship().credits() - Prices.ofRefit(before.dock().orElseThrow(), refit);
        assertThat(campaign().ship().refits()).contains(refit);
        assertThat(words("campaign-credits")).isEqualTo(Integer.toString(left));
        return refit;
    }

    private void repairTheHullByKeyboard() {
        double before = campaign().ship().health(SystemId.HULL);
        tap(KeyControl.LESS);
        tap(KeyControl.DOWN);
        tap(KeyControl.CONFIRM);
        settle();
        tap(KeyControl.CONFIRM);
        settle();
        assertThat(campaign().ship().health(SystemId.HULL)).isEqualTo(Math.rint(before) + 20);
    }

    private void repairEverything() {
        assertThat(words("port")).doesNotContain(" work");
        click("repair-everything");
        Await.until(
                "the repairs",
                () -> Stream.of(SystemId.values())
                        .allMatch(system -> campaign().ship().health(system) == SystemState.FULL));
        settle();
    }

    private void saveAndLeave() {
        tap(KeyControl.BACK);
        tap(KeyControl.BACK);
        await("start");
    }

    private void leaveInMidLegAndComeBack() {
        tap(KeyControl.BACK);
        setCourse();
        pass(2);
        tap(KeyControl.BACK);
        click("leave-watch");
        await("start");
        openItAgain();
        await("watch");
        step(Ticks.of(0.5));
        assertThat(words("pace-sign")).isEqualTo("PAUSED");
        assertThat(ship().now()).isEqualTo(2000);
        assertThat(ship().post(Station.SENSORS).player()).isNotNull();
    }

    private void loseTheShipAndGoBack() {
        endTheWatch(new GameMasterCommand.SetHealth(SystemId.HULL, 0));
        click("debrief-next");
        await("ending");
        assertThat(words("ending")).contains("The hull gave way", "You start again from Port Sorrel");
        tap(KeyControl.CONFIRM);
        await("campaign-arrival");
    }

    private void await(String node) {
        Await.until(node, () -> present(node));
        settle();
    }

    private Campaign campaign() {
        return get(CampaignHost.class).view().join().campaign();
    }
}
