package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Chevrons;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;

/** The phase slider on the right edge, level with the pointer. At low difficulty a bracket shows the right phase. */
final class PhaseRail {
    private static final double MIDDLE = 821;
    private static final double BRACKET_WIDTH = 36;
    private static final double BRACKET_FILL = 0.3;
    private static final double BRACKET_STROKE = 2;
    private static final double CHEVRON_STAND_OFF = 30;
    private static final double GHOST_RADIUS = 5;
    private static final int HARDEST_WITH_BRACKET = 2;

    /** How near a peak the needle must be for its phase to show, in multiples of the tolerance. */
    private static final double EARSHOT = 2;

    private final Entity slider;
    private final Entity ghost;
    private final Entity bracket;
    private final Chevrons chevrons;
    private final boolean assisted;

    PhaseRail(BoardContext<?> context, SignalView first) {
        Look look = context.look();
        assisted = context.task().difficulty() <= HARDEST_WITH_BRACKET;
        double reach = SignalLayout.PHASE.lengthOf(first.tolerance().phase());
        Rectangle band = new Rectangle(-BRACKET_WIDTH / 2, -reach, BRACKET_WIDTH, 2 * reach);
        band.setId("phase-band");
        band.setFill(look.color(SignalLayout.INCOMING, BRACKET_FILL));
        band.setStroke(look.color(SignalLayout.INCOMING));
        band.setStrokeWidth(BRACKET_STROKE);
        band.setStrokeType(StrokeType.INSIDE);
        Vec start = new Vec(MIDDLE, 0);
        bracket = context.pieces().add(SignalLayout.DISPLAYS, start, band);
        ghost = context.pieces()
                .add(SignalLayout.NEEDLES, start, new Circle(GHOST_RADIUS, look.color(SignalLayout.OWN)));
        slider = context.pieces().add(SignalLayout.GLASS, start, SignalLayout.art("slider"));
        chevrons = new Chevrons(context, SignalLayout.GLASS, SignalLayout.OWN, CHEVRON_STAND_OFF);
    }

    void draw(SignalView view, TuningAdvice advice, double seconds) {
        slider.setY(SignalLayout.PHASE.placeOf(view.knobs().phase()));
        ghost.setY(SignalLayout.PHASE.placeOf(view.dials().phase()));
        double offPeak = Math.abs(view.trace().frequency() - view.dials().frequency());
        bracket.setVisible(assisted && offPeak <= EARSHOT * view.tolerance().frequency());
        bracket.setY(SignalLayout.PHASE.placeOf(view.trace().phase()));
        chevrons.draw(new Vec(MIDDLE, slider.getY()), advice.phase, seconds);
    }
}
