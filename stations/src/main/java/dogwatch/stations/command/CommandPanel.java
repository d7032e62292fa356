package dogwatch.stations.command;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.Spotlight;
import dogwatch.stations.kit.StationPanel;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandModel;
import dogwatch.viewmodels.command.CommandText;
import dogwatch.viewmodels.command.ControlFace;
import dogwatch.viewmodels.kit.ControlResult;
import dogwatch.viewmodels.kit.RefitAim;
import dogwatch.viewmodels.space.SpaceText;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** The Command station's panel: the course and the heading, above turning the ship, requests and the alert. */
public final class CommandPanel extends StationPanel {
    private static final Rectangle2D ADVICE = new Rectangle2D(4, 632, 1136, 28);

    private final Look look;
    private final CommandModel model;
    private final CommandText text;
    private final AlertPlate alert;
    private final List<TilePlate> plates;
    private final Map<CommandControl, ControlTile> tiles = new EnumMap<>(CommandControl.class);
    private final Label advice;
    private final Sparks sparks;
    private final Spotlight spotlight;
    private final SteadyRate scenery = SteadyRate.scenery();
    /** The control under the pointer, which the advice is about until a key is pressed. */
    private @Nullable CommandControl hovered;

    public CommandPanel(Look shared, Consumer<ShipCommand> send) {
        look = shared.withTextsOf(SpaceText.class).withTextsOf(CommandModel.class);
        model = new CommandModel(send, event -> shared.play(event.sound()));
        text = new CommandText(model, look.texts());
        alert = new AlertPlate(look, text);
        plates = List.of(
                new CoursePlate(look, text, id -> act(() -> model.selectContact(id))),
                new HeadingPlate(look, text),
                new TurnPlate(look, text),
                new RequestsPlate(look, text),
                alert);
        PanelPart face = PanelPart.face();
        face.getStylesheets()
                .add(Resources.find(CommandPanel.class, "command.css").toExternalForm());
        for (TilePlate plate : plates) {
            face.add(plate).tiles().forEach(this::connect);
        }
        advice = LargeText.on(look)
                ? Type.NOTE.paragraph("", Tone.TEXT)
                : face.add(new FixedLabel(FixedLabel.Face.ADVICE, ADVICE, Pos.CENTER_LEFT));
        advice.setId("advice");
        flow(look, plates);
        sparks = face.add(new Sparks(look));
        spotlight = face.add(new Spotlight(look));
        getChildren().add(face);
        setId("command");
        Tone.of(Station.COMMAND).on(this);
    }

    private void connect(ControlTile tile) {
        CommandControl control = tile.control();
        tiles.put(control, tile);
        tile.setOnMousePressed(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                work(control);
            }
        });
        tile.setOnMouseMoved(event -> hover(control));
        tile.setOnMouseExited(event -> hover(null));
    }

    private void hover(@Nullable CommandControl control) {
        if (control != hovered) {
            hovered = control;
            advise();
        }
    }

    private ControlTile tile(CommandControl control) {
        return requireNonNull(tiles.get(control));
    }

    @Override
    public void show(ShipState ship) {
        act(() -> model.show(ship));
    }

    private void act(Runnable change) {
        change.run();
        refresh();
    }

    private void refresh() {
        plates.forEach(TilePlate::refresh);
        tiles.forEach((control, tile) -> {
            tile.setVisible(model.present(control));
            if (tile.isVisible()) {
                tile.show(text.face(control), control == model.selected(), model.wanted(control));
            }
        });
        advise();
    }

    private void advise() {
        ControlFace face = text.face(hovered != null && model.present(hovered) ? hovered : model.selected());
        (face.state() == ControlFace.State.DISABLED ? Tone.CAUTION : Tone.TEXT)
                .on(advice)
                .setText(face.advice());
        advice.setVisible(!face.advice().isEmpty());
    }

    private void work(CommandControl control) {
        if (model.work(control) == ControlResult.DONE && control != CommandControl.CONTACT) {
            ControlTile tile = tile(control);
            Point2D middle = sparks.sceneToLocal(tile.localToScene(tile.getWidth() / 2, tile.getHeight() / 2));
            sparks.burst(middle, Tone.VIOLET, Sparks.STEP);
        }
        refresh();
    }

    @Override
    public void animate(double seconds) {
        if (model.pass(seconds)) {
            refresh();
        }
        scenery.pass(seconds, waited -> plates.forEach(plate -> plate.animate(waited)));
        sparks.animate(seconds);
        spotlight.animate(seconds);
    }

    @Override
    public boolean press(KeyControl control, boolean fine) {
        switch (control) {
            case UP, SECOND_UP -> model.move(-1, 0);
            case DOWN, SECOND_DOWN -> model.move(1, 0);
            case LEFT, SECOND_LEFT -> model.move(0, -1);
            case RIGHT, SECOND_RIGHT -> model.move(0, 1);
            case ACTION -> work(model.selected());
            default -> {
                Optional<CommandControl> direct = CommandControl.onKey(control);
                if (direct.isEmpty()) {
                    return false;
                }
                work(direct.get());
            }
        }
        hovered = null;
        refresh();
        return true;
    }

    @Override
    public void point(Condition goal) {
        hovered = null;
        act(() -> model.point(goal));
        // The panel may only just have been shown, and must be laid out before it can be measured.
        applyCss();
        layout();
        spotlight.shineOn(CommandModel.controlFor(goal).<Node>map(this::tile).orElse(alert.supplies()));
    }

    @Override
    public Optional<Node> workedBy(KeyControl control) {
        return Optional.of(
                tile(CommandControl.onKey(control).filter(model::present).orElse(model.selected())));
    }

    @Override
    public Optional<Label> pinnedLine() {
        return Optional.of(advice);
    }

    @Override
    public RefitAim aim() {
        return RefitAim.at(model.contact());
    }

    @Override
    public List<Hint> hints() {
        return List.of(
                Hint.of(look, "hint.select", KeyControl.ARROWS),
                Hint.of(look, "hint.work", KeyControl.ACTION),
                Hint.of(look, "hint.lane", keysOf(CommandControl.LANES)),
                Hint.of(look, "hint.contact", keysOf(List.of(CommandControl.CONTACT))),
                Hint.of(look, "hint.heading", keysOf(CommandControl.HEADINGS)),
                Hint.of(look, "hint.turn", KeyControl.LESS, KeyControl.MORE));
    }

    private static List<KeyControl> keysOf(List<CommandControl> controls) {
        return controls.stream().flatMap(control -> control.key().stream()).toList();
    }
}
