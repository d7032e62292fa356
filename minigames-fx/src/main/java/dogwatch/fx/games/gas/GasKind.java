package dogwatch.fx.games.gas;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.gas.GasAmount;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The three gases as they are drawn. Each has its own shape and letter as well as its colour. */
enum GasKind {
    OXYGEN(Tone.INFO),
    NITROGEN(Tone.GOOD),
    FUEL(Tone.EMBER);

    private final Tone tone;

    GasKind(Tone tone) {
        this.tone = tone;
    }

    Tone tone() {
        return tone;
    }

    int in(GasAmount mix) {
        return switch (this) {
            case OXYGEN -> mix.oxygen();
            case NITROGEN -> mix.nitrogen();
            case FUEL -> mix.fuel();
        };
    }

    Art unit() {
        return GasArt.named(Keys.of(this));
    }

    /** Returns the outline of a unit that is on its way, or that the selected valve would send. */
    Art coming() {
        return GasArt.named(Keys.of(this) + "-coming");
    }

    /** Returns the outline of a unit that the cabin still needs. It never needs fuel. */
    Art socket() {
        return GasArt.named(Keys.of(this) + "-socket");
    }

    static List<GasKind> unitsOf(GasAmount mix) {
        return Stream.of(values())
                .flatMap(kind -> Collections.nCopies(kind.in(mix), kind).stream())
                .toList();
    }
}
