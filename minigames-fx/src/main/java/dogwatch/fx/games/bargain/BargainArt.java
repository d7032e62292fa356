package dogwatch.fx.games.bargain;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.Sin;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Looks up Bargain's sprites, and builds the small shapes that its screen's parts share. */
final class BargainArt {
    private static final double LORD_ZOOM = 1.6;
    private static final int LORD_PHASES = 3;
    private static final double ROUNDING = 12;

    private BargainArt() {}

    static Art named(String name) {
        return Art.of(BargainArt.class, name);
    }

    static Art creature(CreatureKind kind, BargainView view) {
        BargainView.Boss boss = view.boss();
        return kind.boss() ? lord(boss == null ? 1 : boss.phase()) : named("creatures/" + Keys.of(kind));
    }

    static Art lord(int phase) {
        return named("creatures/lord-" + Math.max(1, Math.min(phase, LORD_PHASES)))
                .zoomed(LORD_ZOOM);
    }

    static Art sin(Sin sin) {
        return named("sins/" + Keys.of(sin)).tinted(tone(sin));
    }

    static Art mark(String name) {
        return named("marks/" + name);
    }

    static Tone tone(Sin sin) {
        return switch (sin) {
            case WRATH -> Tone.DANGER;
            case PRIDE -> Tone.VIOLET;
            case GREED -> Tone.YELLOW;
            case ENVY -> Tone.GOOD;
            case GLUTTONY -> Tone.EMBER;
            case LUST -> Tone.PINK;
            case SLOTH -> Tone.INFO;
        };
    }

    /** Gives a box a rounded background with a border. */
    static void plate(Region box, Color fill, Color edge, double edgeWidth) {
        CornerRadii corners = new CornerRadii(ROUNDING);
        box.setBackground(new Background(
                new BackgroundFill(edge, corners, Insets.EMPTY),
                new BackgroundFill(fill, new CornerRadii(ROUNDING - edgeWidth), new Insets(edgeWidth))));
    }

    static Label centred(Label label) {
        label.setTextAlignment(TextAlignment.CENTER);
        return label;
    }
}
