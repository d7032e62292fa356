package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.talk.Talk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a bot takes in of the talk. A call can be drowned by other voices, and only the latest few stay in mind. */
final class Hearing {
    private static final int MOST_IN_MIND = 3;
    /** Two lines that end closer together than this were spoken over each other. */
    private static final int OVERLAP_TICKS = Ticks.of(1.6);
    /** Multiplies the aim error into the chance of losing a line to each voice that speaks over it. */
    private static final double DROWNING = 4;

    private record Voice(int seat, int endedAt) {}

    private final double drownChance;
    private final Rng rng;
    private final Deque<Setting> calls = new ArrayDeque<>();
    private final List<Voice> voices = new ArrayList<>();
    private int lastLine = -1;
    private int lastCallAt;
    private boolean asked;

    Hearing(SkillProfile profile, Rng rng) {
        drownChance = DROWNING * profile.aimError();
        this.rng = rng;
    }

    void listen(Talk talk, int seat, int tick) {
        int newest = talk.lines().isEmpty()
                ? 0
                : talk.lines().get(talk.lines().size() - 1).number();
        // What was said before the bot took its seat may have been done already.
        if (lastLine >= 0 && newest > lastLine) {
            talk.after(lastLine).stream().filter(line -> line.seat() != seat).forEach(line -> hear(line, tick));
        }
        lastLine = newest;
    }

    private void hear(Talk.Line line, int tick) {
        voices.removeIf(voice -> voice.seat() == line.seat() || tick - voice.endedAt() >= OVERLAP_TICKS);
        boolean drowned = rng.chance(drownChance * voices.size());
        voices.add(new Voice(line.seat(), tick));
        if (drowned) {
            return;
        }
        Setting call = Setting.calledIn(line.phrase());
        if (call == null) {
            asked = true;
            return;
        }
        lastCallAt = tick;
        // A second call for a control repeats or corrects the first.
        calls.removeIf(earlier -> earlier.name().equals(call.name()));
        calls.addLast(call);
        if (calls.size() > MOST_IN_MIND) {
            calls.removeFirst();
        }
    }

    @Nullable
    Setting nextCall() {
        return calls.pollFirst();
    }

    int lastCallAt() {
        return lastCallAt;
    }

    /** Returns whether someone has asked to hear the instruction again, and forgets that. */
    boolean takeQuestion() {
        boolean was = asked;
        asked = false;
        return was;
    }
}
