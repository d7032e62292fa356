package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.Court;
import dogwatch.sim.games.tennis.Shot;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The ball, its shadow, and a trail whose shape tells what kind of shot it is. */
final class BallPiece {
    private static final int TRAIL = 5;
    private static final int TICKS_APART = 2;

    /** The shadow's least distance below the ball. Only the shadow shows height: it falls away over the net. */
    private static final double LEAST_HEIGHT = 10;

    private static final double ARC_HEIGHT = 22;

    private final Node ball;
    private final Node shadow;
    private final List<FrameSprite> trail;
    private final List<Vec> path = new ArrayList<>();

    BallPiece(BoardContext<TennisAction> context) {
        Look look = context.look();
        ball = look.sprites().centred(TennisLayout.art("ball"));
        shadow = look.sprites().centred(TennisLayout.art("shadow"));
        trail = Stream.generate(() -> new FrameSprite(look)).limit(TRAIL).toList();
        Stream.of(Shot.values()).map(BallPiece::trailOf).forEach(look::sprite);
        TennisLayout.Layer.MARKS.add(context, shadow);
        TennisLayout.Layer.BALL.add(
                context, Stream.concat(trail.stream(), Stream.of(ball)).toArray(Node[]::new));
    }

    private static Art trailOf(Shot shot) {
        return TennisLayout.art("trail-" + Keys.of(shot));
    }

    void draw(TennisView view) {
        Vec at = TennisLayout.toBoard(view.ball().at());
        double height = LEAST_HEIGHT + ARC_HEIGHT * Math.cos(view.ball().at().x() / Court.HALF_LENGTH * Math.PI / 2);
        FrameSprite.placed(ball, at);
        FrameSprite.placed(shadow, at.plus(new Vec(0, height)));
        if (view.phase() != TennisView.Phase.RALLY) {
            path.clear();
        } else if (path.isEmpty() || !path.get(0).equals(at)) {
            path.add(0, at);
            path.subList(Math.min(path.size(), TRAIL * TICKS_APART + 1), path.size())
                    .clear();
        }
        for (int mark = 0; mark < TRAIL; mark++) {
            int back = (mark + 1) * TICKS_APART;
            trail.get(mark).show(back < path.size() ? trailOf(view.ball().shot()) : null);
            if (back < path.size()) {
                FrameSprite.placed(trail.get(mark), path.get(back));
            }
        }
    }
}
