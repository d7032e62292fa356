package dogwatch.app.ui.lobby;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.ui.menu.DifficultyPicker;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Stepper;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The lobby's controls with which the game master changes to another built-in scenario or difficulty. */
final class WatchChanger extends VBox {
    private final Map<String, String> names = new LinkedHashMap<>();
    private final ObjectProperty<String> scenario = new SimpleObjectProperty<>(ScenarioReader.FIRST_WATCH);
    private final ObjectProperty<WatchDifficulty> difficulty = new SimpleObjectProperty<>(WatchDifficulty.NORMAL);
    private boolean preset;

    WatchChanger(Look look, GameRegistry games, BiConsumer<String, WatchDifficulty> change) {
        super(Boxes.GAP);
        getStyleClass().add("dense");
        ScenarioReader.SHIPPED.forEach(
                id -> names.put(id, ScenarioReader.shipped(id, games.types()).name()));
        Button button = Buttons.plain(
                look, "lobby-change", look.text("lobby.change"), () -> change.accept(scenario.get(), difficulty.get()));
        getChildren()
                .addAll(
                        new Stepper<>(
                                look,
                                "lobby-watch",
                                ScenarioReader.SHIPPED,
                                id -> requireNonNull(names.get(id)),
                                scenario),
                        Boxes.row(Boxes.GAP, DifficultyPicker.buttons(look, difficulty), Boxes.growing(button)),
                        Boxes.styled(DifficultyPicker.explanation(look, difficulty), "fine-print"));
    }

    /** Starts from the watch that is being hosted, so that changing one of the two keeps the other. */
    void follow(ShipState ship) {
        if (!preset) {
            preset = true;
            difficulty.set(ship.difficulty());
            names.forEach((id, name) -> {
                if (name.equals(ship.scenario().name())) {
                    scenario.set(id);
                }
            });
        }
    }
}
