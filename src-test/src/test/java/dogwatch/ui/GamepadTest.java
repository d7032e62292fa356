package dogwatch.ui;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.app.gamepad.PadWatcher;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.Database;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.Gamepads;
import dogwatch.campaign.TestCampaigns;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.net.Await;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.campaign.rules.Prices;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.PadButton;
import dogwatch.styles.sound.Volumes;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Slow
class GamepadTest extends ConsoleTest {
    private final FakePad pad = new FakePad();
    private PadWatcher watcher;

    @BeforeEach
    void plugIn() {
        watcher = FxThread.call(() -> get(Gamepads.class)).watch(() -> pad);
        pad.plug(true);
    }

    @AfterEach
    void stopWatching() {
        watcher.close();
    }

    private String focus() {
        settle();
        return FxThread.call(() -> stage.getScene().getFocusOwner().getId());
    }

    private void goDownTo(String id) {
        goTo(id, PadButton.DOWN);
    }

    private void goTo(String id, PadButton step) {
        for (int presses = 0; presses < 12 && !id.equals(focus()); presses++) {
            pad.tap(step);
        }
        assertThat(focus()).isEqualTo(id);
    }

    @Test
    void worksTheMenusAndThePromptsNameItsButtons() {
        awaitNotice("Gamepad connected: Test pad");
        assertThat(words("start")).contains("Enter");
        goDownTo("open-logbook");
        pad.tap(PadButton.RIGHT);
        pad.tap(PadButton.A);
        assertThat(words("back")).isEqualTo("Back (B)");

        pad.tap(PadButton.RIGHT);
        goDownTo("setting-hum");
        pad.tap(PadButton.LEFT, PadButton.LEFT);
        assertThat(heard.volumes()).isEqualTo(Volumes.DEFAULT.withHum(90));

        click("section-play");
        click("setting-name");
        pad.tap(PadButton.UP, PadButton.A);
        assertThat(look.preferences().get().clickInsteadOfHold())
                .as("out of the text box, and on to the switch")
                .isTrue();
        tap(KeyControl.NEXT);
        assertThat(words("back")).isEqualTo("Back (Esc)");
        pad.tap(PadButton.B);
        assertThat(words("start")).contains("Start watch");
    }

    @Test
    void beginsACampaignWithoutTyping() {
        goDownTo("open-campaigns");
        pad.tap(PadButton.A);
        goDownTo("difficulty-normal");
        pad.tap(PadButton.LEFT, PadButton.A, PadButton.RIGHT, PadButton.A);
        assertThat(focus()).isEqualTo("begin-alone");
        pad.tap(PadButton.A);
        settle();

        Campaign begun = get(SavedCampaigns.class).list().join().rows().get(0).campaign();
        assertThat(begun.difficulty()).isEqualTo(WatchDifficulty.EASY);
        assertThat(begun.fit()).isEqualTo(StartingFit.SURVEYOR);
    }

    @Test
    void aHeldStickRepeatsAndDoesNotChatterNearItsThreshold() {
        pad.tilt(0, 0.3);
        assertThat(focus()).isEqualTo("start-watch");
        for (double y : List.of(0.55, 0.45, 0.55, 0.4)) {
            pad.tilt(0, y);
        }
        assertThat(focus()).isEqualTo("open-campaigns");
        step(Ticks.of(0.45));
        assertThat(focus()).isEqualTo("open-scenarios");
        pad.tilt(0, 0);
        step(Ticks.of(1));
        assertThat(focus()).isEqualTo("open-scenarios");
    }

    @Test
    void standsAWatchAtEngineeringSensorsAndLifeSupport() {
        beginWatch("{name: 'Drill', tasks: [{title: 'Bus', station: 'engineering', minigame_id: 'wire_reroute'}]}");
        Power before = ship().power();
        pad.tap(PadButton.UP);
        settle();
        assertThat(ship().power().settings()).isNotEqualTo(before.settings());
        pad.tapShifted(PadButton.RIGHT);
        settle();
        assertThat(ship().power().matches(Preset.BRACE)).isTrue();
        assertThat(words("watch")).contains("LB RB", "LT+R↑");

        pad.tapShifted(PadButton.RS_UP);
        settle();
        assertThat(FxThread.call(() -> Nodes.visibleUnder(stage.getScene().getRoot())
                        .filter(Text.class::isInstance)
                        .map(text -> ((Text) text).getText())
                        .toList()))
                .noneMatch(text -> text.endsWith("..."));
        boolean active = ship().sensors().active();
        pad.tap(PadButton.L3);
        settle();
        assertThat(ship().sensors().active()).isNotEqualTo(active);

        pad.tapShifted(PadButton.RS_RIGHT);
        Interior interior = ship().interior();
        pad.tap(PadButton.A);
        settle();
        assertThat(ship().interior()).isNotEqualTo(interior);

        pad.tapShifted(PadButton.RS_LEFT);
        settle();
        pad.tap(PadButton.Y);
        assertThat(words("begin")).contains("(A)");
    }

    @Test
    void steersAndAnswersACallAtCommand() {
        beginWatch("""
                {version: 3, name: 'Drill', course: {forks: {lanes: ['nebula', 'open_space']}},
                 decisions: {id: 'plea', text: 'Well?', default: 'no', time_limit: 300, options: [
                   {id: 'no', text: 'No'},
                   {id: 'yes', text: 'Yes', outcomes: {type: 'adjust_gauge', target: 'pay', value: 70}}]}}""");
        pad.tapShifted(PadButton.L3);
        settle();

        pad.tap(PadButton.DOWN, PadButton.A);
        settle();
        assertThat(requireNonNull(ship().course().fork()).chosen()).isEqualTo(Lane.OPEN_SPACE);
        pad.tapShifted(PadButton.X);
        settle();
        assertThat(ship().course().heading()).isEqualTo(Heading.STOP);

        goTo("answer-plea-yes", PadButton.SELECT);
        pad.tap(PadButton.A);
        settle();
        assertThat(ship().supplies().pay()).isEqualTo(Supplies.USUAL_PAY + 70);
    }

    @ParameterizedTest
    @MethodSource("dogwatch.games.Registered#types")
    void playsAGameJustAsTheKeysDo(String type) {
        List<KeyControl> script = Stream.of(
                        KeyControl.ARROWS, List.of(KeyControl.NEXT, KeyControl.ACTION), KeyControl.ARROWS)
                .flatMap(List::stream)
                .filter(control -> control != KeyControl.NEXT || !type.equals("pressure_seal"))
                .toList();
        Recording<?, ?> byKeys = play(type, script, (control, down) -> {
            if (down) {
                hands.press(key(control));
            } else {
                hands.release(key(control));
            }
        });
        Recording<?, ?> byPad = play(
                type,
                script,
                (control, down) -> pad.set(
                        ((Input.Pad) look.preferences()
                                        .get()
                                        .keys()
                                        .binding(control)
                                        .button())
                                .button(),
                        down));

        assertThat(byKeys.entries()).hasAtLeastOneElementOfType(Recording.Move.class);
        assertThat(byPad).isEqualTo(byKeys);
    }

    private Recording<?, ?> play(String type, List<KeyControl> script, BiConsumer<KeyControl, Boolean> press) {
        brief(type, 2, 1);
        if (present("new-run")) {
            // A long game has kept the run before.
            click("new-run");
        }
        press.accept(KeyControl.CONFIRM, true);
        press.accept(KeyControl.CONFIRM, false);
        stepUntil(OverlayPhase.PLAYING);
        for (KeyControl control : script) {
            press.accept(control, true);
            step(10);
            press.accept(control, false);
        }
        Recording<?, ?> played = match().recording();
        FxThread.run(get(Overlay.class)::close);
        return played;
    }

    @Test
    void pulledOutInMidGameItPausesAndLetsGoAndCanBePluggedBackIn() {
        practise("signal_tuning", 1, 1);
        pad.tilt(1, 0);
        step(10);
        pad.plug(false);
        assertThat(phase()).contains(OverlayPhase.PAUSED);
        awaitNotice("Gamepad disconnected: Test pad");
        assertThat(words("resume")).contains("(Enter)");

        pad.tilt(0, 0);
        pad.plug(true);
        pad.tap(PadButton.A);
        stepUntil(OverlayPhase.PLAYING);
        long moves = moves();
        step(30);
        assertThat(moves()).isPositive().isEqualTo(moves);
    }

    @Test
    void theSecondPlayersPadKeepsItsSeatWhileTheFirstIsUnpluggedAndAfterItReturns() {
        watcher.close();
        FakePad second = new FakePad(8);
        FakePad returned = new FakePad(9);
        // SDL gives a pad a new number when it returns, and lists it last.
        watcher = get(Gamepads.class)
                .watch(() -> () -> Stream.of(pad, second, returned)
                        .flatMap(each -> each.poll().stream())
                        .toList());
        second.plug(true);
        List<Input> pressed = new CopyOnWriteArrayList<>();
        FxThread.run(() -> {
            look.bindings().pair();
            stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> Input.of(event).ifPresent(pressed::add));
        });

        pad.tap(PadButton.X);
        pad.plug(false);
        assertThat(FxThread.call(() -> look.bindings().padInUse().get()))
                .as("the first player's prompts name keys again")
                .isFalse();
        second.tap(PadButton.X);
        returned.plug(true);
        second.tap(PadButton.X);
        returned.tap(PadButton.X);

        Input ofFirst = new Input.Pad(PadButton.X, false);
        Input ofSecond = new Input.SecondPad(PadButton.X);
        assertThat(pressed).containsExactly(ofFirst, ofSecond, ofSecond, ofFirst);
    }

    private long moves() {
        return match().recording().entries().stream()
                .filter(Recording.Move.class::isInstance)
                .count();
    }

    @Test
    void aButtonCanBeRebound() {
        click("open-settings");
        click("section-keys");
        click("bind-up-button");
        pad.tapShifted(PadButton.B);
        assertThat(words("bind-up-button")).isEqualTo("LT+B");
        assertThat(words("conflict-up")).contains("Pick 6");
    }

    @Test
    void aMissingLibraryStopsNothingAndIsExplained() {
        Gamepads gamepads = get(Gamepads.class);
        try (PadWatcher broken = gamepads.watch(() -> {
            throw new UnsatisfiedLinkError("no jamepad");
        })) {
            FxThread.await("the failure", () -> gamepads.status().getValue().contains("no jamepad"));
        }
        click("open-settings");
        click("section-keys");
        assertThat(words("gamepads")).contains("cannot be used");
    }

    @Test
    void sellsGoodsInPortAndSetsACourse() {
        Campaign fresh = TestCampaigns.SHIPPED.begin("Pad", 1, WatchDifficulty.EASY, StartingFit.HAULER);
        Campaign campaign = fresh.withNow(fresh.now().withGoodsAllowance(100));
        get(HostThread.class)
                .run(() -> get(Database.class).write(sql -> CampaignTable.insert(sql, "pad", campaign)))
                .join();
        FxThread.run(() -> get(CampaignController.class).playAlone("pad"));
        assertThat(focus()).isEqualTo("opening-chart");
        pad.tap(PadButton.A, PadButton.Y, PadButton.RB, PadButton.RB);
        assertThat(focus()).isEqualTo("counter-goods");
        goDownTo("sell-potato");
        pad.tap(PadButton.A);
        assertThat(words("campaign-credits"))
                .isEqualTo(Integer.toString(campaign.ship().credits() + Prices.forGoods(Item.POTATO)));

        pad.tap(PadButton.B, PadButton.X);
        assertThat(words("campaign-journal")).contains("We took the Ledger aboard");
        pad.tap(PadButton.B, PadButton.A);
        Await.until("the leg", () -> present("watch"));
    }
}
