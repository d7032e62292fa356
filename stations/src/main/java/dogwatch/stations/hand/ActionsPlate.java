package dogwatch.stations.hand;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandView.ActionKind;
import dogwatch.stations.kit.PanelButtons;
import dogwatch.stations.shipplan.CompactPlates;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the hand is doing, what has just happened, and the five buttons. */
final class ActionsPlate {
    private static final double BUTTON_WIDTH = 188;
    private static final double BUTTON_HEIGHT = 52;
    private static final double FULL_WIDTH = 3 * BUTTON_WIDTH + 2 * Boxes.GAP;
    private static final int SEGMENTS = 30;
    private static final double PERCENT = 100;

    private record Key(Button button, Label label, Label detail) {}

    final Panel plate;

    private final Look look;
    private final Label status = Type.BODY.label("", Tone.TEXT);
    private final Label news = Type.NOTE.label("", Tone.INFO);
    private final Meter progress = new Meter(SEGMENTS, FULL_WIDTH, Boxes.WIDE);
    private final Map<ActionKind, Key> keys = new EnumMap<>(ActionKind.class);

    ActionsPlate(Look look, Consumer<ActionKind> pressed) {
        this.look = look;
        status.setId("hand-status");
        news.setId("hand-news");
        for (ActionKind kind : ActionKind.values()) {
            Button button = Boxes.styled(
                    Buttons.plain(look, "hand-" + Keys.of(kind) + "-button", "", () -> pressed.accept(kind)), "deed");
            Key key = new Key(button, HandParts.strong(""), HandParts.small("", Tone.MUTED));
            VBox lines = new VBox(key.label(), key.detail());
            lines.setAlignment(Pos.CENTER_LEFT);
            button.setGraphic(
                    Boxes.row(Boxes.GAP, Hint.of(look, "hint.work", keyOf(kind)).keycap(), lines));
            button.setFocusTraversable(false);
            button.setPrefHeight(BUTTON_HEIGHT);
            Boxes.wide(button, kind == ActionKind.WORK ? 2 * BUTTON_WIDTH + Boxes.GAP : BUTTON_WIDTH);
            keys.put(kind, key);
        }
        StackPane second = new StackPane(news, progress);
        second.setAlignment(Pos.CENTER_LEFT);
        plate = CompactPlates.compact(
                status,
                second,
                Boxes.spring(),
                new VBox(
                        Boxes.GAP,
                        Boxes.row(Boxes.GAP, button(ActionKind.WORK), button(ActionKind.TOOL)),
                        Boxes.row(
                                Boxes.GAP,
                                button(ActionKind.KNOCK),
                                button(ActionKind.CRANK),
                                button(ActionKind.STOP))));
    }

    static KeyControl keyOf(ActionKind kind) {
        return switch (kind) {
            case WORK -> KeyControl.ACTION;
            case TOOL -> KeyControl.TAKE_TOOL;
            case KNOCK -> KeyControl.KNOCK;
            case CRANK -> KeyControl.CRANK;
            case STOP -> KeyControl.STOP_WORK;
        };
    }

    Button button(ActionKind kind) {
        return requireNonNull(keys.get(kind)).button();
    }

    void show(HandView view) {
        HandParts.say(status, view.status(), look);
        Integer percent = view.progress();
        // A chore's sheet gives the news beside its panel.
        HandParts.say(news, percent == null && view.chore() == null ? view.news() : null, look);
        progress.setVisible(percent != null);
        progress.showing(percent == null ? 0 : percent / PERCENT);
        keys.forEach((kind, key) -> {
            HandView.Action action = view.action(kind);
            key.label().setText(look.texts().get(action.label()));
            key.detail().setText(look.texts().get(action.detail()));
            key.button()
                    .setAccessibleText(
                            key.label().getText() + ", " + key.detail().getText());
            PanelButtons.offer(key.button(), action.command() != null);
            PanelButtons.light(key.button(), action.command() != null && kind != ActionKind.STOP);
        });
    }

    String status() {
        return status.getText();
    }
}
