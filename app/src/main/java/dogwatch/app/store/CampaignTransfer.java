package dogwatch.app.store;

import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.ship.rules.stations.CrewAssignments;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Copies a whole campaign out of the database, and into it. */
public final class CampaignTransfer {
    private CampaignTransfer() {}

    public static CampaignFile export(Handle sql, CampaignTable.Row saved) {
        Optional<DeckState> deck = DeckTable.read(sql, saved.id());
        List<LedgerEntry> ledger = new ArrayList<>(DeckTable.ledger(sql, saved.id(), Integer.MAX_VALUE));
        Collections.reverse(ledger);
        List<CampaignFile.OpenGame> openGames = deck.stream()
                .flatMap(state -> state.visits().stream())
                .flatMap(activity -> sql
                        .select(
                                "SELECT ticks, entries, lines FROM attempt_journal WHERE attempt_id = ? ORDER BY piece",
                                DeckTable.activityId(saved.id(), activity.id()))
                        .map((row, context) -> new CampaignFile.OpenGame(
                                activity.id(), row.getInt("ticks"), row.getInt("entries"), row.getString("lines")))
                        .list()
                        .stream())
                .toList();
        List<CampaignFile.FlownLeg> legs = sql.select(
                        "SELECT id, started_at FROM watches WHERE campaign_id = ? ORDER BY number", saved.id())
                .map((row, context) -> new CampaignFile.FlownLeg(
                        row.getObject("started_at", OffsetDateTime.class)
                                .toInstant()
                                .toEpochMilli(),
                        CrewAssignments.withoutPlayers(WatchTable.read(sql, row.getString("id"))
                                .orElseThrow()
                                .ship())))
                .list();
        return new CampaignFile(
                saved.campaign(),
                deck.orElse(null),
                ledger,
                openGames,
                Lists.without(legs, leg -> WatchTable.neverFlown(leg.ship())));
    }

    /** Adds the campaign under new ids, so that it shares nothing with one that is already here. */
    public static void insert(Handle sql, String id, String name, CampaignFile file) {
        CampaignTable.insert(sql, id, file.campaign().withName(name));
        if (file.deck() != null) {
            DeckTable.save(sql, id, file.deck(), file.ledger());
        }
        file.openGames()
                .forEach(piece -> JournalTable.insert(
                        sql,
                        DeckTable.activityId(id, piece.activity()),
                        piece.ticks(),
                        piece.entries(),
                        piece.lines()));
        for (CampaignFile.FlownLeg leg : file.legs()) {
            WatchTable.Saved watch = new WatchTable.Saved(UUID.randomUUID().toString(), leg.ship());
            WatchTable.insert(sql, watch, WatchTable.Kind.SOLO, id);
            WatchTable.update(sql, watch, leg.ship());
            sql.execute(
                    "UPDATE watches SET started_at = ? WHERE id = ?",
                    Instant.ofEpochMilli(leg.startedAt()),
                    watch.id());
        }
    }
}
