package dogwatch.app.ui.lobby;

import com.google.common.base.Throwables;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.host.PlayerNames;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.http.wire.ApiError;
import dogwatch.sim.port.CrewSeat;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.Fields;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The screen for joining a ship: the ships found on the LAN, and fields for a name, a code and an address. */
final class JoinScreen {
    private static final double FORM_WIDTH = 600;
    private static final double TILE_HEIGHT = 72;
    private static final int STEPS = 3;
    private static final int LONGEST_CODE = 20;
    private static final int LONGEST_ADDRESS = 100;

    /** The contents of the screen's text fields. */
    record Entry(String name, String address, String code) {}

    /** Tries to join a ship, and passes any failure to the callback. */
    @FunctionalInterface
    interface Joiner {
        void join(JoinTarget joinTarget, String name, Optional<CrewSeat> seat, Consumer<Throwable> failed);
    }

    private final Look look;
    private final Joiner joiner;
    private final TextField name;
    private final TextField code;
    private final TextField address;
    private final Button go;
    private final Label status = Type.BODY.paragraph("", Tone.INFO);
    private final VBox ships = new VBox(Boxes.GAP);
    private final VBox earlier = new VBox();
    private final Page page;
    private Runnable stopLooking = () -> {};

    JoinScreen(Look look, Lan lan, Entry entry, Joiner joiner, Runnable back) {
        this.look = look;
        this.joiner = joiner;
        name = Fields.text("join-name", look.text("join.name"), PlayerNames.LONGEST);
        code = Fields.text("join-code", look.text("join.code.prompt"), LONGEST_CODE);
        address = Fields.text("join-address", look.text("join.address.prompt"), LONGEST_ADDRESS);
        name.setText(entry.name());
        code.setText(entry.code());
        address.setText(entry.address());
        go = Boxes.styled(
                Buttons.primary(look, "join-go", look.text("join.go"), () -> submit(Optional.empty())), "large");
        go.setMaxWidth(Double.MAX_VALUE);
        List.of(name, code, address).forEach(field -> field.setOnAction(event -> go.fire()));
        status.setId("join-status");
        ships.setId("ships");
        Boxes.show(earlier, false);
        ships.setPadding(new Insets(Boxes.TIGHT));
        list(List.of());

        Panel form = new Panel(
                look.text("join.caption"),
                Type.HEADING.label(look.text("join.name")),
                name,
                Type.HEADING.label(look.text("join.code")),
                code,
                Type.NOTE.label(look.text("join.code.detail")),
                Type.HEADING.label(look.text("join.address")),
                address,
                go,
                status,
                Boxes.spring(),
                steps(look));
        Node picture = new StackPane(look.sprite(Art.of(JoinScreen.class, "bridge")));
        Boxes.show(picture, !LargeText.on(look));
        Panel found = Boxes.growing(
                new Panel(look.text("join.found"), earlier, Boxes.growing(new FollowingScrollPane(ships)), picture));
        page = new Page(
                look,
                "join",
                Tone.INFO.on(Boxes.columns(Boxes.MARGIN, Boxes.wide(form, FORM_WIDTH), found)),
                List.of(Hint.of(look, "join.hint.go", KeyControl.CONFIRM)),
                back);
        page.sceneProperty().addListener((property, before, scene) -> {
            stopLooking.run();
            stopLooking = scene == null ? () -> {} : lan.look(all -> Platform.runLater(() -> list(all)));
        });
    }

    private static Node steps(Look look) {
        VBox steps =
                new VBox(Boxes.WIDE, Type.CAPTION.label(look.text("join.how").toUpperCase(Locale.ROOT)));
        for (int step = 1; step <= STEPS; step++) {
            steps.getChildren()
                    .add(new HBox(
                            Boxes.WIDE,
                            Boxes.unsqueezed(Type.FIGURE.label(Integer.toString(step), Tone.INFO)),
                            Type.BODY.paragraph(look.text("join.how." + step))));
        }
        return steps;
    }

    Node node() {
        return page;
    }

    Node firstFocus() {
        return code;
    }

    /** Puts a button for the ship that this console had joined above those that are found. */
    void offerToRejoin(String words, Runnable rejoin) {
        Button button = Buttons.plain(look, "rejoin-ship", words, rejoin);
        button.setMaxWidth(Double.MAX_VALUE);
        earlier.getChildren().setAll(button);
        Boxes.show(earlier, true);
    }

    void submit(Optional<CrewSeat> seat) {
        try {
            JoinTarget joinTarget = JoinTarget.of(address.getText(), code.getText());
            String player = PlayerNames.clean(name.getText());
            Tone.INFO.on(status).setText(look.text("join.trying"));
            go.setDisable(true);
            joiner.join(joinTarget, player, seat, this::refuse);
        } catch (UserError e) {
            refuse(e);
        }
    }

    private void refuse(Throwable failure) {
        look.play(Sounds.ERROR);
        Tone.DANGER.on(status).setText(ErrorText.describe(failure));
        go.setDisable(false);
        boolean nameTaken = Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof ApiError error && error.status() == ApiError.CONFLICT);
        (nameTaken ? name : code).requestFocus();
    }

    private void list(List<Lan.Ship> found) {
        ships.getChildren().clear();
        for (Lan.Ship ship : found) {
            String where = ship.address().getAuthority();
            Button tile = Buttons.plain(
                    look,
                    "ship-" + ships.getChildren().size(),
                    look.text("with_key", ship.name(), ship.compatible() ? where : look.text("join.other_version")),
                    () -> {
                        address.setText(where);
                        submit(Optional.empty());
                    });
            tile.setMinHeight(TILE_HEIGHT);
            tile.setMaxWidth(Double.MAX_VALUE);
            ships.getChildren().add(Boxes.styled(tile, "large"));
        }
        if (found.isEmpty()) {
            ships.getChildren().add(Type.LEAD.paragraph(look.text("join.looking"), Tone.MUTED));
        }
    }
}
