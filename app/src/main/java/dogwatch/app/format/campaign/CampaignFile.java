package dogwatch.app.format.campaign;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.ship.model.ShipState;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A whole campaign as it is exported: one gzip file of JSON. The checksum of gzip shows whether it has been damaged.
 *
 * @param deck absent until the first leg or the first walk on the deck
 * @param ledger the deck's ledger, oldest first
 * @param openGames the moves so far of the games that wait on the deck
 * @param legs oldest first. The last may be unfinished
 */
public record CampaignFile(
        Campaign campaign,
        @Nullable DeckState deck,
        List<LedgerEntry> ledger,
        List<OpenGame> openGames,
        List<FlownLeg> legs) {
    public static final String EXTENSION = "dogwatch";

    private static final String FORMAT = "dogwatch-campaign";
    private static final int VERSION = 1;
    private static final int MOST_MEGABYTES = 64;

    /** One piece of the journal of an open game on the deck. */
    public record OpenGame(int activity, int ticks, int entries, String lines) {}

    /** One leg's watch, and when it began, in milliseconds since 1970. */
    public record FlownLeg(long startedAt, ShipState ship) {}

    /** The file's JSON. Each snapshot is a string, and has a version and upgrade steps of its own. */
    private record Stored(
            String format,
            int version,
            String campaign,
            @Nullable String deck,
            List<LedgerEntry> ledger,
            List<OpenGame> openGames,
            List<StoredLeg> legs) {}

    private record StoredLeg(long startedAt, String ship) {}

    /** Writes the file. An earlier one of that name is replaced only once the new one is whole. */
    public void write(Path file) {
        String json = Json.write(new Stored(
                FORMAT,
                VERSION,
                Snapshots.writeCampaign(campaign),
                deck == null ? null : Snapshots.writeDeck(deck),
                ledger,
                openGames,
                legs.stream()
                        .map(leg -> new StoredLeg(leg.startedAt(), Snapshots.writeWhole(leg.ship())))
                        .toList()));
        byte[] bytes = json.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > MOST_MEGABYTES * TextFiles.MEGABYTE) {
            throw new UserError(ErrorText.say("campaign_file.too_large", MOST_MEGABYTES));
        }
        Path draft = file.resolveSibling(file.getFileName() + ".part");
        try {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(draft))) {
                out.write(bytes);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw new UserError(ErrorText.say("text_files.cannot_write", file, UserError.reason(e)), e);
        }
    }

    /** Reads a file, or throws a {@link UserError} that says whether it is unreadable, damaged or too new. */
    public static CampaignFile read(Path file) {
        byte[] packed = TextFiles.bytes(file, MOST_MEGABYTES);
        JsonNode json;
        try (InputStream measured = new GZIPInputStream(new ByteArrayInputStream(packed));
                InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            // A small file can unpack to gigabytes, so it is measured before any of it is kept.
            TextFiles.requireWithin(
                    IOUtils.skip(measured, MOST_MEGABYTES * (long) TextFiles.MEGABYTE + 1),
                    file.toString(),
                    MOST_MEGABYTES);
            json = Json.MAPPER.readTree(in);
        } catch (IOException e) {
            throw new UserError(ErrorText.say("campaign_file.damaged", file), e);
        }
        if (!json.path("format").asText().equals(FORMAT)) {
            throw new UserError(ErrorText.say("campaign_file.damaged", file));
        } else if (json.path("version").asLong() > VERSION) {
            throw new UserError(ErrorText.say("campaign_file.newer", file));
        }
        try {
            return unpack(Json.read(json.toString(), Stored.class)).checked();
        } catch (UserError e) {
            throw new UserError(ErrorText.say("campaign_file.refused", file, e.getMessage()), e);
        } catch (RuntimeException e) {
            // An upgrade step trusts a snapshot to have the shape of the version that it claims.
            throw new UserError(ErrorText.say("campaign_file.damaged", file), e);
        }
    }

    private static CampaignFile unpack(Stored stored) {
        return new CampaignFile(
                Snapshots.readCampaign(stored.campaign()),
                stored.deck() == null ? null : Snapshots.readDeck(stored.deck()),
                stored.ledger(),
                stored.openGames(),
                stored.legs().stream()
                        .map(leg -> new FlownLeg(leg.startedAt(), Snapshots.read(leg.ship(), null, task -> "null")))
                        .toList());
    }

    private CampaignFile checked() {
        long running = legs.stream().filter(leg -> leg.ship().running()).count();
        boolean onALeg = campaign.stage() == Campaign.Stage.ON_A_LEG;
        if (running != (onALeg ? 1 : 0)
                || (onALeg && !legs.get(legs.size() - 1).ship().running())) {
            throw new UserError(ErrorText.say("campaign_file.leg_missing"));
        }
        return this;
    }
}
