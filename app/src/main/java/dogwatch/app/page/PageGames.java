package dogwatch.app.page;

import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.talk.CrewGame;
import dogwatch.styles.text.Texts;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The games that a page can play, which are the crew games. */
public record PageGames(GameRegistry games) {
    public boolean has(String type) {
        return games.find(type).filter(CrewGame.class::isInstance).isPresent();
    }

    Set<String> among(Set<String> types) {
        return types.stream().filter(this::has).collect(Collectors.toSet());
    }

    /** Returns the package of a game's screen, which holds its words and its cover. It is named after that of the rules. */
    public Optional<String> screenPackage(String type) {
        return games.find(type)
                .filter(CrewGame.class::isInstance)
                .map(game -> game.getClass().getPackageName().replace("dogwatch.sim.", "dogwatch.fx."));
    }

    Texts textsOf(String type) {
        return PageTexts.MATCHES.withBundleIn(screenPackage(type).orElseThrow());
    }
}
