package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;

/** Rows of raised keys, under a display if the keypad has one. */
final class KeypadFace extends ControlFace {
    static final double READOUT_HEIGHT = 48;

    private static final double TALLEST_KEY = 84;
    private static final double WIDEST_KEY = 280;
    private static final double READOUT_TEXT = 24;
    private static final double KEY_TEXT = 19;

    KeypadFace(ControlPainter painter, Control.Keypad control, Rectangle2D room) {
        Marking readout = control.readout();
        double above = readout == null ? 0 : READOUT_HEIGHT;
        int rows = rowsOf(control);
        Rectangle2D place = ControlPainter.around(
                ControlPainter.middleOf(room),
                Math.min(room.getWidth(), WIDEST_KEY * control.columns()),
                Math.min(room.getHeight(), above + TALLEST_KEY * rows));
        if (readout != null) {
            Rectangle2D display = ControlPainter.inset(ControlPainter.top(place, above), Boxes.TIGHT);
            draw(painter.well(display), painter.marking(readout, display, READOUT_TEXT));
        }
        for (int index = 0; index < control.keys().size(); index++) {
            drawKey(
                    painter,
                    control.keys().get(index),
                    ControlPainter.cell(ControlPainter.below(place, above), control.columns(), rows, index));
        }
    }

    static int rowsOf(Control.Keypad control) {
        return Math.max(1, (control.keys().size() + control.columns() - 1) / control.columns());
    }

    private void drawKey(ControlPainter painter, Control.Keypad.Key key, Rectangle2D cell) {
        Rectangle2D cap = ControlPainter.inset(cell, Boxes.TIGHT - 1);
        Rectangle2D print = ControlPainter.around(
                ControlPainter.middleOf(cap), Math.max(0, cap.getWidth() - Boxes.GAP), cap.getHeight());
        if (key.lit()) {
            Color glow = key.face().ink() == Ink.PLAIN
                    ? painter.color(Tone.GOOD)
                    : painter.color(key.face().ink());
            draw(painter.raised(cap, glow), painter.marking(key.face(), print, KEY_TEXT, painter.color(Tone.GROUND)));
        } else if (key.enabled()) {
            draw(painter.raised(cap, painter.color(Tone.LINE)), painter.marking(key.face(), print, KEY_TEXT));
        } else {
            draw(painter.well(cap), painter.marking(key.face(), print, KEY_TEXT));
        }
        if (key.enabled()) {
            targets().add(new Target(key.value(), key.value(), cell));
        }
    }
}
