package dogwatch.stations.engineering;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.StationPanel;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.LargeText;
import dogwatch.viewmodels.kit.TonedText;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The power distribution display: the bus from the reactor, and the five circuits connected to it. */
final class PowerBus extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(344, 0, 800, 660);
    private static final Point2D FIRST_COLUMN = new Point2D(16, 48);
    private static final double PITCH = 155;
    private static final Rectangle2D SUMMARY = new Rectangle2D(170, 11, 606, 28);

    /** The x position of the bus's vertical section, in the gap between the two plates. */
    private static final double RISER = -8;

    private final Look look;
    private final Map<SystemId, CircuitColumn> columns = new EnumMap<>(SystemId.class);
    private final List<PowerLine> bus = new ArrayList<>();
    private final FixedLabel summary = add(new FixedLabel(FixedLabel.Face.ADVICE, SUMMARY, Pos.CENTER_RIGHT));
    private final FixedLabel brownout = add(new FixedLabel(FixedLabel.Face.SIGN, SUMMARY, Pos.CENTER));

    PowerBus(Look look, EngineeringActions actions) {
        super(
                LargeText.on(look)
                        ? Shapes.shrunk(BOX, BOX.getWidth() - StationPanel.NARROW_WIDTH, Fader.shortening(look))
                        : BOX,
                look.text("distribution"));
        boolean narrow = LargeText.on(look);
        Point2D first = FIRST_COLUMN.subtract((BOX.getWidth() - getWidth()) / 2, 0);
        List.of(summary, brownout).forEach(line -> line.setTranslateX(getWidth() - BOX.getWidth()));
        this.look = look;
        setId("distribution");
        // The bus overlaps the reactor's plate, whose buttons must stay clickable.
        setPickOnBounds(false);
        brownout.setId("brownout");
        brownout.setGraphic(Icon.WARNING.node());
        Point2D terminal = Reactor.CENTRE.add(
                SupplyPlate.REACTOR.getMinX() + Reactor.TERMINAL - BOX.getMinX(), SupplyPlate.REACTOR.getMinY());
        Point2D lastTap = first.add(Breaker.TAP).add(PITCH * (Power.CONSUMERS.size() - 1), 0);
        // In large text the reactor is not beside this plate, so the bus comes in at the edge.
        List<Point2D> route = narrow
                ? List.of(new Point2D(0, lastTap.getY()), lastTap)
                : List.of(terminal, new Point2D(RISER, terminal.getY()), new Point2D(RISER, lastTap.getY()), lastTap);

        for (SystemId system : Power.CONSUMERS) {
            Point2D at = first.add(PITCH * Power.CONSUMERS.indexOf(system), 0);
            columns.put(system, add(new CircuitColumn(look, system, at, actions)));
        }
        for (int i = 1; i < route.size(); i++) {
            bus.add(add(new PowerLine(look, route.get(i - 1), route.get(i))));
        }
    }

    void show(SupplyReading supply, SystemId selected) {
        PowerFlow flow = supply.flow();
        summary.show(flow.brownout() ? TonedText.NONE : supply.summary());
        brownout.show(flow.brownout() ? supply.summary() : TonedText.NONE);
        bus.forEach(length -> length.carry(flow.used() / flow.steady(), flow.brownout() ? Tone.DANGER : Tone.CAUTION));
        columns.forEach((system, column) ->
                column.show(new CircuitReading(supply.ship(), system, look.texts()), system == selected));
    }

    void animate(double seconds) {
        columns.values().forEach(column -> column.animate(seconds));
    }

    void animateScenery(double seconds) {
        bus.forEach(length -> length.animate(seconds));
        columns.values().forEach(column -> column.animateScenery(seconds));
    }

    CircuitColumn column(SystemId system) {
        return requireNonNull(columns.get(system));
    }
}
