package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.shipplan.PlanLayout;
import dogwatch.stations.shipplan.RecentStrike;
import dogwatch.stations.shipplan.ShipPlan;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** The viewscreen's picture of the ship in space, with its stars, shields, interior and contacts. */
final class SpaceView extends Pane {
    private static final double ZOOM = 0.56;
    private static final double LONGEST_JET = 4;
    private static final Point2D MIDSHIPS = new Point2D(PlanLayout.WIDTH / 2, PlanLayout.HEIGHT / 2);

    private static final double SHAKE = 6;
    private static final double SHAKE_SECONDS = 0.2;
    private static final double SHAKE_PERIOD = 0.07;
    private static final double FLASH_SECONDS = 1.2;
    /** The stars repaint the whole picture, so it is drawn at no more than about thirty frames a second. */
    private static final double REDRAW_SECONDS = 0.03;

    private final Look look;
    private final ShipPlan plan;
    private final Starfield stars;
    private final Node shield;
    private final Node flash;
    private final Group vessel;
    private final Group contacts = new Group();
    private final Map<String, ContactMarker> markers = new LinkedHashMap<>();
    private double thrust;

    private int lastHit;
    private double sinceHit = FLASH_SECONDS;
    private double sinceRedraw;

    SpaceView(Look look) {
        this.look = look;
        plan = new ShipPlan(look, ZOOM, LONGEST_JET);
        stars = new Starfield(look);
        Art bubble = Art.of(SpaceView.class, "shield").zoomed(ZOOM);
        shield = look.sprites().centred(bubble.tinted(Tone.INFO));
        shield.setId("shield");
        flash = look.sprites().centred(bubble.tinted(Tone.DANGER));
        flash.setVisible(false);
        Group hull = new Group(plan.picture(), plan.crewLayer());
        hull.setTranslateX(-MIDSHIPS.getX() * ZOOM);
        hull.setTranslateY(-MIDSHIPS.getY() * ZOOM);
        vessel = new Group(shield, flash, hull);
        Group middle = new Group(look.sprites().centred(Art.of(SpaceView.class, "nebula")), vessel, contacts);
        middle.setManaged(false);
        middle.translateXProperty().bind(widthProperty().divide(2));
        middle.translateYProperty().bind(heightProperty().divide(2));
        Rectangle window = new Rectangle();
        window.widthProperty().bind(widthProperty());
        window.heightProperty().bind(heightProperty());
        setClip(window);
        setId("space");
        getChildren().addAll(stars, middle);
    }

    void show(ViewscreenModel model) {
        ShipState ship = model.ship();
        plan.show(ship);
        thrust = ship.moderation().paused() ? 0 : ship.output(SystemId.ENGINES);
        shield.setOpacity(Math.sqrt(ship.output(SystemId.SHIELDS) / 2));
        RecentStrike.latest(ship).filter(hit -> hit.number() != lastHit).ifPresent(hit -> {
            lastHit = hit.number();
            sinceHit = 0;
        });
        showContacts(model.sightings());
    }

    private void showContacts(List<ViewscreenModel.Sighting> sightings) {
        markers.keySet()
                .retainAll(sightings.stream().map(ViewscreenModel.Sighting::id).toList());
        ContactRing ring = new ContactRing(getWidth(), getHeight());
        for (ViewscreenModel.Sighting sighting : sightings) {
            Optional<Point2D> aim = Optional.ofNullable(sighting.aimedAt())
                    .map(room -> PlanLayout.centre(room).subtract(MIDSHIPS).multiply(ZOOM));
            markers.computeIfAbsent(sighting.id(), id -> new ContactMarker(look))
                    .show(sighting, ring.place(sighting.track()), aim);
        }
        if (!contacts.getChildren().equals(List.copyOf(markers.values()))) {
            contacts.getChildren().setAll(markers.values());
        }
    }

    void animate(double seconds) {
        sinceRedraw += seconds;
        if (sinceRedraw < REDRAW_SECONDS) {
            return;
        }
        stars.animate(sinceRedraw, thrust, getWidth(), getHeight());
        plan.animate(sinceRedraw);
        sinceHit += sinceRedraw;
        flash.setVisible(sinceHit < FLASH_SECONDS);
        flash.setOpacity(Math.max(0, 1 - sinceHit / FLASH_SECONDS));
        boolean shaking = sinceHit < SHAKE_SECONDS && !look.reducedMotion();
        vessel.setTranslateY(shaking ? SHAKE * (2 * Ease.wave(sinceHit, SHAKE_PERIOD) - 1) : 0);
        sinceRedraw = 0;
    }
}
