package dogwatch.fx.games.lockpicking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.lockpicking.LockpickingView;
import dogwatch.sim.games.lockpicking.TryResult;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Lists every try with its three counts, in columns. If they overflow, it shows the latest and can page back. */
final class TryHistory {
    private static final int ROWS = 7;
    private static final int COLUMNS = 3;
    private static final Rectangle2D AREA = new Rectangle2D(14, 388, 724, 200);
    private static final double COLUMN_WIDTH = 241;
    private static final double ROW_HEIGHT = 24;
    private static final double FIRST_ROW = 432;
    private static final double LEGEND_Y = 408;
    /** Where the legend starts. It is offset from the columns, so that it does not read as their headings. */
    private static final double LEGEND_FROM = 230;

    private static final double LEGEND_PITCH = 200;

    private static final double VALUES_FROM = 20;
    private static final double VALUE_PITCH = 22;
    private static final double COUNTS_FROM = 154;
    private static final double COUNT_PITCH = 29;
    private static final double SIGN_OFFSET = 7;
    private static final double SIGN_RISE = 5;
    private static final List<String> SIGNS = List.of("exact", "misplaced", "wrong");

    private final Look look;
    private final Group rows = new Group();
    private final Rectangle frame = Geometry.block(AREA);
    private List<LockpickingView.Tried> tries = List.of();
    private int leafedBack;

    TryHistory(BoardContext<?> context) {
        look = context.look();
        frame.setFill(null);
        frame.setStroke(look.color(Tone.YELLOW));
        frame.setStrokeWidth(2);
        frame.setVisible(false);
        Group legend = new Group(InstrumentText.ENGRAVED.from(
                new Vec(AREA.getMinX() + Boxes.WIDE, LEGEND_Y), look.text("legend"), look.color(Tone.MUTED)));
        for (int column = 0; column < COLUMNS; column++) {
            Vec at = new Vec(LEGEND_FROM + column * LEGEND_PITCH, LEGEND_Y);
            String sign = SIGNS.get(column);
            legend.getChildren()
                    .addAll(
                            sign(sign, at),
                            InstrumentText.ENGRAVED.from(
                                    at.plus(new Vec(Boxes.WIDE, 0)),
                                    look.text("legend." + sign),
                                    look.color(Tone.TEXT)));
        }
        context.pieces().add(LockpickingLayers.PARTS, legend, rows, frame);
        fill();
    }

    static String signed(int value) {
        return value > 0 ? "+" + value : Integer.toString(value);
    }

    static boolean contains(Vec point) {
        return AREA.contains(point.x(), point.y());
    }

    void show(List<LockpickingView.Tried> next) {
        tries = next;
        leafedBack = 0;
        fill();
    }

    boolean overflowing() {
        return hiddenColumns() > 0;
    }

    private int hiddenColumns() {
        return Math.max(0, (tries.size() + ROWS - 1) / ROWS - COLUMNS);
    }

    /** Pages back by some columns, wrapping round so that one key or click reaches them all. */
    void leaf(int columns) {
        leafedBack = Math.floorMod(leafedBack + columns, hiddenColumns() + 1);
        fill();
    }

    void select(boolean selected) {
        frame.setVisible(selected);
    }

    private void fill() {
        rows.getChildren().clear();
        int first = (hiddenColumns() - leafedBack) * ROWS;
        for (int index = first; index < Math.min(tries.size(), first + ROWS * COLUMNS); index++) {
            int column = (index - first) / ROWS;
            Vec at = new Vec(AREA.getMinX() + column * COLUMN_WIDTH, FIRST_ROW + index % ROWS * ROW_HEIGHT);
            row(tries.get(index), at, look.color(index == tries.size() - 1 ? Tone.YELLOW : Tone.STEEL));
        }
        if (tries.isEmpty()) {
            Vec middle = new Vec(LockBarrel.MIDDLE.x(), FIRST_ROW + ROWS * ROW_HEIGHT / 2 - Boxes.WIDE);
            rows.getChildren()
                    .add(InstrumentText.ENGRAVED.centred(middle, look.text("notes.empty"), look.color(Tone.MUTED)));
        }
    }

    private void row(LockpickingView.Tried tried, Vec at, Color ink) {
        List<Integer> values = tried.bend().values();
        for (int pin = 0; pin < values.size(); pin++) {
            rows.getChildren()
                    .add(InstrumentText.SCALE.upTo(
                            at.plus(new Vec(VALUES_FROM + Boxes.GAP + pin * VALUE_PITCH, 0)),
                            signed(values.get(pin)),
                            ink));
        }
        TryResult tryResult = tried.answer();
        List<Integer> counts = List.of(tryResult.exact(), tryResult.misplaced(), tryResult.wrong());
        for (int kind = 0; kind < counts.size(); kind++) {
            Vec place = at.plus(new Vec(COUNTS_FROM + kind * COUNT_PITCH, 0));
            rows.getChildren()
                    .addAll(
                            sign(SIGNS.get(kind), place),
                            InstrumentText.SCALE.from(
                                    place.plus(new Vec(SIGN_OFFSET + 1, 0)),
                                    counts.get(kind).toString(),
                                    ink));
        }
    }

    private Node sign(String name, Vec at) {
        Node sign = look.sprites().centred(Art.of(TryHistory.class, name));
        sign.setTranslateX(at.x());
        sign.setTranslateY(at.y() - SIGN_RISE);
        return sign;
    }
}
