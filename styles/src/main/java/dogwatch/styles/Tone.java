package dogwatch.styles;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.controls.Ink;
import dogwatch.styles.input.LocalPlayer;
import javafx.scene.Node;

/** A colour, named by its meaning. The values are in {@code tokens.css}. */
public enum Tone {
    GROUND,
    PANEL,
    RAISED,
    LINE,
    TEXT,
    MUTED,
    CAUTION,
    INFO,
    GOOD,
    DANGER,
    VIOLET,
    YELLOW,
    PINK,
    EMBER,
    STEEL,
    SHADOW;

    private static final String CLASS_PREFIX = "tone-";
    private static final double HEALTHY = 70;
    private static final double FAILING = 40;

    public static Tone of(Station station) {
        return switch (station) {
            case ENGINEERING -> CAUTION;
            case SENSORS -> INFO;
            case LIFE_SUPPORT -> GOOD;
            case COMMAND -> VIOLET;
        };
    }

    /** Returns a player's colour. Always show it with their number, so that nothing depends on colour alone. */
    public static Tone of(LocalPlayer player) {
        return player == LocalPlayer.FIRST ? CAUTION : GOOD;
    }

    public static Tone of(Venue venue) {
        return switch (venue) {
            case ENGINEERING, CARGO_HOLD -> CAUTION;
            case SENSORS, SHORE -> INFO;
            case LIFE_SUPPORT, HYDROPONICS -> GOOD;
            case GALLEY -> EMBER;
            case LOUNGE -> PINK;
            case GYM -> YELLOW;
            case COMMAND, HOLODECK -> VIOLET;
        };
    }

    public static Tone of(Outcome outcome) {
        return switch (outcome) {
            case SUCCESS -> GOOD;
            case PARTIAL -> CAUTION;
            case FAILURE, ABORT -> DANGER;
        };
    }

    public static Tone of(Ink ink) {
        return ink == Ink.PLAIN ? TEXT : valueOf(ink.name());
    }

    public static Tone ofHealth(double health) {
        if (health >= HEALTHY) {
            return GOOD;
        }
        return health >= FAILING ? CAUTION : DANGER;
    }

    /** Makes this tone the accent colour of the node and everything inside it. */
    public <N extends Node> N on(N node) {
        String styleClass = CLASS_PREFIX + Keys.of(this);
        if (!node.getStyleClass().contains(styleClass)) {
            node.getStyleClass().removeIf(name -> name.startsWith(CLASS_PREFIX));
            node.getStyleClass().add(styleClass);
        }
        return node;
    }
}
