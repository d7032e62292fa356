package dogwatch.stations.cards;

import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.kit.OrderTag;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A card's choices, as buttons that show their price and, on one card at a time, their keys. */
final class ChoiceList extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final double FACE_WIDTH = 308;
    private static final double KEY_WIDTH = 28;

    private final Look look;
    private final Consumer<ShipCommand> send;
    private final List<Row> rows = new ArrayList<>();
    private boolean keyed;
    private @Nullable Runnable chosenAgain;

    ChoiceList(Look look, Consumer<ShipCommand> send) {
        super(Boxes.TIGHT);
        this.look = look;
        this.send = send;
    }

    /** Shows the choices, and returns whether that took new rows. */
    boolean show(List<Choice> choices) {
        boolean changed = !rows.stream()
                .map(row -> row.choice.id())
                .toList()
                .equals(choices.stream().map(Choice::id).toList());
        if (changed) {
            rows.clear();
            choices.forEach(choice -> rows.add(new Row(choice, rows.size())));
            getChildren().setAll(rows.stream().map(row -> row.button).toList());
        }
        for (int index = 0; index < rows.size(); index++) {
            rows.get(index).show(choices.get(index));
        }
        return changed;
    }

    /** Sets what a press on the row that is already chosen does, in place of choosing it again. */
    void whenChosenAgain(Runnable action) {
        chosenAgain = action;
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Sets whether the answer keys work this list. */
    void setKeyed(boolean wanted) {
        keyed = wanted;
        rows.forEach(Row::showSigns);
    }

    /** Presses a row. A locked one only sounds an error, as it already says why. */
    void press(int index) {
        if (index < rows.size() && !rows.get(index).choice.locked()) {
            rows.get(index).button.fire();
        } else {
            look.play(Sounds.ERROR);
        }
    }

    private final class Row {
        private final Button button;
        private final Label key = Boxes.styled(new Label(), "keycap");
        private final Node lockSign = Icon.LOCK.node(Tone.MUTED);
        private final Node chosenSign = Icon.SELECTED.node(OrderTag.OPEN);
        private final Node plainSign = Icon.DIAMOND.node(Tone.MUTED);
        private final Label words = Boxes.styled(Type.NOTE.paragraph("", Tone.TEXT), "choice-words");
        private final Label price = Boxes.styled(Type.NOTE.paragraph(""), "fine-print");
        private final Label lock = Boxes.styled(Type.NOTE.paragraph("", Tone.CAUTION), "fine-print");
        private final Label votes = Boxes.styled(Type.NOTE.paragraph("", Tone.INFO), "fine-print");
        private final Optional<KeyControl> control;
        private Choice choice;

        Row(Choice first, int index) {
            choice = first;
            control = KeyControl.ANSWERS.stream().skip(index).findFirst();
            button = Boxes.styled(Buttons.plain(look, first.id(), "", this::choose), "choice");
            StackPane sign = Boxes.wide(new StackPane(key, lockSign, chosenSign, plainSign), KEY_WIDTH);
            VBox lines = Boxes.wide(new VBox(words, price, lock, votes), FACE_WIDTH - KEY_WIDTH - Boxes.GAP);
            button.setGraphic(new Face(sign, lines));
            button.setMaxWidth(Double.MAX_VALUE);
            button.setMinSize(0, USE_PREF_SIZE);
        }

        void show(Choice next) {
            choice = next;
            (next.locked() ? Tone.MUTED : Tone.TEXT).on(words).setText(next.words());
            Card.write(price, next.price());
            Card.write(lock, next.lock());
            Card.write(votes, next.votes());
            button.setAccessibleText(String.join(" ", next.words(), next.price(), next.lock(), next.votes()));
            button.setDisable(next.locked());
            button.pseudoClassStateChanged(LOCKED, next.locked());
            button.pseudoClassStateChanged(CHOSEN, next.chosen());
            showSigns();
        }

        private void choose() {
            if (choice.chosen() && chosenAgain != null) {
                chosenAgain.run();
            } else {
                send.accept(choice.command());
            }
        }

        void showSigns() {
            boolean free = !choice.locked() && !choice.chosen();
            boolean showsKey = free
                    && keyed
                    && control.isPresent()
                    && !look.bindings().padInUse().get();
            key.setText(control.map(look::keyName).orElse(""));
            key.setVisible(showsKey);
            plainSign.setVisible(free && !showsKey);
            lockSign.setVisible(choice.locked());
            chosenSign.setVisible(choice.chosen() && !choice.locked());
        }
    }

    /** A row's content. A button measures its graphic with no width, so this one wraps its text at a fixed width. */
    private static final class Face extends HBox {
        Face(Node sign, Node lines) {
            super(Boxes.GAP, sign, lines);
            setAlignment(Pos.CENTER_LEFT);
            Boxes.wide(this, FACE_WIDTH);
        }

        @Override
        protected double computePrefHeight(double width) {
            return super.computePrefHeight(FACE_WIDTH);
        }

        @Override
        protected double computeMinHeight(double width) {
            return computePrefHeight(width);
        }
    }
}
