package dogwatch.stations.instruments;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.HealthGauge;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** A system's name, health and status in words. */
final class SystemReadout extends VBox {
    private static final double FIGURE_ROOM = 48;

    private final Look look;
    private final SystemId system;
    private final HealthGauge gauge;
    private final Label status = Type.NOTE.label("", Tone.GOOD);

    SystemReadout(Look look, SystemId system, double width) {
        super(Boxes.TIGHT);
        this.look = look;
        this.system = system;
        gauge = new HealthGauge(width - FIGURE_ROOM);
        setId("system-" + Keys.of(system));
        getChildren().addAll(Type.HEADING.label(look.texts().name("system", system)), gauge, status);
        Boxes.wide(this, width);
    }

    SystemId system() {
        return system;
    }

    void show(SystemState state, double shownHealth) {
        gauge.show(shownHealth);
        (state.offline() ? Tone.DANGER : Tone.ofHealth(state.value()))
                .on(status)
                .setText(look.texts().name("status", state.status()));
    }
}
