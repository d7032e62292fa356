package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.styles.controls.ControlPainter;
import dogwatch.styles.controls.ControlPanelPane;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Works a panel of controls with real keys or the real mouse, as a player would. */
public record PanelPlayer(Hands hands, Consumer<KeyControl> tap, ControlPanelPane pane) {
    private static final int MOST_PRESSES = 80;

    /** Returns the words under the node that do not fit their place. Call it on the FX thread. */
    public static List<Object> overflowing(Node node) {
        Stream<Object> own = Stream.ofNullable(node.getProperties().get(ControlPainter.OVERFLOWS));
        Stream<Object> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(child -> overflowing(child).stream())
                : Stream.empty();
        return Stream.concat(own, inside).toList();
    }

    public void byMouse(ControlInput input) {
        hands.moveTo(FxThread.call(() -> pane.localToScreen(pane.pointFor(input).orElseThrow())));
        hands.click();
    }

    /** Makes the input by keys. A dial or a slider is moved one step towards the value, so call it until that is reached. */
    public void byKeys(ControlInput input) {
        Control control = FxThread.call(pane::panel).sections().stream()
                .flatMap(section -> section.controls().stream())
                .filter(each -> each.id().equals(input.control()))
                .findFirst()
                .orElseThrow();
        for (int press = 0; press < MOST_PRESSES && !underCursor().control().equals(input.control()); press++) {
            tap.accept(KeyControl.NEXT);
        }
        if (control instanceof Control.Dial dial) {
            tap.accept(input.value() > dial.position() ? KeyControl.MORE : KeyControl.LESS);
        } else if (control instanceof Control.Slider slider) {
            tap.accept(input.value() > slider.value() ? KeyControl.MORE : KeyControl.LESS);
        } else if (control instanceof Control.Grid grid && grid.walker() != null) {
            int way = input.value() - grid.walker();
            tap.accept(Math.abs(way) == 1 ? arrow(way, 0) : arrow(0, way));
        } else {
            for (int press = 0; press < MOST_PRESSES && !underCursor().equals(input); press++) {
                Point2D way =
                        FxThread.call(() -> pane.pointFor(input).orElseThrow().subtract(pane.cursorPoint()));
                tap.accept(arrow(way.getX(), way.getY()));
            }
            assertThat(underCursor()).isEqualTo(input);
            tap.accept(KeyControl.ACTION);
        }
    }

    private ControlInput underCursor() {
        return FxThread.call(pane::underCursor).orElseThrow();
    }

    private static KeyControl arrow(double right, double down) {
        if (Math.abs(right) > Math.abs(down)) {
            return right > 0 ? KeyControl.RIGHT : KeyControl.LEFT;
        }
        return down > 0 ? KeyControl.DOWN : KeyControl.UP;
    }
}
