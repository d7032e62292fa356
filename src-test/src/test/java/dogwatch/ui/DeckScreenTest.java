package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.Slow;
import dogwatch.app.gamepad.PadWatcher;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.deck.Stocked;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.input.PadButton;
import dogwatch.ui.games.LockPlayer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Slow
class DeckScreenTest extends ConsoleTest {
    private static final String QUIET = "{name: 'Quiet', duration: 600}";

    private void goOffWatch() {
        click("open-deck");
        step(1);
    }

    private void stock(UnaryOperator<DeckState> change) {
        Stocked.firstDay(get(HostThread.class), get(Database.class), change);
    }

    private DeckState life() {
        settle();
        return get(DeckHost.class).home().view().join().life();
    }

    private Point2D where(LocalPlayer player) {
        Node walker = node("walker-" + Keys.of(player));
        return FxThread.call(() -> new Point2D(walker.getTranslateX(), walker.getTranslateY()));
    }

    private void walk(LocalPlayer player, KeyControl way, Predicate<Point2D> arrived) {
        Node walker = node("walker-" + Keys.of(player));
        hands.press(key(player.own(way)));
        stepUntil(() -> arrived.test(new Point2D(walker.getTranslateX(), walker.getTranslateY())));
        hands.release(key(player.own(way)));
        step(1);
    }

    private void walkToTheFirstCrate(LocalPlayer player) {
        walk(player, KeyControl.LEFT, at -> at.getX() < 320);
        walk(player, KeyControl.DOWN, at -> at.getY() > 470);
        walk(player, KeyControl.LEFT, at -> at.getX() < 90);
    }

    @Test
    void aPlayerWalksToTheQuartermasterAndBuysByKeyboardAlone() {
        stock(life -> life);
        tap(KeyControl.DOWN);
        tap(KeyControl.DOWN);
        tap(KeyControl.NEXT);
        tap(KeyControl.DOWN);
        tap(KeyControl.CONFIRM);
        settle();
        walk(LocalPlayer.FIRST, KeyControl.LEFT, at -> at.getX() < 565);
        walk(LocalPlayer.FIRST, KeyControl.DOWN, at -> at.getY() > 455);
        walk(LocalPlayer.FIRST, KeyControl.LEFT, at -> at.getX() < 440);
        assertThat(words("deed-first")).isEqualTo("Space: See the quartermaster");
        tap(KeyControl.ACTION);
        settle();
        tap(KeyControl.ACTION);
        assertThat(words("stores-answer")).isEqualTo("+2 Hook, −6 credits (P1)");
        tap(KeyControl.BACK);
        assertThat(words("person-first")).contains("14 credits");
        restart();
        assertThat(life().stores().count(Item.HOOK)).isEqualTo(5);
    }

    @Test
    void whatAMealDoesIsShownWhenItIsEatenAndOnWatch() {
        Stocked.deck(get(HostThread.class), get(Database.class));
        goOffWatch();
        walk(LocalPlayer.FIRST, KeyControl.LEFT, at -> at.getX() < 565);
        walk(LocalPlayer.FIRST, KeyControl.DOWN, at -> at.getY() > 455);
        walk(LocalPlayer.FIRST, KeyControl.LEFT, at -> at.getX() < 440);
        tap(KeyControl.ACTION);
        click("stores-meals");
        click("eat-dish-105");
        assertThat(words("stores-answer")).contains("Stress −50%");

        restart();
        beginWatch(
                "{name: 'Drill', posture: 'red', tasks: [{title: 'Bus', station: 'engineering', minigame_id: 'wire_reroute'}]}");
        assertThat(words("fed")).isEqualTo("Well fed: stress −50%");
        tap(KeyControl.SENSORS);
        assertThat(words("fed")).isEqualTo("Well fed: stress −50%");
        tap(KeyControl.ENGINEERING);
        settle();
        tap(KeyControl.PLAY);
        settle();
        assertThat(words("modifiers")).contains("Red alert conditions (meal: −50%)");
    }

    @Test
    void wallsStopAWalkerAndALostFocusLetsGoOfTheKeys() {
        goOffWatch();
        hands.press(key(KeyControl.RIGHT));
        step(Ticks.of(4));
        assertThat(where(LocalPlayer.FIRST).getX()).isBetween(1195.0, 1206.0);
        hands.release(key(KeyControl.RIGHT));
        hands.press(key(KeyControl.LEFT));
        step(10);
        loseFocus();
        Point2D stopped = where(LocalPlayer.FIRST);
        step(30);
        assertThat(where(LocalPlayer.FIRST)).isEqualTo(stopped);
        regainFocus();
    }

    @ParameterizedTest
    @EnumSource
    void onePicksALockOnHalfTheScreenWhileTheOtherWalksOn(LocalPlayer picker) {
        stock(life -> life);
        goOffWatch();
        tap(KeyControl.SECOND_ACTION);
        settle();
        walkToTheFirstCrate(picker);
        tap(picker.own(KeyControl.ACTION));
        settle();
        assertThat(words("briefing")).contains(look.keyName(picker.own(KeyControl.OPTION)) + "\nnew clip");
        tap(picker.other().own(KeyControl.ACTION));
        assertThat(phase()).as("the other's key").contains(OverlayPhase.BRIEFING);
        tap(picker.own(KeyControl.ACTION));
        stepUntil(OverlayPhase.PLAYING);
        assertThat(FxThread.call(() ->
                        stage.getScene().lookup("#overlay").localToScene(0, 0).getX()))
                .isCloseTo(WIDTH / 2.0, within(2.0));

        Point2D picking = where(picker);
        Point2D before = where(picker.other());
        hands.press(key(picker.other().own(KeyControl.RIGHT)));
        tap(picker.own(KeyControl.UP));
        step(30);
        tap(picker.own(KeyControl.ACTION));
        hands.release(key(picker.other().own(KeyControl.RIGHT)));
        assertThat(where(picker.other()).getX()).isGreaterThan(before.getX() + 80);
        assertThat(where(picker)).isEqualTo(picking);
        assertThat(view(LockpickingView.class).clip().values()).containsExactly(1, 0);

        LockPlayer.finish(match(), control -> tap(picker.own(control)));
        showResult();
        assertThat(words("report")).contains("+1 Repair part", "Crew morale +3");
        tap(picker.own(KeyControl.ACTION));
        assertThat(life().finds(Discovery.Crate.class)).isEmpty();
        assertThat(words("places")).contains("Galley");
    }

    @Test
    void whoeverIsNearIsAskedToFishTooAndWhoeverIsFarIsNot() {
        stock(life -> life);
        goOffWatch();
        tap(KeyControl.SECOND_ACTION);
        Node map = node("deck-map");
        hands.moveTo(FxThread.call(() -> map.localToScreen(270, 690)));
        hands.click();
        stepUntil(() -> stage.getScene().lookup("#visit-alone") != null);
        assertThat(present("visit-pair")).isFalse();
        tap(KeyControl.BACK);
        walk(LocalPlayer.SECOND, KeyControl.LEFT, at -> at.getX() < 670);
        walk(LocalPlayer.SECOND, KeyControl.DOWN, at -> at.getY() > 650);
        walk(LocalPlayer.SECOND, KeyControl.LEFT, at -> at.getX() < 340);
        tap(KeyControl.ACTION);
        assertThat(words("notices")).contains("P2, do you want to join?");
        tap(KeyControl.SECOND_ACTION);
        settle();
        assertThat(match().setup().seats()).containsExactly(Player.HUMAN, Player.HUMAN);
        assertThat(life().stores().count(Item.HOOK))
                .as("while they are set aside")
                .isZero();
        tap(KeyControl.BACK);
        assertThat(life().stores().count(Item.HOOK))
                .as("after leaving the briefing")
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "galley, Grow vegetables in Hydroponics",
        "hydroponics, You have no seeds. The quartermaster",
        "hunting, You have no ammunition. The quartermaster",
        "cargo_hold, You have no paper clips. The quartermaster"
    })
    void emptyStoresGetAMessageThatSaysWhereToGoAndCostNothing(String place, String message) {
        stock(life -> life.withStores(Stock.EMPTY));
        goOffWatch();
        DeckState before = life();
        click("go-" + place);
        awaitNotice(message);
        assertThat(life()).isEqualTo(before);
    }

    @Test
    void aCarcassIsLootedWhereItLiesAndAClosedRoomCannotBeEntered() {
        Stocked.deck(get(HostThread.class), get(Database.class));
        goOffWatch();
        walk(LocalPlayer.FIRST, KeyControl.RIGHT, at -> at.getX() > 830);
        hands.press(key(KeyControl.DOWN));
        step(Ticks.of(1));
        hands.release(key(KeyControl.DOWN));
        assertThat(where(LocalPlayer.FIRST).getY()).isLessThan(335);
        Node map = node("deck-map");
        hands.moveTo(FxThread.call(() -> map.localToScreen(890, 740)));
        hands.click();
        step(Ticks.of(5));
        awaitNotice("Taken aboard: 1 × Pelt");
        assertThat(life().stores().count(Item.PELT)).isEqualTo(13);
    }

    @Test
    void theHolodeckLeadsToBargainByTheListAndItsRunWaitsThere() {
        goOffWatch();
        tap(KeyControl.OPTION);
        IntStream.range(0, 7).forEach(press -> tap(KeyControl.NEXT));
        tap(KeyControl.CONFIRM);
        settle();
        tap(KeyControl.CONFIRM);
        settle();
        begin();
        step(90);
        tap(KeyControl.BACK);
        click("suspend");
        assertThat(words("deck-map")).contains("GAME WAITING");
        restart();
        goOffWatch();
        click("go-holodeck");
        click("visit-resume");
        assertThat(match().game().info().type()).isEqualTo("bargain");
        assertThat(match().tick()).isEqualTo(90);
    }

    @Test
    void redAlertCallsAVisitorBackAndTheGameWaitsWithItsKit() {
        stock(life -> life);
        beginWatch(QUIET);
        tap(KeyControl.BACK);
        click("visit-deck");
        assertThat(ship().postOf("You")).isEmpty();
        click("go-hydroponics");
        click("visit-alone");
        begin();
        long before = ship().now();
        step(Ticks.of(2.5));
        settle();
        assertThat(ship().now()).as("the ship runs on under the game").isGreaterThanOrEqualTo(before + 2400);

        get(ShipHost.class).send(new GameMasterCommand.SetPosture(Posture.RED)).join();
        awaitNotice("Red alert! Back to your station. You can finish your game when you next go off watch.");
        assertThat(phase()).isEmpty();
        assertThat(ship().postOf("You")).isPresent();
        assertThat(life().visits()).singleElement().matches(visit -> visit.kit().count(Item.POTATO_SEED) == 20);
        tap(KeyControl.BACK);
        click("visit-deck");
        awaitNotice("You cannot go off watch at red alert.");

        get(ShipHost.class)
                .send(new GameMasterCommand.SetPosture(Posture.GREEN))
                .join();
        settle();
        tap(KeyControl.BACK);
        click("visit-deck");
        click("go-hydroponics");
        click("visit-resume");
        assertThat(match().tick()).isEqualTo(Ticks.of(2.5));
    }

    @Test
    void theDebriefLeadsToTheDeckWhereTheWagesAreAnnounced() {
        beginWatch(QUIET);
        pass(600);
        step(1);
        click("debrief-deck");
        awaitNotice("Wages for the watch: +");
        assertThat(life().person(PersonId.FIRST).orElseThrow().credits()).isGreaterThan(80);
    }

    @Test
    void aSecondGamepadIsTheSecondPlayersOnTheDeckOnly() {
        FakePad one = new FakePad(1);
        FakePad two = new FakePad(2);
        Gamepads gamepads = FxThread.call(() -> get(Gamepads.class));
        try (PadWatcher watcher = gamepads.watch(() ->
                () -> Stream.concat(one.poll().stream(), two.poll().stream()).toList())) {
            one.plug(true);
            two.plug(true);
            goOffWatch();
            two.tap(PadButton.A);
            Point2D first = where(LocalPlayer.FIRST);
            Point2D second = where(LocalPlayer.SECOND);
            one.tilt(-1, 0);
            two.tilt(1, 0);
            step(30);
            one.tilt(0, 0);
            two.tilt(0, 0);
            assertThat(where(LocalPlayer.FIRST).getX()).isLessThan(first.getX() - 80);
            assertThat(where(LocalPlayer.SECOND).getX()).isGreaterThan(second.getX() + 80);
            two.tap(PadButton.B);
            settle();
            two.tap(PadButton.DOWN);
            assertThat(FxThread.call(() -> stage.getScene().getFocusOwner().getId()))
                    .isEqualTo("open-campaigns");
        }
    }

    @Test
    void aPlayerWhoIsCalledBackWithNoGameOpenIsNotToldThatOneWaits() {
        beginWatch(QUIET);
        tap(KeyControl.BACK);
        click("visit-deck");
        get(ShipHost.class).send(new GameMasterCommand.SetPosture(Posture.RED)).join();
        awaitNotice("Red alert!");
        assertThat(words("notices")).doesNotContain("finish your game");
    }

    @Test
    void theGameMastersPauseStopsAGameOnTheDeck() {
        stock(life -> life);
        beginWatch(QUIET);
        tap(KeyControl.BACK);
        click("visit-deck");
        click("go-hydroponics");
        click("visit-alone");
        begin();
        get(ShipHost.class).send(new GameMasterCommand.SetPaused(true)).join();
        settle();
        step(60);
        assertThat(match().tick()).isZero();
        assertThat(phase()).contains(OverlayPhase.PAUSED);
    }
}
