package dogwatch.stations.kit;

import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.SVGPath;

/** The flag that an open order puts on a control. It becomes a tick while that part of the order is met. */
public final class OrderTag extends Group {
    public static final Tone OPEN = Tone.VIOLET;
    private static final String TICK = "M0 6L2 4L4 6L9 0L11 2L4 10Z";

    /** The icon that shows what kind of demand the order makes. */
    public enum Sign {
        FLAG("M0 0H10L7 3.5L10 7H2V12H0Z"),
        AT_LEAST("M5 0L10 6H6.5V11H3.5V6H0Z"),
        AT_MOST("M5 11L10 5H6.5V0H3.5V5H0Z");

        private final String path;

        Sign(String path) {
            this.path = path;
        }
    }

    private final FixedLabel words;
    private final SVGPath icon = Boxes.styled(new SVGPath(), "icon");

    public OrderTag(Rectangle2D box) {
        words = new FixedLabel(FixedLabel.Face.SIGN, box, Pos.CENTER);
        words.setGraphic(icon);
        getChildren().add(words);
        setMouseTransparent(true);
        setVisible(false);
    }

    public static Tone tone(boolean met) {
        return met ? Tone.GOOD : OPEN;
    }

    public void show(String text, Sign sign, boolean met) {
        String path = met ? TICK : sign.path;
        if (!path.equals(icon.getContent())) {
            icon.setContent(path);
        }
        words.show(text, tone(met));
        setVisible(true);
    }

    public void hide() {
        setVisible(false);
    }
}
