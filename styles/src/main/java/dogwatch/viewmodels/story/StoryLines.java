package dogwatch.viewmodels.story;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Queues the story's lines and pictures for one screen, so that each stays long enough to be taken in. It keeps them
 * itself, because the ship's log drops old entries, and it counts only the ship's time in which the screen was in view.
 */
public final class StoryLines {
    private static final long LEAST_MILLIS = 4000;
    private static final long MILLIS_PER_LETTER = 50;

    /** A line delayed by this much gets a shorter turn, so that a long run of lines can catch up. */
    private static final long FAR_BEHIND_MILLIS = 30_000;

    private static final long LEAST_HURRIED_MILLIS = 2000;
    private static final long HURRIED_MILLIS_PER_LETTER = 40;
    private static final long LEAST_PICTURE_MILLIS = 10_000;
    private static final long PICTURE_LINGERS_MILLIS = 20_000;

    private final TurnQueue<StoryLine> lines = new TurnQueue<>(StoryLines::turnOf);
    private final TurnQueue<ShipEvent.PictureShown> pictures =
            new TurnQueue<>((picture, waited) -> LEAST_PICTURE_MILLIS);
    private @Nullable ShipState latest;
    private int newestHeard;
    private long unseenMillis;

    /** While the ship is paused no turn ever ends, so what comes meanwhile is shown at once. */
    private @Nullable StoryLine lineInPause;

    private ShipEvent.@Nullable PictureShown pictureInPause;

    /** Takes in what is new in the ship's log. {@code seen} says whether the screen was in view since the last call. */
    public void hear(ShipState ship, boolean seen) {
        boolean stillPaused = latest != null
                && latest.moderation().paused()
                && ship.moderation().paused();
        if (!seen && latest != null) {
            unseenMillis += Math.max(0, ship.now() - latest.now());
        }
        if (!stillPaused) {
            lineInPause = null;
            pictureInPause = null;
        }
        long now = ship.now() - unseenMillis;
        for (ShipState.LogEntry entry : ship.log()) {
            if (entry.number() > newestHeard) {
                newestHeard = entry.number();
                take(entry.event(), seen ? entry.at() - unseenMillis : now, stillPaused);
            }
        }
        lines.advanceTo(now);
        pictures.advanceTo(now);
        latest = ship;
    }

    private void take(ShipEvent event, long at, boolean paused) {
        StoryLine.of(event).ifPresent(line -> {
            lines.add(line, at);
            lineInPause = paused ? line : null;
        });
        if (event instanceof ShipEvent.PictureShown picture) {
            pictures.add(picture, at);
            pictureInPause = paused ? picture : null;
        }
    }

    /** Drops the private lines of other stations, for when the player moves to this one. */
    public void keepOnlyThoseFor(@Nullable Station station) {
        Predicate<StoryLine> anothers = line -> line.secret() && line.to() != station;
        lines.removeIf(anothers);
        if (lineInPause != null && anothers.test(lineInPause)) {
            lineInPause = null;
        }
    }

    /** Returns the line whose turn it is, or whose turn ended less than so many milliseconds ago. */
    public Optional<StoryLine> line(long lingering) {
        return Optional.ofNullable(lineInPause).or(() -> lines.current(lingering));
    }

    /** Returns the latest line to have had a turn, however long ago. Once the watch is over, those that wait follow it. */
    public Optional<String> caption(Texts texts) {
        if (latest == null || latest.running()) {
            return line(Long.MAX_VALUE).map(line -> line.withName(texts));
        }
        return lines.all().stream().map(line -> line.withName(texts)).reduce((first, next) -> first + " " + next);
    }

    public Optional<ShipEvent.PictureShown> picture() {
        return Optional.ofNullable(pictureInPause).or(() -> pictures.current(PICTURE_LINGERS_MILLIS));
    }

    /** Returns the latest picture to have had a turn, however long ago. */
    public Optional<ShipEvent.PictureShown> latestPicture() {
        return picture().or(() -> pictures.current(Long.MAX_VALUE));
    }

    private static long turnOf(StoryLine line, long waited) {
        int letters = line.text().length();
        return waited >= FAR_BEHIND_MILLIS
                ? Math.max(LEAST_HURRIED_MILLIS, HURRIED_MILLIS_PER_LETTER * letters)
                : Math.max(LEAST_MILLIS, MILLIS_PER_LETTER * letters);
    }
}
