package dogwatch.app.lights;

import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.host.HostingStore;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.SettingsTable;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host's stage lights. Nothing is sent, and no socket is opened, until a file is given. */
@Singleton
public final class StageLights {
    private final ShipHost host;
    private final HostingStore store;
    private volatile @Nullable RunningLights running;

    @Inject
    StageLights(Session session, ShipHost host, HostingStore store) {
        this.host = host;
        this.store = store;
        session.beforeClosing(this::stop);
    }

    public Optional<RunningLights> running() {
        return Optional.ofNullable(running);
    }

    /** Returns the file that was last used. It is only offered, since next week's room may have other things on its channels. */
    public CompletableFuture<Optional<Path>> lastFile() {
        return store.read(SettingsTable.Hosting.HOST_LIGHTS_FILE, String.class).thenApply(path -> path.map(Path::of));
    }

    /**
     * Sends the file in place of any other. It blocks, and the host must have a watch.
     *
     * @param faultListener hears on the lights' thread when a fault begins, and hears empty when it ends
     */
    public synchronized void start(Path path, LightsFile file, Consumer<Optional<String>> faultListener) {
        UUID cid = cid();
        store.save(SettingsTable.Hosting.HOST_LIGHTS_FILE, path.toAbsolutePath().toString())
                .join();
        // The old file stays on show until the new one runs, so that a screen does not say "off" in between.
        running().ifPresent(RunningLights::stop);
        RunningLights next = null;
        try {
            next = new RunningLights(path, file, cid, host, faultListener);
        } finally {
            running = next;
        }
    }

    /** Puts everything out, and blocks until the stream has ended. */
    public synchronized void stop() {
        running().ifPresent(RunningLights::stop);
        running = null;
    }

    /** The standard asks that a source keep one identifier for life, so it is stored. */
    private UUID cid() {
        return store.read(SettingsTable.Hosting.HOST_LIGHTS_CID, UUID.class)
                .join()
                .orElseGet(() -> {
                    UUID made = UUID.randomUUID();
                    store.save(SettingsTable.Hosting.HOST_LIGHTS_CID, made).join();
                    return made;
                });
    }
}
