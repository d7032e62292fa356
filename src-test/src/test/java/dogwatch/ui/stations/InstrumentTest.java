package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.ConsoleTest;
import dogwatch.ui.Nodes;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.text.Text;

/** What the tests of the instruments share. */
abstract class InstrumentTest extends ConsoleTest {
    final void send(ShipCommand command) {
        get(ShipHost.class).send(command).join();
        settle();
    }

    final void work(KeyControl... controls) {
        for (KeyControl control : controls) {
            tap(control);
        }
        settle();
    }

    final void workFinely(KeyControl control) {
        hands.press(key(KeyControl.FINE));
        work(control);
        hands.release(key(KeyControl.FINE));
    }

    /** To shares of a node's width and height. */
    final void moveInside(String id, double across, double down) {
        Node node = node(id);
        hands.moveTo(FxThread.call(() -> node.localToScreen(
                across * node.getLayoutBounds().getWidth(),
                down * node.getLayoutBounds().getHeight())));
    }

    final boolean visible(String id) {
        Node node = node(id);
        return FxThread.call(node::isVisible);
    }

    /** Points at a goal, and checks that the ring closes on that control and on no more. */
    final void assertPointsAt(String instrumentId, Condition goal, String controlId) {
        StationPanel instrument = (StationPanel) node(instrumentId);
        FxThread.run(() -> instrument.point(goal));
        step(Ticks.of(0.5));
        Bounds ring = onScene("spotlight");
        Bounds control = onScene(controlId);
        assertThat(visible("spotlight")).isTrue();
        assertThat(ring.contains(control)).as("the ring is round " + controlId).isTrue();
        assertThat(ring.getWidth() - control.getWidth()).isLessThan(16);
    }

    final void assertNoWordsAreCut(String instrumentId) {
        settle();
        Node instrument = node(instrumentId);
        List<String> cut = FxThread.call(() -> Nodes.visibleUnder(instrument)
                .filter(node -> node instanceof Text drawn
                        && node.getParent() instanceof Labeled label
                        && !drawn.getText().equals(label.getText()))
                .map(node -> node.getParent().toString())
                .toList());
        assertThat(cut).isEmpty();
    }

    private Bounds onScene(String id) {
        Node node = node(id);
        return FxThread.call(() -> node.localToScene(node.getLayoutBounds()));
    }
}
