package dogwatch.ui.stations;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.power.Preset;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.input.KeyControl;
import dogwatch.ui.Nodes;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;

class EngineeringPanelTest extends InstrumentTest {
    private static final String CALM = """
            {"version": 2, "name": "Calm"}""";

    private CircuitSetting setting(SystemId system) {
        return ship().power().circuit(system).setting();
    }

    /** The headless robot's wheel gives no whole notch, so this is the event that a desktop sends. */
    private void turnWheelUpOver(String id) {
        Node node = node(id);
        FxThread.run(() -> node.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                40,
                0,
                40,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null)));
    }

    @Test
    void theKeysWorkEveryControl() {
        beginWatch(CALM);
        heard.take();

        work(
                KeyControl.SECOND_UP,
                KeyControl.UP,
                KeyControl.UP,
                KeyControl.SECOND_DOWN,
                KeyControl.MORE,
                KeyControl.MORE,
                KeyControl.LESS);
        assertThat(setting(SystemId.ENGINES)).isEqualTo(new CircuitSetting(SystemId.ENGINES, 120, 1, false));
        assertThat(heard.take()).hasSize(7);

        work(KeyControl.SECOND_RIGHT, KeyControl.RIGHT, KeyControl.LEFT, KeyControl.DOWN, KeyControl.BREAKER);
        workFinely(KeyControl.UP);
        assertThat(setting(SystemId.SHIELDS)).isEqualTo(new CircuitSetting(SystemId.SHIELDS, 51, 0, true));
        assertThat(words("circuit-shields")).contains("OFF", "51% when back on");

        workFinely(KeyControl.PICK_4);
        assertThat(words("presets")).contains("SAVED AS QUIET");
        work(KeyControl.PICK_2);
        assertThat(setting(SystemId.SHIELDS).power()).isEqualTo(170);
        work(KeyControl.PICK_4, KeyControl.SECOND_LEFT, KeyControl.BREAKER);
        assertThat(setting(SystemId.ENGINES)).isEqualTo(new CircuitSetting(SystemId.ENGINES, 120, 1, true));
    }

    @Test
    void theMouseWorksEveryControlAndLeavesTheKeysWorking() {
        beginWatch(CALM);

        moveInside("power-comms", 0.45, 0.5);
        hands.mouseDown();
        assertThat(setting(SystemId.COMMS).power()).isEqualTo(100);
        moveInside("power-comms", 2, 0.275);
        hands.mouseUp();
        assertThat(setting(SystemId.COMMS).power()).isEqualTo(150);

        click("coolant-comms-3");
        click("breaker-sensors");
        assertThat(setting(SystemId.COMMS).coolant()).isEqualTo(3);
        assertThat(setting(SystemId.SENSORS).open()).isTrue();

        click("preset-store");
        click("preset-quiet");
        click("preset-run");
        assertThat(ship().power().matches(Preset.RUN)).isTrue();
        click("preset-quiet");
        assertThat(setting(SystemId.COMMS).power()).isEqualTo(150);

        work(KeyControl.BREAKER);
        assertThat(setting(SystemId.SENSORS).open()).isFalse();
        assertThat(FxThread.call(() -> stage.getScene().getFocusOwner())).isNotInstanceOf(Button.class);

        turnWheelUpOver("power-engines");
        turnWheelUpOver("power-engines");
        turnWheelUpOver("coolant-engines");
        assertThat(setting(SystemId.ENGINES).coolant()).isEqualTo(1);
        assertThat(setting(SystemId.ENGINES).power()).isEqualTo(120);
    }

    @Test
    void theTwoEndsOfANarrowRangeCanBothBeRead() {
        beginWatch("""
                {"version": 2, "name": "Range", "tasks": [{"id": "cruise", "order": [
                  {"system": "shields", "measure": "power", "at_least": 90, "at_most": 100}]}]}""");
        Node fader = node("power-shields");
        List<Bounds> tags = FxThread.call(() -> Nodes.visibleUnder(fader)
                .filter(OrderTag.class::isInstance)
                .map(tag -> tag.localToScene(tag.getLayoutBounds()))
                .toList());

        assertThat(tags).hasSize(2);
        assertThat(tags.get(0).getMinY()).isGreaterThanOrEqualTo(tags.get(1).getMaxY());
    }

    @Test
    void aCrisisIsSpeltOutAndOrdersAreMarkedAndPointedAt() {
        beginWatch("""
                {"version": 2, "name": "Crisis", "battery": 0,
                 "systems": [{"id": "comms", "status": "offline"}, {"id": "reactor", "value": 60}],
                 "incidents": [{"type": "fire", "room": "cargo_hold"}],
                 "tasks": [{"id": "burn", "order": [
                   {"system": "sensors", "measure": "power", "at_least": 130},
                   {"breaker": "life_support", "is": "open"}, {"gauge": "battery", "at_least": 85}]}]}""");
        send(new EngineeringCommand.SetPower(SystemId.ENGINES, 200));

        assertThat(words("brownout")).startsWith("LOW POWER");
        assertThat(words("circuit-engines")).contains("gets only", "overheats in");
        assertThat(words("circuit-shields")).contains("ON FIRE");
        assertThat(words("circuit-comms")).contains("OFFLINE");
        assertThat(words("power-sensors")).isEqualTo("130");
        assertThat(words("breaker-life_support")).contains("Turn off");
        assertThat(words("battery")).contains("empty", "85");
        assertNoWordsAreCut("engineering");

        assertPointsAt("engineering", new Condition.Breaker(SystemId.LIFE_SUPPORT, true), "breaker-life_support");
        assertPointsAt("engineering", Condition.OfSystem.powerAtLeast(SystemId.SENSORS, 130), "power-sensors");
        work(KeyControl.UP);
        assertThat(setting(SystemId.SENSORS).power()).isEqualTo(110);
    }
}
