package dogwatch.app.http.client;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.DaemonThreads;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.wire.ApiError;
import dogwatch.app.http.wire.MatchCalls;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.port.ShipView;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads a host's stream of updates, pings it every second, and reconnects whenever the stream stops. */
final class UpdateReader implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(UpdateReader.class.getName());
    private static final String DATA = "data: ";
    private static final long PING_MILLIS = 1000;
    private static final long RETRY_MILLIS = 500;

    /** Silence this long counts as an error, since a pulled cable raises none. The host sends at least every second. */
    private static final long SILENT_MILLIS = 2500;

    /** Receives updates and link failures, on the reader's own thread. */
    interface Listener {
        void arrived(ShipView ship, LinkState.Up link);

        /** Is called before the ship of the same update arrives. */
        void campaignChanged(Optional<CampaignView> campaign);

        void matchChanged(MatchUpdate update);

        void lost(LinkState why);
    }

    private final ApiClient api;
    private final Listener listener;

    /** One thread each for reading, pinging and detecting silence, because the first two can block. */
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(3, DaemonThreads.named("link"));

    private volatile @Nullable InputStream stream;
    private volatile long heardAt;

    UpdateReader(ApiClient api, Listener listener) {
        this.api = api;
        this.listener = listener;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // each handles its own failures
    void start() {
        threads.scheduleWithFixedDelay(this::follow, 0, RETRY_MILLIS, TimeUnit.MILLISECONDS);
        threads.scheduleWithFixedDelay(this::ping, PING_MILLIS, PING_MILLIS, TimeUnit.MILLISECONDS);
        threads.scheduleWithFixedDelay(this::hangUpIfSilent, RETRY_MILLIS, RETRY_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void follow() {
        LinkState ending = new LinkState.Down();
        try (InputStream opened = api.stream("/api/console/frames")) {
            heardAt = System.nanoTime();
            stream = opened;
            read(new BufferedReader(new InputStreamReader(opened, StandardCharsets.UTF_8)));
        } catch (ApiError refusal) {
            ending = linkAfter(refusal);
        } catch (IOException | RuntimeException e) {
            LOG.log(Level.FINE, "The stream of frames stopped", e);
        }
        stream = null;
        if (!threads.isShutdown()) {
            listener.lost(ending);
        }
        if (ending instanceof LinkState.Removed) {
            threads.shutdown();
        }
    }

    /** Returns the link's state after a refusal. Any valid token may read updates, so a 403 can only mean removal. */
    private static LinkState linkAfter(ApiError refusal) {
        if (refusal.status() == ApiError.FORBIDDEN) {
            return new LinkState.Removed();
        }
        return refusal.status() >= ApiError.TOO_MANY
                ? new LinkState.Down()
                : new LinkState.Refused(ErrorText.describe(refusal));
    }

    /** Reads updates until the stream ends. Each stream begins with the whole ship, so no earlier state is reused. */
    private void read(BufferedReader lines) throws IOException {
        ShipView ship = null;
        String before = "";
        for (String line = lines.readLine(); line != null && !threads.isShutdown(); line = lines.readLine()) {
            heardAt = System.nanoTime();
            if (before.equals(MatchCalls.EVENT)) {
                listener.matchChanged(api.read(line.substring(DATA.length()), MatchUpdate.class));
            } else if (line.startsWith(DATA)) {
                ShipUpdate shipUpdate = api.read(line.substring(DATA.length()), ShipUpdate.class);
                ship = shipUpdate.after(ship);
                Optional.ofNullable(shipUpdate.campaign())
                        .ifPresent(change -> listener.campaignChanged(Optional.ofNullable(change.view())));
                listener.arrived(ship, new LinkState.Up(shipUpdate.aboard(), shipUpdate.phones()));
            }
            before = line;
        }
    }

    private void ping() {
        try {
            if (stream != null) {
                api.post("/api/console/ping");
            }
        } catch (IOException | ApiError e) {
            LOG.log(Level.FINE, "The host did not answer", e);
        }
    }

    private void hangUpIfSilent() {
        if (TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - heardAt) > SILENT_MILLIS) {
            hangUp();
        }
    }

    private void hangUp() {
        InputStream open = stream;
        try {
            if (open != null) {
                open.close();
            }
        } catch (IOException e) {
            LOG.log(Level.FINE, "The stream did not close cleanly", e);
        }
    }

    @Override
    public void close() {
        threads.shutdown();
        hangUp();
    }
}
