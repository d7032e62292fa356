package dogwatch.styles.widgets;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.skin.ButtonSkin;
import javafx.scene.control.skin.LabelSkin;
import javafx.scene.control.skin.ToggleButtonSkin;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;

/** Condenses text that is too long for its box, as a translation may be, before any of it is cut off. */
public final class TextSqueeze {
    /** The most that a text is condensed, as the ratio of its natural width to its box's width. */
    private static final double MOST = 1.6;

    private static final double STEP = 1.04;
    private static final double ROUNDING = 0.5;

    private final Labeled words;
    private final DoubleSupplier naturalWidth;
    private final DoubleUnaryOperator heightAt;

    /** Both measures are of the text alone, without the box's padding. */
    private TextSqueeze(Labeled words, DoubleSupplier naturalWidth, DoubleUnaryOperator heightAt) {
        this.words = words;
        this.naturalWidth = naturalWidth;
        this.heightAt = heightAt;
    }

    /** The condensing skin that the style sheet gives to every label. */
    public static final class ForLabel extends LabelSkin {
        private final TextSqueeze squeeze;

        public ForLabel(Label label) {
            super(label);
            squeeze = new TextSqueeze(
                    label, () -> computePrefWidth(-1, 0, 0, 0, 0), width -> computePrefHeight(width, 0, 0, 0, 0));
        }

        @Override
        protected void layoutChildren(double x, double y, double width, double height) {
            squeeze.layOut(x, width, height, wider -> super.layoutChildren(x, y, wider, height));
        }
    }

    /** The condensing skin that the style sheet gives to every button. */
    public static final class ForButton extends ButtonSkin {
        private final TextSqueeze squeeze;

        public ForButton(Button button) {
            super(button);
            squeeze = new TextSqueeze(
                    button, () -> computePrefWidth(-1, 0, 0, 0, 0), width -> computePrefHeight(width, 0, 0, 0, 0));
        }

        @Override
        protected void layoutChildren(double x, double y, double width, double height) {
            squeeze.layOut(x, width, height, wider -> super.layoutChildren(x, y, wider, height));
        }
    }

    /** The condensing skin that the style sheet gives to every toggle button. */
    public static final class ForToggle extends ToggleButtonSkin {
        private final TextSqueeze squeeze;

        public ForToggle(ToggleButton button) {
            super(button);
            squeeze = new TextSqueeze(
                    button, () -> computePrefWidth(-1, 0, 0, 0, 0), width -> computePrefHeight(width, 0, 0, 0, 0));
        }

        @Override
        protected void layoutChildren(double x, double y, double width, double height) {
            squeeze.layOut(x, width, height, wider -> super.layoutChildren(x, y, wider, height));
        }
    }

    /** Returns whether the node is a label or button whose text is condensed. */
    public static boolean narrows(Node node) {
        return node instanceof Labeled words
                && words.getChildrenUnmodifiable().stream()
                        .anyMatch(child ->
                                child instanceof Text && !child.getTransforms().isEmpty());
    }

    private void layOut(double left, double width, double height, DoubleConsumer layout) {
        double wider =
                width <= 0 || words.getText() == null || words.getText().isEmpty() ? width : needed(width, height);
        layout.accept(wider);
        if (wider > width || narrows(words)) {
            for (Node child : words.getChildrenUnmodifiable()) {
                child.getTransforms().removeIf(Scale.class::isInstance);
                if (wider > width) {
                    child.getTransforms().add(new Scale(width / wider, 1, left - child.getLayoutX(), 0));
                }
            }
        }
    }

    private double needed(double width, double height) {
        if (!words.isWrapText()) {
            double natural = naturalWidth.getAsDouble();
            return natural > width ? Math.min(Math.ceil(natural), width * MOST) : width;
        }
        double wider = width;
        while (wider < width * MOST && heightAt.applyAsDouble(wider) > height + ROUNDING) {
            wider *= STEP;
        }
        return wider;
    }
}
