package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.gamepad.PadWatcher;
import dogwatch.app.ui.window.Console;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.PadButton;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class ManualScreenTest extends ConsoleTest {

    private static final String QUIET_WATCH = "{\"name\": \"Quiet\", \"duration\": 600}";

    /** Returns the page's title, and the first words that are in view. */
    private String reading() {
        settle();
        Node view = node("manual-view");
        return words("manual-title") + ": "
                + FxThread.call(() -> Nodes.visibleUnder(view)
                        .filter(text -> text instanceof Text
                                && onScreen(text).getMinY() >= onScreen(view).getMinY())
                        .map(text -> ((Text) text).getText())
                        .findFirst()
                        .orElseThrow());
    }

    private static Bounds onScreen(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private void assertOpensAt(String place) {
        settle();
        tap(KeyControl.MANUAL);
        assertThat(reading()).isEqualTo(place);
        tap(KeyControl.MANUAL);
        assertThat(present("manual")).isFalse();
    }

    private void taps(KeyControl... controls) {
        Stream.of(controls).forEach(this::tap);
    }

    @Test
    void theKeyboardAloneFollowsLinksGoesBackAndUsesTheContents() {
        Node focus = FxThread.call(stage.getScene()::getFocusOwner);
        tap(KeyControl.MANUAL);
        assertThat(reading()).isEqualTo("Playing: Playing");
        taps(KeyControl.NEXT, KeyControl.CONFIRM);
        assertThat(reading()).isEqualTo("A crew on several computers: Coming back");
        taps(KeyControl.UNDO, KeyControl.LOOK_DOWN);
        String furtherDown = reading();
        assertThat(furtherDown).startsWith("Playing: ").isNotEqualTo("Playing: Playing");
        taps(KeyControl.LEFT, KeyControl.DOWN, KeyControl.CONFIRM);
        assertThat(reading()).isEqualTo("Playing: The start screen");
        tap(KeyControl.UNDO);
        assertThat(reading()).isEqualTo(furtherDown);
        tap(KeyControl.BACK);
        assertThat(present("start")).isTrue();
        assertThat(FxThread.call(stage.getScene()::getFocusOwner)).isSameAs(focus);
    }

    @Test
    void theMouseOpensItAndSavesTheCardsAndAMissingBrowserIsReported() {
        click("open-manual");
        picked.willPick(dataFolder.resolve("no folder/cards.html"));
        click("print-cards");
        awaitNotice("could not be saved");
        picked.willPick(dataFolder.resolve("cards.html"));
        click("print-cards");
        awaitNotice("No browser could be opened");
        assertThat(dataFolder.resolve("cards.html")).content().contains("Who to talk to");
        click("contents-cards/hand.md");
        assertThat(reading()).isEqualTo("A hand: A hand");
        click("manual-close");
        assertThat(present("manual")).isFalse();
    }

    @Test
    void eachSeatOpensItsOwnSectionAndASoloShipWaits() {
        beginWatch(QUIET_WATCH);
        tap(KeyControl.MANUAL);
        long before = ship().now();
        step(Ticks.of(1));
        tap(KeyControl.SENSORS);
        assertThat(reading()).isEqualTo("The ship: Engineering");
        assertThat(ship().now()).isEqualTo(before);
        tap(KeyControl.BACK);
        step(Ticks.of(1));
        assertThat(ship().now()).isGreaterThan(before);

        tap(KeyControl.SENSORS);
        assertOpensAt("The ship: Sensors");
        tap(KeyControl.LIFE_SUPPORT);
        assertOpensAt("The ship: Life support");
        tap(KeyControl.COMMAND);
        assertOpensAt("Command: Command");
        tap(KeyControl.HAND);
        assertOpensAt("The hands: The hands");
        tap(KeyControl.BACK);
        click("open-settings");
        assertOpensAt("Settings and accessibility: Settings and accessibility");
        tap(KeyControl.BACK);
        tap(KeyControl.GAME_MASTER);
        assertOpensAt("Running a watch as game master: Running a watch as game master");
    }

    @Test
    void aGameStandsStillEvenWhenTheFocusComesBackAndItsPauseCardStillWorks() {
        practise("gas_mix", 1, 1);
        step(5);
        loseFocus();
        FxThread.run(() -> get(Console.class).openManual(stage.getScene()));
        regainFocus();
        step(Ticks.of(2));
        assertThat(reading()).isEqualTo("Gas Mix: Gas Mix");
        taps(KeyControl.PAUSE, KeyControl.BACK);
        assertThat(phase()).contains(OverlayPhase.PAUSED);
        assertThat(match().tick()).isEqualTo(5);
        begin();
        assertOpensAt("Gas Mix: Gas Mix");
        assertThat(phase()).contains(OverlayPhase.PAUSED);
    }

    @Test
    void aGamepadAloneReadsItAndATextFieldUnderItIsLeftAlone() {
        click("open-campaigns");
        click("campaign-name");
        TextField name = (TextField) node("campaign-name");
        String typed = name.getText();
        FakePad pad = new FakePad(1);
        try (PadWatcher watcher = FxThread.call(() -> get(Gamepads.class)).watch(() -> pad)) {
            pad.plug(true);
            pad.tapShifted(PadButton.START);
            pad.tap(PadButton.LEFT, PadButton.DOWN, PadButton.A);
            assertThat(reading()).isEqualTo("The campaign: The chart");
            tap(KeyControl.BREAKER);
            pad.tap(PadButton.B);
        }
        assertThat(present("manual")).isFalse();
        assertThat(name.getText()).isEqualTo(typed);
        assertThat(FxThread.call(stage.getScene()::getFocusOwner)).isSameAs(name);
    }

    @Test
    void atTheLargestScaleThePagesWithTheWidestTablesAndCodeNeedNoPanning() {
        FxThread.run(() -> look.change(now -> now.withUiScale(200)));
        tap(KeyControl.MANUAL);
        for (String page : List.of("ship", "measurements", "writing-a-story")) {
            settle();
            FxThread.run(((ButtonBase) node("contents-docs/" + page + ".md"))::fire);
            settle();
            Node view = node("manual-view");
            assertThat(FxThread.call(() -> Nodes.visibleUnder(view)
                            .filter(Text.class::isInstance)
                            .mapToDouble(text -> onScreen(text).getMaxX())
                            .max()
                            .orElseThrow()))
                    .isBetween(WIDTH * 0.8, onScreen(view).getMaxX());
            assertThat(onScreen(view).getMaxX()).isLessThanOrEqualTo(WIDTH);
        }
        click("manual-show-contents");
        assertThat(words("manual")).contains("Print all the cards");
    }
}
