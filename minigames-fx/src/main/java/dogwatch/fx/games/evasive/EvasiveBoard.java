package dogwatch.fx.games.evasive;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.games.evasive.Course;
import dogwatch.sim.games.evasive.EvasiveAction;
import dogwatch.sim.games.evasive.EvasiveView;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;

/** One match of Evasive Run on screen: hands each view to the parts that draw it. */
final class EvasiveBoard implements Board<EvasiveView> {
    /** The ghosts take this long over the chosen leg, and then wait at its end. */
    private static final double PREVIEW_SECONDS = 1.6;

    private static final double PREVIEW_WAIT = 0.35;
    private static final double SLIDE_SECONDS = 0.35;
    private static final double SLIDE = 160;
    private static final double WRECK_SECONDS = 0.7;

    private final Look look;
    private final Effects effects;

    /** All that moves is one piece, because JavaFX repaints the whole board if more than a dozen pieces move. */
    private final Group chart = new Group();

    private final CoursePlot plot;
    private final ShipPiece ship;
    private final HelmConsole console;
    private final EvasiveStatus status;
    private final EvasiveFeedback feedback;
    private final EvasiveInput input;
    private DebrisField field;
    private EvasiveView view;
    private double previewClock;

    EvasiveBoard(BoardContext<EvasiveAction> context, EvasiveView first) {
        look = context.look();
        effects = context.effects();
        view = first;
        field = new DebrisField(look, first.chart());
        plot = new CoursePlot(look);
        ship = new ShipPiece(look);
        console = new HelmConsole(look);
        status = new EvasiveStatus(look, first);
        feedback = new EvasiveFeedback(context, first);
        input = new EvasiveInput(context, () -> view, feedback);
        chart.getChildren().addAll(field, plot, ship);
        Group window = new Group(chart);
        window.setClip(Geometry.block(EvasiveLayout.CHART));
        context.pieces().add(0, new Backdrop(look, EvasiveArt.named("table")));
        context.pieces().add(1, window);
        context.pieces().add(2, console);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(EvasiveView next) {
        if (next.chart().stretch() != view.chart().stretch()) {
            enter(next.chart());
        } else if (next.selected() != view.selected()) {
            previewClock = 0;
        }
        view = next;
        feedback.show(next);
    }

    private void enter(EvasiveView.Chart next) {
        field = new DebrisField(look, next);
        chart.getChildren().set(0, field);
        previewClock = 0;
        if (!look.reducedMotion()) {
            effects.tween(SLIDE_SECONDS, done -> chart.setTranslateX(SLIDE * (1 - Ease.out(done))));
        }
    }

    @Override
    public void frame(double seconds) {
        previewClock = (previewClock + seconds) % (PREVIEW_SECONDS + PREVIEW_WAIT);
        Course.Leg leg = view.course().legs().get(view.selected());
        double ghostSeconds = leg.startSeconds() + leg.seconds() * Math.min(1, previewClock / PREVIEW_SECONDS);
        field.draw(view, ghostSeconds);
        plot.draw(view);
        ship.draw(view, ghostSeconds);
        console.draw(view);
        status.draw(view);
        feedback.hum(view);
    }

    @Override
    public double endingSeconds() {
        return view.tally().crippled() ? WRECK_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
