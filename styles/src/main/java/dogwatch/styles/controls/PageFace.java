package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** Lines of text on a dark screen, under a tab for each page. The type is made smaller until the lines fit. */
final class PageFace extends ControlFace {
    static final double TAB_HEIGHT = 48;

    private static final double LARGEST_TEXT = 20;
    private static final double READOUT_GROWTH = 1.4;
    private static final double SYMBOL_DROP = 0.2;
    private static final double PARAGRAPH_GAP = 0.45;
    private static final double MANUAL_GAP = 0.75;

    private final ControlPainter painter;
    private final Control.Page control;

    PageFace(ControlPainter painter, Control.Page control, Rectangle2D room) {
        this.painter = painter;
        this.control = control;
        double tabs = control.tabs().isEmpty() ? 0 : TAB_HEIGHT;
        for (int index = 0; index < control.tabs().size(); index++) {
            drawTab(
                    index,
                    ControlPainter.cell(
                            ControlPainter.top(room, tabs), control.tabs().size(), 1, index));
        }
        Rectangle2D screen = ControlPainter.below(room, tabs);
        Rectangle2D print = ControlPainter.inset(screen, Boxes.GAP);
        double size = LARGEST_TEXT;
        Group lines = set(print, size);
        while (heightOf(lines) > print.getHeight() && size > ControlPainter.SMALLEST_TEXT) {
            size--;
            lines = set(print, size);
        }
        if (heightOf(lines) > print.getHeight() + Boxes.GAP) {
            lines.getProperties().put(ControlPainter.OVERFLOWS, control.lines().toString());
        }
        if (control.lines().size() == 1 && control.lines().get(0).style() == Control.Page.Style.READOUT) {
            lines.setTranslateY(Math.rint((print.getHeight() - heightOf(lines)) / 2));
        }
        draw(painter.well(screen), lines);
    }

    private static double heightOf(Group lines) {
        return lines.getLayoutBounds().getHeight();
    }

    private void drawTab(int index, Rectangle2D cell) {
        Rectangle2D tab = ControlPainter.inset(cell, Boxes.TIGHT - 1);
        boolean open = index == control.page();
        draw(
                painter.raised(tab, painter.color(open ? Tone.STEEL : Tone.LINE)),
                painter.marking(
                        control.tabs().get(index),
                        tab,
                        ControlPainter.LABEL_TEXT,
                        painter.color(open ? Tone.GROUND : Tone.TEXT)));
        targets().add(new Target(index, index, cell));
    }

    private Group set(Rectangle2D print, double size) {
        Group lines = new Group();
        lines.setAutoSizeChildren(false);
        double y = print.getMinY();
        for (Control.Page.Line line : control.lines()) {
            List<Marking> parts = line.parts();
            double indent = 0;
            // A symbol that opens a line stands in the margin, so that wrapped words do not look like a new line.
            if (parts.size() > 1
                    && parts.get(0).words().equals(Marking.NO_WORDS)
                    && !parts.get(1).words().equals(Marking.NO_WORDS)) {
                Marking bullet = parts.get(0);
                lines.getChildren()
                        .add(painter.symbol(
                                bullet.symbol(),
                                painter.color(bullet.ink()),
                                print.getMinX() + size / 2,
                                y + size / 2,
                                size));
                parts = parts.subList(1, parts.size());
                indent = size + Boxes.GAP;
            }
            TextFlow paragraph = paragraph(new Control.Page.Line(line.style(), parts), size);
            double height = paragraph.prefHeight(print.getWidth() - indent);
            paragraph.resizeRelocate(print.getMinX() + indent, y, print.getWidth() - indent, height);
            paragraph.layout();
            lines.getChildren().add(paragraph);
            y += height + (control.tabs().isEmpty() ? PARAGRAPH_GAP : MANUAL_GAP) * size;
        }
        return lines;
    }

    private TextFlow paragraph(Control.Page.Line line, double size) {
        Font font = switch (line.style()) {
            case HEADING -> Font.font(Theme.WORD_FONT, FontWeight.BOLD, size + 1);
            case PLAIN -> Font.font(Theme.WORD_FONT, size);
            case READOUT -> Font.font(Theme.FIGURE_FONT, size * READOUT_GROWTH);
        };
        TextFlow paragraph = new TextFlow();
        for (Marking part : line.parts()) {
            Color color = painter.color(part.ink());
            if (part.symbol() != Symbol.NONE) {
                double side = font.getSize();
                Group symbol = new Group(
                        new Rectangle(side + Boxes.GAP, side, Color.TRANSPARENT),
                        painter.symbol(part.symbol(), color, (side + Boxes.GAP) / 2, side / 2, side));
                symbol.setTranslateY(SYMBOL_DROP * side);
                paragraph.getChildren().add(symbol);
            }
            Text words = new Text(painter.look().texts().get(part.words()));
            words.setFont(font);
            words.setFill(color);
            // An empty text would lend its colour to the first letter after it.
            if (!words.getText().isEmpty()) {
                paragraph.getChildren().add(words);
            }
        }
        return paragraph;
    }

    @Override
    OptionalInt stepped(int by) {
        return control.tabs().isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(
                        Math.floorMod(control.page() + by, control.tabs().size()));
    }
}
