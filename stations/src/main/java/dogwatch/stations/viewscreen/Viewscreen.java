package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.space.SpaceText;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The display of the ship for a projector. It is readable across a room, and has no input or sound. */
public final class Viewscreen extends StackPane {
    private static final double GAUGE_WIDTH = 134;
    private static final double LISTS_WIDTH = 440;
    private static final double STATIONS_HEIGHT = 164;
    /** A caption with more characters than this is set smaller, to stay within two lines. */
    private static final int LONG_CAPTION = 240;

    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");

    private final Look look;
    private final ViewscreenHeader viewscreenHeader;
    private final SpaceView space;
    private final AlarmSigns signs;
    private final RowList objectives;
    private final RowList incidents;
    private final VBox lists;
    private final CallPlate caller;
    private final Map<SystemId, BigGauge> systems = new EnumMap<>(SystemId.class);
    private final List<StationCard> stations;
    private final Label caption = Boxes.growing(Boxes.styled(Type.LEAD.paragraph(""), "story", "caption"));

    public Viewscreen(Look shared, FrameClock clock) {
        look = shared.withTextsOf(SpaceText.class).withTextsOf(Viewscreen.class);
        viewscreenHeader = new ViewscreenHeader(look);
        space = new SpaceView(look);
        signs = new AlarmSigns(look);
        objectives = new RowList(look, "objectives", "objectives.none", Boxes.GAP);
        incidents = new RowList(look, "incidents", "incidents.none", Boxes.GAP);
        lists = new VBox(
                Boxes.GAP,
                Boxes.growing(plate("objectives", Tone.INFO, objectives)),
                Boxes.growing(plate("incidents", Tone.DANGER, incidents)));
        caller = new CallPlate(look);
        // The hull's gauge is in the header.
        for (SystemId id : EnumSet.complementOf(EnumSet.of(SystemId.HULL))) {
            systems.put(
                    id, BigGauge.narrow("system-" + Keys.of(id), look.texts().name("system", id), GAUGE_WIDTH));
        }
        stations = Stream.of(Station.values())
                .map(station -> new StationCard(look, station))
                .toList();
        caption.setId("caption");
        VBox.setVgrow(caption, Priority.NEVER);

        HBox posts =
                new HBox(Boxes.GAP, stations.stream().map(card -> card.plate).toArray(Node[]::new));
        posts.setMinHeight(STATIONS_HEIGHT);
        VBox body = Boxes.growing(new VBox(Boxes.GAP, middle(), posts));
        body.setPadding(new Insets(Boxes.WIDE, Boxes.MARGIN, Boxes.WIDE, Boxes.MARGIN));
        setId("viewscreen");
        setMouseTransparent(true);
        getStyleClass().add("ground");
        getStylesheets().add(Resources.find(Viewscreen.class, "viewscreen.css").toExternalForm());
        getChildren().add(new VBox(viewscreenHeader, body));
        clock.animate(this, space::animate);
    }

    private Node middle() {
        HBox health = Boxes.row(Boxes.TIGHT, systems.values().toArray(Node[]::new));
        health.setAlignment(Pos.CENTER);
        health.setMinHeight(USE_PREF_SIZE);
        VBox outlook =
                Boxes.growing(new VBox(Boxes.TIGHT, Boxes.growing(new StackPane(space, signs)), caption, health));
        outlook.setMinWidth(0);
        outlook.setPrefWidth(0);
        HBox middle = Boxes.growing(
                new HBox(Boxes.GAP, outlook, Boxes.wide(new StackPane(lists, caller.plate), LISTS_WIDTH)));
        middle.setMinHeight(0);
        middle.setPrefHeight(0);
        return middle;
    }

    private Panel plate(String captionKey, Tone tone, Node... content) {
        return tone.on(Boxes.styled(new Panel(look.text(captionKey), content), "compact"));
    }

    /** Puts up a sign that the picture is out of date while the link to the host is down. */
    public void showLink(boolean up) {
        signs.showLink(up);
    }

    public void show(ShipState ship) {
        ViewscreenModel model = new ViewscreenModel(ship, look.texts());
        viewscreenHeader.show(model);
        space.show(model);
        signs.show(model);
        objectives.show(model.objectives());
        incidents.show(model.incidents());
        stations.forEach(card -> card.show(model));
        Optional<Decision> call = model.call();
        call.ifPresent(open -> caller.show(model, open));
        caller.plate.setVisible(call.isPresent());
        lists.setVisible(call.isEmpty());
        systems.forEach((id, gauge) -> {
            if (ship.system(id).offline()) {
                gauge.show(0, look.text("offline"));
            } else {
                gauge.show(ship.system(id).value());
            }
        });
        // A caption stays up after it has dropped out of the log, but is cleared when another watch begins.
        if (ship.log().isEmpty()
                || ship.log().get(0).number() == 1
                || model.caption().isPresent()) {
            caption.setText(model.caption().orElse(""));
            Boxes.show(caption, !caption.getText().isEmpty());
            caption.pseudoClassStateChanged(LONG, caption.getText().length() > LONG_CAPTION);
        }
    }
}
