package dogwatch.stations.gamemaster;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** One of the story's flags, with a field for its value and a button that sets or clears it. */
final class FlagRow extends HBox {
    private static final double VALUE_WIDTH = 84;
    private static final double BUTTON_WIDTH = 72;
    private static final int LONGEST_VALUE = 10;

    private final Look look;
    private final String name;
    private final Label title;
    private final TextField field;
    private final Button toggle;
    private double value = Double.NaN;

    FlagRow(Look look, String name, Consumer<ShipCommand> send) {
        super(Boxes.GAP);
        this.look = look;
        this.name = name;
        title = Boxes.growing(Type.NOTE.paragraph(name, Tone.TEXT));
        title.setPrefWidth(0);
        title.setGraphicTextGap(Boxes.GAP);
        field = Boxes.wide(Fields.number("flag-value-" + name, name, LONGEST_VALUE), VALUE_WIDTH);
        field.setOnAction(event -> {
            Fields.numberIn(field)
                    .ifPresentOrElse(
                            typed -> {
                                look.play(Sounds.SNAP);
                                send.accept(new GameMasterCommand.SetFlag(name, typed));
                            },
                            () -> look.play(Sounds.ERROR));
            showValue();
        });
        field.focusedProperty().addListener((property, was, focused) -> showValue());
        toggle = Boxes.wide(
                Buttons.plain(
                        look,
                        "flag-" + name,
                        "",
                        () -> send.accept(new GameMasterCommand.SetFlag(name, value == 0 ? 1.0 : 0.0))),
                BUTTON_WIDTH);
        setAlignment(Pos.CENTER_LEFT);
        getChildren().addAll(title, field, toggle);
    }

    void show(ShipState ship) {
        double next = ship.story().flag(name);
        if (next != value) {
            value = next;
            title.setGraphic(value == 0 ? Icon.DIAMOND.node(Tone.MUTED) : Icon.STAR.node(Tone.YELLOW));
            toggle.setText(look.text(value == 0 ? "flag.set" : "flag.clear"));
            showValue();
        }
    }

    private void showValue() {
        field.setText(Texts.decimal(value));
    }
}
