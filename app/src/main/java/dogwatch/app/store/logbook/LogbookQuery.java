package dogwatch.app.store.logbook;

import dogwatch.app.store.WatchTable;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.outcomes.WatchVerdict;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Reads the watches that players have finished. */
public final class LogbookQuery {
    private static final Logger LOG = Logger.getLogger(LogbookQuery.class.getName());

    /**
     * The oldest databases stored no score, so a watch without one may still be over. The test of its snapshot only saves
     * reading most of those that were given up: {@link #summarise} has the last word.
     */
    private static final String SELECT = """
            SELECT id, number, started_at, name, campaign_id, hosted, score,
                (SELECT name FROM campaigns WHERE campaigns.id = campaign_id) AS campaign_name
            FROM watches
            WHERE (by_player OR hosted) AND (score IS NOT NULL OR LOCATE('"standing":"running"', snapshot) = 0)
            """;

    /** A row whose ship has not been read yet. */
    private record Row(LogbookEntry entry, @Nullable Integer score) {}

    private LogbookQuery() {}

    /** Returns up to that many watches, newest first, starting after the given one. */
    public static List<LogbookEntry> page(Handle sql, LogbookFilter filter, @Nullable LogbookEntry after, int count) {
        List<LogbookEntry> page = new ArrayList<>();
        LogbookEntry last = after;
        while (page.size() < count) {
            List<Row> rows = rows(sql, filter, last, count - page.size());
            if (rows.isEmpty()) {
                break;
            }
            rows.forEach(row -> summarise(sql, row).ifPresent(page::add));
            last = rows.get(rows.size() - 1).entry();
        }
        return page;
    }

    /** Returns every watch, oldest first. Each ship is read only when the stream comes to it. */
    static Stream<LogbookEntry> oldestFirst(Handle sql) {
        return sql.createQuery(SELECT + " ORDER BY started_at, number").map(LogbookQuery::row).list().stream()
                .map(row -> summarise(sql, row))
                .filter(Optional::isPresent)
                .map(Optional::orElseThrow);
    }

    /** Returns a filter for each saved campaign, with the one that was played last first. */
    public static List<LogbookFilter.OneCampaign> campaigns(Handle sql) {
        return sql.createQuery("SELECT id, name FROM campaigns ORDER BY played_at DESC, name")
                .map((row, context) -> new LogbookFilter.OneCampaign(row.getString("id"), row.getString("name")))
                .list();
    }

    private static List<Row> rows(Handle sql, LogbookFilter filter, @Nullable LogbookEntry after, int count) {
        Query query = sql.createQuery(SELECT
                        + (filter instanceof LogbookFilter.SingleWatches ? " AND campaign_id IS NULL" : "")
                        + (filter instanceof LogbookFilter.OneCampaign ? " AND campaign_id = :campaign" : "")
                        + (after == null ? "" : " AND started_at <= :time AND (started_at < :time OR number < :number)")
                        // H2 sorts by an index only if the order names all its columns. Otherwise it reads every
                        // snapshot.
                        + (filter instanceof LogbookFilter.All ? " ORDER BY" : " ORDER BY campaign_id,")
                        + " started_at DESC, number DESC LIMIT :count")
                .bind("count", count);
        if (filter instanceof LogbookFilter.OneCampaign campaign) {
            query.bind("campaign", campaign.id());
        }
        if (after != null) {
            // As text, because a bound timestamp goes through the local time zone, in which one hour a year comes
            // twice.
            query.bind("time", after.startedAt().toString()).bind("number", after.number());
        }
        return query.map(LogbookQuery::row).list();
    }

    private static Row row(ResultSet row, StatementContext context) throws SQLException {
        return new Row(
                new LogbookEntry(
                        row.getString("id"),
                        row.getLong("number"),
                        row.getObject("started_at", OffsetDateTime.class).toInstant(),
                        row.getString("name"),
                        row.getString("campaign_id"),
                        row.getString("campaign_name"),
                        row.getBoolean("hosted"),
                        null),
                row.getObject("score", Integer.class));
    }

    /** Returns the entry with its summary, or without one if its ship cannot be read. It is empty if the watch was not finished. */
    private static Optional<LogbookEntry> summarise(Handle sql, Row row) {
        LogbookEntry entry = row.entry();
        try {
            ShipState ship = WatchTable.read(sql, entry.id()).orElseThrow().ship();
            if (ship.running() || WatchTable.neverFlown(ship)) {
                return Optional.empty();
            }
            LogbookEntry.Summary summary = new LogbookEntry.Summary(
                    ship.difficulty(),
                    WatchVerdict.of(ship),
                    row.score() == null ? Scoring.of(ship).total() : row.score(),
                    ship.ending().orElse(null),
                    ship.story().choices());
            return Optional.of(new LogbookEntry(
                    entry.id(),
                    entry.number(),
                    entry.startedAt(),
                    entry.name(),
                    entry.campaignId(),
                    entry.campaignName(),
                    entry.hosted(),
                    summary));
        } catch (RuntimeException unreadable) {
            LOG.log(Level.FINE, "A stored watch cannot be read", unreadable);
            return Optional.of(entry);
        }
    }

    /** Returns the ids of the endings that players have reached in single watches of that name. */
    public static Set<String> endingsReached(Handle sql, String name) {
        return sql
                .createQuery(SELECT + " AND campaign_id IS NULL AND name = :name")
                .bind("name", name)
                .map(LogbookQuery::row)
                .list()
                .stream()
                .flatMap(row -> summarise(sql, row).flatMap(LogbookEntry::summaryIfReadable).stream())
                .flatMap(summary -> Stream.ofNullable(summary.ending()))
                .map(StoryEnding::id)
                .collect(Collectors.toSet());
    }
}
