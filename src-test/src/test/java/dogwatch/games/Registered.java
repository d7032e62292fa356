package dogwatch.games;

import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import java.util.List;

/** The games that ship, for tests that run over all of them. */
public final class Registered {
    public static final GameRegistry GAMES = GameRegistry.load(Registered.class.getClassLoader());

    /** A few in a plain build, and the full 200 under the balance profile. */
    public static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private Registered() {}

    public static List<String> types() {
        return GAMES.types();
    }

    /** The short repairs of a watch, which feel the ship's modifiers and share one table of bot results. */
    public static List<String> watchTypes() {
        return types().stream()
                .filter(type -> game(type).info().definition().venue().onWatch())
                .toList();
    }

    public static Game<?, ?, ?> game(String type) {
        return GAMES.find(type).orElseThrow();
    }
}
