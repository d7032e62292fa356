package dogwatch.fx.games.fishing;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.GameView;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.Panorama;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** One fishing trip on screen: hands each view to the parts that draw it. */
final class FishingBoard implements Board<FishingView> {
    /** Multiplies the veil's opacity, so that it is fully dark in the middle of a jump in depth. */
    private static final double VEIL_DEPTH = 1.3;

    private static final double BOLT_SECONDS = 0.9;
    private static final double BOLT_REACH = 700;

    private final BoardContext<FishingAction> context;
    private final Look look;
    private final Seascape seascape;
    private final Wildlife wildlife;
    private final Group runaways = new Group();
    private final Skiff skiff;
    private final List<HookPiece> rigs = new ArrayList<>();
    private final Rectangle veil;
    private final DepthGauge depthGauge;
    private final CastNotices notices;
    private final FishingStatus status;
    private final FishingFeedback feedback;
    private final List<FishingInput> inputs = new ArrayList<>();
    private FishingView view;
    private double clock;

    FishingBoard(BoardContext<FishingAction> context, FishingView first) {
        this.context = context;
        look = context.look();
        view = first;
        Panorama panorama = new Panorama(look, GameView.WIDEST);
        seascape = new Seascape(look, panorama, first.water());
        wildlife = new Wildlife(look, first.water());
        skiff = new Skiff(look, first);
        veil = new Rectangle(FishingView.WIDTH, FishingView.HEIGHT);
        depthGauge = new DepthGauge(look, first);
        notices = new CastNotices(context);
        status = new FishingStatus(context, first);
        feedback = new FishingFeedback(context, first);
        panorama.add(wildlife, runaways, skiff);
        for (int seat = 0; seat < first.anglers().size(); seat++) {
            rigs.add(new HookPiece(context, seat, first.anglers().get(seat)));
            inputs.add(new FishingInput(context, new Seat(seat), () -> view, notices.card(), feedback));
            panorama.add(rigs.get(seat));
        }
        panorama.add(veil, depthGauge, notices);
        context.pieces().add(0, panorama);
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(FishingView next) {
        for (int seat = 0; seat < rigs.size(); seat++) {
            FishingView.Angler angler = next.anglers().get(seat);
            Fish fish = angler.fish();
            if (fish != null
                    && angler.state() == FishingView.State.SNAGGED
                    && view.anglers().get(seat).state() != angler.state()) {
                bolt(fish, angler.at());
            }
        }
        view = next;
        feedback.show(next);
    }

    /** Animates a fish that a snag has freed, swimming off towards open water. */
    private void bolt(Fish fish, Vec from) {
        FishFigure figure = new FishFigure(look, fish);
        double reach = Math.copySign(BOLT_REACH, FishingView.WIDTH / 2 - from.x());
        runaways.getChildren().add(figure);
        context.effects()
                .tween(
                        BOLT_SECONDS,
                        done -> {
                            Vec at = FishingArt.onBoard(from.plus(new Vec(reach, fish.length()).times(done)), view);
                            Geometry.moved(figure, at.x(), at.y()).swim(reach, 2 * clock);
                            figure.setOpacity(1 - done * done);
                        },
                        () -> runaways.getChildren().remove(figure));
    }

    @Override
    public void frame(double seconds) {
        clock += look.reducedMotion() ? 0 : seconds;
        seascape.draw(view, clock);
        wildlife.draw(view, clock);
        skiff.draw(view, clock);
        rigs.forEach(rig -> rig.draw(view, clock, seconds));
        veil.setVisible(view.veil() > 0);
        veil.setFill(look.color(Tone.GROUND, Math.min(1, VEIL_DEPTH * view.veil())));
        depthGauge.draw(view);
        notices.draw(view, feedback.news());
        status.draw(view);
        feedback.hum(view);
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return inputs.get(seat.index());
    }
}
