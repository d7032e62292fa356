package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.incidents.Threats;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Stepper;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;

/** The form with which the game master starts an incident. */
final class IncidentForm extends Panel {
    private static final int COLUMNS = 3;
    private static final double TILE_WIDTH = 152;

    IncidentForm(Look look, Consumer<ShipCommand> send) {
        super(look.text("master.incident"));
        getStyleClass().add("tight");
        Texts texts = look.texts();
        ObjectProperty<Incident.Type> type = new SimpleObjectProperty<>(DirectorPlan.ALL_INCIDENTS.get(0));
        ObjectProperty<Incident.Severity> severity = new SimpleObjectProperty<>(Incident.Severity.MODERATE);
        ObjectProperty<Optional<Compartment>> room = new SimpleObjectProperty<>(Optional.empty());
        GridPane types = new GridPane(Boxes.GAP, Boxes.GAP);
        for (Incident.Type each : DirectorPlan.ALL_INCIDENTS) {
            ToggleButton tile = new ToggleButton(texts.name("incident.type", each));
            tile.setId("incident-" + Keys.of(each));
            int index = types.getChildren().size();
            types.add(Boxes.wide(Segments.tied(look, tile, each, type), TILE_WIDTH), index % COLUMNS, index / COLUMNS);
        }
        List<Optional<Compartment>> rooms = Stream.concat(
                        Stream.of(Optional.<Compartment>empty()),
                        Compartment.OUTER.stream().map(Optional::of))
                .toList();
        Node place = new Stepper<>(
                look,
                "incident-room",
                rooms,
                chosen -> chosen.map(each -> texts.name("room", each)).orElse(look.text("master.anywhere")),
                room);
        place.disableProperty().bind(type.map(chosen -> !Incidents.happensAnywhere(chosen)));
        ToggleButton warned =
                Switches.ticked(Switches.of(look, "incident-warned", look.text("master.warned"), on -> {}));
        warned.setSelected(true);
        warned.disableProperty()
                .bind(type.map(chosen -> Threats.bringing(chosen).isEmpty()));
        Button start = Buttons.primary(
                look,
                "incident-start",
                look.text("master.start"),
                () -> send.accept(new GameMasterCommand.StartIncident(
                        type.get(),
                        severity.get(),
                        place.isDisabled() ? null : room.get().orElse(null),
                        warned.isSelected())));
        getChildren()
                .addAll(
                        types,
                        Segments.of(
                                look,
                                "severity-",
                                List.of(Incident.Severity.values()),
                                each -> texts.name("severity", each),
                                severity),
                        place,
                        Boxes.row(Boxes.GAP, warned, Boxes.growing(start)));
    }
}
