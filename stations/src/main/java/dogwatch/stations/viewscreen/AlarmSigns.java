package dogwatch.stations.viewscreen;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The text shown over the picture of the ship: alarms, the pause sign and the outcome. */
final class AlarmSigns extends StackPane {
    private static final int MOST_ALARMS = 2;
    private static final int LONG_EPILOGUE = 400;
    private static final PseudoClass SMALL = PseudoClass.getPseudoClass("small");

    private final List<Label> alarms =
            Stream.generate(AlarmSigns::alarm).limit(MOST_ALARMS).toList();
    private final Label paused;
    private final Label linkDown;
    private final Label verdict = Boxes.styled(Type.STAMP.label("", Tone.GOOD), "stamp");
    private final Label reason = Type.TITLE.label("");
    private final Label epilogue = Boxes.styled(Type.LEAD.paragraph(""), "story");
    private final Label score = Boxes.styled(Type.LEAD.paragraph("", Tone.YELLOW), "story");
    private final VBox ending = Boxes.styled(new VBox(Boxes.WIDE, verdict, reason, epilogue, score), "ending");
    private final Region scrim = Boxes.styled(new Region(), "scrim");

    AlarmSigns(Look look) {
        paused = Boxes.styled(Type.STAMP.label(look.text("paused"), Tone.CAUTION), "stamp", "ground");
        paused.setId("paused");
        linkDown = Boxes.styled(Type.STAMP.label(look.text("link_down"), Tone.DANGER), "stamp", "ground");
        linkDown.setId("link-down");
        linkDown.setVisible(false);
        ending.setId("ending");
        ending.setAlignment(Pos.CENTER);
        VBox alarmLines = new VBox(Boxes.TIGHT, alarms.toArray(Node[]::new));
        alarmLines.setId("alarms");
        alarmLines.setAlignment(Pos.BOTTOM_CENTER);
        alarmLines.setPadding(new Insets(0, 0, Boxes.GAP, PlanInset.WIDTH + Boxes.WIDE));
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(alarmLines, paused, scrim, ending, linkDown);
    }

    private static Label alarm() {
        Label alarm = Boxes.styled(Tone.DANGER.on(new Label()), "chip", "alarm");
        alarm.setGraphic(Icon.WARNING.node());
        return alarm;
    }

    void showLink(boolean up) {
        linkDown.setVisible(!up);
    }

    /** Says whether the ship is paused: with a large sign, or one in the corner while the middle is in use. */
    void showPause(ViewscreenModel model, boolean middleFree) {
        paused.setVisible(model.ship().running()
                && model.ship().moderation().paused()
                && model.briefing().isEmpty());
        paused.pseudoClassStateChanged(SMALL, !middleFree);
        setAlignment(paused, middleFree ? Pos.CENTER : Pos.TOP_LEFT);
    }

    void show(ViewscreenModel model) {
        List<String> lines = model.alarms();
        for (int i = 0; i < MOST_ALARMS; i++) {
            alarms.get(i).setVisible(i < lines.size());
            alarms.get(i).setText(i < lines.size() ? lines.get(i) : "");
        }
        Optional<ViewscreenModel.Ending> outcome = model.ending();

        scrim.setVisible(outcome.isPresent());
        ending.setVisible(outcome.isPresent());
        outcome.ifPresent(end -> {
            (end.won() ? Tone.GOOD : Tone.DANGER).on(verdict).setText(end.verdict());
            reason.setText(end.reason());
            epilogue.setText(end.epilogue());
            epilogue.pseudoClassStateChanged(SMALL, end.epilogue().length() > LONG_EPILOGUE);
            Boxes.show(epilogue, !end.epilogue().isEmpty());
            score.setText(end.score());
        });
    }
}
