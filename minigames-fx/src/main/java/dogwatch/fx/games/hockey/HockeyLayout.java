package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;

/** Where the rink lies on the board, and the pictures and names of those on it. */
final class HockeyLayout {
    static final Vec CENTRE = new Vec(603, 424);

    /** The area of every page that covers the ice. */
    static final Rectangle2D PAGE = new Rectangle2D(6, 132, 1194, 542);

    /** The drawing layers, from back to front. */
    enum Layer {
        HALL,
        MARKS,
        SKATERS,
        PUCK,
        TAGS,
        PAGES;

        void add(BoardContext<?> context, Node... nodes) {
            context.pieces().add(Keys.position(this), nodes);
        }
    }

    private HockeyLayout() {}

    static Vec toBoard(Vec onIce) {
        return CENTRE.plus(onIce);
    }

    static Art art(String name) {
        return Art.of(HockeyLayout.class, name);
    }

    /** Returns a figure in a side's kit: bars at home and a chevron away, in the club's colour. */
    static Art kitted(HockeyView view, int side, String figure, String pose) {
        return art(figure + (side == TwoASide.HOME ? "-home" : "-away") + (pose.isEmpty() ? "" : "-" + pose))
                .tinted(toneOf(view, side));
    }

    static Club clubOf(HockeyView view, int side) {
        return view.options().team(side).club();
    }

    static Tone toneOf(HockeyView view, int side) {
        return Athletes.toneOf(clubOf(view, side));
    }

    static Art faceIn(HockeyView view, int place) {
        return Athletes.face(
                clubOf(view, TwoASide.sideOf(place)), view.benchOf(place).numberIn(place));
    }

    static String nameIn(Look look, HockeyView view, int place) {
        return Athletes.name(look, view.skaterIn(place).name());
    }

    /** Returns the skater's name, prefixed with P1 or P2 if a person controls them. */
    static String tagOf(BoardContext<?> context, HockeyView view, int place) {
        return Athletes.tagOf(context, view.seating(), place, nameIn(context.look(), view, place));
    }

    static int seconds(int ticks) {
        return (ticks + Ticks.PER_SECOND - 1) / Ticks.PER_SECOND;
    }
}
