package dogwatch.app.ui.settings;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.InputNames;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.KeyPreset;
import dogwatch.styles.input.Keymap;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The list of every control with its keys, its gamepad button and any conflicts. */
final class KeyList extends VBox {
    private static final double CELL_WIDTH = 140;

    /** The controls that begin a group. */
    private static final Set<KeyControl> HEADINGS = EnumSet.of(
            KeyControl.UP,
            KeyControl.SECOND_UP,
            KeyControl.LOOK_UP,
            KeyControl.PLAY,
            KeyControl.LESS,
            KeyControl.DOCK,
            KeyControl.PICK_1,
            KeyControl.SLOT_1,
            KeyControl.STEP_N);

    private final Look look;
    private final SettingRows rows;
    private final BiConsumer<KeyControl, Binding.Slot> rebind;

    KeyList(
            Look look,
            SettingRows rows,
            ObservableValue<String> gamepads,
            BiConsumer<KeyControl, Binding.Slot> rebind) {
        super(Boxes.GAP);
        this.look = look;
        this.rows = rows;
        this.rebind = rebind;
        Label pads = Type.BODY.paragraph("");
        pads.setId("gamepads");
        pads.textProperty().bind(gamepads);
        getChildren().addAll(presets(), Boxes.styled(new VBox(pads), "card"), summary());
        for (KeyControl control : KeyControl.values()) {
            if (HEADINGS.contains(control)) {
                getChildren().add(heading(control));
            }
            getChildren().add(line(control));
        }
    }

    static String nameOf(Look look, KeyControl control) {
        if (KeyControl.PICKS.contains(control)) {
            return look.text("control.pick", KeyControl.PICKS.indexOf(control) + 1);
        } else if (KeyControl.ANSWERS.contains(control)) {
            return look.text("control.answer", KeyControl.ANSWERS.indexOf(control) + 1);
        } else if (KeyControl.REFITS.contains(control)) {
            return look.text("control.refit", KeyControl.REFITS.indexOf(control) + 1);
        } else if (KeyControl.SLOTS.contains(control)) {
            return look.text("control.slot", KeyControl.SLOTS.indexOf(control) + 1);
        }
        return look.texts().name("control", control);
    }

    private Node presets() {
        return rows.choice(
                new SettingRows.Setting<>(
                        "preset",
                        now -> now.keys().preset(),
                        (now, preset) -> now.withKeys(now.keys().withPreset(preset))),
                List.of(KeyPreset.values()),
                preset -> look.texts().name("settings.preset", preset));
    }

    private Node summary() {
        Label words = Boxes.growing(Type.BODY.paragraph("", Tone.GOOD));
        words.setId("conflicts");
        words.setGraphicTextGap(Boxes.GAP);
        rows.follow(chosen -> {
            List<KeyControl> clashing = chosen.keys().inConflict();
            (clashing.isEmpty() ? Tone.GOOD : Tone.DANGER)
                    .on(words)
                    .setGraphic((clashing.isEmpty() ? Icon.TICK : Icon.WARNING).node());
            words.setText(
                    clashing.isEmpty()
                            ? look.text(
                                    "settings.no_conflicts",
                                    chosen.keys().changes().size())
                            : look.text("settings.conflicts", names(clashing.stream())));
        });
        Button reset = Buttons.plain(
                look,
                "reset-keys",
                look.text("settings.reset"),
                () -> look.change(now -> now.withKeys(Keymap.of(now.keys().preset()))));
        return Boxes.styled(Boxes.row(Boxes.WIDE, words, Boxes.unsqueezed(reset)), "card", "tight");
    }

    private Node heading(KeyControl first) {
        HBox heading = Boxes.row(
                Boxes.GAP, Type.CAPTION.label(look.texts().name("control.group", first), Tone.CAUTION), Boxes.spring());
        for (Binding.Slot slot : Binding.Slot.values()) {
            Label column = Boxes.wide(Type.CAPTION.label(look.texts().name("settings.slot", slot)), CELL_WIDTH);
            column.setAlignment(Pos.CENTER);
            heading.getChildren().add(column);
        }
        heading.setPadding(new Insets(Boxes.WIDE, 0, 0, 0));
        return heading;
    }

    private Node line(KeyControl control) {
        Label clash = Type.NOTE.paragraph("", Tone.DANGER);
        clash.setId("conflict-" + Keys.of(control));
        clash.setGraphic(Icon.WARNING.node());
        rows.follow(chosen -> {
            String others = names(Stream.of(Binding.Slot.values())
                    .flatMap(slot -> chosen.keys().conflicts(control, slot).stream())
                    .distinct());
            clash.setText(look.text("settings.conflict", others));
            Boxes.show(clash, !others.isEmpty());
        });
        VBox words = Boxes.growing(new VBox(Type.BODY.paragraph(nameOf(look, control)), clash));
        words.setAlignment(Pos.CENTER_LEFT);
        HBox line = Boxes.styled(Boxes.row(Boxes.GAP, words), "ruled");
        for (Binding.Slot slot : Binding.Slot.values()) {
            line.getChildren().add(cell(control, slot));
        }
        return line;
    }

    private Button cell(KeyControl control, Binding.Slot slot) {
        Button cell = Buttons.plain(
                look, "bind-" + Keys.of(control) + "-" + Keys.of(slot), "", () -> rebind.accept(control, slot));
        rows.follow(chosen -> {
            Optional<Input> input = chosen.keys().binding(control).in(slot);
            cell.setText(InputNames.of(input, look.texts()));
            cell.setAccessibleText(look.text(
                    "settings.cell", nameOf(look, control), look.texts().name("settings.slot", slot), cell.getText()));
            cell.pseudoClassStateChanged(PseudoClass.getPseudoClass("unbound"), input.isEmpty());
            cell.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("clashing"),
                    !chosen.keys().conflicts(control, slot).isEmpty());
        });
        return Boxes.wide(Boxes.styled(cell, "binding"), CELL_WIDTH);
    }

    private String names(Stream<KeyControl> controls) {
        return controls.map(control -> nameOf(look, control)).collect(Collectors.joining(", "));
    }
}
