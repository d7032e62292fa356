package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Athletes;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.Node;

/** Where the court lies on the board, and the pictures and names of those on it. */
final class TennisLayout {
    static final Vec CENTRE = new Vec(603, 432);

    /** The crew member in each place, as an index into the roster of the crew's club. */
    private static final List<Integer> CREW = List.of(1, 2, 0, 4);

    /** The drawing layers, from back to front. */
    enum Layer {
        SCENERY,
        MARKS,
        PLAYERS,
        BALL,
        SIGNS;

        void add(BoardContext<?> context, Node... nodes) {
            context.pieces().add(Keys.position(this), nodes);
        }
    }

    private TennisLayout() {}

    static Vec toBoard(Vec onCourt) {
        return CENTRE.plus(onCourt);
    }

    static Art art(String name) {
        return Art.of(TennisLayout.class, name);
    }

    static Tone toneOf(int side) {
        return side == TwoASide.HOME ? Tone.INFO : Tone.PINK;
    }

    static Art faceIn(int place) {
        return Athletes.face(Club.WATCHDOGS, CREW.get(place));
    }

    static String nameIn(Look look, int place) {
        return Athletes.name(look, Club.WATCHDOGS.roster().get(CREW.get(place)).name());
    }

    static String nameOf(Look look, TennisView view, int side) {
        int leader = TwoASide.leaderOf(side);
        return view.doubles()
                ? look.text("side.pair", nameIn(look, leader), nameIn(look, TwoASide.mateOf(leader)))
                : nameIn(look, leader);
    }

    /** Returns the side that won the point that has just ended. */
    static int pointWinner(TennisView view) {
        return view.events().stream()
                .map(RecentEvents.Report::event)
                .filter(event -> EnumSet.of(TennisView.What.POINT, TennisView.What.ACE, TennisView.What.FAULT)
                        .contains(event.what()))
                .reduce((earlier, later) -> later)
                .map(event -> TwoASide.sideOf(event.place()))
                .orElse(TwoASide.HOME);
    }
}
