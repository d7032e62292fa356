package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.http.wire.Replies;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Posture;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Coming aboard from a phone, and what the page says when that cannot be done. */
class JoiningPageTest extends BrowserTest {
    private static final String MARKUP = "<img src=x onerror=f()>";

    @Test
    void scanningTypingANameAndTappingASeatIsAllThatItTakes() {
        host("briefing: 'Bring the ship home.'");
        Phone ana = phone();
        ana.open(hosted.server.phoneSeats().link());
        ana.await("#name");
        assertThat(ana.has("#code")).isFalse();
        ana.check("join");
        ana.type("#name", "Ana");
        ana.tap("#join");
        ana.awaitWords("#briefing", "Bring the ship home.");
        ana.check("seats");
        ana.tap("#seat-command");
        ana.awaitScreen("command");
        assertThat(hosted.ship().post(Station.COMMAND).player()).isEqualTo("Ana");

        List<?> loaded = (List<?>)
                ana.run(
                        "return performance.getEntries().filter(entry => entry.transferSize).map(entry => [entry.name, entry.transferSize])");
        assertThat(loaded.toString()).contains("main.js", "Oxanium-Bold.ttf").doesNotContain(ana.token());
        long bytes = loaded.stream()
                .mapToLong(entry -> (Long) ((List<?>) entry).get(1))
                .sum();
        System.out.println("The page's first load, up to Command's screen: " + bytes + " bytes");
        assertThat(bytes).isLessThan(300_000);
        assertThat(ana.driver.getCurrentUrl()).isEqualTo(hosted.server.localAddress() + "/");
    }

    @Test
    @Slow
    void aWrongCodeATakenNameAndAFullShipEachSayWhatToDo() {
        host("");
        for (String seat : List.of("okafor", "lindqvist", "tanaka")) {
            hosted.crew("As " + seat)
                    .post(
                            "/api/commands",
                            "{'command': 'take_hand', 'player': 'As " + seat + "', 'hand': '" + seat + "'}")
                    .json();
        }
        Phone ana = seated("Ana", "command");
        Phone bo = phone();
        bo.open(hosted.server.localAddress().toString());
        bo.type("#name", "Ana");
        bo.tap("#join");
        bo.awaitWords("#problem", "needs its join code");
        bo.type("#code", "0000-0000");
        bo.tap("#join");
        bo.awaitWords("#problem", "Check it against the host's screen");
        bo.check("wrong-code");
        bo.type("#code", " " + hosted.server.code(Replies.Role.CREW).toLowerCase(Locale.ROOT));
        bo.tap("#join");
        bo.awaitWords("#problem", "Choose another name");
        bo.check("taken-name");
        bo.type("#name", "Bo");
        bo.tap("#join");
        bo.awaitWords("#seats", "tap one when it comes free");
        bo.check("full-ship");

        ana.tap("#menu");
        ana.await("dialog[open]");
        ana.check("menu");
        ana.tap("#leave-ship");
        ana.await("#question[open]");
        ana.check("question");
        ana.tap("#confirm");
        ana.await("#name");
        bo.tap("#seat-command.ready");
        bo.awaitScreen("command");
    }

    @Test
    @Slow
    void namesAndAuthorsWordsThatHoldMarkupStayTextAndThePolicyRunsNoInlineScript() {
        host("briefing: '%1$s', speakers: [{id: 'x', name: '%1$s', portrait: 'elder'}], ".formatted(MARKUP)
                + "decisions: [{id: 'd', at: 2, speaker: 'x', text: '%1$s', default: 'a', options: [{id: 'a', text: '%1$s'}, {id: 'b', text: 'No'}]}]"
                        .formatted(MARKUP));
        Phone phone = aboard(MARKUP);
        phone.awaitWords(".detail", MARKUP);
        phone.awaitWords("#briefing", MARKUP);
        phone.tap("#seat-command");
        pass(2);
        phone.awaitWords("[id^=decision] h2", MARKUP);
        phone.awaitWords("[id^=answer]", MARKUP);
        assertThat(phone.has("img[src=x]")).isFalse();

        phone.run(
                "const script = document.createElement('script'); script.append('window.ran = true'); document.body.append(script)");
        assertThat(phone.run("return window.ran")).isNull();
        assertThat(phone.errors()).isNotEmpty();
    }

    @Test
    void theKeyboardAloneJoinsTakesASeatAndWorksTheMenu() {
        host("");
        Phone laptop = phone();
        laptop.open(hosted.server.phoneSeats().link());
        laptop.await("#name");
        tabTo(laptop, "#name");
        laptop.press("Ana", Keys.ENTER);
        pressWithKeys(laptop, "#seat-command");
        pressWithKeys(laptop, "#tab-crew");
        pressWithKeys(laptop, "#control-red");
        awaitShip("red alert", ship -> ship.posture() == Posture.RED);

        assertThat(laptop.has("[data-motion=off]"))
                .as("the device asked for less motion")
                .isTrue();
        pressWithKeys(laptop, "#menu");
        pressWithKeys(laptop, "#setting-motion");
        laptop.await("[data-motion=on]");
        laptop.press(Keys.ESCAPE);
        laptop.until("no menu", () -> !laptop.has("dialog"));
    }

    private static void tabTo(Phone laptop, String selector) {
        laptop.pointOn(selector, 0.5);
        for (int presses = 0; presses < 40 && !laptop.has(selector + ":focus"); presses++) {
            laptop.press(Keys.TAB);
        }
        assertThat(laptop.has(selector + ":focus-visible"))
                .as("the focus on " + selector)
                .isTrue();
    }

    private static void pressWithKeys(Phone laptop, String selector) {
        tabTo(laptop, selector);
        laptop.press(Keys.ENTER);
    }

    @Test
    @Slow
    void anAlarmSoundsAndVibratesUntilThoseAreSwitchedOff() {
        host("");
        Phone ana = seated("Ana", "command");
        ana.run("""
                window.heard = [];
                navigator.vibrate = () => heard.push("buzz");
                OscillatorNode.prototype.start = () => heard.push("note");
                OscillatorNode.prototype.stop = () => {};""");
        ana.tap("#tab-crew");
        ana.tap("#control-red");
        ana.awaitWords("#toast", "Red alert");
        assertThat(ana.run("return heard.join()").toString()).contains("buzz", "note");

        Stream.of("#menu", "#setting-sound", "#setting-vibration", "#close-menu", "#control-green")
                .forEach(ana::tap);
        ana.awaitWords("#toast", "All clear");
        ana.run("heard.length = 0");
        ana.tap("#control-red");
        ana.awaitWords("#toast", "Red alert");
        assertThat(ana.run("return heard.join()")).isEqualTo("");
    }
}
