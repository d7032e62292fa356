package dogwatch.fx.instruments.hoops;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.art.Art;
import javafx.scene.paint.Color;

/** A basketball player's head and skin colour. A game names each under {@code face.KEY} in its bundle. */
public enum PlayerLook {
    MATE("#d9a277"),
    BOSUN("#a86c48"),
    QUARTERMASTER("#e8b894"),
    TANAKA("#e2b78c"),
    LINDQVIST("#f0cdb0"),
    OKAFOR("#8a5a3c");

    private final String skin;

    PlayerLook(String skin) {
        this.skin = skin;
    }

    public Art head() {
        return Art.of(PlayerLook.class, "head-" + Keys.of(this));
    }

    /** Returns the skin colour, which matches the head's picture. */
    Color skin() {
        return Color.web(skin);
    }
}
