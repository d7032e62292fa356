package dogwatch.stations.kit;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.LargeText;
import dogwatch.viewmodels.kit.PredictedShip;
import dogwatch.viewmodels.kit.RefitAim;
import dogwatch.viewmodels.kit.RefitReading;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The refits of the station in view, one above the other. It takes no room when the station has none. */
public final class RefitRack extends VBox {
    /** A second press this soon after the first is taken for a slip, and does not stop what the first began. */
    private static final double SLIP_SECONDS = 0.5;

    private final Look look;
    private final double width;
    private final Supplier<RefitAim> aim;
    private final Runnable releaseFocus;
    private final PredictedShip predicted;
    private final Map<Refit, RefitTile> tiles = new EnumMap<>(Refit.class);
    private final Set<Refit> waiting = EnumSet.noneOf(Refit.class);
    private List<Refit> shown = List.of();
    private @Nullable RefitAim drawnAim;
    private @Nullable Refit justUsed;
    private double sinceUse;

    /**
     * Creates an empty rack.
     *
     * @param aim what is selected on the panel in view
     * @param releaseFocus gives the focus back to the panel, once a tile has been pressed
     */
    public RefitRack(
            Look shared, double width, Consumer<ShipCommand> send, Supplier<RefitAim> aim, Runnable releaseFocus) {
        super(Boxes.TIGHT);
        look = shared.withTextsOf(RefitReading.class);
        this.width = width;
        this.aim = aim;
        this.releaseFocus = releaseFocus;
        predicted = new PredictedShip(
                send,
                ship -> ship.refits().uses().stream()
                        .map(use -> List.of(use.refit(), use.spent(), use.running()))
                        .toList());
        getStylesheets().add(Resources.find(RefitRack.class, "controls.css").toExternalForm());
        setId("refits");
        LargeText.fixed(this);
        // Sparks fly over the cards.
        setViewOrder(-1);
        Boxes.show(this, false);
    }

    /** Shows a station's refits, on the ship as that station sees it. */
    /** A hand has no station, and so no refits. */
    public void show(ShipState ship, @Nullable Station station) {
        List<Refit> aboard = station == null ? List.of() : ship.refitsAt(station);
        if (!aboard.equals(shown)) {
            shown = aboard;
            waiting.clear();
            tiles.clear();
            aboard.forEach(refit -> tiles.put(refit, tileFor(refit)));
            getChildren().setAll(tiles.values());
            Boxes.show(this, !aboard.isEmpty());
        }
        predicted.show(ship);
        draw();
    }

    /** Returns the height that the tiles take, which is known before they have been laid out. */
    public double heightTaken() {
        return Math.max(0, shown.size() * (RefitTile.HEIGHT + getSpacing()) - getSpacing());
    }

    /** Handles a key press, and returns whether it was the key of one of the tiles. */
    public boolean press(KeyControl control) {
        int index = KeyControl.REFITS.indexOf(control);
        if (index < 0 || index >= shown.size()) {
            return false;
        }
        work(shown.get(index));
        return true;
    }

    public void animate(double seconds) {
        sinceUse += seconds;
        if (shown.isEmpty()) {
            return;
        }
        // The selection can move while the ship is paused, and sends no update.
        if (predicted.pass(seconds) || !aim.get().equals(drawnAim)) {
            draw();
        }
        tiles.values().forEach(tile -> tile.animate(seconds));
    }

    private RefitTile tileFor(Refit refit) {
        RefitTile tile = new RefitTile(look, refit, KeyControl.REFITS.get(shown.indexOf(refit)), width);
        tile.setOnAction(event -> {
            work(refit);
            releaseFocus.run();
        });
        return tile;
    }

    /** A refused command is not sent, since the tile already shows the reason. */
    private void work(Refit refit) {
        if (refit == justUsed && sinceUse < SLIP_SECONDS) {
            return;
        }
        RefitCommand command = reading(refit).command();
        if (!PredictedShip.allows(predicted.ship(), command)) {
            look.play(Sounds.ERROR);
            return;
        }
        predicted.send(command);
        if (command instanceof RefitCommand.UseRefit) {
            justUsed = refit;
            sinceUse = 0;
            look.play(RefitSounds.of(refit));
            requireNonNull(tiles.get(refit)).celebrate();
        } else {
            look.play(RefitSounds.STOPPED);
        }
        draw();
    }

    private void draw() {
        drawnAim = aim.get();
        tiles.forEach((refit, tile) -> {
            RefitReading reading = reading(refit);
            tile.show(reading);
            if (reading.state() == RefitReading.State.COOLING) {
                waiting.add(refit);
            } else if (waiting.remove(refit)) {
                look.play(RefitSounds.READY);
                tile.celebrate();
            }
        });
    }

    private RefitReading reading(Refit refit) {
        return new RefitReading(predicted.ship(), refit, aim.get(), look.texts());
    }
}
