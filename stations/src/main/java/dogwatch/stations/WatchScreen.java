package dogwatch.stations;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.CrewCommand;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.ShipState;
import dogwatch.stations.engineering.EngineeringPanel;
import dogwatch.stations.lifesupport.LifeSupportPanel;
import dogwatch.stations.port.ShipView;
import dogwatch.stations.sensors.SensorsPanel;
import dogwatch.stations.words.Words;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The console during a watch: the strip, one station's instrument, its tasks and the log. */
public final class WatchScreen extends BorderPane {
    private static final double SIDE_WIDTH = 392;
    private static final double LOG_HEIGHT = 232;

    private final Look look;
    private final StationActions actions;
    private final StatusStrip strip;
    private final StationTabs tabs;
    private final TaskColumn tasks;
    private final LogPanel log;
    private final Label announcement = Type.LEAD.paragraph("", Tone.INFO);
    private final StackPane bay = Boxes.growing(new StackPane());
    private final Map<Station, Instrument> instruments = new EnumMap<>(Station.class);
    private ShipView ship;
    private Station station = Station.ENGINEERING;

    public WatchScreen(Look shared, FrameClock clock, ShipView first, StationActions actions) {
        this.look = shared.withTextsOf(Words.class).withTextsOf(WatchScreen.class);
        this.actions = actions;
        this.ship = first;
        Narrator narrator = new Narrator(look.texts());
        strip = new StatusStrip(look);
        tabs = new StationTabs(look, this::goTo);
        tasks = new TaskColumn(look, narrator, actions, this::goTo);
        log = new LogPanel(look, narrator);
        log.setMinHeight(LOG_HEIGHT);
        log.setPrefHeight(LOG_HEIGHT);
        announcement.setId("announcement");
        announcement.setMinHeight(40);

        VBox main = Boxes.growing(new VBox(Boxes.GAP, tabs, announcement, bay));
        VBox side = Boxes.wide(new VBox(Boxes.WIDE, Boxes.growing(tasks), log), SIDE_WIDTH);
        HBox body = new HBox(Boxes.WIDE, main, side);
        body.setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.WIDE, Boxes.MARGIN));
        body.setMinHeight(0);
        setId("watch");
        setTop(strip);
        setCenter(body);

        setOnKeyPressed(this::onKey);
        clock.animate(this, seconds -> instrument().animate(seconds));
        showStation();
    }

    public void show(ShipView next) {
        ship = next;
        ShipState state = next.state();
        strip.show(state);
        tabs.show(state, station);
        tasks.show(next, station);
        instrument().show(state.seenFrom(station));
        boolean called = false;
        for (ShipState.LogEntry entry : log.show(state.log())) {
            called |= entry.event() instanceof ShipEvent.TaskRaised;
            if (entry.event() instanceof ShipEvent.Announced announced) {
                announcement.setText(announced.text());
            }
        }
        if (called) {
            look.play(Sounds.ALERT);
        }
    }

    public void goTo(Station next) {
        look.play(Sounds.PRESS);
        station = next;
        actions.send(new CrewCommand.TakeStation("You", next));
        showStation();
        requestFocus();
    }

    private void showStation() {
        Tone.of(station).on(getCenter());
        StackPane stage = Boxes.growing(new StackPane(instrument()));
        stage.setMinSize(0, 0);
        bay.getChildren().setAll(stage);
        setBottom(Hint.bar(instrument().hints()));
        show(ship);
    }

    private Instrument instrument() {
        return instruments.computeIfAbsent(station, wanted -> switch (wanted) {
            case ENGINEERING -> new EngineeringPanel(look, actions::send);
            case SENSORS -> new SensorsPanel(look, actions::send);
            case LIFE_SUPPORT -> new LifeSupportPanel(look, actions::send);
        });
    }

    private void onKey(KeyEvent event) {
        for (KeyControl control : look.bindings().controls(event.getCode())) {
            switch (control) {
                case ENGINEERING -> goTo(Station.ENGINEERING);
                case SENSORS -> goTo(Station.SENSORS);
                case LIFE_SUPPORT -> goTo(Station.LIFE_SUPPORT);
                case CONFIRM -> tasks.top().ifPresent(TaskCard::answer);
                case BY_HAND -> tasks.top().ifPresent(TaskCard::sendCrew);
                case SKIP_AHEAD -> tasks.skipIfQuiet();
                case VIEWSCREEN -> actions.toggleViewscreen();
                case BACK, PAUSE -> actions.pause();
                default -> {
                    if (instrument().press(control, event.isShiftDown())) {
                        event.consume();
                    }
                }
            }
        }
    }
}
