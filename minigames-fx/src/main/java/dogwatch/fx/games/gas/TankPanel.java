package dogwatch.fx.games.gas;

import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.sim.games.gas.GasView;
import dogwatch.sim.games.gas.Manifold;
import dogwatch.sim.games.gas.Tank;
import dogwatch.sim.games.gas.TankAccident;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * A tank or the cabin, with a row for each gas so that oxygen and nitrogen can be compared at a glance. Outlines show
 * what the selected valve would add.
 */
final class TankPanel extends Group {
    static final double WRECK_ZOOM = 2.4;

    private static final Vec TITLE = new Vec(20, 24);
    private static final double ROW_HEIGHT = 30;
    private static final double LAST_ROW_ABOVE_BOTTOM = 27;
    private static final double FIGURE_BASELINE = 7;
    private static final double WORD_BASELINE = 5;
    private static final double NONE_OPACITY = 0.75;
    private static final double TANK_FIRST_UNIT = 54;
    private static final double CABIN_FIRST_UNIT = 106;
    private static final double FIGURE_GAP = 19;
    private static final int TANK_COLUMNS = 8;
    private static final int CABIN_COLUMNS = 20;
    private static final double PIP_PITCH = 12;
    private static final double PIP_WIDTH = 9;
    private static final double PIP_HEIGHT = 14;
    private static final Vec FIRST_PIP = new Vec(104, 11);
    private static final Vec WARNING = new Vec(150, 28);
    private static final Vec WARNING_ICON = new Vec(17, 14);
    private static final Vec WARNING_WORDS = new Vec(35, 19);
    private static final Vec WRECK_OFFSET = new Vec(-6, -18);
    private static final double LEAK_HEIGHT = 4;
    private static final double OUTLINE_CORNER = 40;
    private static final double FIRE_ZONE_OPACITY = 0.2;

    /**
     * What the panel shows.
     *
     * @param held the gas that has arrived
     * @param coming that, with the gas that is on its way and the gas that the selected valve would send
     */
    private record Shown(Manifold manifold, GasAmount held, GasAmount coming, boolean wrecked) {}

    private final Look look;
    private final Tank tank;
    private final Rectangle2D box;
    private final Vec corner;
    private final Group readings = new Group();
    private final Rectangle leak;
    private @Nullable Shown shown;

    TankPanel(Look look, Tank tank) {
        this.look = look;
        this.tank = tank;
        box = GasLayout.box(tank);
        corner = new Vec(box.getMinX(), box.getMinY());
        ImageView shell = look.sprite(GasArt.named(tank == Tank.CABIN ? "cabin" : "tank"));
        shell.relocate(corner.x(), corner.y());
        leak = new Rectangle(corner.x() + TITLE.x(), box.getMaxY() - 2 * LEAK_HEIGHT, 0, LEAK_HEIGHT);
        leak.setFill(look.color(Tone.CAUTION));
        Text title = InstrumentText.ADVICE.from(
                corner.plus(TITLE).plus(new Vec(0, 2)), look.text("plate." + Keys.of(tank)), look.color(Tone.TEXT));
        getChildren().addAll(shell, title, readings, leak);
    }

    /** Draws the tank. The gas that is still in the pipe counts as coming, and not yet as held. */
    void draw(GasView view, GasAmount inPipe) {
        setVisible(view.manifold().has(tank));
        GasAmount contents = view.contents().in(tank);
        GasAmount held = inPipe.fitsIn(contents) ? contents.minus(inPipe) : contents;
        GasAmount coming = view.selectedValve().to() == tank ? view.forecast().orElse(contents) : contents;
        Shown next = new Shown(view.manifold(), held, coming, view.manifold().accident(tank, held) != null);
        if (!next.equals(shown)) {
            shown = next;
            redraw(next);
        }
        leak.setWidth(Math.rint((box.getWidth() - 2 * TITLE.x()) * view.leakShare(tank)));
    }

    private void redraw(Shown state) {
        readings.getChildren().clear();
        if (state.coming().fuel() > 0 && tank != Tank.CABIN) {
            addFireZone(state.coming().nitrogen());
        }
        for (GasKind kind : GasKind.values()) {
            addRow(kind, state);
        }
        addLoad(state);
        TankAccident accident = state.manifold().accident(tank, state.coming());
        if (accident != null) {
            addWarning(accident, state.wrecked());
        }
    }

    private void add(Node... nodes) {
        readings.getChildren().addAll(nodes);
    }

    private int columns() {
        return tank == Tank.CABIN ? CABIN_COLUMNS : TANK_COLUMNS;
    }

    private Vec cell(GasKind kind, int column) {
        double x = (tank == Tank.CABIN ? CABIN_FIRST_UNIT : TANK_FIRST_UNIT) + column * GasArt.PITCH;
        int rowsBelow = Keys.position(GasKind.FUEL) - Keys.position(kind);
        return corner.plus(new Vec(x, box.getHeight() - LAST_ROW_ABOVE_BOTTOM - rowsBelow * ROW_HEIGHT));
    }

    /** Marks the part of the oxygen row that lies beyond the nitrogen, where a unit would set the fuel alight. */
    private void addFireZone(int nitrogen) {
        if (nitrogen >= columns()) {
            return;
        }
        Vec first = cell(GasKind.OXYGEN, nitrogen);
        Rectangle zone = new Rectangle(
                first.x() - GasArt.PITCH / 2,
                first.y() - GasArt.PITCH / 2,
                (columns() - nitrogen) * GasArt.PITCH,
                GasArt.PITCH);
        zone.setFill(look.color(Tone.DANGER, FIRE_ZONE_OPACITY));
        Vec top = new Vec(zone.getX(), zone.getY());
        add(
                zone,
                GasArt.line(List.of(top, top.plus(new Vec(0, ROW_HEIGHT + GasArt.PITCH))), look.color(Tone.DANGER), 2),
                GasArt.at(look, GasArt.of(TankAccident.FIRE), cell(GasKind.OXYGEN, columns() - 1)));
    }

    private void addRow(GasKind kind, Shown state) {
        int held = kind.in(state.held());
        int coming = kind.in(state.coming());
        int wanted = tank == Tank.CABIN ? kind.in(state.manifold().target()) : 0;
        String figure = tank == Tank.CABIN ? look.text("plate.load", held, wanted) : String.valueOf(held);
        if (coming == 0 && wanted == 0) {
            // A nought would look like a unit of oxygen.
            add(InstrumentText.ENGRAVED.from(
                    new Vec(corner.x() + TITLE.x() + Boxes.TIGHT, cell(kind, 0).y() + WORD_BASELINE),
                    look.text("plate.no_" + Keys.of(kind)),
                    look.color(Tone.MUTED, NONE_OPACITY)));
            return;
        }
        add(InstrumentText.READOUT.upTo(
                cell(kind, 0).plus(new Vec(-FIGURE_GAP, FIGURE_BASELINE)), figure, look.color(kind.tone())));
        for (int column = 0; column < Math.min(columns(), Math.max(coming, wanted)); column++) {
            Art art = column < held ? kind.unit() : column < coming ? kind.coming() : kind.socket();
            add(GasArt.at(look, art, cell(kind, column)));
            if (tank == Tank.CABIN && column >= wanted) {
                add(GasArt.at(look, GasArt.named("surplus"), cell(kind, column)));
            }
        }
    }

    /** Shows how full the tank is, as a pip for each unit that it can take. */
    private void addLoad(Shown state) {
        int size = state.manifold().sizeOf(tank);
        Vec end = corner.plus(new Vec(box.getWidth() - TITLE.x(), TITLE.y()));
        if (tank == Tank.CABIN) {
            add(InstrumentText.ENGRAVED.upTo(end, look.text("plate.holds", size), look.color(Tone.STEEL)));
            return;
        }
        for (int unit = 0; unit < size; unit++) {
            Rectangle pip = new Rectangle(
                    corner.x() + FIRST_PIP.x() + unit * PIP_PITCH, corner.y() + FIRST_PIP.y(), PIP_WIDTH, PIP_HEIGHT);
            pip.setFill(look.color(unit < state.held().total() ? Tone.TEXT : Tone.GROUND));
            pip.setStroke(look.color(unit < state.coming().total() ? Tone.TEXT : Tone.GROUND));
            add(pip);
        }
        add(InstrumentText.READOUT.upTo(
                end, look.text("plate.load", state.held().total(), size), look.color(Tone.TEXT)));
    }

    private void addWarning(TankAccident accident, boolean happened) {
        Rectangle outline =
                GasArt.plate(box, look.color(Tone.DANGER, happened ? FIRE_ZONE_OPACITY : 0), look.color(Tone.DANGER));
        outline.setArcWidth(OUTLINE_CORNER);
        outline.setArcHeight(OUTLINE_CORNER);
        outline.setStrokeWidth(LEAK_HEIGHT);
        Vec at = cell(GasKind.FUEL, columns() - 1).plus(new Vec(GasArt.PITCH / 2 - WARNING.x(), -WARNING.y() / 2));
        String words = look.text((happened ? "plate." : "plate.will_") + Keys.of(accident));
        add(
                outline,
                GasArt.plate(
                        new Rectangle2D(at.x(), at.y(), WARNING.x(), WARNING.y()),
                        look.color(Tone.GROUND),
                        look.color(Tone.DANGER)),
                GasArt.at(look, GasArt.of(accident), at.plus(WARNING_ICON)),
                InstrumentText.ENGRAVED.from(at.plus(WARNING_WORDS), words, look.color(Tone.DANGER)));
        if (happened) {
            add(GasArt.at(
                    look,
                    GasArt.of(accident).zoomed(WRECK_ZOOM),
                    cell(GasKind.NITROGEN, columns() - 1).plus(WRECK_OFFSET)));
        }
    }
}
