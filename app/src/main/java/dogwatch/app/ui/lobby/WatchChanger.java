package dogwatch.app.ui.lobby;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.ScenarioFile;
import dogwatch.app.host.ScenarioLibrary;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.ui.menu.DifficultyPicker;
import dogwatch.app.ui.menu.OfferedWatch;
import dogwatch.app.ui.menu.ScenarioFaults;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Stepper;
import dogwatch.styles.widgets.Type;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lobby's controls with which the game master changes to another scenario or difficulty. */
final class WatchChanger extends VBox {
    private final Console console;
    private final Look look;
    private final HostingController hosting;
    private final ScenarioLibrary library;
    private final LongSupplier seeds;
    private final List<OfferedWatch> offered = new ArrayList<>();
    private final ObjectProperty<OfferedWatch> chosen;
    private final ObjectProperty<WatchDifficulty> difficulty = new SimpleObjectProperty<>(WatchDifficulty.NORMAL);
    private final StackPane stepper = new StackPane();
    private final BooleanProperty pending = new SimpleBooleanProperty();
    private @Nullable String hostedName;
    private WatchDifficulty hostedDifficulty = WatchDifficulty.NORMAL;

    @Inject
    WatchChanger(
            Console console,
            Look look,
            GameRegistry games,
            HostingController hosting,
            ScenarioLibrary library,
            LongSupplier seeds) {
        super(Boxes.GAP);
        this.console = console;
        this.look = look;
        this.hosting = hosting;
        this.library = library;
        this.seeds = seeds;
        getStyleClass().add("dense");
        ScenarioReader.SHIPPED.forEach(
                id -> offered.add(new OfferedWatch.Loaded(ScenarioReader.shipped(id, games.types()), id)));
        chosen = new SimpleObjectProperty<>(offered.get(0));
    }

    /** Builds the controls for a ship. Only its host is offered files, as only the host can give the ship their pictures. */
    WatchChanger on(RemoteShipConnection connection) {
        Button button = Buttons.plain(look, "lobby-change", look.text("lobby.change"), () -> change(connection));
        Label explanation = Boxes.styled(DifficultyPicker.explanation(look, difficulty), "fine-print");
        Label reminder = Boxes.styled(Type.NOTE.paragraph(look.text("lobby.change_first"), Tone.CAUTION), "fine-print");
        pending.subscribe(waits -> {
            Boxes.show(explanation, !waits);
            Boxes.show(reminder, waits);
            button.getStyleClass().remove("primary");
            if (waits) {
                button.getStyleClass().add("primary");
            }
        });
        chosen.addListener((property, before, after) -> notePending());
        difficulty.addListener((property, before, after) -> notePending());
        getChildren()
                .addAll(
                        stepper,
                        Boxes.row(Boxes.GAP, DifficultyPicker.buttons(look, difficulty), Boxes.growing(button)),
                        explanation,
                        reminder);
        showChoices();
        if (hosting.server().isPresent()) {
            FxCallbacks.onFx(library.list(), this::offerToo, console::showError);
        }
        return this;
    }

    /** Starts from the watch that is being hosted, so that changing one of the two keeps the other. */
    void follow(ShipState ship) {
        if (hostedName == null) {
            hostedName = ship.scenario().name();
            hostedDifficulty = ship.difficulty();
            difficulty.set(ship.difficulty());
            chooseHostedAmong(offered);
            pending.set(false);
        }
    }

    /** Whether a watch or a difficulty has been picked that is not yet the one being hosted. */
    ObservableBooleanValue pendingProperty() {
        return pending;
    }

    private void notePending() {
        boolean onOffer = offered.stream().anyMatch(watch -> watch.name().equals(hostedName));
        pending.set(onOffer && (!chosen.get().name().equals(hostedName) || difficulty.get() != hostedDifficulty));
    }

    private void offerToo(List<ScenarioFile> files) {
        if (!files.isEmpty()) {
            boolean found = offered.stream().anyMatch(watch -> watch.name().equals(hostedName));
            files.forEach(file -> offered.add(new OfferedWatch.OnDisk(file)));
            showChoices();
            chooseHostedAmong(found ? List.of() : offered);
        }
    }

    private void chooseHostedAmong(List<OfferedWatch> watches) {
        watches.stream()
                .filter(watch -> watch.name().equals(hostedName))
                .findFirst()
                .ifPresent(chosen::set);
    }

    private void showChoices() {
        stepper.getChildren()
                .setAll(new Stepper<>(
                                look,
                                "lobby-watch",
                                offered,
                                watch -> watch.preview().isPresent()
                                        ? watch.name()
                                        : look.text("lobby.broken", watch.name()),
                                chosen)
                        .wrapping());
    }

    private void change(RemoteShipConnection connection) {
        WatchDifficulty level = difficulty.get();
        if (chosen.get() instanceof OfferedWatch.OnDisk own) {
            Path file = own.file().path();
            console.whenDone(
                    library.open(file),
                    read -> console.showErrorIfItFails(hosting.begin(read.scenario(), seeds.getAsLong(), level)),
                    failure -> new ScenarioFaults(console, look).show(file, failure));
        } else if (chosen.get() instanceof OfferedWatch.Loaded shipped) {
            console.showErrorIfItFails(connection.beginShipped(requireNonNull(shipped.shippedId()), level));
        }
    }
}
