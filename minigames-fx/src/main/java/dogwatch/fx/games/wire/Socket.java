package dogwatch.fx.games.wire;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** A terminal, centred on the origin: a ring round its symbol, which fills with light when the circuit is live. */
final class Socket extends Group {
    private static final double GHOST_SHIFT = 5;
    private static final double GHOST_OPACITY = 0.45;

    private record Face(int symbol, boolean live, boolean scrambled) {}

    private final Look look;
    private final Tone tone;
    private final double scale;
    private final Node dead;
    private final Node lit;
    private @Nullable Face shown;

    Socket(Look look, int colour, double scale) {
        this.look = look;
        this.tone = WireArt.tone(colour);
        this.scale = scale;
        dead = WireArt.sprite(look, WireArt.named("terminal").tinted(tone), scale);
        lit = WireArt.sprite(look, WireArt.named("terminal-live").tinted(tone), scale);
        // Request this sprite early, so that it is baked before the circuit goes live.
        symbol(colour, Tone.GROUND);
    }

    void show(int symbol, boolean live, boolean scrambled) {
        Face face = new Face(symbol, live, scrambled);
        if (face.equals(shown)) {
            return;
        }
        shown = face;
        getChildren().setAll(live ? lit : dead);
        if (scrambled) {
            // Add coloured ghost images, so that a scrambled symbol is never mistaken for a true one.
            getChildren().addAll(ghost(symbol, Tone.PINK, -1), ghost(symbol, Tone.INFO, 1));
        }
        getChildren().add(symbol(symbol, live ? Tone.GROUND : tone));
    }

    private Node ghost(int symbol, Tone colour, int side) {
        Node ghost = symbol(symbol, colour);
        ghost.setTranslateX(side * GHOST_SHIFT);
        ghost.setOpacity(GHOST_OPACITY);
        return ghost;
    }

    private Node symbol(int symbol, Tone colour) {
        return WireArt.sprite(look, WireArt.named("symbol-" + symbol).tinted(colour), scale);
    }
}
