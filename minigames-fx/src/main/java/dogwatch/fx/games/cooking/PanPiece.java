package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.StoveLayout;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Line;
import javafx.scene.shape.SVGPath;

/** The pan, with an arrow on each zone that shows which way it throws. It dips when food strikes it. */
final class PanPiece {
    private static final double DRAWN_WIDTH = 300;

    private static final double ZONE_TOP = 12;
    private static final double ZONE_BOTTOM = 38;
    private static final double ARROW_MIDDLE = 26;
    private static final String ARROW = "M0 -12L9 -1H3.5V11H-3.5V-1H-9Z";

    /** The arrows lean further than the throws do, so that the five are easy to tell apart. */
    private static final double LEAN = 2.2;

    /** Keeps the outer arrows off the pan's curved sides. */
    private static final double ARROW_INSET = 0.94;

    private static final double DIP = 9;
    private static final double DIP_SECONDS = 0.25;

    private final Look look;
    private final CookingOptions.Pan pan;
    private final Group all = new Group();
    private final List<SVGPath> arrows = new ArrayList<>();
    private double sinceStruck = DIP_SECONDS;
    private int struckZone;

    PanPiece(BoardContext<CookingAction> context, CookingOptions.Pan pan) {
        this.pan = pan;
        look = context.look();
        double width = pan.width() * CookingLayout.UNIT;
        double zoom = width / DRAWN_WIDTH;
        all.getChildren().add(look.sprites().centred(CookingLayout.art("pan").zoomed(zoom)));
        for (int zone = 0; zone < pan.zones().size(); zone++) {
            double middle = pan.offsetOf(zone) * CookingLayout.UNIT;
            arrows.add(FrameSprite.placed(
                    arrow(pan.zones().get(zone), zoom), new Vec(middle * ARROW_INSET, ARROW_MIDDLE * zoom)));
            if (zone > 0) {
                double edge = middle - width / pan.zones().size() / 2;
                Line line = new Line(edge, ZONE_TOP * zoom, edge, ZONE_BOTTOM * zoom);
                line.setStroke(look.color(Tone.MUTED));
                all.getChildren().add(line);
            }
        }
        all.getChildren().addAll(arrows);
        all.setId("pan");
        CookingLayout.Layer.PAN.add(context, all);
    }

    private static SVGPath arrow(CookingOptions.Zone zone, double zoom) {
        SVGPath arrow = new SVGPath();
        arrow.setContent(ARROW);
        arrow.setRotate(LEAN * Math.toDegrees(Math.atan2(zone.across(), zone.up())));
        arrow.setScaleX(zoom);
        arrow.setScaleY(zoom);
        return arrow;
    }

    /** Starts the dip for a strike at the given offset from the pan's middle, in stove units. */
    void struck(double offset) {
        struckZone = pan.zoneAt(offset);
        sinceStruck = 0;
    }

    void draw(CookingView view, double seconds) {
        sinceStruck += seconds;
        boolean ringing = sinceStruck < DIP_SECONDS;
        double dip = ringing && !look.reducedMotion() ? DIP * (1 - Ease.snap(sinceStruck / DIP_SECONDS)) : 0;
        FrameSprite.placed(
                all, CookingLayout.toBoard(new Vec(view.pan(), StoveLayout.PAN)).plus(new Vec(0, dip)));
        for (int zone = 0; zone < arrows.size(); zone++) {
            arrows.get(zone).setFill(look.color(ringing && zone == struckZone ? Tone.EMBER : Tone.STEEL));
        }
    }
}
