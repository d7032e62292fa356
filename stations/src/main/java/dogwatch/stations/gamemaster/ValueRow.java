package dogwatch.stations.gamemaster;

import dogwatch.styles.Look;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.function.DoubleConsumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;

/** A slider for one of the ship's values. A drag sends a single command, so that one undo reverses it. */
final class ValueRow extends HBox {
    private static final double NAME_WIDTH = 132;
    private static final double FIGURE_WIDTH = 52;
    private static final double KEY_STEPS = 20;

    private final Label nameLabel;
    private final Slider slider;
    private boolean following;

    ValueRow(Look look, String id, String name, double most, DoubleConsumer set) {
        super(Boxes.GAP);
        Label figure = Boxes.wide(Type.FIGURE.label(""), FIGURE_WIDTH);
        figure.setAlignment(Pos.CENTER_RIGHT);
        slider = Boxes.growing(new Slider(0, most, 0));
        slider.setId("value-" + id);
        slider.setAccessibleText(name);
        slider.setBlockIncrement(most / KEY_STEPS);
        slider.valueProperty().subscribe(value -> figure.setText(Long.toString(Math.round(value.doubleValue()))));
        Runnable commit = () -> {
            look.play(Sounds.SNAP);
            set.accept(Math.rint(slider.getValue()));
        };
        slider.valueProperty().addListener((property, before, after) -> {
            if (!following && !slider.isPressed()) {
                commit.run();
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> commit.run());
        setAlignment(Pos.CENTER_LEFT);
        nameLabel = Boxes.wide(Type.BODY.label(name), NAME_WIDTH);
        getChildren().addAll(nameLabel, slider, figure);
    }

    void showSign(Node sign) {
        nameLabel.setGraphic(sign);
        nameLabel.setGraphicTextGap(Boxes.GAP);
    }

    void show(double value) {
        if (!slider.isPressed()) {
            following = true;
            slider.setMax(Math.max(slider.getMax(), value));
            slider.setValue(value);
            following = false;
        }
    }
}
