package dogwatch.app.http.server;

import dogwatch.app.format.ErrorText;
import dogwatch.app.host.DaemonThreads;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.ShipState;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.logging.Logger;

/** Advances a hosted ship's time, ten steps a second, and that of its shared matches. It also checks for silent consoles. */
final class ShipClock implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(ShipClock.class.getName());

    /**
     * The most time counted between two beats. A longer gap means that the machine slept, which the ship should ignore.
     */
    private static final long LONGEST_GAP_MILLIS = 1000;

    /** A campaign's crew go straight to their seats, so a leg with a briefing waits this long for them to read it. */
    private static final long READING_MILLIS = 20_000;

    private final ShipHost host;
    private final SharedMatches matches;
    private final ConnectedConsoles consoles;
    private final LongSupplier millis;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("pacer"));
    private long last;
    private long lastForMatches;
    private long owed;
    private String briefedWatch = "";
    private long readingEndsAt;
    private String lastFault = "";

    ShipClock(ShipHost host, SharedMatches matches, ConnectedConsoles consoles, LongSupplier millis) {
        this.host = host;
        this.matches = matches;
        this.consoles = consoles;
        this.millis = millis;
        last = millis.getAsLong();
        lastForMatches = last;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a beat handles its own failures
    void start() {
        // Beat twice per step, so that the timer's jitter never makes the ship stutter.
        timer.scheduleAtFixedRate(this::beat, 0, ShipTime.STEP_MILLIS / 2, TimeUnit.MILLISECONDS);
        timer.scheduleAtFixedRate(this::beatForMatches, 0, SharedMatches.TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    synchronized void beat() {
        long now = millis.getAsLong();
        owed += Math.min(now - last, LONGEST_GAP_MILLIS);
        last = now;
        long due = owed - owed % ShipTime.STEP_MILLIS;
        owed -= due;
        logFaultIn(() -> {
            advanceMatches();
            ShipState ship = consoles.ship().state();
            boolean waiting = readingTheBriefing(now)
                    || ship.moderation().paused()
                    || (ship.waitsForGames() && consoles.loneConsoleIsPlaying());
            if (due > 0 && ship.running() && !waiting) {
                host.advance(due).join();
            }
            consoles.dropTheSilent().join();
        });
    }

    private boolean readingTheBriefing(long now) {
        ShipView view = consoles.ship();
        Script script = view.state().scenario().script();
        if (!view.watchId().equals(briefedWatch)) {
            briefedWatch = view.watchId();
            boolean briefed = view.state().now() == 0
                    && script.leg() != null
                    && !script.briefing().isEmpty();
            readingEndsAt = briefed ? now + READING_MILLIS : now;
        }
        return now < readingEndsAt;
    }

    private synchronized void beatForMatches() {
        if (matches.busy()) {
            logFaultIn(this::advanceMatches);
        }
    }

    private void advanceMatches() {
        long now = millis.getAsLong();
        long passed = Math.min(now - lastForMatches, LONGEST_GAP_MILLIS);
        lastForMatches = now;
        matches.advance(passed, consoles.answering()).join();
    }

    private void logFaultIn(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            // A full disk fails every beat, so log the same fault only once.
            if (!ErrorText.describe(e).equals(lastFault)) {
                lastFault = ErrorText.describe(e);
                LOG.severe("The ship cannot go on: " + lastFault);
            }
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
