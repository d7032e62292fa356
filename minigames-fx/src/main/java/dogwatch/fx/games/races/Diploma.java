package dogwatch.fx.games.races;

import dogwatch.fx.instruments.CelSprite;
import dogwatch.fx.instruments.Lettering;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.RaceView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** The certificate for a backed winner: its picture, and the finishing order. */
final class Diploma extends Group {
    private static final double MIDDLE = 270;
    private static final Vec TITLE = new Vec(MIDDLE, 58);
    private static final Vec CITATION = new Vec(MIDDLE, 86);
    private static final Vec PORTRAIT = new Vec(156, 200);
    private static final double PORTRAIT_ZOOM = 1.7;
    private static final Vec NAME = new Vec(156, 330);
    private static final Vec FIRST_LINE = new Vec(306, 138);
    private static final double LINE = 27;

    Diploma(Look look, RaceView.Certificate certificate) {
        Color ink = look.color(Tone.GROUND);
        Runner winner = certificate.order().get(0);
        getChildren()
                .addAll(
                        look.sprite(Art.of(Diploma.class, "certificate")),
                        CelSprite.placed(new Animal(look, winner, certificate.lane(), PORTRAIT_ZOOM), PORTRAIT),
                        Lettering.ADVICE.centred(TITLE, look.text("certificate.title"), ink),
                        Lettering.ENGRAVED.centred(
                                CITATION, look.text("certificate.citation", certificate.race()), ink),
                        Lettering.ADVICE.centred(NAME, Animal.name(look, winner), ink));
        for (int place = 0; place < certificate.order().size(); place++) {
            String line = look.text(
                    "certificate.line",
                    place + 1,
                    Animal.name(look, certificate.order().get(place)));
            getChildren().add(Lettering.ENGRAVED.from(FIRST_LINE.plus(new Vec(0, LINE * place)), line, ink));
        }
    }

    Image picture() {
        return snapshot(null, null);
    }
}
