package dogwatch.stations.hand;

import dogwatch.sim.contract.Message;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.stations.kit.PanelButtons;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.hand.HandTones;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A hand's jobs, most pressing first. Pressing one takes its next step. */
final class JobList extends Panel {
    private static final double ROW_HEIGHT = 74;
    private static final double KEY_WIDTH = 28;
    private static final long URGENT_SECONDS = 15;
    private static final double TOOL_ZOOM = 0.6;

    private final class Row {
        private final Button button;
        private final Label key = Boxes.unsqueezed(Boxes.styled(new Label(), "keycap"));
        private final Label title = HandParts.strong("");
        private final Label time = Boxes.unsqueezed(Type.SMALL_FIGURE.label("", Tone.MUTED));
        private final Label where = HandParts.small("", Tone.MUTED);
        private final Label step = HandParts.small("", Tone.INFO);

        Row(HandView.JobLine job) {
            button = Boxes.styled(
                    Buttons.plain(
                            look, "job-" + job.id().replaceAll("[^\\w-]", "-"), "", () -> pressed.accept(job.id())),
                    "deed");
            Tool tool = job.tool();
            step.setGraphic(tool == null ? null : HandParts.tool(look, tool, TOOL_ZOOM));
            key.setMinWidth(KEY_WIDTH);
            VBox lines = Boxes.growing(new VBox(1, Boxes.row(Boxes.GAP, title, Boxes.spring(), time), where, step));
            lines.setAlignment(Pos.CENTER_LEFT);
            HBox content = Boxes.row(Boxes.GAP, key, lines);
            content.prefWidthProperty().bind(button.widthProperty().subtract(Boxes.WIDE));
            button.setGraphic(content);
            button.setPrefSize(0, ROW_HEIGHT);
            button.setMinSize(0, ROW_HEIGHT);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setFocusTraversable(false);
        }

        void show(HandView.JobLine job, Optional<Integer> number) {
            Long left = job.secondsLeft();
            key.setText(number.map(index -> look.keyName(KeyControl.PICKS.get(index)))
                    .orElse(""));
            key.setVisible(number.isPresent());
            title.setText(look.texts().get(job.title()));
            HandParts.say(
                    time,
                    left == null ? "" : Texts.clock(left),
                    left != null && left <= URGENT_SECONDS ? Tone.DANGER : Tone.MUTED);
            where.setText(look.text("jobs.where", Message.name("room", job.room()), job.stakes()));
            HandParts.say(step, look.texts().get(job.step()), HandTones.of(job));
            PanelButtons.light(HandTones.of(job).on(button), job.own() || HandTones.of(job) == Tone.DANGER);
            button.setAccessibleText(String.join(", ", title.getText(), where.getText(), step.getText()));
        }
    }

    private final Look look;
    private final Consumer<String> pressed;
    private final Map<String, Row> rows = new HashMap<>();
    private final VBox list = new VBox(Boxes.GAP);
    private final Label none;

    JobList(Look look, Consumer<String> pressed) {
        super(look.text("jobs"));
        this.look = look;
        this.pressed = pressed;
        none = Type.NOTE.label(look.text("jobs.none"));
        setId("hand-jobs");
        getStyleClass().add("tight");
        getStylesheets().add(HandParts.styleSheet());
        FollowingScrollPane scroll = Boxes.growing(new FollowingScrollPane(list));
        if (!LargeText.on(look)) {
            scroll.setPrefHeight(0);
        }
        getChildren().add(scroll);
    }

    void show(HandModel model) {
        List<HandView.JobLine> jobs = model.view().jobs();
        rows.keySet().retainAll(jobs.stream().map(HandView.JobLine::id).toList());
        List<Node> wanted = new ArrayList<>(jobs.isEmpty() ? List.of(none) : List.of());
        for (HandView.JobLine job : jobs) {
            Row row = rows.computeIfAbsent(job.id(), id -> new Row(job));
            row.show(job, model.numberOf(job));
            wanted.add(row.button);
        }
        if (!wanted.equals(list.getChildren())) {
            list.getChildren().setAll(wanted);
        }
    }
}
