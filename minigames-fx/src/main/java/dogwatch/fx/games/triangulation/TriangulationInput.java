package dogwatch.fx.games.triangulation;

import static java.util.Objects.requireNonNullElse;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.HeldAxis;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.triangulation.SearchArea;
import dogwatch.sim.games.triangulation.TriangulationAction;
import dogwatch.sim.games.triangulation.TriangulationView;
import dogwatch.sim.games.triangulation.TriangulationView.Tool;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns the pointer and the keys into Triangulation's actions. */
final class TriangulationInput implements Controls {

    private static final double WIDTHS_PER_SECOND = 0.55;
    private static final double FINE_SHARE = 0.25;

    /** Places are rounded to this many steps a width, so that recordings stay small. */
    private static final double STEPS = 2000;

    private final BoardContext<TriangulationAction> context;
    private final Supplier<TriangulationView> view;
    private final HeldAxis across = new HeldAxis(KeyControl.LEFT, KeyControl.RIGHT);
    private final HeldAxis down = new HeldAxis(KeyControl.UP, KeyControl.DOWN);
    private @Nullable Vec pointedAt;
    private boolean fine;

    TriangulationInput(BoardContext<TriangulationAction> context, Supplier<TriangulationView> view) {
        this.context = context;
        this.view = view;
    }

    @Override
    public void key(KeyControl control, boolean pressed) {
        across.key(control, pressed);
        down.key(control, pressed);
        if (control == KeyControl.FINE) {
            fine = pressed;
        } else if (pressed && control == KeyControl.ACTION) {
            send(new TriangulationAction.Press());
        } else if (pressed && control == KeyControl.NEXT) {
            send(new TriangulationAction.Choose(view.get().tool() == Tool.PROBE ? Tool.FIX : Tool.PROBE));
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        Vec place = TriangulationLayout.fromBoard(pointer.at());
        boolean press = pointer.gesture() == Pointer.Gesture.PRESS;
        if (SearchArea.onScope(place)) {
            pointedAt = place;
            if (press) {
                aim(place);
                send(new TriangulationAction.Press());
            }
            return;
        }
        for (Tool tool : Tool.values()) {
            if (press
                    && TriangulationLayout.button(tool)
                            .contains(pointer.at().x(), pointer.at().y())) {
                send(new TriangulationAction.Choose(tool));
            }
        }
    }

    @Override
    public void tick() {
        Vec push =
                new Vec(across.tick(), down.tick()).times(WIDTHS_PER_SECOND * Ticks.SECONDS * (fine ? FINE_SHARE : 1));
        aim(requireNonNullElse(pointedAt, view.get().cursor()).plus(push));
    }

    private void aim(Vec place) {
        pointedAt = null;
        Vec rounded = SearchArea.nearestOnScope(
                new Vec(Math.round(place.x() * STEPS) / STEPS, Math.round(place.y() * STEPS) / STEPS));
        if (!rounded.equals(view.get().cursor())) {
            context.act(new TriangulationAction.Aim(rounded.x(), rounded.y()));
        }
    }

    private void send(TriangulationAction action) {
        if (!context.act(action).accepted()) {
            context.look().play(Sounds.ERROR);
            context.effects().ripple(TriangulationLayout.toBoard(view.get().cursor()), Boxes.MARGIN, Tone.MUTED);
        }
    }

    @Override
    public void release() {
        across.release();
        down.release();
        pointedAt = null;
        fine = false;
    }
}
