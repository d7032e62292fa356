package dogwatch.ui;

import dogwatch.Slow;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Pane;
import org.controlsfx.control.ToggleSwitch;

/** Every control has a name for a screen reader, can be reached by keyboard, and looks different when it has the focus. */
@Slow
class KeyboardReachTest extends EveryScreenTest {
    @Override
    protected List<String> faults() {
        List<String> faults = new ArrayList<>();
        List<Node> controls = FxThread.call(
                () -> showing().filter(KeyboardReachTest::isControl).toList());
        FxThread.run(() -> controls.stream()
                .filter(KeyboardReachTest::nameless)
                .forEach(node -> faults.add("has no name " + node)));
        if (phase().equals(Optional.of(OverlayPhase.PLAYING))) {
            return faults;
        }
        Node before = FxThread.call(stage.getScene()::getFocusOwner);
        List<Node> stops = tabRound(controls.size());
        // Tab belongs to an open chore, so a call is then answered by its rows' own keys.
        boolean inAChore = present("chore-panel");
        FxThread.run(() -> {
            controls.stream()
                    .filter(node -> !stops.contains(node) && !sharesAGroup(node, stops) && !hasItsOwnKey(node))
                    .filter(node -> !(inAChore && String.valueOf(node.getId()).startsWith("answer-")))
                    .forEach(node -> faults.add("cannot be reached " + node));
            Set<String> kinds = new HashSet<>();
            stops.stream()
                    .filter(node -> !isControl(node))
                    .forEach(node -> faults.add("takes the focus for nothing " + node));
            stops.stream()
                    .filter(node -> kinds.add(node.getStyleClass().toString()) && !showsFocus(node))
                    .forEach(node -> faults.add("does not show the focus " + node));
            before.requestFocus();
        });
        return faults;
    }

    private static boolean isControl(Node node) {
        boolean stock = node instanceof ButtonBase
                || node instanceof Slider
                || node instanceof TextField
                || node instanceof ToggleSwitch
                || node instanceof TableView
                || node instanceof ListView
                || (node instanceof ScrollPane && node.isFocusTraversable());
        return !node.isDisabled() && (stock || (node instanceof PanelPart && node.getCursor() == Cursor.HAND));
    }

    private static boolean nameless(Node node) {
        return !(node.queryAccessibleAttribute(AccessibleAttribute.TEXT) instanceof String name) || name.isBlank();
    }

    private List<Node> tabRound(int most) {
        List<Node> stops = new ArrayList<>();
        for (int presses = 0; presses <= most; presses++) {
            tap(KeyControl.NEXT);
            Node owner = FxThread.call(stage.getScene()::getFocusOwner);
            if (stops.contains(owner) || owner instanceof Pane) {
                break;
            }
            stops.add(owner);
        }
        return stops;
    }

    /** The arrows go round a group. */
    private static boolean sharesAGroup(Node node, List<Node> stops) {
        return node instanceof ToggleButton button
                && button.getToggleGroup() != null
                && button.getToggleGroup().getToggles().stream()
                        .map(Node.class::cast)
                        .anyMatch(stops::contains);
    }

    /** The tests of the instruments, a hand's jobs and the practice shelf work each of their controls by its key. */
    private static boolean hasItsOwnKey(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(StationPanel.class::isInstance)
                || String.valueOf(node.getId())
                        .matches("tab-.*|game-.*|job-.*|abort|show-objectives|watch-(menu|pause|fast|repair)");
    }

    private boolean showsFocus(Node node) {
        stage.getScene().getRoot().requestFocus();
        int[] without = Pixels.of(node.snapshot(null, null));
        node.requestFocus();
        return !Arrays.equals(without, Pixels.of(node.snapshot(null, null)));
    }
}
