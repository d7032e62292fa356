package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.phones.PhonePlate;
import dogwatch.stations.portraits.AuthorPictures;
import dogwatch.stations.story.SingleItemPane;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.files.Resources;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Panel;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.phones.PhoneSeats;
import dogwatch.viewmodels.space.SpaceText;
import dogwatch.viewmodels.story.StoryLine;
import dogwatch.viewmodels.story.StoryLines;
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
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The display of the ship for a projector. It is readable across a room, and has no input or sound. */
public final class Viewscreen extends StackPane {
    private static final double GAUGE_WIDTH = 134;
    private static final double LISTS_WIDTH = 440;
    private static final double QR_SIDE = 168;
    private static final double STATIONS_HEIGHT = 164;
    /** A caption with more characters than this is set smaller, to stay within two lines. */
    private static final int LONG_CAPTION = 190;

    private static final PseudoClass LONG = PseudoClass.getPseudoClass("long");

    private static final long SPEECH_LINGERS_MILLIS = 4000;

    private final Look look;
    private final ViewscreenHeader viewscreenHeader;
    private final SpaceView space;
    private final AlarmSigns signs;
    private final RowList objectives;
    private final RowList incidents;
    private final Panel incidentsPlate;
    private final VBox lists;
    private final CallPlate caller;
    private final Map<SystemId, BigGauge> systems = new EnumMap<>(SystemId.class);
    private final List<StationCard> stations;
    private final HandsCard hands;
    private final PhonePlate phonePlate;
    private @Nullable PhoneSeats phones;
    private final Label caption = Boxes.growing(Boxes.styled(Type.LEAD.paragraph(""), "story", "caption"));

    private final StoryLines lines = new StoryLines();
    private final SingleItemPane<StoryLine> speech;
    private final SingleItemPane<ShipEvent.PictureShown> picture;
    private final SingleItemPane<String> briefing;

    /** A viewscreen shows one watch, whose pictures these are. */
    public Viewscreen(Look shared, FrameClock clock, AuthorPictures pictures) {
        look = shared.unscaled().withTextsOf(SpaceText.class).withTextsOf(Viewscreen.class);
        viewscreenHeader = new ViewscreenHeader(look);
        space = new SpaceView(look);
        signs = new AlarmSigns(look);
        objectives = new RowList(look, "objectives", "objectives.none", Boxes.GAP);
        incidents = new RowList(look, "incidents", "incidents.none", Boxes.GAP);
        incidentsPlate = Boxes.growing(plate("incidents", Tone.DANGER, incidents));
        phonePlate = new PhonePlate(look, QR_SIDE);
        Boxes.show(phonePlate, false);
        lists = new VBox(
                Boxes.GAP, Boxes.growing(plate("objectives", Tone.INFO, objectives)), incidentsPlate, phonePlate);
        caller = new CallPlate(look, pictures);
        StoryPlates plates = new StoryPlates(look, pictures);
        speech = new SingleItemPane<>("speech", plates::speech);
        picture = new SingleItemPane<>("picture", plates::picture);
        briefing = new SingleItemPane<>("briefing", plates::briefing);
        // They lie over other parts, and take whatever room those have.
        for (Region cover : List.of(speech, picture, briefing)) {
            cover.setMinSize(0, 0);
            cover.setPrefSize(0, 0);
        }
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
        hands = new HandsCard(look);
        posts.getChildren().add(hands.plate);
        posts.setMinHeight(STATIONS_HEIGHT);
        VBox body = Boxes.growing(new VBox(Boxes.GAP, middle(), new StackPane(posts, speech)));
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
        VBox outlook = Boxes.growing(
                new VBox(Boxes.TIGHT, Boxes.growing(new StackPane(space, picture, briefing, signs)), caption, health));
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

    /** Says how phones can join. The viewscreen of a lone player's ship is never told. */
    public void showPhones(PhoneSeats seats) {
        phones = seats;
        phonePlate.show(seats);
    }

    /** Shows what the whole crew knows of the ship, and nothing more. */
    public void show(ShipView view) {
        ShipState ship = view.forCrewAt(null).state().seenFrom(null);
        ViewscreenModel model = new ViewscreenModel(ship, look.texts());
        viewscreenHeader.show(model);
        space.show(model);
        signs.show(model);
        objectives.show(model.objectives());
        incidents.show(model.incidents());
        stations.forEach(card -> card.show(model));
        hands.show(model);
        // Once the ship is in trouble, the lists need the room.
        boolean room = ship.now() == 0
                || ship.moderation().paused()
                || !ship.running()
                || ship.incidentsInForce().isEmpty();
        Boxes.show(phonePlate, phones != null && phones.anyFree(ship) && room);
        Boxes.show(
                incidentsPlate,
                !phonePlate.isVisible() || !ship.incidentsInForce().isEmpty());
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
        showStory(model);
    }

    private void showStory(ViewscreenModel model) {
        boolean running = model.ship().running();
        lines.hear(model.ship(), true);
        briefing.show(model.briefing());
        picture.show(lines.picture().filter(shown -> running));
        speech.show(lines.line(SPEECH_LINGERS_MILLIS).filter(line -> running && line.speaker() != null));
        // The caption keeps the last line in view after its speaker has gone, unless a picture needs the room.
        caption.setText(lines.caption(look.texts()).orElse(""));
        boolean stale = running
                && picture.isVisible()
                && lines.line(SPEECH_LINGERS_MILLIS).isEmpty();
        Boxes.show(caption, !caption.getText().isEmpty() && !speech.isVisible() && !stale);
        caption.pseudoClassStateChanged(LONG, caption.getText().length() > LONG_CAPTION);
        signs.showPause(model, !briefing.isVisible() && !picture.isVisible());
    }
}
