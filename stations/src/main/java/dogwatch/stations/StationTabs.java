package dogwatch.stations;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The three stations, each with its key and the number of tasks that wait there. */
final class StationTabs extends HBox {
    private static final double TAB_WIDTH = 260;
    private static final double FACE_WIDTH = 220;

    private final Map<Station, ToggleButton> tabs = new EnumMap<>(Station.class);
    private final Map<Station, Label> badges = new EnumMap<>(Station.class);

    StationTabs(Look look, Consumer<Station> chosen) {
        super(Boxes.GAP);
        for (Station station : Station.values()) {
            String name = look.texts().name("station", station);
            Label badge = Tone.DANGER.on(Boxes.styled(new Label(), "chip", "badge"));
            HBox face = Boxes.row(
                    Boxes.GAP,
                    Type.SMALL_FIGURE.label(look.keyName(KeyControl.of(station))),
                    Type.HEADING.label(name),
                    Boxes.spring(),
                    badge);
            ToggleButton tab = Tone.of(station)
                    .on(Boxes.styled(new ToggleButton("", Boxes.wide(face, FACE_WIDTH)), "station-tab"));
            tab.setId("tab-" + Keys.of(station));
            tab.setAccessibleText(name);
            // Each has a key of its own, which leaves Tab to the cards.
            tab.setFocusTraversable(false);
            tab.setOnAction(event -> chosen.accept(station));
            tabs.put(station, Boxes.wide(tab, TAB_WIDTH));
            badges.put(station, badge);
            getChildren().add(tab);
        }
    }

    void show(ShipState ship, Station current) {
        tabs.forEach((station, tab) -> tab.setSelected(station == current));
        badges.forEach((station, badge) -> {
            long waiting = TaskCardModel.waitingAt(station, ship);
            badge.setText(Long.toString(waiting));
            badge.setVisible(waiting > 0);
        });
    }
}
