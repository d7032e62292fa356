package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.hockey.Goalie;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.Puck;
import dogwatch.sim.games.hockey.Rink;
import dogwatch.styles.Look;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** The puck with its motion streak, and the two goalies. */
final class PuckAndGoalies {
    private static final int STREAKS = 3;
    private static final double STREAK_SECONDS = 0.016;
    private static final double SAVE_SECONDS = 0.5;

    /** How far into the net the puck is drawn after a goal. */
    private static final double NETTED = 26;

    private final Node puck;
    private final List<ImageView> streaks;
    private final List<FrameSprite> goalies;
    private final double[] savingFor = new double[2];

    PuckAndGoalies(BoardContext<HockeyAction> context, HockeyView first) {
        Look look = context.look();
        puck = look.sprites().centred(HockeyLayout.art("puck"));
        streaks = Stream.generate(() -> look.sprites().centred(HockeyLayout.art("streak")))
                .limit(STREAKS)
                .toList();
        goalies = List.of(new FrameSprite(look), new FrameSprite(look));
        IntStream.of(TwoASide.HOME, TwoASide.AWAY)
                .forEach(side -> look.sprite(HockeyLayout.kitted(first, side, "goalie", "save")));
        HockeyLayout.Layer.MARKS.add(context, streaks.toArray(Node[]::new));
        HockeyLayout.Layer.SKATERS.add(context, goalies.toArray(Node[]::new));
        HockeyLayout.Layer.PUCK.add(context, puck);
    }

    void saved(int side) {
        savingFor[side] = SAVE_SECONDS;
    }

    void draw(HockeyView view, double seconds) {
        Puck now = view.ice().puck();
        double netted = Math.abs(now.at().x()) > Rink.HALF_LENGTH
                ? Math.copySign(NETTED, now.at().x())
                : 0;
        Vec at = HockeyLayout.toBoard(now.at()).plus(new Vec(netted, 0));
        FrameSprite.placed(puck, at);
        for (int streak = 0; streak < STREAKS; streak++) {
            FrameSprite.placed(streaks.get(streak), at.minus(now.velocity().times((streak + 1) * STREAK_SECONDS)))
                    .setVisible(view.phase() == HockeyView.Phase.PLAY);
        }
        goalies.forEach(goalie -> goalie.setVisible(!view.ice().goalies().isEmpty()));
        for (Goalie goalie : view.ice().goalies()) {
            savingFor[goalie.side()] -= seconds;
            FrameSprite.placed(goalies.get(goalie.side()), HockeyLayout.toBoard(goalie.at()))
                    .show(HockeyLayout.kitted(
                            view, goalie.side(), "goalie", savingFor[goalie.side()] > 0 ? "save" : "set"));
        }
    }
}
