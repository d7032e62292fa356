package dogwatch.styles.widgets;

import dogwatch.sim.contract.Outcome;
import dogwatch.styles.Tone;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.SVGPath;

/** Small icons that show by shape what a tone shows by colour. */
public enum Icon {
    WARNING("M10 0L20 18H0Z M9 6V12H11V6Z M9 13.5V15.5H11V13.5Z"),
    TICK("M0 10L3 7L7 11L17 1L20 4L7 17Z"),
    CROSS("M3 0L9 6L15 0L18 3L12 9L18 15L15 18L9 12L3 18L0 15L6 9L0 3Z"),
    HALF("M9 0A9 9 0 1 0 9.01 0Z M9 2.5A6.5 6.5 0 0 1 9 15.5Z"),
    STOP("M5 0H13L18 5V13L13 18H5L0 13V5Z M4 7.5V10.5H14V7.5Z"),
    SOUND("M0 5H4L9 0V16L4 11H0Z M12 3A7 7 0 0 1 12 13L11 11.5A5 5 0 0 0 11 4.5Z"),
    PAUSE("M0 0H5V16H0Z M9 0H14V16H9Z"),
    FAST_FORWARD("M0 0L10 8L0 16Z M10 0L20 8L10 16Z"),
    LOCK("M0 7H2V5A5 5 0 0 1 12 5V7H14V17H0Z M4.5 7H9.5V5A2.5 2.5 0 0 0 4.5 5Z"),
    EMPTY_BOX("M0 0H14V14H0Z M2 2V12H12V2Z"),
    SELECTED("M9 0A9 9 0 1 0 9.01 0Z M9 2A7 7 0 1 0 9.01 2Z M9 4.5A4.5 4.5 0 1 0 9.01 4.5Z"),
    DIAMOND("M7 0L14 7L7 14L0 7Z"),
    STAR("M10 0L13 6.5L20 7.3L14.8 12L16.2 19L10 15.5L3.8 19L5.2 12L0 7.3L7 6.5Z");

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    public static Icon of(Outcome outcome) {
        return switch (outcome) {
            case SUCCESS -> TICK;
            case PARTIAL -> HALF;
            case FAILURE -> CROSS;
            case ABORT -> STOP;
        };
    }

    /** Returns the icon in its parent's tone. */
    public SVGPath node() {
        SVGPath shape = Boxes.styled(new SVGPath(), "icon");
        shape.setContent(path);
        shape.setFillRule(FillRule.EVEN_ODD);
        return shape;
    }

    public SVGPath node(Tone tone) {
        return tone.on(node());
    }
}
