package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Drone;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

/** What holds for every game that is worked by the pointer's x and y or by two pairs of keys. */
abstract class TwinControlPlay extends ConsoleTest {
    protected static final long SEED = 3;

    private final Set<KeyControl> held = EnumSet.noneOf(KeyControl.class);

    protected abstract String type();

    /** The two settings: x is the one that runs across the board. */
    protected abstract Vec settings();

    /** A point on the screen over both scales, some units of the board from a fixed one. */
    protected Point2D overScales(double right, double down) {
        return onBoard(200 + right, 500 + down);
    }

    @Test
    void aKeyHeldAsFocusIsLostDoesNotStick() {
        practise(type(), 1, SEED);
        hands.press(key(KeyControl.RIGHT));
        step(15);
        assertNothingMovesAcrossLostFocus();
    }

    @Test
    void aDragHeldAsFocusIsLostDoesNotStick() {
        practise(type(), 1, SEED);
        hands.moveTo(overScales(0, 0));
        hands.mouseDown();
        hands.moveTo(overScales(40, -40));
        step(15);
        assertNothingMovesAcrossLostFocus();
    }

    private void assertNothingMovesAcrossLostFocus() {
        Vec before = settings();
        int sent = moves().size();
        assertThat(sent).isPositive();
        loseFocus();
        step(60);
        assertThat(match().tick()).isEqualTo(15);
        assertThat(heard.drone()).isEqualTo(Drone.SILENT);
        regainFocus();
        stepUntil(OverlayPhase.PLAYING);
        step(30);
        assertThat(settings()).isEqualTo(before);
        assertThat(moves()).hasSize(sent);
    }

    @Test
    void aPointerPlacedDuringTheCountInIsObeyedFromTheFirstTick() {
        practise(type(), 1, SEED);
        hands.moveTo(new Point2D(5, 5));
        tap(KeyControl.PAUSE);
        tap(KeyControl.PAUSE);
        Vec before = settings();
        hands.moveTo(overScales(30, 20));
        stepUntil(OverlayPhase.PLAYING);
        step(1);
        assertThat(settings()).isNotEqualTo(before);
    }

    @Test
    void aNudgedMouseDoesNotFightTheKeysButAMovedOneTakesOver() {
        practise(type(), 1, SEED);
        hands.moveTo(overScales(5, 5));
        step(1);
        Vec pointed = settings();
        hands.press(key(KeyControl.SECOND_UP));
        step(20);
        hands.release(key(KeyControl.SECOND_UP));
        Vec keyed = settings();
        assertThat(keyed.y()).isGreaterThan(pointed.y());

        hands.moveTo(overScales(9, 7));
        step(5);
        assertThat(settings()).isEqualTo(keyed);
        hands.moveTo(overScales(60, 5));
        step(1);
        assertThat(settings().y()).isCloseTo(pointed.y(), within(1e-9));
        assertThat(settings().x()).isGreaterThan(pointed.x());
    }

    @Test
    void manyMovesInATickSendOneRoundedActionAndTheLastBeforeTheBellCounts() {
        practise(type(), 5, SEED);
        hands.moveTo(overScales(-20, 20));
        hands.moveTo(overScales(0, -150));
        hands.moveTo(overScales(-7, 63));
        step(30);
        assertThat(moves()).hasSize(1);
        assertThat(moves().get(0).toString()).containsPattern("\\.\\d").doesNotContainPattern("\\.\\d{4}");

        int lastTick = match().setup().timeLimitTicks() - 1;
        hands.moveTo(overScales(0, -100));
        step(lastTick - match().tick());
        Vec before = settings();
        hands.moveTo(overScales(90, 0));
        step(1);
        assertThat(match().ending().orElseThrow().reason()).isEqualTo(StopReason.TIMEOUT);
        assertThat(settings().x()).isGreaterThan(before.x());
    }

    @Test
    void aTapIsHeardInTheNextFrameAndTheFineKeyShortensIt() {
        practise(type(), 1, SEED);
        step(1);
        heard.take();
        double start = settings().x();
        tap(KeyControl.RIGHT);
        step(1);
        assertThat(heard.take()).hasSize(1);
        assertThat(heard.drone().toneGain()).isPositive();
        double plain = settings().x() - start;

        step(1);
        hands.press(key(KeyControl.FINE));
        tap(KeyControl.RIGHT);
        step(1);
        assertThat(settings().x() - start - plain).isPositive().isLessThan(plain / 2);
    }

    /** Holds whichever key of a pair closes a gap, or neither once the gap is within the slack. */
    protected final void steer(KeyControl less, KeyControl more, double gap, double slack) {
        hold(less, gap < -slack);
        hold(more, gap > slack);
    }

    private void hold(KeyControl control, boolean down) {
        if (down && held.add(control)) {
            hands.press(key(control));
        } else if (!down && held.remove(control)) {
            hands.release(key(control));
        }
    }

    protected final Bounds drawn(Node node) {
        return Nodes.placed(node);
    }

    protected final List<Node> showing(String styleClass) {
        Node board = node("board");
        return FxThread.call(() -> Nodes.visibleUnder(board)
                .filter(node -> node.getStyleClass().contains(styleClass))
                .toList());
    }

    protected final String lettering(String id) {
        return ((Text) node(id)).getText();
    }

    private List<?> moves() {
        return match().recording().entries().stream()
                .filter(Recording.Move.class::isInstance)
                .toList();
    }
}
