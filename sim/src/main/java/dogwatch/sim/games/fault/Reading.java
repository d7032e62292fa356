package dogwatch.sim.games.fault;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One pass down a page of the manual. It counts the steps taken, up to the first thing that the notes do not say. */
final class Reading {
    private final Notes notes;
    private @Nullable Topic question;
    private int steps;

    Reading(Notes notes) {
        this.notes = notes;
    }

    List<Integer> marks() {
        return notes.marks();
    }

    int lastDigit() {
        return known(notes.lastDigit(), Topic.ASK_SERIAL);
    }

    boolean lit(int lamp) {
        return (known(notes.lamps(), Topic.ASK_LAMPS) & lamp) != 0;
    }

    private int known(int value, Topic toAsk) {
        if (value == Notes.UNKNOWN && question == null) {
            question = toAsk;
        }
        return value;
    }

    void step() {
        if (question == null) {
            steps++;
        }
    }

    int steps() {
        return steps;
    }

    /** Returns what must be asked before the page's answer can be trusted, or null if nothing must. */
    @Nullable
    Topic question() {
        return question;
    }
}
