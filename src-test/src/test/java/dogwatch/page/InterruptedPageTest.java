package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.host.Session;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Cable;
import dogwatch.net.Hosted;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Posture;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WindowType;

/** Each thing that can come between a phone and its seat ends with the player back in it, or told why not. */
@Slow
class InterruptedPageTest extends BrowserTest {
    private String captain() {
        return hosted.ship().post(Station.COMMAND).player();
    }

    private void provesItHoldsCommand(Phone phone, Posture posture) {
        phone.awaitScreen("command");
        woken(phone);
        phone.tap("#tab-crew");
        phone.tap("#control-" + Keys.of(posture));
        awaitShip("the alert", ship -> ship.posture() == posture);
        assertThat(captain()).isEqualTo("Ana");
    }

    private Runnable lockScreenFor(Phone phone, int seconds) {
        silenced(phone);
        Runnable wake = phone.sleep();
        pass(seconds);
        return wake;
    }

    @Test
    void aSleepingPhonesSeatIsKeptForTwoMinutesAndThenItIsToldWhoHasIt() {
        host("");
        Phone ana = seated("Ana", "command");
        Phone bo = aboard("Bo");
        Runnable wake = lockScreenFor(ana, 30);
        assertThat(captain()).as("the AI crew play for you").isNull();
        bo.awaitWords("#seat-command.disabled", "Kept for Ana");
        bo.check("kept-seat");
        wake.run();
        provesItHoldsCommand(ana, Posture.RED);

        wake = lockScreenFor(ana, 125);
        bo.tap("#seat-command.ready");
        bo.awaitScreen("command");
        wake.run();
        ana.awaitWords("#notice", "away too long");
        assertThat(ana.words("#notice")).contains("Bo");
        ana.check("seat-lost");
    }

    @Test
    void aReloadTheBackButtonAndASecondTabAllLeadBackToTheSeat() {
        host("");
        Phone ana = seated("Ana", "command");
        ana.driver.navigate().refresh();
        provesItHoldsCommand(ana, Posture.RED);

        ana.driver.navigate().back();
        ana.tap("#close-menu");
        provesItHoldsCommand(ana, Posture.YELLOW);
        pass(1);
        ana.run("history.go(-2)");
        Await.until("the page before", () -> Phone.PAGE_BEFORE.equals(ana.driver.getCurrentUrl()));
        ana.driver.navigate().forward();
        provesItHoldsCommand(ana, Posture.GREEN);

        pass(1);
        String first = ana.driver.getWindowHandle();
        ana.driver.switchTo().newWindow(WindowType.WINDOW);
        String second = ana.driver.getWindowHandle();
        ana.open(hosted.server.phoneSeats().link());
        provesItHoldsCommand(ana, Posture.RED);
        ana.driver.switchTo().window(first);
        ana.awaitWords("#other_tab", "Open in another tab");
        ana.check("other-tab");
        ana.tap("#play-here");
        provesItHoldsCommand(ana, Posture.YELLOW);
        ana.driver.switchTo().window(second);
        ana.await("#other_tab");
        ana.driver.close();
        ana.driver.switchTo().window(first);
    }

    @Test
    void lostWifiIsShownAndThePageComesBackByItself() throws IOException {
        host("");
        try (Cable wifi = new Cable(hosted.server.port())) {
            Phone ana = aboard("Ana", wifi.address() + "/#" + hosted.server.code(Replies.Role.CREW));
            ana.tap("#seat-command");
            ana.awaitScreen("command");
            silenced(ana);
            wifi.pull();
            ana.awaitWords("#lost", "Reconnecting to the ship");
            ana.check("link-lost");
            pass(20);
            assertThat(captain()).isNull();
            wifi.plugIn();
            provesItHoldsCommand(ana, Posture.RED);
        }
    }

    @Test
    void aRestartedHostGivesTheSeatBackAndOneWithNewCodesAsksForAScan(@TempDir Path data) {
        hosted = new Hosted(Session.open(data, Registered.GAMES), Hosted.GUARDED);
        HostOptions samePort = Hosted.GUARDED.withPort(hosted.server.port());
        Phone ana = seated("Ana", "command");
        hosted.close();
        ana.await("#lost");
        ana.run("window.oldPage = true");
        hosted = new Hosted(Session.open(data, Registered.GAMES), samePort);
        ana.until("the page to load again", () -> Boolean.TRUE.equals(ana.run("return !window.oldPage")));
        provesItHoldsCommand(ana, Posture.YELLOW);

        silenced(ana);
        hosted.close();
        hosted = new Hosted(Session.open(data, Registered.GAMES), samePort.withNewCodes(true));
        ana.awaitWords("#problem", "Scan the QR code again");
        ana.check("new-codes");
        pass(6);
        ana.driver.get(hosted.server.phoneSeats().link());
        ana.until("no question for the code", () -> !ana.has("#code"));
        ana.tap("#join");
        ana.tap("#seat-command.ready");
        provesItHoldsCommand(ana, Posture.GREEN);

        hosted.server.remove("Ana");
        ana.awaitWords("#problem", "The host has removed you");
        ana.check("removed");
    }
}
