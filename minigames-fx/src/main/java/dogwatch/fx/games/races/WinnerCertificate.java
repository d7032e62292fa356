package dogwatch.fx.games.races;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.RacesView;
import dogwatch.sim.games.races.Runner;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

/** The certificate for backing a winner, with the animal's picture and the finishing order. */
final class WinnerCertificate extends Group {
    private static final double MIDDLE = 270;
    private static final Vec TITLE = new Vec(MIDDLE, 58);
    private static final Vec CITATION = new Vec(MIDDLE, 86);
    private static final Vec PORTRAIT = new Vec(156, 200);
    private static final double PORTRAIT_ZOOM = 1.7;
    private static final Vec NAME = new Vec(156, 330);
    private static final Vec FIRST_LINE = new Vec(306, 138);
    private static final double LINE = 27;

    WinnerCertificate(Look look, RacesView.Certificate certificate) {
        Color ink = look.color(Tone.GROUND);
        Runner winner = certificate.order().get(0);
        getChildren()
                .addAll(
                        look.sprite(Art.of(WinnerCertificate.class, "certificate")),
                        FrameSprite.placed(new AnimalFigure(look, winner, certificate.lane(), PORTRAIT_ZOOM), PORTRAIT),
                        InstrumentText.ADVICE.centred(TITLE, look.text("certificate.title"), ink),
                        InstrumentText.ENGRAVED.centred(
                                CITATION, look.text("certificate.citation", certificate.race()), ink),
                        InstrumentText.ADVICE.centred(NAME, AnimalFigure.name(look, winner), ink));
        for (int place = 0; place < certificate.order().size(); place++) {
            String line = look.text(
                    "certificate.line",
                    place + 1,
                    AnimalFigure.name(look, certificate.order().get(place)));
            getChildren().add(InstrumentText.ENGRAVED.from(FIRST_LINE.plus(new Vec(0, LINE * place)), line, ink));
        }
    }

    Image picture() {
        return snapshot(null, null);
    }
}
