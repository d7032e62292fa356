package dogwatch.fx.games.seal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealAction;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Hold;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The rings round a major leak being welded: the closing ring, the band to release in and the shock's reach. */
final class TimingRing {
    private static final double RING_WIDTH = 4;
    private static final double BAND_OPACITY = 0.5;
    private static final double OPEN_BAND_OPACITY = 0.85;
    private static final double REACH_WIDTH = 2;
    private static final double REACH_OPACITY = 0.7;
    private static final double DASH = 9;
    private static final double LINK_WIDTH = 3;
    private static final double CALL_FONT_SIZE = 24;
    private static final double CALL_HEIGHT = -88;

    /** The ring closes this far outside the target, clear of the key and the bead of weld. */
    private static final double CLEARANCE = 26;

    private final Look look;
    private final double targetRadius;
    private final double shockRadius;
    private final Group parts;
    private final Circle ring;
    private final Circle band;
    private final Path links;
    private final Text call;

    TimingRing(BoardContext<SealAction> context, SealView first) {
        look = context.look();
        targetRadius = first.targetRadius() * SealLayout.WIDTH;
        shockRadius = first.shockRadius() * SealLayout.WIDTH;
        Circle reach = SealArt.ring(shockRadius, look.color(Tone.GOOD, REACH_OPACITY), REACH_WIDTH);
        reach.getStrokeDashArray().add(DASH);
        band = SealArt.ring(0, look.color(Tone.GOOD), 0);
        band.setId("release-band");
        ring = SealArt.ring(0, look.color(Tone.TEXT), RING_WIDTH);
        ring.setId("closing-ring");
        links = SealArt.outlined(new Path(), look.color(Tone.GOOD), LINK_WIDTH);
        call = SealArt.text(Font.font(Theme.WORD_FONT, FontWeight.BOLD, CALL_FONT_SIZE), look.color(Tone.TEXT));
        call.setY(CALL_HEIGHT);
        SealArt.centre(call, look.text("now"));
        parts = new Group(reach, links, band, ring, call);
        context.pieces().add(SealLayers.RING, SealLayout.cropped(parts));
    }

    void draw(SealView view, @Nullable Leak held) {
        Hold hold = view.hold();
        SealView.Window window = hold == null ? null : hold.window();
        parts.setVisible(window != null);
        if (hold == null || held == null || window == null) {
            return;
        }
        Geometry.moved(parts, SealLayout.toBoard(held.at()));
        // Half a tick either way, so that the ring is inside the band on exactly the ticks that count.
        double outer = radiusAt(window.firstTick() - 0.5, hold);
        double inner = radiusAt(window.lastTick() + 0.5, hold);
        boolean open = window.contains(hold.ticks());
        band.setRadius((outer + inner) / 2);
        band.setStrokeWidth(outer - inner);
        band.setStroke(look.color(Tone.GOOD, open ? OPEN_BAND_OPACITY : BAND_OPACITY));
        ring.setRadius(radiusAt(hold.ticks(), hold));
        call.setVisible(open);
        linkMinors(view, held);
    }

    private double radiusAt(double ticks, Hold hold) {
        return Numbers.lerp(shockRadius, targetRadius + CLEARANCE, ticks / hold.closeTicks());
    }

    private void linkMinors(SealView view, Leak major) {
        links.getElements().clear();
        for (Leak leak : view.leaks()) {
            if (leak.size() == Size.MINOR && leak.at().distanceTo(major.at()) <= view.shockRadius()) {
                Vec minor = leak.at().minus(major.at()).times(SealLayout.WIDTH);
                Vec from = Vec.ZERO.towards(minor, targetRadius);
                Vec to = minor.towards(Vec.ZERO, targetRadius);
                links.getElements().addAll(new MoveTo(from.x(), from.y()), new LineTo(to.x(), to.y()));
            }
        }
    }
}
