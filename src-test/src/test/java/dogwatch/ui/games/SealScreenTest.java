package dogwatch.ui.games;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SealScreenTest extends ConsoleTest {
    private static final long SEED = 1;
    private static final int MINOR_TICKS = 30;
    private static final int MAJOR_TICKS = 90;

    @Test
    void isWonByMouse() {
        start();
        winWith(leak -> {
            hands.moveTo(target(leak));
            hands.mouseDown();
            untilTheRingCloses();
            hands.mouseUp();
        });
    }

    @Test
    void isWonByKeyboardAlone() {
        start();
        winWith(leak -> {
            KeyCode key = shownKey(leak);
            hands.press(key);
            untilTheRingCloses();
            hands.release(key);
        });
    }

    @Test
    void isWonByClicksWhenThatIsTheSetting() {
        FxThread.run(() -> look.change(now -> now.withReducedMotion(true).withClickInsteadOfHold(true)));
        start();
        winWith(leak -> {
            hands.moveTo(target(leak));
            hands.click();
            assertThat(hold().leak()).isEqualTo(leak.id());
            untilTheRingCloses();
            if (leak.size() == Size.MAJOR) {
                tap(KeyControl.SLOTS.get(leak.slot()));
            }
        });
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8})
    void rollingToTheNextKeyAMomentEarlyCostsNothing(int ticksEarly) {
        start();
        Leak first = first(Size.MINOR);
        Leak second = first(Size.MAJOR);
        KeyCode firstKey = shownKey(first);
        hands.press(firstKey);
        step(MINOR_TICKS - ticksEarly);
        hands.press(shownKey(second));
        step(ticksEarly + 2);
        hands.release(firstKey);
        step(1);
        assertThat(wall().patches()).extracting(SealView.Patch::id).containsExactly(first.id());
        assertThat(hold().leak()).isEqualTo(second.id());
        assertThat(happenings()).doesNotContain(SealView.Happening.SLIPPED, SealView.Happening.FUMBLED);
    }

    @Test
    void aChangeOfMindSwitchesAtOnceAndTheOldKeyComesUpInSilence() {
        start();
        KeyCode firstKey = shownKey(first(Size.MINOR));
        Leak second = first(Size.MAJOR);
        hands.press(firstKey);
        step(5);
        hands.press(shownKey(second));
        heard.take();
        hands.release(firstKey);
        assertThat(heard.take()).isEmpty();
        assertThat(hold().leak()).isEqualTo(second.id());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void focusLostInMidWeldKeepsTheProgressAndNothingSticks(boolean byMouse) {
        start();
        Leak major = first(Size.MAJOR);
        if (byMouse) {
            hands.moveTo(target(major));
            hands.mouseDown();
        } else {
            hands.press(shownKey(major));
        }
        step(MAJOR_TICKS / 2);
        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(MAJOR_TICKS);
        assertThat(wall().hold()).isNull();
        assertThat(first(Size.MAJOR).progress()).isEqualTo(0.5);
        assertThat(happenings()).doesNotContain(SealView.Happening.SLIPPED, SealView.Happening.FUMBLED);
    }

    @ParameterizedTest
    @CsvSource({"1366, 768", "1920, 1080"})
    void aLeakAnswersInsideItsDrawnCircleAndNotOutside(int width, int height) {
        resize(width, height);
        start();
        Leak major = first(Size.MAJOR);
        for (Direction side : Direction.values()) {
            assertEdgeIsExact(major, side);
            stepUntil(() -> wall().fumbleShare() == 0);
        }
    }

    @Test
    void aTornLeakIsPressedWhereItIsDrawnAndHidesItsKey() {
        start(Modifier.drill(ModifierType.GLITCH, 1));
        Predicate<Leak> torn = leak -> leak.slot() == SealView.UNREADABLE;
        stepUntil(() -> wall().leaks().stream().anyMatch(torn));
        Leak leak = wall().leaks().stream().filter(torn).findFirst().orElseThrow();
        assertThat(((Text) node("key-" + leak.id())).getText()).isEqualTo("?");
        assertEdgeIsExact(leak, Direction.LEFT);
    }

    @Test
    void theRingIsInsideTheBandOnExactlyTheWellTimedTicks() {
        start();
        hands.press(shownKey(first(Size.MAJOR)));
        Circle ring = (Circle) node("closing-ring");
        Circle band = (Circle) node("release-band");
        for (step(1); wall().hold() != null; step(1)) {
            boolean inside = Math.abs(ring.getRadius() - band.getRadius()) <= band.getStrokeWidth() / 2;
            assertThat(inside).isEqualTo(requireNonNull(hold().window()).contains(hold().ticks()));
        }
        assertThat(wall().patches()).hasSize(1);
    }

    @Test
    void inTheDarkThePointerAndTheArrowsAimTheTorchAndSpaceWeldsThere() {
        start(Modifier.drill(ModifierType.LOW_POWER, 1));
        Leak leak = wall().leaks().get(0);
        hands.moveTo(target(leak));
        step(1);
        assertThat(wall().torch().at().distanceTo(leak.at())).isLessThan(0.005);
        hands.press(key(KeyControl.ACTION));
        assertThat(hold().leak()).isEqualTo(leak.id());
        hands.release(key(KeyControl.ACTION));
        assertThat(wall().hold()).isNull();

        hands.press(key(leak.at().x() < 0.5 ? KeyControl.RIGHT : KeyControl.LEFT));
        step(20);
        Vec swung = wall().torch().at();
        assertThat(swung.distanceTo(leak.at())).isGreaterThan(0.1);
        loseFocus();
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(20);
        assertThat(wall().torch().at()).isEqualTo(swung);
    }

    @Test
    void everyActionIsHeardAndTheDroneFollowsLeaksAndWelds() {
        start();
        step(1);
        assertThat(heard.drone().hissGain()).isPositive();
        assertThat(heard.drone().toneGain()).isZero();
        KeyCode key = shownKey(first(Size.MINOR));
        heard.take();
        hands.press(key);
        assertThat(heard.take()).as("the strike").isNotEmpty();
        step(2);
        assertThat(heard.drone().toneGain()).isPositive();
        hands.release(key);
        assertThat(heard.take()).as("the slip").isNotEmpty();
        hands.press(key);
        step(MINOR_TICKS);
        assertThat(heard.take()).contains(Sounds.progress(0));
        hands.moveTo(onBoard(34, 24));
        hands.click();
        assertThat(heard.take()).contains(Sounds.ERROR);
        hands.click();
        assertThat(heard.take()).as("a press while jammed").isNotEmpty();
    }

    private void start(Modifier... modifiers) {
        practise("pressure_seal", 3, SEED, modifiers);
    }

    private void winWith(Consumer<Leak> weld) {
        while (!match().over()) {
            wall().leaks().stream()
                    .max(Comparator.comparingDouble(Leak::drainPerSecond))
                    .ifPresent(weld);
            step(1);
        }
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(wall().tally().wellTimed()).isEqualTo(wall().tally().majors());
        assertThat(wall().tally().fumbles()).isZero();
        stepUntil(OverlayPhase.RESULT);
    }

    private void untilTheRingCloses() {
        step(hold().closeTicks() - hold().ticks());
    }

    private void assertEdgeIsExact(Leak leak, Direction side) {
        Node target = target(leak);
        Bounds drawn = Nodes.placed(target);
        for (int beyond : List.of(-2, 2)) {
            double reach = drawn.getWidth() / 2 + beyond;
            hands.moveTo(
                    new Point2D(drawn.getCenterX() + side.columns() * reach, drawn.getCenterY() + side.rows() * reach));
            hands.mouseDown();
            SealView.Hold hold = wall().hold();
            assertThat(hold != null && hold.leak() == leak.id())
                    .as("%s, %d px beyond", side, beyond)
                    .isEqualTo(beyond < 0);
            hands.mouseUp();
        }
    }

    /** Read off the screen, as a player would. */
    private KeyCode shownKey(Leak leak) {
        return KeyCode.getKeyCode(((Text) node("key-" + leak.id())).getText());
    }

    private Node target(Leak leak) {
        return node("leak-" + leak.id());
    }

    private Leak first(Size size) {
        return wall().leaks().stream()
                .filter(leak -> leak.size() == size)
                .findFirst()
                .orElseThrow();
    }

    private List<SealView.Happening> happenings() {
        return wall().events().stream().map(report -> report.event().what()).toList();
    }

    private SealView.Hold hold() {
        return requireNonNull(wall().hold(), "no leak is held");
    }

    private SealView wall() {
        return view(SealView.class);
    }
}
