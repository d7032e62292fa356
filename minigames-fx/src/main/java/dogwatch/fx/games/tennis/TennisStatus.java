package dogwatch.fx.games.tennis;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.tennis.TennisOptions;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panel beside the court: the score, the rally, and how each side has played. */
final class TennisStatus extends VBox {
    private static final double FACE_ZOOM = 0.75;

    private final Look look;
    private final Label score = Type.BIG_FIGURE.label("");
    private final Label state = Type.BODY.paragraph("", Tone.YELLOW);
    private final Label rally = Type.BODY.paragraph("");
    private final List<Label> names = new ArrayList<>();
    private final List<Label> records = new ArrayList<>();
    private @Nullable Subject shown;

    private record Subject(List<TennisView.Tally> tallies, boolean doubles, int hits) {}

    TennisStatus(Look look) {
        super(Boxes.GAP);
        this.look = look;
        setId("tennis-status");
        getChildren().addAll(score, state, rally);
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            names.add(Type.BODY.paragraph("", TennisLayout.toneOf(side)));
            records.add(Type.NOTE.paragraph(""));
            getChildren()
                    .add(Boxes.row(
                            Boxes.GAP,
                            look.sprite(
                                    TennisLayout.faceIn(TwoASide.leaderOf(side)).zoomed(FACE_ZOOM)),
                            new VBox(names.get(side), records.get(side))));
        }
    }

    void draw(TennisView view) {
        Subject subject = new Subject(view.tallies(), view.doubles(), view.hits());
        if (subject.equals(shown)) {
            return;
        }
        shown = subject;
        int home = view.tallies().get(TwoASide.HOME).points();
        int away = view.tallies().get(TwoASide.AWAY).points();
        TennisOptions.Scoring scoring = view.options().scoring();
        boolean decided = scoring.wins(home, away) || scoring.wins(away, home);
        boolean matchPoint = !decided && (scoring.wins(home + 1, away) || scoring.wins(away + 1, home));
        score.setText(look.text("status.score", home, away));
        state.setText(matchPoint ? look.text("status.match_point") : look.text("status.target", scoring.target()));
        rally.setText(look.text(
                view.hits() < view.options().returns().tiringAfter() ? "status.rally" : "status.tiring", view.hits()));
        for (int side : List.of(TwoASide.HOME, TwoASide.AWAY)) {
            TennisView.Tally tally = view.tallies().get(side);
            names.get(side).setText(TennisLayout.nameOf(look, view, side));
            records.get(side).setText(look.text("status.record", tally.goodServes(), tally.aces(), tally.specials()));
        }
    }
}
