package dogwatch.stations.viewscreen;

import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.space.SpaceText;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Rectangle;

/** A contact's picture, which grows as it nears, over its name. Brackets pulse round one that is about to hit. */
final class ContactMarker extends Group {
    /** The words hang below the origin, and the picture stands on it. */
    static final Rectangle2D WORDS = new Rectangle2D(-73, 0, 146, 52);

    /** Art is baked at two sizes, because a picture that is shrunk by more than half looks ragged. */
    private static final double SMALL_ART = 80;

    private static final double GLIDE_SECONDS = 0.6;
    private static final double BRACKET_WIDTH = 3;
    private static final double BRACKET_SWELL = 0.14;
    private static final double BRACKET_SECONDS = 0.9;
    /** The length of each arm of a corner bracket, as a share of the marker's side. */
    private static final double BRACKET_DASH = 0.25;

    private final Look look;
    private final SpriteSlot smallArt;
    private final SpriteSlot largeArt;
    private final Rectangle brackets;
    private final Group picture;
    private final Label words = Boxes.styled(Type.LEAD.label("", Tone.INFO), "contact");
    private ContactPlaces.Place wanted;
    private double size;
    private double age;

    ContactMarker(Look look, String id, ContactPlaces.Place first) {
        this.look = look;
        wanted = first;
        size = first.size();
        smallArt = new SpriteSlot(look);
        largeArt = new SpriteSlot(look);
        brackets = Shapes.outlined(new Rectangle(), look.color(Tone.DANGER), BRACKET_WIDTH);
        words.setMinSize(WORDS.getWidth(), WORDS.getHeight());
        words.setMaxSize(WORDS.getWidth(), WORDS.getHeight());
        words.setLayoutX(WORDS.getMinX());
        setId("sighting-" + id);
        setTranslateX(first.x());
        picture = new Group(smallArt, largeArt, brackets);
        getChildren().addAll(picture, words);
    }

    void show(ViewscreenModel.Sighting sighting, ContactPlaces.Place place) {
        wanted = place;
        smallArt.show(SpaceArt.contact(sighting.contact(), SMALL_ART));
        largeArt.show(SpaceArt.contact(sighting.contact(), ContactPlaces.LARGEST));
        brackets.setVisible(sighting.contact().warned());
        SpaceText.tone(sighting.contact()).on(words).setText(sighting.words());
        animate(0);
    }

    void animate(double seconds) {
        age += look.reducedMotion() ? 0 : seconds;
        size = Ease.follow(size, wanted.size(), seconds, GLIDE_SECONDS);
        setTranslateX(Math.rint(Ease.follow(getTranslateX(), wanted.x(), seconds, GLIDE_SECONDS)));
        resize(smallArt, SMALL_ART, size <= SMALL_ART);
        resize(largeArt, ContactPlaces.LARGEST, size > SMALL_ART);
        picture.setTranslateY(-size / 2);
        if (brackets.isVisible()) {
            double side = size * (1 - BRACKET_SWELL * Ease.wave(age, BRACKET_SECONDS));
            brackets.setX(-side / 2);
            brackets.setY(-side / 2);
            brackets.setWidth(side);
            brackets.setHeight(side);
            brackets.getStrokeDashArray().setAll(2 * BRACKET_DASH * side, (1 - 2 * BRACKET_DASH) * side);
            brackets.setStrokeDashOffset(BRACKET_DASH * side);
        }
    }

    private void resize(Node art, double baked, boolean shown) {
        art.setVisible(shown);
        art.setScaleX(size / baked);
        art.setScaleY(size / baked);
    }
}
