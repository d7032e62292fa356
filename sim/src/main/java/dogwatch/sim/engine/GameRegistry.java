package dogwatch.sim.engine;

import dogwatch.sim.contract.RepairGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeSet;

/** The games that this installation can play, in the order in which they were registered. */
public final class GameRegistry {
    private final List<Game<?, ?, ?>> games;

    public GameRegistry(List<Game<?, ?, ?>> games) {
        this.games = List.copyOf(games);
        Set<String> seen = new TreeSet<>();
        for (String type : types()) {
            if (!seen.add(type)) {
                throw new IllegalArgumentException("two games have the type '" + type + "'");
            }
        }
    }

    public static GameRegistry load(ClassLoader loader) {
        List<Game<?, ?, ?>> found = new ArrayList<>();
        for (Game<?, ?, ?> game : ServiceLoader.load(Game.class, loader)) {
            found.add(game);
        }
        return new GameRegistry(found);
    }

    public List<Game<?, ?, ?>> all() {
        return games;
    }

    public List<String> types() {
        return games.stream().map(game -> game.info().type()).toList();
    }

    public Optional<Game<?, ?, ?>> find(String type) {
        return games.stream().filter(game -> game.info().type().equals(type)).findFirst();
    }

    /** Returns the games that suit any repair. */
    public List<RepairGame> repairGames() {
        return games.stream()
                .filter(game -> !game.repairs().isEmpty())
                .map(game -> new RepairGame(
                        game.info().type(), game.repairs(), game.weaknesses(), game instanceof SharedGame))
                .toList();
    }
}
