package dogwatch.styles.controls;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.ResourceBundle;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Paint;
import javafx.scene.paint.Stop;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** Draws the parts that all controls share: words that fit their place, symbols, wells and raised keys. */
public record ControlPainter(Look look) {
    /** The property that marks words which do not fit even at the smallest size, so that a test can find them. */
    public static final String OVERFLOWS = "overflows";

    static final double SMALLEST_TEXT = 14;
    static final double LABEL_TEXT = 17;
    static final double LABEL_HEIGHT = 40;
    static final double CORNER = 12;

    private static final double WIDE_LABEL = 240;
    private static final double WIDE_LABEL_TEXT = 24;
    private static final double SYMBOL_UNITS = 24;
    private static final double LARGEST_SYMBOL = 40;
    private static final double SYMBOL_SHARE = 0.6;
    private static final double SYMBOL_TO_TEXT = 1.2;
    private static final double SHEEN = 0.16;
    private static final ResourceBundle OUTLINES = ResourceBundle.getBundle("dogwatch.styles.controls.symbols");

    public Color color(Ink ink) {
        return look.color(Tone.of(ink));
    }

    Color color(Tone tone) {
        return look.color(tone);
    }

    /** Returns a symbol of the given size, centred on the point. */
    public Node symbol(Symbol symbol, Color color, double x, double y, double size) {
        SVGPath shape = new SVGPath();
        shape.setContent(OUTLINES.getString(Keys.of(symbol)));
        shape.setFillRule(FillRule.EVEN_ODD);
        shape.setFill(color);
        shape.getTransforms()
                .addAll(new Translate(x - size / 2, y - size / 2), new Scale(size / SYMBOL_UNITS, size / SYMBOL_UNITS));
        return shape;
    }

    /** Returns the words centred in the place, wrapped, and made smaller if they must be. */
    Text words(String words, Rectangle2D place, double largest, Color color) {
        Text text = new Text(words);
        text.setFill(color);
        text.setTextOrigin(VPos.TOP);
        text.setTextAlignment(TextAlignment.CENTER);
        double size = largest;
        while (!fits(text, place, size) && size > SMALLEST_TEXT) {
            size--;
        }
        if (!words.isEmpty() && !fits(text, place, size)) {
            text.getProperties().put(OVERFLOWS, words);
        }
        Bounds drawn = text.getLayoutBounds();
        text.relocate(
                middleOf(place).getX() - drawn.getWidth() / 2, middleOf(place).getY() - drawn.getHeight() / 2 + 1);
        return text;
    }

    /** Sets the text at that size, and returns whether it fits with no word broken in two. */
    private static boolean fits(Text text, Rectangle2D place, double size) {
        text.setFont(Font.font(Theme.WORD_FONT, FontWeight.BOLD, size));
        text.setWrappingWidth(0);
        if (text.getLayoutBounds().getWidth() <= place.getWidth()) {
            return text.getLayoutBounds().getHeight() <= place.getHeight() || size <= SMALLEST_TEXT;
        }
        Text oneWordToALine = new Text(text.getText().replace(' ', '\n'));
        oneWordToALine.setFont(text.getFont());
        text.setWrappingWidth(place.getWidth());
        return text.getLayoutBounds().getHeight() <= place.getHeight()
                && oneWordToALine.getLayoutBounds().getWidth() <= place.getWidth();
    }

    /** Returns a control's label, which is larger where the control has a wide plate to itself. */
    Node label(Marking label, Rectangle2D place) {
        return marking(label, place, place.getWidth() >= WIDE_LABEL ? WIDE_LABEL_TEXT : LABEL_TEXT);
    }

    public Node marking(Marking marking, Rectangle2D place, double largest) {
        return marking(marking, place, largest, color(marking.ink()));
    }

    /** Returns the marking centred in the place, with its symbol before its words. */
    Node marking(Marking marking, Rectangle2D place, double largest, Color color) {
        String words = look.texts().get(marking.words());
        Point2D middle = middleOf(place);
        if (marking.symbol() == Symbol.NONE) {
            return words(words, place, largest, color);
        }
        if (words.isEmpty()) {
            double size = Numbers.clamp(
                    SYMBOL_SHARE * Math.min(place.getWidth(), place.getHeight()), largest, LARGEST_SYMBOL);
            return symbol(marking.symbol(), color, middle.getX(), middle.getY(), size);
        }
        double size = Math.min(largest * SYMBOL_TO_TEXT, place.getHeight());
        double taken = size + Boxes.TIGHT;
        Text text = words(
                words,
                new Rectangle2D(
                        place.getMinX() + taken,
                        place.getMinY(),
                        Math.max(0, place.getWidth() - taken),
                        place.getHeight()),
                largest,
                color);
        return new Group(
                symbol(
                        marking.symbol(),
                        color,
                        text.getBoundsInParent().getMinX() - Boxes.TIGHT - size / 2,
                        middle.getY(),
                        size),
                text);
    }

    /** Returns a dark recess. */
    Rectangle well(Rectangle2D place) {
        Rectangle well = rounded(place, color(Tone.GROUND));
        well.setStroke(color(Tone.LINE));
        return well;
    }

    /** Returns a key that stands out from its plate, with a shadow below it. */
    Node raised(Rectangle2D place, Color color) {
        Rectangle shadow = rounded(place, color(Tone.GROUND));
        shadow.setTranslateY(Boxes.TIGHT - 1);
        Rectangle cap = rounded(place, shaded(color));
        cap.setStroke(color.interpolate(color(Tone.TEXT), 2 * SHEEN));
        return new Group(shadow, cap);
    }

    /** Returns the colour as it looks on a surface that is lit from above. */
    Paint shaded(Color color) {
        return new LinearGradient(
                0,
                0,
                0,
                1,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, color.interpolate(color(Tone.TEXT), SHEEN)),
                new Stop(1, color.interpolate(color(Tone.GROUND), SHEEN)));
    }

    static Rectangle rounded(Rectangle2D place, Paint fill) {
        Rectangle shape = new Rectangle(place.getMinX(), place.getMinY(), place.getWidth(), place.getHeight());
        shape.setArcWidth(CORNER);
        shape.setArcHeight(CORNER);
        shape.setFill(fill);
        return shape;
    }

    static Line line(double fromX, double fromY, double toX, double toY, Color color, double width) {
        Line line = new Line(fromX, fromY, toX, toY);
        line.setStroke(color);
        line.setStrokeWidth(width);
        line.setStrokeLineCap(StrokeLineCap.ROUND);
        return line;
    }

    static Point2D middleOf(Rectangle2D place) {
        return new Point2D(place.getMinX() + place.getWidth() / 2, place.getMinY() + place.getHeight() / 2);
    }

    static Rectangle2D around(Point2D middle, double width, double height) {
        return new Rectangle2D(middle.getX() - width / 2, middle.getY() - height / 2, width, height);
    }

    static Rectangle2D inset(Rectangle2D place, double by) {
        return around(middleOf(place), Math.max(0, place.getWidth() - 2 * by), Math.max(0, place.getHeight() - 2 * by));
    }

    /** Returns the strip of that height along the top of the place. */
    static Rectangle2D top(Rectangle2D place, double height) {
        return new Rectangle2D(place.getMinX(), place.getMinY(), place.getWidth(), height);
    }

    /** Returns what is left of the place below a strip of that height. */
    static Rectangle2D below(Rectangle2D place, double height) {
        return new Rectangle2D(
                place.getMinX(), place.getMinY() + height, place.getWidth(), Math.max(0, place.getHeight() - height));
    }

    /** Returns one of the equal cells into which the place is divided, counting along the rows. */
    static Rectangle2D cell(Rectangle2D place, int columns, int rows, int index) {
        double width = place.getWidth() / columns;
        double height = place.getHeight() / rows;
        int row = index / columns;
        return new Rectangle2D(
                place.getMinX() + index % columns * width, place.getMinY() + row * height, width, height);
    }
}
