package dogwatch.stations.viewscreen;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;

/** A contact's picture and name, and the line to the room that it will hit. */
final class ContactMarker extends Group {
    private static final double LABEL_WIDTH = 124;
    private static final double LABEL_HEIGHT = 48;
    private static final double LABEL_TOP = 22;
    private static final double DASH = 8;
    private static final double LABEL_ASIDE = 30;
    /** Above this y position, a label under the contact's picture would overlap the hull. */
    private static final double ABOVE_THE_SHIP = -110;

    private static final PseudoClass LEFT = PseudoClass.getPseudoClass("left");
    private static final PseudoClass RIGHT = PseudoClass.getPseudoClass("right");

    private final Look look;
    private final Group picture = new Group();
    private final Label words = Boxes.styled(Type.LEAD.label("", Tone.INFO), "contact");
    private final Line course = new Line();
    private @Nullable Art shownArt;

    ContactMarker(Look look) {
        this.look = look;
        words.setMinSize(LABEL_WIDTH, LABEL_HEIGHT);
        words.setMaxSize(LABEL_WIDTH, LABEL_HEIGHT);

        course.setStroke(look.color(Tone.DANGER));
        course.setStrokeWidth(2);
        course.getStrokeDashArray().setAll(DASH, DASH);
        getChildren().addAll(course, picture, words);
    }

    void show(ViewscreenModel.Sighting sighting, Point2D at, Optional<Point2D> aim) {
        ContactKind kind = sighting.kind();
        Art art = Art.of(ContactMarker.class, kind == null ? "unknown" : Keys.of(kind))
                .tinted(sighting.tone());
        if (!art.equals(shownArt)) {
            shownArt = art;
            picture.getChildren().setAll(look.sprites().centred(art));
        }
        sighting.tone().on(words).setText(sighting.words());
        placeWords(at);
        setTranslateX(at.getX());
        setTranslateY(at.getY());
        course.setVisible(aim.isPresent());
        aim.ifPresent(target -> {
            course.setEndX(target.getX() - at.getX());
            course.setEndY(target.getY() - at.getY());
        });
    }

    private void placeWords(Point2D at) {
        boolean aside = at.getY() < ABOVE_THE_SHIP;
        boolean left = at.getX() > 0;
        words.pseudoClassStateChanged(LEFT, aside && left);
        words.pseudoClassStateChanged(RIGHT, aside && !left);
        if (aside) {
            words.relocate(left ? -LABEL_ASIDE - LABEL_WIDTH : LABEL_ASIDE, -LABEL_HEIGHT / 2);
        } else {
            words.relocate(-LABEL_WIDTH / 2, LABEL_TOP);
        }
    }
}
