package dogwatch.fx.games.coolant;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.TwoAxisControl;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantAction;
import dogwatch.sim.games.coolant.Valves;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import java.util.function.Supplier;
import javafx.scene.shape.Line;

/** Works both levers by the keys or the pointer. While the pointer holds them, a line joins it to each handle. */
final class CoolantInput implements Controls {
    private static final double KEY_SPEED = 0.9;
    private static final double HANDLE_REACH = 28;
    private static final double LINE_OPACITY = 0.6;
    private static final double LINE_WIDTH = 2;

    private final TwoAxisControl control;
    private final Line toCoreLever;
    private final Line toRadiatorLever;

    CoolantInput(BoardContext<CoolantAction> context, Supplier<Valves> levers) {
        control = new TwoAxisControl(
                new TwoAxisControl.Axis(CoolantLayout.RADIATOR_LEVER.scale(), KEY_SPEED, false),
                new TwoAxisControl.Axis(CoolantLayout.CORE_LEVER.scale(), KEY_SPEED, false),
                () -> new Vec(levers.get().secondary(), levers.get().primary()),
                wanted -> context.act(new CoolantAction.SetValves(wanted.y(), wanted.x())));
        toCoreLever = line(context.look(), CoolantLayout.CORE_TONE);
        toRadiatorLever = line(context.look(), CoolantLayout.LOOP_TONE);
        context.pieces().add(CoolantLayout.FLUIDS, toCoreLever, toRadiatorLever);
    }

    private static Line line(Look look, Tone tone) {
        Line line = new Line();
        line.setStroke(look.color(tone, LINE_OPACITY));
        line.setStrokeWidth(LINE_WIDTH);
        return line;
    }

    void draw(Valves levers) {
        Vec core = CoolantLayout.CORE_LEVER.at(levers.primary());
        Vec radiator = CoolantLayout.RADIATOR_LEVER.at(levers.secondary());
        Vec pointer = new Vec(radiator.x(), core.y());
        join(toCoreLever, core, pointer);
        join(toRadiatorLever, radiator, pointer);
    }

    private void join(Line line, Vec handle, Vec pointer) {
        line.setVisible(control.followsPointer());
        line.setStartX(handle.x());
        line.setStartY(handle.y());
        line.setEndX(pointer.x());
        line.setEndY(pointer.y());
    }

    @Override
    public void pointer(Pointer pointer) {
        // The core valve's lever stands to the left of the other's travel, and pointing at it must work too.
        Vec at = pointer.at();
        boolean nearLevers = at.x() >= CoolantLayout.CORE_LEVER.middle() - HANDLE_REACH;
        double x = nearLevers
                ? Math.max(at.x(), CoolantLayout.RADIATOR_LEVER.scale().lowPlace())
                : at.x();
        control.pointer(new Pointer(pointer.gesture(), new Vec(x, at.y())));
    }

    @Override
    public void key(KeyControl key, boolean down) {
        control.key(key, down);
    }

    @Override
    public void tick() {
        control.tick();
    }

    @Override
    public void release() {
        control.release();
    }
}
