package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.Phrase;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The last step. One seat knows the right starter key, and everyone must press it within a moment of the first to press. */
final class Ignition {
    private static final int COUNT_FROM = 3;
    private static final int NONE = -1;

    private final int windowTicks;
    private final int lockTicks;
    private final int[] pressed;
    private int caller;
    private int key;
    private int lockedUntil;
    private int closesAt = NONE;
    private int countEndsAt = NONE;
    private boolean counting;
    private @Nullable Integer called;
    private @Nullable Integer count;
    private RestartView.@Nullable Misfire misfire;

    Ignition(RestartOptions.Timing timing, int seats, int tick, Rng rng) {
        windowTicks = Ticks.of(timing.windowSeconds());
        lockTicks = Ticks.of(timing.lockSeconds());
        // The keys appear under the players' hands, so a press that was meant for the old panel must not count.
        lockedUntil = tick + lockTicks;
        pressed = new int[seats];
        Arrays.fill(pressed, NONE);
        caller = rng.nextInt(seats);
        key = rng.nextInt(ControlKind.KEYPAD.valueCount());
    }

    void press(int seat, int value, int tick) {
        pressed[seat] = value;
        if (closesAt == NONE) {
            closesAt = tick + windowTicks;
        }
    }

    boolean fired() {
        return Arrays.stream(pressed).allMatch(each -> each == key);
    }

    /** Moves time on, and returns whether a try has just ended in a misfire. */
    boolean misfires(int tick) {
        if (tick == countEndsAt && closesAt == NONE) {
            endCountdown();
        }
        if (closesAt == NONE || tick < closesAt) {
            return false;
        }
        misfire = new RestartView.Misfire(
                (int) Arrays.stream(pressed).filter(each -> each == NONE).count(), (int) Arrays.stream(pressed)
                        .filter(each -> each != NONE && each != key)
                        .count());
        Arrays.fill(pressed, NONE);
        closesAt = NONE;
        lockedUntil = tick + lockTicks;
        endCountdown();
        return true;
    }

    private void endCountdown() {
        counting = false;
        called = null;
        count = null;
        countEndsAt = NONE;
    }

    void begun(Phrase phrase) {
        if (phrase.topic().equals(RestartPhrases.READY)) {
            counting = true;
        }
    }

    /** Notes a finished line, and returns the next line of the countdown. That runs on by itself, to leave the caller's hand free. */
    @Nullable
    Phrase finished(Phrase phrase, int tick) {
        if (counting && phrase.topic().equals(RestartPhrases.READY)) {
            called = phrase.number(0);
            return Phrase.of(RestartPhrases.COUNT, COUNT_FROM);
        } else if (counting && phrase.topic().equals(RestartPhrases.COUNT)) {
            count = phrase.number(0);
            if (count > 0) {
                return Phrase.of(RestartPhrases.COUNT, count - 1);
            }
            countEndsAt = tick + windowTicks;
        }
        return null;
    }

    RestartView.Starter view(int seat, int tick) {
        return new RestartView.Starter(
                seat == caller ? key : null,
                tick < lockedUntil,
                counting,
                called,
                count,
                pressed[seat] == NONE ? null : pressed[seat],
                misfire,
                fired());
    }

    void redealAllBut(int seat, Rng rng) {
        if (seat != caller) {
            key = ControlKind.KEYPAD.otherThan(key, rng);
            caller = (seat + 1 + rng.nextInt(pressed.length - 1)) % pressed.length;
        }
        for (int other = 0; other < pressed.length; other++) {
            if (other != seat) {
                pressed[other] = rng.nextInt(ControlKind.KEYPAD.valueCount() + 1) - 1;
            }
        }
    }

    void digest(Digest out) {
        out.add(caller).add(key).add(lockedUntil).add(closesAt).add(countEndsAt).add(counting);
        Arrays.stream(pressed).forEach(out::add);
    }
}
