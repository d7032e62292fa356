package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.store.ResultTables.Best;
import dogwatch.sim.contract.MiniGameContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

/** The player's best score at each game and difficulty, in practice and on watch. */
public final class PersonalBests {
    /**
     * The settings row for bests on shared ships. Their host stores the results, so each console keeps its own bests.
     */
    private static final String SHARED_SHIPS = "shared_ship_bests";

    private static final String IN_PRACTICE = """
            SELECT minigame_type, difficulty, MAX(score) AS best FROM practice_results
            WHERE id <> :except GROUP BY minigame_type, difficulty
            """;

    /**
     * Selects the player's bests on watch. The AI crew's results are left out by their ids, which begin with the
     * watch's.
     */
    private static final String ON_WATCH = """
            SELECT r.minigame_type, r.difficulty, MAX(r.score) AS best
            FROM minigame_results r JOIN tasks t ON t.id = r.task_id JOIN watches w ON w.id = t.watch_id
            WHERE r.verified AND LOCATE(w.id, r.id) <> 1 AND (w.by_player OR (w.hosted AND r.played_by = :player))
            GROUP BY r.minigame_type, r.difficulty
            """;

    private PersonalBests() {}

    public static List<Best> all(Handle sql) {
        return without(sql, "");
    }

    /** The best score at the same game and difficulty as a practice run, leaving that run out. It is 0 if there is none. */
    public static int bestExcluding(Handle sql, ResultTables.Finished run) {
        MiniGameContext context = run.setup().context();
        return without(sql, run.id()).stream()
                .filter(best ->
                        best.minigameType().equals(context.minigameType()) && best.difficulty() == context.difficulty())
                .mapToInt(Best::score)
                .max()
                .orElse(0);
    }

    /** Saves a score from a shared ship, if it beats the one saved for that game and difficulty. */
    public static void addFromSharedShip(Handle sql, Best score) {
        List<Best> before = onSharedShips(sql);
        List<Best> after = highest(Stream.concat(before.stream(), Stream.of(score)));
        if (!after.equals(before)) {
            sql.execute("MERGE INTO settings KEY (name) VALUES (?, ?)", SHARED_SHIPS, Json.write(after));
        }
    }

    private static List<Best> without(Handle sql, String practiceRunId) {
        String player = SettingsTable.playerName(sql).orElse("");
        return highest(Stream.of(
                        read(sql.createQuery(IN_PRACTICE).bind("except", practiceRunId)),
                        read(sql.createQuery(ON_WATCH).bind("player", player)),
                        onSharedShips(sql))
                .flatMap(List::stream));
    }

    private static List<Best> read(Query query) {
        return query.map((row, context) ->
                        new Best(row.getString("minigame_type"), row.getInt("difficulty"), row.getInt("best")))
                .list();
    }

    private static List<Best> onSharedShips(Handle sql) {
        return sql.select("SELECT setting FROM settings WHERE name = ?", SHARED_SHIPS)
                .mapTo(String.class)
                .findOne()
                .map(json -> Json.readList(json, Best.class))
                .orElse(List.of());
    }

    private static List<Best> highest(Stream<Best> scores) {
        Map<Map.Entry<String, Integer>, Best> highest = new LinkedHashMap<>();
        scores.forEach(score -> highest.merge(
                Map.entry(score.minigameType(), score.difficulty()),
                score,
                (kept, next) -> next.score() > kept.score() ? next : kept));
        return List.copyOf(highest.values());
    }
}
