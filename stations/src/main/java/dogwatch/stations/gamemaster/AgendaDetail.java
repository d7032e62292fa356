package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.stations.kit.ReadingPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The chosen item of the story in full, with the buttons that fire, delay and skip it. */
final class AgendaDetail extends VBox {
    private static final List<Integer> DELAY_SECONDS = List.of(30, 120);
    private static final double TEXT_HEIGHT = 116;
    private static final double SIGN_WIDTH = 20;

    private record Line(Icon icon, Tone tone, String words) {}

    private final Look look;
    private final Consumer<ShipCommand> send;
    private final VBox text = new VBox(Boxes.TIGHT);
    private final Button fire;
    private final Button skip;
    private final List<Button> delays = new ArrayList<>();
    private List<Line> lines = List.of();
    private String id = "";

    AgendaDetail(Look look, Consumer<ShipCommand> send) {
        super(Boxes.GAP);
        this.look = look;
        this.send = send;
        setId("agenda-detail");
        getStyleClass().addAll("card", "tight");
        setMinHeight(USE_PREF_SIZE);
        fire = Boxes.growing(
                Buttons.primary(look, "agenda-fire", "", () -> send.accept(new GameMasterCommand.FireEvent(id))));
        skip = Buttons.plain(
                look, "agenda-skip", look.text("agenda.skip"), () -> send.accept(new GameMasterCommand.SkipEvent(id)));
        DELAY_SECONDS.forEach(seconds -> delays.add(delay(seconds)));
        HBox buttons = Boxes.row(Boxes.GAP, fire);
        buttons.getChildren().addAll(delays);
        buttons.getChildren().add(skip);
        ScrollPane window = ReadingPane.of(text, look.text("agenda.chosen"));
        window.setMinHeight(TEXT_HEIGHT);
        getChildren().addAll(window, buttons);
    }

    private Button delay(int seconds) {
        return Buttons.plain(
                look, "agenda-delay-" + seconds, "", () -> send.accept(new GameMasterCommand.DelayEvent(id, seconds)));
    }

    void focusButtons() {
        fire.requestFocus();
    }

    void show(Optional<StorySchedule.Item> chosen, StoryWords words) {
        id = chosen.map(StorySchedule.Item::id).orElse("");
        StorySchedule.Status status = chosen.map(StorySchedule.Item::status).orElse(StorySchedule.Status.DUE);
        boolean over = chosen.isEmpty() || status == StorySchedule.Status.HAPPENED;
        boolean timed = status == StorySchedule.Status.DUE || status == StorySchedule.Status.WAITING;
        fire.setText(look.text(status == StorySchedule.Status.HAPPENED ? "agenda.fire_again" : "agenda.fire"));
        fire.setDisable(chosen.isEmpty());
        skip.setDisable(over || status == StorySchedule.Status.SKIPPED);
        for (int index = 0; index < delays.size(); index++) {
            delays.get(index)
                    .setText(look.text(
                            timed ? "agenda.delay" : "agenda.fire_in", Texts.clock(DELAY_SECONDS.get(index))));
            delays.get(index).setDisable(over);
        }
        List<Line> next = chosen.map(item -> linesOf(item, words))
                .orElse(List.of(new Line(Icon.DIAMOND, Tone.MUTED, look.text("agenda.choose"))));
        if (!next.equals(lines)) {
            lines = next;
            text.getChildren().setAll(next.stream().map(AgendaDetail::viewOf).toList());
        }
    }

    private List<Line> linesOf(StorySchedule.Item item, StoryWords words) {
        List<Line> all = new ArrayList<>();
        if (item.status() == StorySchedule.Status.HAPPENED || item.status() == StorySchedule.Status.SKIPPED) {
            all.add(new Line(
                    item.status() == StorySchedule.Status.HAPPENED ? Icon.TICK : Icon.CROSS,
                    Tone.MUTED,
                    look.texts().name("agenda.past", item.status())));
        }
        words.outcomes(item.event()).forEach(outcome -> all.add(new Line(Icon.DIAMOND, Tone.TEXT, outcome)));
        boolean conditional = item.status() == StorySchedule.Status.WAITING
                || (item.status() == StorySchedule.Status.DUE && words.ship().meetsAll(item.when()));
        for (Condition condition : conditional ? item.when() : List.<Condition>of()) {
            all.add(
                    words.ship().meets(condition)
                            ? new Line(Icon.TICK, Tone.GOOD, look.text("agenda.holds", words.of(condition)))
                            : new Line(Icon.HALF, Tone.INFO, look.text("agenda.waits", words.of(condition))));
        }
        words.ship().scenario().script().triggers().stream()
                .filter(trigger -> conditional
                        && trigger.delayMillis() > 0
                        && trigger.event().id().equals(item.id()))
                .forEach(trigger -> all.add(new Line(
                        Icon.PAUSE,
                        Tone.MUTED,
                        look.text("agenda.later", Texts.clock(ShipTime.seconds(trigger.delayMillis()))))));
        return all;
    }

    private static Node viewOf(Line line) {
        return Boxes.row(
                Boxes.GAP,
                Boxes.wide(new StackPane(line.icon().node(line.tone())), SIGN_WIDTH),
                Type.NOTE.paragraph(line.words(), line.tone()));
    }
}
