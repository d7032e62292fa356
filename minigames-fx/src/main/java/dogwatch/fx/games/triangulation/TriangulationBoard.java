package dogwatch.fx.games.triangulation;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.TriangulationAction;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.sim.games.triangulation.TriangulationView.Fix;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;

/** One match of Triangulation on screen. */
final class TriangulationBoard implements Board<TriangulationView> {

    private static final double ENDING_SECONDS = 1.8;
    private static final double LAMP_SECONDS = 2.4;

    private final BoardContext<TriangulationAction> context;
    private final ScopeCursor cursor;
    private final ToolDesk desk;
    private final TriangulationStatus status;
    private final TriangulationInput input;
    private final Entity lamp;

    /** The pieces of the present cloud, which are all removed when the next is dealt. */
    private final List<Entity> pieces = new ArrayList<>();

    private TriangulationView view;
    private double age;

    TriangulationBoard(BoardContext<TriangulationAction> context, TriangulationView first) {
        this.context = context;
        view = first;
        context.pieces().add(TriangulationLayout.CASE, new Backdrop(context.look(), TriangulationLayout.art("table")));
        lamp = context.pieces()
                .add(
                        TriangulationLayout.CLOUD,
                        TriangulationLayout.TUBE.plus(new Vec(0, 38)),
                        TriangulationLayout.art("lamp"));
        cursor = new ScopeCursor(context);
        desk = new ToolDesk(context, first);
        status = new TriangulationStatus(context.look(), first);
        input = new TriangulationInput(context, () -> view);
        pieces.addAll(CloudPicture.add(context, first.area()));
        for (int index = 0; index < first.probes().size(); index++) {
            pieces.addAll(ProbePiece.add(context, first.area(), first.probes().get(index), index, false));
        }
        if (first.revealing()) {
            pieces.addAll(TruthPicture.add(context, first.area(), first.fixes().get(first.round())));
        }
    }

    @Override
    public Node status() {
        return status;
    }

    @Override
    public void show(TriangulationView next) {
        Look look = context.look();
        if (next.round() != view.round()) {
            pieces.forEach(Entity::removeFromWorld);
            pieces.clear();
            pieces.addAll(CloudPicture.add(context, next.area()));
            look.play(Sounds.GO);
        } else if (next.probes().size() > view.probes().size()) {
            int index = next.probes().size() - 1;
            pieces.addAll(ProbePiece.add(context, next.area(), next.probes().get(index), index, true));
            look.play(TriangulationSounds.ping(next.probes().get(index)));
        } else if (next.revealing() && !view.revealing()) {
            reveal(next);
        } else if (next.probesLeft() < view.probesLeft()) {
            look.play(TriangulationSounds.LAUNCH);
        } else if (next.tool() != view.tool()) {
            look.play(Sounds.SNAP);
        }
        view = next;
    }

    private void reveal(TriangulationView next) {
        Fix fix = next.fixes().get(next.round());
        pieces.addAll(TruthPicture.add(context, next.area(), fix));
        if (fix.found()) {
            context.effects().sparks(TriangulationLayout.toBoard(fix.source()), Tone.GOOD);
            context.look().play(Sounds.progress(2 * next.fixes().size()));
        } else {
            context.effects().shake();
            context.look().play(Sounds.ERROR);
        }
    }

    @Override
    public void frame(double seconds) {
        age += context.look().reducedMotion() ? 0 : seconds;
        lamp.setOpacity((3 + Math.cos(2 * Math.PI * age / LAMP_SECONDS)) / 4);
        cursor.draw(view);
        desk.draw(view);
        status.draw(view);
        context.look().mixer().setDrone(TriangulationSounds.HUM);
    }

    @Override
    public double endingSeconds() {
        return view.revealing() ? ENDING_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return input;
    }
}
