package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.watch.ShipTones;
import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The viewscreen's top bar: the scenario's name, the posture, the hull, power and air, and the clock. */
final class ViewscreenHeader extends HBox {
    private static final double GAUGE_WIDTH = 160;

    private final Look look;
    private final Label name = Type.TITLE.label("");
    private final Label posture = Boxes.unsqueezed(Boxes.styled(new Label(), "chip", "posture"));
    private final Label clock = Boxes.unsqueezed(Boxes.styled(Type.FIGURE.label(""), "clock"));
    private final BigGauge hull;
    private final BigGauge power;
    private final BigGauge air;
    private @Nullable Posture shownPosture;

    ViewscreenHeader(Look look) {
        super(Boxes.MARGIN);
        this.look = look;
        hull = BigGauge.wide("view-hull", look.text("system.hull"), GAUGE_WIDTH);
        power = BigGauge.wide("view-power", look.text("power"), GAUGE_WIDTH);
        air = BigGauge.wide("view-air", look.text("air"), GAUGE_WIDTH);
        setId("masthead");
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().addAll("bar", "strip", "masthead");
        getChildren().addAll(name, posture, Boxes.spring(), hull, power, air, clock);
    }

    void show(ViewscreenModel model) {
        ShipState ship = model.ship();
        name.setText(ship.scenario().name());
        clock.setText(model.clock());
        hull.show(ship.system(SystemId.HULL).value());
        power.show(ship.system(SystemId.POWER_GRID).value());
        air.show(ship.interior().airQuality());
        if (ship.posture() != shownPosture) {
            shownPosture = ship.posture();
            Tone tone = ShipTones.of(ship.posture());
            tone.on(this);
            posture.setText(look.texts().name("posture", ship.posture()).toUpperCase(Locale.ROOT));
            posture.setGraphic((ship.posture() == Posture.GREEN ? Icon.TICK : Icon.WARNING).node());
        }
    }
}
