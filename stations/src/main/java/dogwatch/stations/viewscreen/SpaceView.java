package dogwatch.stations.viewscreen;

import dogwatch.sim.scenario.Side;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.stations.shipplan.RecentStrike;
import dogwatch.stations.space.ApparentSpeed;
import dogwatch.stations.space.SkyWindow;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The view ahead of the ship: the lane's sky and scenery, the fork, the contacts, a hit, and the floor plan's inset. */
final class SpaceView extends Pane {
    /** How far above the middle of the sky its lines meet, as a share of its height. */
    private static final double HORIZON_LIFT = 1.0 / 30;

    private static final double SHAKE = 6;
    private static final double SHAKE_SECONDS = 0.2;
    private static final double SHAKE_PERIOD = 0.07;
    private static final double FLASH_SECONDS = 1.2;
    private static final double FLASH_OPACITY = 0.45;
    /** How far the point ahead swings aside in the middle of a turn. */
    private static final double SWING = 300;

    private static final double SWING_SECONDS = 0.8;

    private final Look look;
    private final SkyWindow sky;
    private final StreamingScenery scenery;
    private final ForkSigns fork;
    private final Group contacts = new Group();
    private final Map<String, ContactMarker> markers = new LinkedHashMap<>();
    private final Rectangle flash;
    private final PlanInset inset;
    private final ApparentSpeed speed = new ApparentSpeed();
    private final Label whereabouts = Boxes.styled(Type.LEAD.label(""), "row-title", "over-space");
    private final Label forkTime = Boxes.styled(Type.FIGURE.label("", Tone.CAUTION), "big", "over-space");
    private final Region frame = Boxes.styled(new Region(), "space-frame");
    private final Rectangle window = new Rectangle();
    /** The scenery repaints the whole picture, so it moves less often than the frames come. */
    private final SteadyRate redraw = SteadyRate.scenery();

    private @Nullable ViewscreenModel shown;
    private double swing;
    private int lastHit;
    private double sinceHit = FLASH_SECONDS;

    SpaceView(Look look) {
        this.look = look;
        sky = new SkyWindow(look);
        scenery = new StreamingScenery(look);
        fork = new ForkSigns(look);
        inset = new PlanInset(look);
        flash = new Rectangle(0, 0, look.color(Tone.DANGER));
        flash.setId("hit-flash");
        flash.setVisible(false);
        whereabouts.setId("whereabouts");
        forkTime.setId("fork-time");
        Stream.of(scenery, contacts, flash).forEach(node -> node.setManaged(false));
        setClip(window);
        setId("space");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        getChildren().addAll(sky, scenery, fork, flash, inset, contacts, whereabouts, forkTime, frame);
        widthProperty().addListener(width -> Optional.ofNullable(shown).ifPresent(this::showContacts));
    }

    void show(ViewscreenModel model) {
        ShipState ship = model.ship();
        Course course = ship.course();
        if (shown == null || shown.ship().course().lane() != course.lane()) {
            sky.showing(course.lane());
            scenery.enter(course.lane());
        }
        shown = model;
        speed.show(ship);
        Course.Turn turn = course.turn();
        swing = turn == null ? 0 : turn.side() == Side.PORT ? SWING : -SWING;
        whereabouts.setText(model.whereabouts());
        Fork next = course.fork();
        forkTime.setVisible(next != null);
        forkTime.setText(next == null ? "" : model.space().timeTo(next));
        fork.show(model);
        inset.show(ship);
        RecentStrike.latest(ship).filter(hit -> hit.number() != lastHit).ifPresent(hit -> {
            lastHit = hit.number();
            sinceHit = 0;
        });
        showContacts(model);
    }

    private void showContacts(ViewscreenModel model) {
        ContactPlaces places = new ContactPlaces(getWidth());
        List<ContactMarker> placed = new ArrayList<>();
        for (ViewscreenModel.Sighting sighting : model.sightings()) {
            places.place(sighting.contact().track()).ifPresent(place -> {
                ContactMarker marker =
                        markers.computeIfAbsent(sighting.contact().id(), id -> new ContactMarker(look, id, place));
                marker.show(sighting, place);
                placed.add(0, marker);
            });
        }
        markers.values().retainAll(placed);
        if (!contacts.getChildren().equals(placed)) {
            contacts.getChildren().setAll(placed);
        }
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        for (Rectangle cover : List.of(window, flash)) {
            cover.setWidth(width);
            cover.setHeight(height);
        }
        sky.resize(width, height);
        fork.resize(width, height);
        frame.resize(width, height);
        scenery.setLayoutX(width / 2);
        scenery.setLayoutY(height / 2 - height * HORIZON_LIFT);
        contacts.setLayoutX(Math.rint(width / 2));
        contacts.setLayoutY(height - Boxes.WIDE - PlanInset.HEIGHT - ContactMarker.WORDS.getHeight());
        inset.resizeRelocate(Boxes.GAP, height - PlanInset.HEIGHT - Boxes.GAP, PlanInset.WIDTH, PlanInset.HEIGHT);
        whereabouts.autosize();
        whereabouts.relocate(Boxes.GAP, Boxes.GAP);
        forkTime.autosize();
        forkTime.relocate(width - forkTime.getWidth() - Boxes.GAP, Boxes.GAP);
    }

    void animate(double seconds) {
        redraw.pass(seconds, this::move);
    }

    private void move(double seconds) {
        scenery.animate(seconds, speed.pass(seconds));
        scenery.setTranslateX(
                look.reducedMotion() ? 0 : Ease.follow(scenery.getTranslateX(), swing, seconds, SWING_SECONDS));
        markers.values().forEach(marker -> marker.animate(seconds));
        inset.animate(seconds);
        sinceHit += seconds;
        flash.setVisible(sinceHit < FLASH_SECONDS);
        flash.setOpacity(FLASH_OPACITY * Math.max(0, 1 - sinceHit / FLASH_SECONDS));
        boolean shaking = sinceHit < SHAKE_SECONDS && !look.reducedMotion();
        setTranslateY(shaking ? SHAKE * (2 * Ease.wave(sinceHit, SHAKE_PERIOD) - 1) : 0);
    }
}
