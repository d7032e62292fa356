package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** The gauges under the wall, where the player is already looking: air pressure, and the wait for the next burst. */
final class AirGauges {
    private static final Vec AIR_LABEL = new Vec(58, 652);
    private static final Vec BURST_LABEL = new Vec(570, 652);
    private static final Rectangle2D TUBE = new Rectangle2D(100, 643, 432, 16);
    private static final Rectangle2D FUSE = new Rectangle2D(690, 646, 114, 10);
    private static final double FONT_SIZE = 16;
    private static final double MARK_WIDTH = 3;
    private static final double MARK_OVERHANG = 5;
    private static final double GLINT_OPACITY = 0.3;

    private final Look look;
    private final Rectangle air;
    private final Rectangle wait;
    private final Text burst;

    AirGauges(BoardContext<SealAction> context, SealView first) {
        look = context.look();
        air = bar(TUBE, Tone.GOOD);
        wait = bar(FUSE, Tone.CAUTION);
        Rectangle glint = new Rectangle(TUBE.getMinX(), TUBE.getMinY() + 2, TUBE.getWidth(), MARK_WIDTH);
        glint.setFill(look.color(Tone.TEXT, GLINT_OPACITY));
        double x = TUBE.getMinX() + TUBE.getWidth() * first.air().critical() / SealStatus.FULL_PRESSURE;
        Line critical = SealArt.outlined(
                new Line(x, TUBE.getMinY() - MARK_OVERHANG, x, TUBE.getMaxY() + MARK_OVERHANG),
                look.color(Tone.TEXT),
                MARK_WIDTH);
        Text label = label(AIR_LABEL);
        label.setText(look.text("sill.air"));
        burst = label(BURST_LABEL);
        context.pieces()
                .add(
                        SealLayers.HOLES,
                        bar(TUBE, Tone.RAISED),
                        air,
                        glint,
                        critical,
                        label,
                        bar(FUSE, Tone.RAISED),
                        wait,
                        burst);
    }

    void draw(SealView view) {
        double pressure = view.air().pressure();
        air.setWidth(Math.rint(TUBE.getWidth() * pressure / SealStatus.FULL_PRESSURE));
        air.setFill(look.color(Tone.ofHealth(pressure)));
        wait.setWidth(Math.rint(FUSE.getWidth() * view.nextBurstShare()));
        burst.setText(look.text(view.tally().burstsLeft() > 0 ? "sill.next" : "sill.last"));
    }

    private Rectangle bar(Rectangle2D place, Tone tone) {
        return Geometry.block(place, look.color(tone));
    }

    private Text label(Vec at) {
        Font font = Font.font(Theme.WORD_FONT, FontWeight.BOLD, FONT_SIZE);
        return Geometry.moved(SealArt.text(font, look.color(Tone.MUTED)), at);
    }
}
