package dogwatch.fx.instruments;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/**
 * A card on a board that offers two choices, the first on the action key and the second on the option key. A board's
 * nodes receive no mouse events, so its controls must pass the pointer on. Any other content of the card is positioned
 * in the board's units.
 */
public final class TwoChoiceCard extends Group {
    private static final double CARD_OPACITY = 0.93;
    private static final double BUTTON_HEIGHT = 48;
    private static final double BASELINE = 31;
    private static final double EDGE_WIDTH = 2;

    /** One of the two choices: its button's id, its text key and what it does. */
    public record Choice(String id, String textKey, Runnable action) {}

    private record Button(Choice choice, KeyControl control, Rectangle face, Text words) {}

    private final BoardContext<?> context;
    private final Look look;
    private final List<Button> buttons;

    public TwoChoiceCard(BoardContext<?> context, Rectangle2D place, Tone tone, Choice first, Choice second) {
        this.context = context;
        look = context.look();
        Rectangle card = rounded(place, look.color(Tone.PANEL, CARD_OPACITY));
        card.setStroke(look.color(tone));
        getChildren().add(card);
        double width = (place.getWidth() - 2 * Boxes.MARGIN - Boxes.WIDE) / 2;
        double top = place.getMaxY() - Boxes.MARGIN - BUTTON_HEIGHT;
        buttons = List.of(
                button(
                        first,
                        KeyControl.ACTION,
                        new Rectangle2D(place.getMinX() + Boxes.MARGIN, top, width, BUTTON_HEIGHT),
                        tone,
                        Tone.GROUND),
                button(
                        second,
                        KeyControl.OPTION,
                        new Rectangle2D(place.getMaxX() - Boxes.MARGIN - width, top, width, BUTTON_HEIGHT),
                        Tone.LINE,
                        Tone.TEXT));
        setVisible(false);
    }

    private Button button(Choice choice, KeyControl control, Rectangle2D place, Tone fill, Tone ink) {
        Rectangle face = rounded(place, look.color(fill));
        face.setId(choice.id());
        Text words = InstrumentText.ADVICE.centred(
                new Vec(place.getMinX() + place.getWidth() / 2, place.getMinY() + BASELINE), "", look.color(ink));
        getChildren().addAll(face, words);
        return new Button(choice, control, face, words);
    }

    private static Rectangle rounded(Rectangle2D place, Color fill) {
        Rectangle shape = Geometry.rounded(Geometry.block(place, fill));
        shape.setStrokeWidth(EDGE_WIDTH);
        return shape;
    }

    /** Shows or hides the card. Call it once a frame, because key names change when a gamepad is picked up. */
    public void offer(boolean offered) {
        setVisible(offered);
        if (offered) {
            buttons.forEach(button -> button.words()
                    .setText(look.text(
                            "with_key",
                            look.text(button.choice().textKey()),
                            context.keyName(Seat.FIRST, button.control()))));
        }
    }

    public void pressed(KeyControl control) {
        buttons.stream()
                .filter(button -> button.control() == control)
                .forEach(button -> button.choice().action().run());
    }

    public void pointer(Pointer pointer) {
        for (Button button : buttons) {
            boolean over = button.face().contains(pointer.at().x(), pointer.at().y());
            button.face().setStroke(over ? look.color(Tone.TEXT) : null);
            if (over && pointer.gesture() == Pointer.Gesture.PRESS) {
                button.choice().action().run();
            }
        }
    }
}
