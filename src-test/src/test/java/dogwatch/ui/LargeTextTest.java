package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.Decision;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.ZoomPane;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** At 200%, scrolling follows the keyboard, and a watch's alerts, calls and tasks stay within one press. */
class LargeTextTest extends ConsoleTest {
    @BeforeEach
    void enlarge() {
        FxThread.run(() -> {
            look.change(now -> now.withUiScale(200));
            get(ScreenNavigator.class).showStart();
        });
        resize(1366, 768);
    }

    @Test
    void thePanelScrollsToWhatAKeyWorksAndTheAlertsStay() {
        standTheGauntlet();
        tap(KeyControl.of(Station.SENSORS));
        settle();
        assertThat(inView("mode-plate")).isFalse();
        tap(KeyControl.SENSOR_MODE);
        assertThat(Stream.of("mode-plate", "banner", "strip-hull", "tab-work")).allMatch(this::inView);

        tap(KeyControl.LOOK_LEFT);
        assertThat(inView("mode-plate")).isFalse();
        tap(KeyControl.LOOK_RIGHT);
        assertThat(inView("watch-menu")).isTrue();
    }

    @Test
    void aCallOpensTheDrawerAndIsNeverAnsweredUnseen() {
        standTheGauntlet();
        assertThat(inView("watch-drawer")).isFalse();
        for (int second = 0; second < 120 && call().isEmpty(); second += 5) {
            pass(5);
        }
        String card = "decision-" + call().orElseThrow();
        assertThat(inView(card)).isTrue();

        tap(KeyControl.RIGHT);
        assertThat(inView(card)).isFalse();
        tap(KeyControl.ANSWER_1);
        assertThat(inView(card)).isTrue();
        assertThat(call()).isPresent();
        tap(KeyControl.ANSWER_1);
        settle();
        assertThat(call()).isEmpty();

        tap(KeyControl.BACK);
        assertThat(inView("watch-drawer")).isFalse();
        click("tab-work");
        assertThat(inView("watch-drawer")).isTrue();
    }

    @Test
    void aMenuScrollsAfterTheFocus() {
        click("open-scenarios");
        assertThat(inView("begin-scenario")).isFalse();
        Node begin = node("begin-scenario");
        for (int press = 0; press < 10 && !FxThread.call(begin::isFocused); press++) {
            tap(KeyControl.NEXT);
        }
        assertThat(inView("begin-scenario")).isTrue();
    }

    @Test
    void theBarCanBeDraggedToThePanelsFoot() {
        standTheGauntlet();
        assertThat(inView("watch-menu")).isFalse();
        Point2D thumb = FxThread.call(() -> Nodes.visibleUnder(stage.getScene().getRoot())
                .filter(node -> node.getStyleClass().contains("scroll-thumb"))
                .map(node -> node.localToScreen(node.getLayoutBounds()))
                .map(box -> new Point2D(box.getCenterX(), box.getMinY() + 2))
                .findFirst()
                .orElseThrow());
        hands.moveTo(thumb);
        hands.mouseDown();
        hands.moveTo(new Point2D(thumb.getX(), stage.getY() + stage.getHeight() - 2));
        hands.mouseUp();
        assertThat(inView("watch-menu")).isTrue();
    }

    private void standTheGauntlet() {
        FxThread.run(() -> get(ScreenNavigator.class).offer(ScenarioReader.shipped("the-gauntlet", games().types())));
        click("start-watch");
        settle();
        tap(KeyControl.CONFIRM);
        settle();
    }

    private Optional<String> call() {
        return ship().decisions().stream()
                .filter(decision -> !decision.fork())
                .map(Decision::id)
                .findFirst();
    }

    /** Whether the node's middle is on screen, and not scrolled out of any pane that it is in. */
    private boolean inView(String id) {
        settle();
        Node node = node(id);
        return FxThread.call(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            Bounds box = node.localToScene(node.getLayoutBounds());
            return Stream.iterate(node, Objects::nonNull, Node::getParent)
                    .allMatch(above -> above.isVisible()
                            && (!(above instanceof ZoomPane)
                                    || above.localToScene(above.getLayoutBounds())
                                            .contains(box.getCenterX(), box.getCenterY())));
        });
    }
}
