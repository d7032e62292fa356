package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The objects drawn on the deck according to its state: signs, finds, mist, barriers and trophies. */
final class DeckProps extends Group {
    private static final double CRATE_RISE = 46;
    private static final double TRAIL_RISE = 6;
    private static final double LABEL_RISE = 86;
    private static final double MARKER_RISE = 34;
    private static final Point2D TROPHY_SHELF = new Point2D(1147, 324);
    private static final double TROPHY_PITCH = 14;
    private static final Point2D COUNTER_SIGN = new Point2D(470, 291);

    private final Look look;

    DeckProps(Look look) {
        this.look = look;
        setMouseTransparent(true);
    }

    void show(DeckState life, String console) {
        getChildren().clear();
        for (Place place : Place.values()) {
            String name = look.texts().name("station", place.venue());
            boolean closed = life.closed().contains(place);
            sign(
                    closed ? look.text("deck.closed", name) : name,
                    closed ? Tone.DANGER : Tone.of(place.venue()),
                    signOf(place));
            if (closed) {
                sprite(Art.of(DeckProps.class, "barrier"), WalkableArea.door(place));
            }
        }
        sign(look.texts().name("deck.tab", StoresScreen.Tab.WARES), Tone.INFO, COUNTER_SIGN);
        for (FishingWater water : FishingWater.values()) {
            if (life.charted(water)) {
                sign(
                        look.texts().name("water", water),
                        Tone.INFO,
                        middleOf(water).add(0, MARKER_RISE + Boxes.WIDE));
            } else {
                sprite(Art.of(DeckProps.class, "mist"), middleOf(water));
            }
        }
        for (int place = 0; place < Math.min(life.trophies().size(), Difficulty.MAX); place++) {
            sprite(Art.of(DeckProps.class, "trophy"), TROPHY_SHELF.add(place * TROPHY_PITCH, 0));
        }
        Spots.of(life).forEach(spot -> mark(spot, life, console));
    }

    private void mark(Spot spot, DeckState life, String console) {
        if (spot instanceof Spot.Find lying) {
            draw(lying.find(), spot.at());
        }
        if (SpotActivities.waiting(spot, life, console).isPresent()) {
            sign(look.text("deck.unfinished"), Tone.YELLOW, spot.at().add(0, Boxes.MARGIN));
        } else if (!(spot instanceof Spot.Find) && !(spot instanceof Spot.Bank bank && !life.charted(bank.water()))) {
            sprite(Art.of(DeckProps.class, "footing").tinted(Tone.TEXT), spot.at());
        }
    }

    @Exhaustive(value = Discovery.class, otherwise = Discovery.Charted.class)
    private void draw(Discovery discovery, Point2D at) {
        if (discovery instanceof Discovery.Crate crate) {
            sprite(Art.of(DeckProps.class, "crate"), at.subtract(0, CRATE_RISE));
            sign(look.text("deck.lock", crate.difficulty()), Tone.CAUTION, at.subtract(0, LABEL_RISE));
        } else if (discovery instanceof Discovery.Tracks tracks) {
            sprite(Art.of(DeckProps.class, "tracks-" + Keys.of(tracks.quarry())), at.subtract(0, TRAIL_RISE));
        } else if (discovery instanceof Discovery.Carcass carcass) {
            sprite(Art.of(DeckProps.class, "carcass-" + Keys.of(carcass.quarry())), at.subtract(0, TRAIL_RISE));
            sprite(Art.of(DeckProps.class, "marker").tinted(Tone.YELLOW), at.subtract(0, MARKER_RISE + Boxes.WIDE));
        }
    }

    private static Point2D signOf(Place place) {
        return switch (place) {
            case GALLEY -> new Point2D(346, 233);
            case HYDROPONICS -> new Point2D(760, 233);
            case LOUNGE -> new Point2D(902, 233);
            case CARGO_HOLD -> new Point2D(160, 291);
            case GYM -> new Point2D(920, 291);
            case HOLODECK -> new Point2D(1146, 358);
            case SHORE -> new Point2D(790, 560);
        };
    }

    private static Point2D middleOf(FishingWater water) {
        return switch (water) {
            case REED_LAKE -> new Point2D(164, 696);
            case KELP_TRENCH -> new Point2D(464, 712);
            case ICE_ABYSS -> new Point2D(1122, 698);
        };
    }

    private void sign(String words, Tone tone, Point2D at) {
        centred(Boxes.styled(Type.CAPTION.label(words, tone), "sign"), at);
    }

    private void centred(Region region, Point2D at) {
        region.layoutXProperty().bind(region.widthProperty().divide(-2).add(at.getX()));
        region.layoutYProperty().bind(region.heightProperty().divide(-2).add(at.getY()));
        getChildren().add(region);
    }

    private void sprite(Art art, Point2D at) {
        Node sprite = look.sprites().centred(art);
        sprite.setTranslateX(at.getX());
        sprite.setTranslateY(at.getY());
        getChildren().add(sprite);
    }
}
