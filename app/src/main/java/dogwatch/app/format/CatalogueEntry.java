package dogwatch.app.format;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;

/** A game's definition in the JSON form that scripts read. */
public record CatalogueEntry(
        String type,
        String name,
        String description,
        Venue station,
        MiniGameDefinition.DifficultyParams difficultyParams,
        MiniGameDefinition.Outcomes outcomes,
        boolean enabled) {
    public static CatalogueEntry of(MiniGameDefinition game, boolean enabled) {
        return new CatalogueEntry(
                game.type(),
                game.name(),
                game.description(),
                game.venue(),
                game.difficultyParams(),
                game.outcomes(),
                enabled);
    }
}
