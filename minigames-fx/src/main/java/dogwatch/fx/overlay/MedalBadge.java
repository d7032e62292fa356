package dogwatch.fx.overlay;

import dogwatch.sim.engine.Medal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;

/** A medal, drawn as one, two or three stars in the medal's colour. */
public final class MedalBadge extends HBox {
    public MedalBadge(Look look, Medal medal) {
        super(Boxes.TIGHT);
        setAlignment(Pos.CENTER_LEFT);
        setAccessibleText(look.texts().name("medal", medal));
        for (Medal step : Medal.values()) {
            getChildren().add(Icon.STAR.node(step.compareTo(medal) <= 0 ? toneOf(medal) : Tone.LINE));
        }
    }

    public static Tone toneOf(Medal medal) {
        return switch (medal) {
            case BRONZE -> Tone.EMBER;
            case SILVER -> Tone.STEEL;
            case GOLD -> Tone.YELLOW;
        };
    }
}
