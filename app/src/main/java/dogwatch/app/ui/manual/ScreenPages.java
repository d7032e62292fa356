package dogwatch.app.ui.manual;

import static java.util.Map.entry;

import dogwatch.app.manual.Manual;
import dogwatch.app.manual.ManualPage;
import dogwatch.app.manual.Place;
import dogwatch.sim.engine.Game;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;

/** Says which place in the manual explains a screen. A screen is known by its node's id, so it needs no code for this. */
public final class ScreenPages {

    /** For a screen that has no page of its own, such as one that is still loading. */
    static final Place USUAL = Place.of("docs/playing.md");

    private static final Place ANY_GAME = Place.of("docs/playing.md#in-a-game");
    private static final String GAMES = "docs/games/";

    private static final Map<String, String> BY_ID = Map.ofEntries(
            entry("start", "docs/playing.md"),
            entry("scenarios", "docs/playing.md#the-watch"),
            entry("debrief", "docs/playing.md#the-debrief"),
            entry("practice", "docs/playing.md#practice"),
            entry("logbook", "docs/playing.md#the-logbook"),
            entry("history", "docs/playing.md#the-logbook"),
            entry("lights", "docs/lights.md"),
            entry("settings", "docs/settings.md"),
            entry("songs", "docs/games/music.md#songs"),
            entry("engineering", "docs/ship.md#engineering"),
            entry("sensors", "docs/ship.md#sensors"),
            entry("life-support", "docs/ship.md#life-support"),
            entry("command", "docs/command.md"),
            entry("hand", "docs/hands.md"),
            entry("master", "docs/game-master.md"),
            entry("viewscreen", "docs/game-master.md#the-viewscreen"),
            entry("campaign-viewscreen", "docs/game-master.md#the-viewscreen"),
            entry("campaigns", "docs/campaign.md#saves"),
            entry("new-campaign", "docs/campaign.md"),
            entry("chart", "docs/campaign.md#the-chart"),
            entry("port", "docs/campaign.md#in-dock"),
            entry("ending", "docs/campaign.md#losing-and-winning"),
            entry("deck", "docs/deck.md"),
            entry("stores", "docs/deck.md#the-quartermaster"),
            entry("join", "docs/hosting.md"),
            entry("lobby", "docs/hosting.md"),
            entry("veil", "docs/hosting.md#when-the-network-fails"));

    private ScreenPages() {}

    public static List<Place> all() {
        return Stream.concat(BY_ID.values().stream().map(Place::of), Stream.of(USUAL, ANY_GAME))
                .toList();
    }

    /** Returns the place for the uppermost screen that is showing under a node. Of nested ones, the outer counts. */
    public static Optional<Place> of(Node node) {
        if (!node.isVisible()) {
            return Optional.empty();
        }
        Optional<Place> place =
                Optional.ofNullable(node.getId()).map(BY_ID::get).map(Place::of);
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        for (int index = children.size() - 1; index >= 0 && place.isEmpty(); index--) {
            place = of(children.get(index));
        }
        return place;
    }

    /** Returns the page that has a built-in game's name as its title. A plug-in's game gets what all games share. */
    public static Place of(Game<?, ?, ?> game, Manual manual) {
        return manual.pages().stream()
                .filter(page -> page.path().startsWith(GAMES)
                        && page.title().equals(game.info().definition().name()))
                .map(ManualPage::path)
                .map(Place::of)
                .findFirst()
                .orElse(ANY_GAME);
    }
}
