package dogwatch.sim.shared;

import dogwatch.sim.engine.Ticks;
import java.util.ArrayList;
import java.util.List;

/** Who is at their seat in a shared match, and how long it waits for those who are not. People have the first seats. */
public final class Attendance {
    public static final int MOST_PAUSES = 2;
    public static final int PAUSE_TICKS = Ticks.of(10);

    /** Bots never play on with nobody there. The match waits this long for anyone to come back. */
    public static final int EMPTY_TICKS = Ticks.of(60);

    private static final class Person {
        private boolean here;
        private boolean left;
        private int pausesUsed;
        private int pauseLeft;
    }

    private final List<Person> people = new ArrayList<>();
    private int emptyFor;

    /** If they are not here yet, as after the host's restart, each is waited for once without using up a pause. */
    Attendance(int count, boolean here) {
        for (int seat = 0; seat < count; seat++) {
            Person person = new Person();
            person.here = here;
            person.pauseLeft = here ? 0 : PAUSE_TICKS;
            people.add(person);
        }
    }

    void setHere(int seat, boolean here) {
        Person person = people.get(seat);
        if (person.left || person.here == here) {
            return;
        }
        person.here = here;
        person.pauseLeft = 0;
        if (!here && person.pausesUsed < MOST_PAUSES) {
            person.pausesUsed++;
            person.pauseLeft = PAUSE_TICKS;
        }
    }

    void leave(int seat) {
        Person person = people.get(seat);
        person.left = true;
        person.here = false;
        person.pauseLeft = 0;
    }

    void tick() {
        emptyFor = empty() ? emptyFor + 1 : 0;
        if (!empty()) {
            people.forEach(person -> person.pauseLeft = Math.max(0, person.pauseLeft - 1));
        }
    }

    Presence of(int seat) {
        Person person = people.get(seat);
        if (person.left) {
            return Presence.LEFT;
        } else if (person.here) {
            return Presence.HERE;
        }
        return person.pauseLeft > 0 || empty() ? Presence.AWAITED : Presence.STOOD_IN_FOR;
    }

    int pausesLeft(int seat) {
        return MOST_PAUSES - people.get(seat).pausesUsed;
    }

    /** Returns how much longer the match will wait, which is 0 while it runs. */
    int waitTicks() {
        return empty()
                ? EMPTY_TICKS - emptyFor
                : people.stream().mapToInt(person -> person.pauseLeft).max().orElse(0);
    }

    boolean deserted() {
        return emptyFor >= EMPTY_TICKS || people.stream().allMatch(person -> person.left);
    }

    private boolean empty() {
        return people.stream().noneMatch(person -> person.here);
    }
}
