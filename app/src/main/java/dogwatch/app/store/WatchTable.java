package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.text.Texts;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The saved watches, and the row of every task that they have raised. */
public final class WatchTable {
    private static final Texts TEXTS = Texts.shared();

    private static final String SELECT =
            "SELECT id, snapshot, (SELECT scenario FROM scenarios WHERE scenarios.id = scenario_id) AS scenario FROM watches";

    /** A watch and its ship. */
    public record Saved(String id, ShipState ship) {}

    /** The best that the player has done at the scenario of that name. */
    public record Best(String name, boolean won, int score) {}

    private WatchTable() {}

    /** Who plays a watch, which decides where it can be continued. */
    public enum Kind {
        SOLO,
        HOSTED,
        /** Played by the AI crew alone. It is never continued. */
        BOTS
    }

    /** Stores a new watch. The campaign id is null for a single watch. */
    public static void insert(Handle sql, Saved watch, Kind kind, @Nullable String campaignId) {
        sql.execute(
                "INSERT INTO watches (id, name, by_player, hosted, campaign_id, scenario_id, snapshot) VALUES (?, ?, ?, ?, ?, ?, ?)",
                watch.id(),
                watch.ship().scenario().name(),
                kind == Kind.SOLO,
                kind == Kind.HOSTED,
                campaignId,
                ScenarioTable.save(sql, watch.ship().scenario()),
                Snapshots.write(watch.ship()));
        watch.ship().tasks().forEach(task -> save(sql, watch.id(), task));
    }

    public static void update(Handle sql, Saved watch, ShipState before) {
        ShipState ship = watch.ship();
        sql.execute("UPDATE watches SET snapshot = ? WHERE id = ?", Snapshots.write(ship), watch.id());
        if (!ship.running() && !neverFlown(ship)) {
            sql.execute(
                    "UPDATE watches SET won = ?, score = ? WHERE id = ?",
                    watch.ship().won(),
                    Scoring.of(watch.ship()).total(),
                    watch.id());
        }
        // The rules keep an unchanged task as the same object, so identity shows which ones need saving.
        Set<Task> unchanged = Collections.newSetFromMap(new IdentityHashMap<>());
        unchanged.addAll(before.tasks());
        ship.tasks().stream().filter(task -> !unchanged.contains(task)).forEach(task -> save(sql, watch.id(), task));
        if (!ship.running()) {
            sql.execute("UPDATE tasks SET closed_as = NULL WHERE watch_id = ? AND closed_as IS NOT NULL", watch.id());
        }
    }

    /** Whether the watch only shows a hosted campaign's ship at its stop. It gets no score, which keeps it out of the logbook. */
    public static boolean neverFlown(ShipState ship) {
        return ship.now() == 0 && ShipSimulation.betweenLegs(ship);
    }

    /** Rewrites a watch's scenario, snapshot and tasks before it is resumed, so that all are in the newest format. */
    public static void reopen(Handle sql, Saved watch) {
        sql.execute(
                "UPDATE watches SET scenario_id = ?, snapshot = ? WHERE id = ?",
                ScenarioTable.save(sql, watch.ship().scenario()),
                Snapshots.write(watch.ship()),
                watch.id());
        watch.ship().tasks().forEach(task -> save(sql, watch.id(), task));
    }

    private static Saved read(Handle sql, ResultSet row) throws SQLException {
        String id = row.getString("id");
        return new Saved(
                id,
                Snapshots.read(
                        row.getString("snapshot"),
                        row.getString("scenario"),
                        task -> sql.select("SELECT closed_as FROM tasks WHERE id = ?", storedId(id, task))
                                .mapTo(String.class)
                                .findOne()
                                .orElse("null")));
    }

    public static Kind kind(Handle sql, String id) {
        return sql.select(
                        "SELECT CASE WHEN hosted THEN 'HOSTED' WHEN by_player THEN 'SOLO' ELSE 'BOTS' END FROM watches WHERE id = ?",
                        id)
                .mapTo(Kind.class)
                .one();
    }

    /** Returns the watch's position among all stored watches, counting from 1. */
    public static long number(Handle sql, String id) {
        return sql.select("SELECT number FROM watches WHERE id = ?", id)
                .mapTo(long.class)
                .one();
    }

    /** The latest single watch of that kind, whether it is over or not. */
    public static Optional<Saved> latest(Handle sql, Kind kind) {
        return sql.select(
                        SELECT
                                + " WHERE by_player = ? AND hosted = ? AND campaign_id IS NULL ORDER BY number DESC LIMIT 1",
                        kind == Kind.SOLO,
                        kind == Kind.HOSTED)
                .map((row, context) -> read(sql, row))
                .findOne();
    }

    /** Returns a campaign's latest watch, whether it is over or not. */
    public static Optional<Saved> latestOfCampaign(Handle sql, String campaignId) {
        return sql.select(SELECT + " WHERE campaign_id = ? ORDER BY number DESC LIMIT 1", campaignId)
                .map((row, context) -> read(sql, row))
                .findOne();
    }

    public static Optional<Saved> read(Handle sql, String id) {
        return sql.select(SELECT + " WHERE id = ?", id)
                .map((row, context) -> read(sql, row))
                .findOne();
    }

    /** Returns the id of the campaign that the watch is a leg of, if it is one. */
    public static Optional<String> campaignOf(Handle sql, String id) {
        return sql.select("SELECT campaign_id FROM watches WHERE id = ? AND campaign_id IS NOT NULL", id)
                .mapTo(String.class)
                .findOne();
    }

    /** Whether no other watch has been hosted since this one. */
    public static boolean hostedLast(Handle sql, String id) {
        return sql.select("SELECT id FROM watches WHERE NOT by_player AND hosted ORDER BY number DESC LIMIT 1")
                .mapTo(String.class)
                .findOne()
                .filter(id::equals)
                .isPresent();
    }

    public static void changeKind(Handle sql, String id, Kind kind) {
        sql.execute(
                "UPDATE watches SET by_player = ?, hosted = ? WHERE id = ?",
                kind == Kind.SOLO,
                kind == Kind.HOSTED,
                id);
    }

    public static void noteSpeed(Handle sql, String id, int percent) {
        sql.execute("UPDATE watches SET speed = LEAST(speed, ?) WHERE id = ?", percent, id);
    }

    /** Returns the lowest game speed used in the watch, or empty if the watch is stored on another machine. */
    public static Optional<Integer> speed(Handle sql, String id) {
        return sql.select("SELECT speed FROM watches WHERE id = ?", id)
                .mapTo(Integer.class)
                .findOne();
    }

    public static List<Best> bests(Handle sql) {
        return sql.createQuery(
                        "SELECT name, BOOL_OR(won) AS won, MAX(score) AS score FROM watches WHERE (by_player OR hosted) AND campaign_id IS NULL AND score IS NOT NULL GROUP BY name")
                .map((row, context) -> new Best(row.getString("name"), row.getBoolean("won"), row.getInt("score")))
                .list();
    }

    /** Returns an id that is unique across watches. A task's own id is unique only within its watch. */
    public static String storedId(String watchId, String taskId) {
        return watchId + ":" + taskId;
    }

    private static void save(Handle sql, String watchId, Task task) {
        TaskPlan plan = task.plan();
        sql.createUpdate("""
                MERGE INTO tasks (id, watch_id, title, description, station, status, incident_id, time_limit,
                    expires_at, minigame_id, minigame_difficulty, on_success, on_failure, on_expire, claimed_by,
                    created_at, started_at, completed_at,
                          closed_as)
                        KEY (id) VALUES (:id, :watch, :title, :description, :station, :status, :plan.incidentId,
                    NULLIF(:plan.timeLimit, 0), :task.expiresAt, :plan.minigameId, :plan.minigameDifficulty,
                    :onSuccess, :onFailure, :onExpire, :task.claimedBy, :task.createdAt, :task.startedAt, :task.completedAt, :closedAs)
                """)
                .bind("id", storedId(watchId, task.id()))
                .bind("watch", watchId)
                .bind("closedAs", task.open() ? null : Json.write(task))
                .bind("title", TEXTS.get(plan.title()))
                .bind("description", TEXTS.get(plan.description()))
                .bind("station", Keys.of(plan.station()))
                .bind("status", Keys.of(task.status()))
                .bind("onSuccess", Json.writeList(plan.onSuccess(), Effect.class))
                .bind("onFailure", Json.writeList(plan.onFailure(), Effect.class))
                .bind("onExpire", Json.writeList(plan.onExpire(), Effect.class))
                .bindMethods("plan", plan)
                .bindMethods("task", task)
                .execute();
    }
}
