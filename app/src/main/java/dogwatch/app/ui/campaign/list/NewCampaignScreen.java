package dogwatch.app.ui.campaign.list;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.ui.menu.DifficultyPicker;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The screen for beginning a campaign: its premise, a name, a difficulty and a fit. */
final class NewCampaignScreen {
    private static final double FORM_WIDTH = 760;
    private static final double LABEL_WIDTH = 120;

    /** What the player has chosen. */
    record Choice(String name, WatchDifficulty difficulty, StartingFit fit, boolean hosted) {}

    /** What the buttons do. The lesson is empty once it has been won. A campaign that is refused passes on the reason. */
    record Actions(
            BiConsumer<Choice, Consumer<Throwable>> begin,
            Optional<Runnable> lesson,
            Runnable importFile,
            Runnable back) {}

    private final Look look;
    private final Actions actions;
    private final TextField name;
    private final ObjectProperty<WatchDifficulty> difficulty = new SimpleObjectProperty<>(WatchDifficulty.NORMAL);
    private final ObjectProperty<StartingFit> fit = new SimpleObjectProperty<>(StartingFit.HAULER);
    private final Label problem = Type.BODY.paragraph("", Tone.DANGER);
    private final SegmentedButton levels;
    private final ToggleGroup fits = new ToggleGroup();
    private final Page page;
    private boolean beginning;

    /** If the player came to host, that is the main action. */
    NewCampaignScreen(Look look, String freeName, boolean toHost, Actions actions) {
        this.look = look;
        this.actions = actions;
        name = Fields.text("campaign-name", look.text("new-campaign.name"), SavedCampaigns.LONGEST_NAME);
        name.setText(freeName);
        levels = DifficultyPicker.buttons(look, difficulty);
        name.textProperty().addListener((property, before, now) -> problem.setText(""));
        problem.setId("campaign-problem");
        problem.setPrefWidth(0);
        problem.setAlignment(Pos.CENTER_RIGHT);
        Button alone = Boxes.styled(
                Buttons.plain(look, "begin-alone", look.text("new-campaign.alone"), () -> begin(false)), "large");
        Button host = Boxes.styled(
                Buttons.plain(look, "begin-hosted", look.text("new-campaign.host"), () -> begin(true)), "large");
        Button main = Boxes.styled(toHost ? host : alone, "primary");
        name.setOnAction(event -> focusChosen(levels.getToggleGroup()));
        onConfirm(levels, () -> focusChosen(fits));
        HBox cards = Boxes.columns(Boxes.WIDE);
        onConfirm(cards, main::requestFocus);
        for (StartingFit each : StartingFit.values()) {
            FitCard card = new FitCard(look, each);
            card.setToggleGroup(fits);
            cards.getChildren().add(Boxes.growing(Segments.tied(look, card, each, fit)));
        }
        HBox foot = Boxes.row(
                Boxes.WIDE,
                Boxes.unsqueezed(
                        Buttons.plain(look, "import-campaign", look.text("new-campaign.import"), actions.importFile())),
                Boxes.growing(problem),
                Boxes.unsqueezed(host),
                Boxes.unsqueezed(alone));
        page = new Page(
                look,
                "new-campaign",
                new VBox(
                        Boxes.WIDE,
                        Boxes.growing(Boxes.columns(Boxes.WIDE, premise(), Boxes.wide(form(), FORM_WIDTH))),
                        cards,
                        foot),
                List.of(
                        Hint.of(look, "hint.choose", KeyControl.LEFT, KeyControl.RIGHT),
                        Hint.of(look, "new-campaign.hint.press", KeyControl.CONFIRM)),
                actions.back());
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return name;
    }

    /** Makes the key that confirms lead from one choice to the next, which also takes a gamepad through the screen. */
    private void onConfirm(Node choice, Runnable next) {
        choice.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (look.bindings().is(event, KeyControl.CONFIRM)) {
                event.consume();
                next.run();
            }
        });
    }

    private static void focusChosen(ToggleGroup group) {
        ((Node) group.getSelectedToggle()).requestFocus();
    }

    private Panel premise() {
        Panel premise = Boxes.growing(new Panel(
                look.text("new-campaign.premise.caption"), Type.BODY.paragraph(look.text("new-campaign.premise"))));
        premise.setPrefWidth(0);
        actions.lesson()
                .ifPresent(lesson -> premise.getChildren()
                        .addAll(
                                Boxes.spring(),
                                Boxes.row(
                                        Boxes.WIDE,
                                        filling(Type.NOTE.paragraph(
                                                look.text("new-campaign.lesson.detail"), Tone.INFO)),
                                        Boxes.unsqueezed(Buttons.plain(
                                                look, "stand-lesson", look.text("new-campaign.lesson"), lesson)))));
        return premise;
    }

    private Panel form() {
        Label meaning = Type.NOTE.paragraph("");
        meaning.setId("difficulty-detail");
        difficulty.subscribe(each -> meaning.setText(look.texts().name("difficulty.detail", each) + " "
                + look.text(each == WatchDifficulty.HARD ? "new-campaign.loss.final" : "new-campaign.loss.towed")));
        return new Panel(
                look.text("new-campaign.form"),
                Boxes.row(
                        Boxes.WIDE,
                        Boxes.wide(Type.BODY.label(look.text("new-campaign.name")), LABEL_WIDTH),
                        Boxes.growing(name)),
                Boxes.row(
                        Boxes.WIDE,
                        Boxes.wide(Type.BODY.label(look.text("scenarios.difficulty")), LABEL_WIDTH),
                        levels),
                meaning);
    }

    private static Label filling(Label label) {
        label.setPrefWidth(0);
        return Boxes.growing(label);
    }

    private void begin(boolean hosted) {
        if (beginning) {
            return;
        }
        beginning = true;
        actions.begin().accept(new Choice(name.getText(), difficulty.get(), fit.get(), hosted), failure -> {
            beginning = false;
            look.play(Sounds.ERROR);
            problem.setText(ErrorText.describe(failure));
            name.requestFocus();
        });
    }
}
