package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.ShipHost;
import dogwatch.app.shell.FxThread;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.ship.master.MasterCommand;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Panel;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** On a small laptop and on a 21:9 screen, every control and word is whole and inside the window. */
@ParameterizedClass
@CsvSource({"1366, 768", "2560, 1080"})
class NothingCutOffTest extends ConsoleTest {
    private final int width;
    private final int height;

    NothingCutOffTest(int width, int height) {
        this.width = width;
        this.height = height;
    }

    @BeforeEach
    void setSize() {
        resize(width, height);
    }

    @Test
    void inEveryGameUnderEveryModifier() {
        for (String type : Registered.types()) {
            brief(type, 5, 1, Modifier.allAt(1).toArray(Modifier[]::new));
            step(2);
            assertWhole(type + " briefing");
            begin();
            step(Ticks.of(2));
            assertWhole(type);
            tap(KeyControl.BACK);
            assertWhole(type + " abort");
            click("keep-playing");
            showResult();
            assertWhole(type + " result");
            tap(KeyControl.CONFIRM);
        }
    }

    @Test
    void onEveryScreen() {
        assertWhole("start");
        for (String screen : List.of("scenarios", "practice", "history", "settings")) {
            click("open-" + screen);
            assertWhole(screen);
            click("back");
        }
        click("open-scenarios");
        click("scenario-4");
        click("begin-scenario");
        pass(100);
        for (Station station : Station.values()) {
            tap(KeyControl.of(station));
            settle();
            step(2);
            assertWhole(Keys.of(station));
        }
        tap(KeyControl.OBJECTIVES);
        assertWhole("objectives");
        tap(KeyControl.BACK);
        tap(KeyControl.GAME_MASTER);
        assertWhole("game master");
        get(ShipHost.class).send(new MasterCommand.SetHealth(SystemId.HULL, 0)).join();
        settle();
        step(1);
        assertWhole("debrief");
        assertThat(present("debrief")).isTrue();
    }

    private void assertWhole(String screen) {
        settle();
        Bounds window = new BoundingBox(-1, -1, width + 2, height + 2);
        List<String> faults = FxThread.call(() -> Nodes.visibleUnder(
                        stage.getScene().getRoot())
                .filter(node -> node instanceof Labeled || node instanceof Panel || "board".equals(node.getId()))
                .filter(node -> shortened(node)
                        || (!scrolls(node) && !window.contains(node.localToScene(node.getLayoutBounds()))))
                .map(Node::toString)
                .toList());
        assertThat(faults).as(screen).isEmpty();
    }

    private static boolean shortened(Node node) {
        return node instanceof Labeled label
                && label.getChildrenUnmodifiable().stream()
                        .anyMatch(child -> child instanceof Text drawn
                                && !drawn.getText().equals(Objects.toString(label.getText(), "")));
    }

    private static boolean scrolls(Node node) {
        return Stream.iterate(node.getParent(), Objects::nonNull, Parent::getParent)
                .anyMatch(ScrollPane.class::isInstance);
    }
}
