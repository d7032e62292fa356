package dogwatch.stations.gamemaster;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One of the scenario's objectives, hidden or not, with the buttons that reveal, decide and cancel it. */
final class ObjectiveRow extends VBox {
    /** Where an objective stands. */
    private enum State {
        HIDDEN,
        OPEN,
        MET,
        MISSED,
        CANCELLED
    }

    private final Look look;
    private final Objective objective;
    private final Label standing = Boxes.growing(Boxes.styled(Type.NOTE.label("", Tone.MUTED), "fine-print"));
    private final Map<GameMasterCommand.SetObjective.Verdict, Button> buttons =
            new EnumMap<>(GameMasterCommand.SetObjective.Verdict.class);
    private @Nullable State shown;

    ObjectiveRow(Look look, Objective objective, Consumer<ShipCommand> send) {
        super(Boxes.TIGHT);
        this.look = look;
        this.objective = objective;
        setId("objective-" + objective.id());
        getStyleClass().add("ruled");
        HBox row = Boxes.row(Boxes.TIGHT, standing);
        for (GameMasterCommand.SetObjective.Verdict verdict : GameMasterCommand.SetObjective.Verdict.values()) {
            Button button = Buttons.plain(
                    look,
                    Keys.of(verdict) + "-" + objective.id(),
                    look.texts().name("verdict", verdict),
                    () -> send.accept(new GameMasterCommand.SetObjective(objective.id(), verdict)));
            buttons.put(verdict, button);
            row.getChildren().add(Boxes.unsqueezed(button));
        }
        getChildren()
                .addAll(
                        Type.NOTE.paragraph(
                                objective.optional() ? look.text("aim.optional", objective.title()) : objective.title(),
                                Tone.TEXT),
                        row);
    }

    void show(ShipState ship) {
        State state = stateOn(ship);
        if (state == shown) {
            return;
        }
        shown = state;
        standing.setText(look.texts().name("aim", state));
        standing.setGraphic(
                switch (state) {
                    case HIDDEN -> Icon.LOCK.node(Tone.YELLOW);
                    case OPEN -> Icon.DIAMOND.node(Tone.MUTED);
                    case MET -> Icon.TICK.node(Tone.GOOD);
                    case MISSED -> Icon.CROSS.node(Tone.DANGER);
                    case CANCELLED -> Icon.STOP.node(Tone.MUTED);
                });
        buttons.forEach((verdict, button) -> button.setDisable(
                switch (verdict) {
                    case REVEALED -> state != State.HIDDEN && state != State.CANCELLED;
                    case CANCELLED -> state == State.CANCELLED || state == State.MET;
                    case MET -> state == State.MET;
                    case MISSED -> state == State.MISSED;
                }));
    }

    private State stateOn(ShipState ship) {
        if (ship.story().cancelled().contains(objective.id())) {
            return State.CANCELLED;
        } else if (objective.hidden() && !ship.story().revealed().contains(objective.id())) {
            return State.HIDDEN;
        }
        return ship.progress()
                .of(objective)
                .map(settled -> settled.met() ? State.MET : State.MISSED)
                .orElse(State.OPEN);
    }
}
