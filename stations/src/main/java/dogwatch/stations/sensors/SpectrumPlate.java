package dogwatch.stations.sensors;

import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.styles.Look;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The plate with the spectrum, and a line that says what the tuner is receiving. */
final class SpectrumPlate extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(616, 364, 528, 160);
    private static final Rectangle2D RECEPTION = new Rectangle2D(120, 13, 388, 22);

    private final FixedLabel reception = add(new FixedLabel(FixedLabel.Face.ADVICE, RECEPTION, Pos.CENTER_RIGHT));
    private final Spectrum spectrum;

    SpectrumPlate(Look look, SensorsActions actions) {
        super(BOX, look.text("spectrum"));
        reception.setId("reception");
        spectrum = add(new Spectrum(look, actions));
    }

    Spectrum spectrum() {
        return spectrum;
    }

    void show(ArrayReading array) {
        reception.show(array.reception());
        spectrum.show(array);
    }
}
